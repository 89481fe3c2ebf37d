// The top rung over the Tetris Bot Protocol. RIVAL_BOT=COMMAND names another such program to measure it against.
import { fileURLToPath } from 'node:url';
import type { Bench, Figure } from './run.ts';
import { newGame, playTurn, Program, winnerOf } from './tbp-referee.ts';
import { ladderFigures } from './bots-ladder.ts';

const MAIN = fileURLToPath(new URL('../../server/cli/main.ts', import.meta.url));
const OWN = `"${process.execPath}" --import tsx "${MAIN}" bot --level 10`;
const [GAMES, PIECES, DUELS] = [10, 500, 40];

const mean = (numbers: readonly number[]) => numbers.reduce((a, b) => a + b, 0) / numbers.length;

/** The programs take turns, a game each, so that whatever else the machine does slows them alike. */
async function playAlone(programs: readonly Program[]) {
  const totals = programs.map(() => ({ attack: 0, pieces: 0, lost: 0 }));
  for (let seed = 0; seed < GAMES; seed++) {
    for (const [index, program] of programs.entries()) {
      const game = newGame(seed);
      const { tally } = game.stack;
      while (!game.isLost && tally.pieces < PIECES) await playTurn(program, game);
      totals[index].attack += tally.attack;
      totals[index].pieces += tally.pieces;
      totals[index].lost += Number(game.isLost);
    }
  }
  return totals.map(({ attack, pieces, lost }, index) => ({
    rate: attack / pieces,
    lost,
    time: mean(programs[index].times),
  }));
}

async function topRungFigures(programs: readonly Program[]): Promise<Figure[]> {
  const [own, rival] = await playAlone(programs);
  const figures: Figure[] = [
    { what: 'level 10: attack a piece', value: own.rate, unit: 'lines', atLeast: 0.7 },
    { what: `level 10: games lost alone, of ${GAMES}`, value: own.lost, unit: 'games', atMost: 0 },
    {
      what: 'level 10: time a move, mean',
      value: own.time,
      unit: 'ms',
      atMost: Math.min(50, rival?.time ?? 50),
    },
  ];
  if (!rival) return figures;
  let wins = 0;
  for (let seed = 0; seed < DUELS; seed++) if ((await winnerOf(programs, seed)) === programs[0]) wins++;
  return [
    ...figures,
    { what: 'rival: attack a piece', value: rival.rate, unit: 'lines' },
    { what: `rival: games lost alone, of ${GAMES}`, value: rival.lost, unit: 'games' },
    { what: 'rival: time a move, mean', value: rival.time, unit: 'ms' },
    { what: `level 10: wins against the rival, of ${DUELS}`, value: wins, unit: 'duels', atLeast: 24 },
  ];
}

async function run(): Promise<Figure[]> {
  const { RIVAL_BOT } = process.env;
  if (!RIVAL_BOT)
    console.error("Skipped: the rival's time and the duels with it, since RIVAL_BOT names no command.");
  const programs: Program[] = [];
  try {
    for (const command of RIVAL_BOT ? [OWN, RIVAL_BOT] : [OWN]) programs.push(await Program.start(command));
    return [...(await topRungFigures(programs)), ...ladderFigures()];
  } finally {
    for (const program of programs) program.close();
  }
}

export default { name: 'bots', run } satisfies Bench;
