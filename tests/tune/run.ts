// `npm run tune -- SCHOOL`. Learns that school's weights, and writes them to engine/brain/tuned/.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { format, resolveConfig } from 'prettier';
import { AT, FEATURE_SIZES, FEATURES } from '../../engine/brain/features.ts';
import { SCHOOLS, type School } from '../../engine/brain/rewards.ts';
import { Random } from '../../engine/random.ts';
import { Fit } from './fit.ts';
import { guessesFor } from './guesses.ts';
import { Form, pupilOf, spar } from './sparring.ts';

/** Rounds grow to their full size, since the first have only the roughest things to learn. */
const SMALLEST_SHARE = 0.2;
const KEPT_FROM_EARLIER_ROUNDS = 0.8;

function count(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.');
  return Number(text);
}

const command = new Command('npm run tune --')
  .description("Tunes the bots' weights by self-play. The same arguments give the same weights.")
  .addArgument(new Argument('<school>', 'which weights').choices(Object.keys(SCHOOLS)))
  .option('--rounds <count>', 'how often to play and fit', count, 20)
  .option('--pieces <count>', 'the pieces played in the last round', count, 6000)
  .option('--nodes <count>', 'the budget of a search in the last round', count, 1200)
  .option('--seed <number>', 'decides the pieces, the garbage and the moves tried', count, 1)
  .parse();
const school = command.args[0] as School;
const { rounds, pieces, nodes, seed } = command.opts();

async function save(weights: Int32Array): Promise<void> {
  const file = fileURLToPath(new URL(`../../engine/brain/tuned/${school}.ts`, import.meta.url));
  const tables = FEATURES.map(
    (name) => `${name}: [${weights.subarray(AT[name], AT[name] + FEATURE_SIZES[name])}],`,
  );
  const source = `// Written by \`npm run tune -- ${school} --rounds ${rounds} --pieces ${pieces} --nodes ${nodes} --seed ${seed}\`.
    import type { Tables } from '../features.ts';

    export const ${school}: Tables = {\n${tables.join('\n')}};`;
  writeFileSync(file, await format(source, { ...(await resolveConfig(file)), filepath: file }));
}

const random = new Random(seed);
let weights = guessesFor(school);
const fit = new Fit(weights);
for (let round = 1; round <= rounds; round++) {
  const share = Math.max(SMALLEST_SHARE, round / rounds);
  const pupil = pupilOf(school, weights, nodes * Math.sqrt(share));
  const forms = (school === 'calm' ? [false] : [false, true]).map((underFire) => new Form(underFire));
  fit.fade(KEPT_FROM_EARLIER_ROUNDS * share);
  for (const form of forms) {
    while (form.pieces < (pieces * share) / forms.length) spar(school, pupil, random, fit, form);
  }
  weights = fit.solve();
  console.log(`Round ${round} of ${rounds}. ${forms.join(' ')}`);
}
await save(weights);
