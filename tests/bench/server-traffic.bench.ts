import { setTimeout as sleep } from 'node:timers/promises';
import { readSnapshot } from '../support/boards.ts';
import { withLoad } from './server-load.ts';

const WINDOW = 15_000;

/** What the last person in a hall receives, and how long after each hard drop's key press they see it. */
function watch({ playing, moving }) {
  return withLoad({}, async (load) => {
    load.moving = moving;
    const people = await load.addHall({ playing, watched: true });
    const spectator = people.at(-1);
    await sleep(1000);

    const seen = new Map(spectator.entities('board').map((board) => [board, readSnapshot(board).pieces]));
    const delays = [];
    spectator.onPatch = () => {
      for (const [board, pieces] of seen) {
        const { startedAt, recording } = people[board.cabinet];
        const presses = recording.dropTimes.slice(pieces, readSnapshot(board).pieces);
        delays.push(...presses.map((at) => performance.now() - startedAt - at));
        seen.set(board, readSnapshot(board).pieces);
      }
    };
    spectator.bytes = 0;
    await sleep(WINDOW);
    const { bytes } = spectator;
    const p95 = delays.sort((a, b) => a - b)[Math.floor(delays.length * 0.95)];
    return { perSecond: bytes / (WINDOW / 1000), perPiece: bytes / delays.length, p95 };
  });
}

export default {
  name: 'Server: bytes and latency',
  async run() {
    const full = await watch({ playing: 8, moving: true });
    const games = await watch({ playing: 8, moving: false });
    const lone = await watch({ playing: 1, moving: false });
    const still = await watch({ playing: 0, moving: false });
    return [
      { what: 'To a spectator, eight games', value: games.perPiece, unit: 'B a piece', atMost: 40 },
      {
        what: 'To a spectator, one game, pongs included',
        value: lone.perPiece,
        unit: 'B a piece',
        atMost: 40,
      },
      { what: 'To one client, full hall', value: full.perSecond / 1000, unit: 'KB/s', atMost: 15 },
      { what: 'To one client, nothing moving', value: still.perSecond, unit: 'B/s', atMost: 100 },
      { what: "Key press to a spectator's state, full hall, p95", value: full.p95, unit: 'ms', atMost: 100 },
    ];
  },
};
