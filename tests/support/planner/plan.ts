// A cheap player for tests, which only turns, shifts and drops. It is not the bots' brain, so that tuning
// that brain changes no test's game.
import { Field } from '../../../engine/field.ts';
import { gravityIn } from '../../../engine/hands/pace.ts';
import { spawned } from '../../../engine/piece.ts';
import { positionOf } from '../../../engine/position.ts';
import { Random } from '../../../engine/random.ts';
import { routesFrom } from '../../../engine/routes.ts';
import { ruleSetOf } from '../../../engine/rule-sets.ts';
import { land, straightDrops } from './heap.ts';
import { clearCost, heapCost, type Taste } from './judge.ts';

/** Takes any line that it can get. */
const TIDY: Taste = {
  hole: 30,
  rowWithHoles: 30,
  lid: 5,
  edge: 6,
  step: 5,
  cliff: 6,
  innerWell: 0,
  unreadyRow: 0,
  height: 6,
  danger: 1,
  burn: -20,
  tetris: -80,
};

/** Keeps a well open for Tetrises. */
const AMBITIOUS: Taste = {
  hole: 32,
  rowWithHoles: 80,
  lid: 10,
  edge: 5.5,
  step: 5,
  cliff: 3,
  innerWell: 14,
  unreadyRow: 6,
  height: 1,
  danger: 1.5,
  burn: 35,
  tetris: -150,
};

/** `breadth`: how many of its best places it tries the following piece on. `blur`: how far it misjudges one. */
const STYLES = {
  easy: { taste: TIDY, usesHold: false, breadth: 0, blur: 70 },
  medium: { taste: { ...AMBITIOUS, burn: 0 }, usesHold: true, breadth: 0, blur: 25 },
  hard: { taste: AMBITIOUS, usesHold: true, breadth: 5, blur: 0 },
  /** Builds as neatly, and puts off clearing. */
  builder: {
    taste: { ...AMBITIOUS, burn: 400, tetris: 2000, height: 0, danger: 0 },
    usesHold: true,
    breadth: 5,
    blur: 0,
  },
};

/** Routes, the best first. */
export function rankMoves(position, style = 'hard', random = new Random(1), fall = 0) {
  const { piece, hold, holdUsed, next, pendingGarbage } = position;
  const { taste, usesHold, breadth, blur } = STYLES[style];
  const field = Field.of(position.rows);
  const heap = Array.from(field.masks.subarray(0, field.height));
  const costOf = ({ heap, lines }) => clearCost(lines, taste) + heapCost(heap, pendingGarbage, taste);

  const openings = [{ from: piece, followers: [next[0], hold ?? next[1]] }];
  const released = spawned(hold ?? next[0]);
  if (usesHold && !holdUsed && released.type !== piece.type && field.fits(released)) {
    const y = released.y - Math.min(fall, field.dropDistance(released));
    openings.push({ from: { ...released, y }, followers: [hold ? next[0] : next[1], piece.type] });
  }
  const options = openings.flatMap(({ from, followers }) =>
    Array.from(routesFrom({ field, rules: ruleSetOf(position) }, from, { lowers: false, fall }), (route) => {
      const landing = land(heap, route.piece);
      return { route, landing, followers, cost: costOf(landing) + random.below(blur + 1) };
    }),
  );
  const byCost = (a, b) => a.cost - b.cost;
  const shortlist = options.sort(byCost).splice(0, breadth);
  for (const option of shortlist) {
    const { heap, lines } = option.landing;
    const drops = option.followers.flatMap((type) => straightDrops(heap, type));
    option.cost = clearCost(lines, taste) + Math.min(...drops.map((drop) => costOf(land(heap, drop))));
  }
  return [...shortlist.sort(byCost), ...options].map(({ route }) => route);
}

/** The taps that place the piece in play if they are made at once, ending in a hard drop; none without a piece. */
export function planPiece(game, style, random) {
  const position = positionOf(game);
  if (!position) return [];
  const [{ piece, presses }] = rankMoves(
    position,
    style,
    random,
    gravityIn(game) === Infinity ? Infinity : 0,
  );
  return [...(piece.type === position.piece.type ? [] : ['hold']), ...presses, 'hardDrop'];
}
