import { COLUMNS } from '../../engine/row.ts';
import { heightsOf, land, straightDrops } from './planner/heap.ts';
import { spanOf } from '../../world/xr/steering.ts';
import { byColumns, columnPoint, PULL_DOWN } from './headset.ts';

/** The local game, as a player sees it. */
export function gameOf(visitor) {
  return visitor.read(() => {
    const { cabinet, local } = window.minohall.seat;
    const { piece, field, tally, options } = local.game;
    const heap = [...field.masks.subarray(0, field.height)];
    return { cabinet, phase: local.phase, piece, heap, ...tally, mode: options.mode, seed: options.seed };
  });
}

/** As low as it goes, without covering a gap. */
function bestDrop({ heap, piece }) {
  const costOf = (drop) => {
    const landing = land(heap, drop);
    const heights = heightsOf(landing.heap);
    const cells = landing.heap
      .map((row) => row.toString(2))
      .join('')
      .replaceAll('0', '').length;
    const gaps = heights.reduce((sum, height) => sum + height) - cells;
    return heights.reduce((sum, height) => sum + height ** 2, gaps * COLUMNS) - landing.lines * 1000;
  };
  return straightDrops(heap, piece.type).sort((a, b) => costOf(a) - costOf(b))[0];
}

/** `from` and `to` are the piece's columns, and `at` gives a point on such a span. */
const SCHEMES = {
  stick: (headset) => ({
    turn: () => headset.click('right', 'a-button'),
    move: (from, to) => headset.flick('left', Math.sign(to.left - from.left), 0),
    drop: () => headset.click('right', 'trigger'),
  }),
  touchpad: (headset) => ({
    turn: () => headset.clickPad('right', 0, -0.8),
    move: (from, to) => headset.clickPad('left', 0.8 * Math.sign(to.left - from.left), 0),
    drop: () => headset.click('right', 'trigger'),
  }),
  ray: (headset, at) => ({
    turn: () => headset.click('right', 'a-button'),
    move: (from, to) => headset.aim('right', at(to)),
    drop: () => headset.click('right', 'trigger'),
  }),
  hands: (headset) => ({
    turn: () => headset.gesture('right'),
    move: (from, to) => headset.gesture('right', byColumns(to.left - from.left)),
    drop: () => headset.gesture('right', PULL_DOWN),
  }),
  gaze: (headset, at) => ({
    turn: (from) => headset.gazeTap(at(from)),
    move: (from, to) => headset.gazeGesture(at(from), byColumns(to.left - from.left)),
    drop: (from) => headset.gazeGesture(at(from), PULL_DOWN),
  }),
};

/** Enough for three turns and a walk to the wall, with as many again for presses that a slow frame spoils. */
const MOST_STEPS = 24;
const MOST_PIECES = 40;

/** Looks again after each step, as a player does, and fails if the piece does not go where it is sent. */
async function placePiece(visitor, scheme) {
  await visitor.until(
    () => window.minohall.seat.local?.phase === 'playing' && window.minohall.seat.local.game.piece,
  );
  const start = await gameOf(visitor);
  const goal = bestDrop(start);
  const hands = SCHEMES[scheme](visitor.headset, ({ left, width }) =>
    columnPoint(start.cabinet, left, width),
  );
  for (let step = 0; step < MOST_STEPS; step++) {
    const { piece, pieces } = await gameOf(visitor);
    if (pieces > start.pieces) return;
    const [from, to] = [spanOf(piece), spanOf(goal)];
    if (piece.rotation !== goal.rotation) await hands.turn(from);
    else if (from.left !== to.left) await hands.move(from, to);
    else await hands.drop(from);
  }
  throw new Error(`The ${scheme} scheme did not bring a piece to ${JSON.stringify(goal)}.`);
}

/** Plays the running game, whatever its pieces, until a line clears. */
export async function clearLine(visitor, scheme) {
  for (let piece = 0; piece < MOST_PIECES; piece++) {
    await placePiece(visitor, scheme);
    const game = await gameOf(visitor);
    if (game.lines > 0) return game;
  }
  throw new Error(`${MOST_PIECES} pieces cleared no line.`);
}
