import { Queue } from '../../engine/queue.ts';
import { Random } from '../../engine/random.ts';
import { planPiece } from '../support/planner/plan.ts';
import { LocalGame } from '../../world/features/play/local-game.ts';

const PIECES = 120;
const PIECE_INTERVAL = 500;
const FEWEST_PRESSES = 4;
const FRAME = 16;

/**
 * A minute of marathon at two pieces a second, as a page at 60 Hz reports it. Each step holds the report, when it
 * is sent, and what the game then shows. The queue is set, so that the game is the same whatever the seed.
 */
function recordGame(seed) {
  const bags = new Queue(seed);
  const setup = { queue: Array.from({ length: PIECES + 10 }, () => bags.take()).join('') };
  const fresh = { board: 0, epoch: 0, startsIn: 0, log: [], time: 0, paused: false, pauses: 0, pausedFor: 0 };
  const events = [];
  const local = new LocalGame({ ...fresh, options: { mode: 'marathon', seed, setup } }, 0, (e) =>
    events.push(e),
  );
  const { game } = local;
  const random = new Random(seed);
  const steps = [];
  const dropTimes = [];
  let edges = [];

  function plan(now) {
    const taps = planPiece(game, 'hard', random);
    while (taps.length < FEWEST_PRESSES) taps.unshift('cw', 'ccw');
    const gap = ((game.tally.pieces + 1) * PIECE_INTERVAL - now) / taps.length;
    return taps.flatMap((button, tap) => [
      [now + (tap + 0.5) * gap, button, true],
      [now + (tap + 1) * gap, button, false],
    ]);
  }

  for (let now = 0; now <= PIECES * PIECE_INTERVAL + 2 * FRAME; now += FRAME) {
    while (edges[0]?.[0] <= now) {
      const [at, button, down] = edges.shift();
      local.button(button, down, at);
      if (button === 'hardDrop' && down) dropTimes.push(at);
    }
    local.advance(now);
    if (edges.length === 0 && game.piece && game.tally.pieces < PIECES) edges = plan(now);
    if (!local.isReportDue(now)) continue;
    const [report] = local.takeReports(now);
    steps.push({ at: now, report, snapshot: game.snapshot(), events: events.splice(0) });
  }
  if (game.tally.pieces !== PIECES) throw new Error(`Recording ${seed} has only ${game.tally.pieces} pieces`);
  return { setup, steps, dropTimes };
}

/** One for each cabinet. */
export const recordGames = () => Array.from({ length: 8 }, (_, cabinet) => recordGame(cabinet + 1));
