// `npm run tune -- AIM`. Rewrites that aim's weights in engine/brain/tuned.ts after each generation.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { format, resolveConfig } from 'prettier';
import { TUNED } from '../../engine/brain/tuned.ts';
import type { Aim, Weights } from '../../engine/brain/weights.ts';
import { Random } from '../../engine/random.ts';
import { evolve } from './evolve.ts';
import { GUESSES } from './guesses.ts';
import { TRIALS } from './trials.ts';

const FILE = fileURLToPath(new URL('../../engine/brain/tuned.ts', import.meta.url));
const PAIRS = 24;
/** A trial takes a game of the champion's to set up, so several pairs share one. */
const PAIRS_A_TRIAL = 6;
/** Steps are long at first, to travel; and short at last, to settle. */
const STRIDE = { first: 1.5, last: 0.3 };

function count(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.');
  return Number(text);
}

async function save(tuned: Record<Aim, Weights>): Promise<void> {
  const source = `// Written by \`npm run tune\`.
    import type { Aim, Weights } from './weights.ts';

    export const TUNED: Record<Aim, Weights> = ${JSON.stringify(tuned, null, 2)};`;
  writeFileSync(FILE, await format(source, { ...(await resolveConfig(FILE)), filepath: FILE }));
}

const command = new Command('npm run tune --')
  .description("Tunes the bots' weights by self-play. The same arguments and start give the same weights.")
  .addArgument(new Argument('<aim>', 'which weights').choices(Object.keys(GUESSES)))
  .option('--generations <count>', 'how long to go on', count, 60)
  .option('--nodes <count>', 'the budget of a move', count, 3000)
  .option('--seed <number>', 'decides the pieces, the garbage and the changes', count, 1)
  .option('--resume', 'start from the present weights, and not from the first guesses')
  .parse();
const aim = command.args[0] as Aim;
const { generations, nodes, seed, resume } = command.opts();

const guessed = (field: 0 | 1) =>
  Object.fromEntries(Object.entries(GUESSES[aim]).map(([name, guess]) => [name, guess[field]])) as Record<
    keyof Weights,
    number
  >;
const random = new Random(seed);
let weights: Weights = { ...guessed(0), ...(resume && TUNED[aim]) };

for (let generation = 1; generation <= generations; generation++) {
  const stride = STRIDE.first + ((STRIDE.last - STRIDE.first) * generation) / generations;
  const trials = Array.from({ length: PAIRS / PAIRS_A_TRIAL }, () =>
    TRIALS[aim](weights, nodes, random.below(2 ** 31)),
  );
  const next = evolve(
    weights,
    guessed(1),
    { pairs: PAIRS, stride, random },
    (pair) => trials[pair % trials.length],
  );
  weights = next.weights;
  await save({ ...TUNED, [aim]: weights });
  console.log(`Generation ${generation} of ${generations} scored ${next.score.toFixed(3)}`);
}
