import { setTimeout as sleep } from 'node:timers/promises';
import { CABINETS, CROWD_FOR_ANY, MAX_PEOPLE } from '../../server/protocol/limits.ts';
import { readSnapshot } from '../support/boards.ts';
import { HUDDLE } from './crowd-motion.ts';
import { withLoad } from './server-load.ts';

const SETTLING = 2000;
/** A whole number of pings. */
const WINDOW = 12_000;

const p95 = (values) => values.sort((a, b) => a - b)[Math.floor(values.length * 0.95)];

/** From now on: how long after each hard drop's key press the spectator sees it, by cabinet. */
function timeDrops(spectator, people) {
  const seen = new Map(spectator.entities('board').map((board) => [board, readSnapshot(board).pieces]));
  const delays = Array.from({ length: CABINETS }, () => []);
  spectator.onPatch = () => {
    const now = performance.now();
    for (const [board, before] of seen) {
      const { startedAt, recording } = people[board.cabinet];
      const { pieces } = readSnapshot(board);
      delays[board.cabinet].push(
        ...recording.dropTimes.slice(before, pieces).map((at) => now - startedAt - at),
      );
      seen.set(board, pieces);
    }
  };
  return delays;
}

/** What everybody receives in a window, in bytes a second, and the delays of those who decode it. */
async function measure(load, people) {
  await sleep(SETTLING);
  const delays = people.filter(({ blind }) => !blind).map((spectator) => timeDrops(spectator, people));
  for (const person of people) person.bytes = 0;
  const began = performance.now();
  const keptUp = await load.keptUpOver(WINDOW);
  const seconds = (performance.now() - began) / 1000;
  const rates = people.map(({ bytes }) => bytes / seconds);
  const perPiece = people.at(-1).bytes / delays.at(-1)?.flat().length;
  return {
    keptUp,
    delays,
    perPiece,
    most: Math.max(...rates),
    mean: rates.reduce((a, b) => a + b) / rates.length,
  };
}

/** The last eight each watch one game, wherever they walk. */
const moving = (options) =>
  withLoad({}, async (load) => {
    const people = await load.addHall({ ...options, spectators: CABINETS });
    people.slice(-CABINETS).forEach((spectator, cabinet) => spectator.watch(cabinet));
    return measure(load, people);
  });

const standing = () =>
  withLoad({}, async (load) => {
    load.moving = false;
    const people = await load.addHall({ playing: 0, spectators: 1 });
    const still = await measure(load, people);
    await load.startGames(people, 0, 1);
    const lone = await measure(load, people);
    await load.startGames(people, 1, CABINETS);
    return { still, lone, games: await measure(load, people) };
  });

export default {
  name: 'Server: bytes and latency',
  async run() {
    const full = await moving({});
    const huddle = await moving({ motions: HUDDLE });
    const small = await moving({ size: CROWD_FOR_ANY });
    const { still, lone, games } = await standing();
    const rate = (what, value) => ({
      what: `To one client, ${what}`,
      value: value / 1000,
      unit: 'KB/s',
      atMost: 12,
    });
    const delay = (what, isWatched) => ({
      what: `Key press to a spectator's state, full hall, p95: ${what}`,
      value: p95(
        full.delays
          .flatMap((boards, own) => boards.filter((_, cabinet) => (cabinet === own) === isWatched))
          .flat(),
      ),
      unit: 'ms',
    });
    return [
      { what: 'To a spectator, eight games', value: games.perPiece, unit: 'B a piece', atMost: 40 },
      {
        what: 'To a spectator, one game, pongs included',
        value: lone.perPiece,
        unit: 'B a piece',
        atMost: 40,
      },
      rate(`${MAX_PEOPLE} moving: mean`, full.mean),
      rate(`${MAX_PEOPLE} moving: most`, full.most),
      rate(`${MAX_PEOPLE} milling in one spot: most`, huddle.most),
      rate(`${CROWD_FOR_ANY} moving: most`, small.most),
      { what: 'To one client, nothing moving', value: still.most, unit: 'B/s', atMost: 100 },
      { ...delay('the game that they watch', true), atMost: 100 },
      delay('the other games', false),
      {
        what: 'Poses that the load sent, at worst',
        value: 100 * Math.min(full.keptUp, huddle.keptUp, small.keptUp),
        unit: '%',
        atLeast: 98,
      },
    ];
  },
};
