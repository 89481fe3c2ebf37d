import { Scales } from '../../engine/brain/features.ts';
import { A_LINE, SCHOOLS, type School } from '../../engine/brain/rewards.ts';
import { Search, type Mind } from '../../engine/brain/search.ts';
import type { Move, Position } from '../../engine/position.ts';
import type { Random } from '../../engine/random.ts';
import { PlacingGame } from '../support/placing-game.ts';
import { examplesAt } from './examples.ts';
import type { Fit } from './fit.ts';

/** Under fire, the lines that may come while the pieces in sight are played; and the height that they stop at. */
const INCOMING = [0, 0, 1, 2, 4, 5];
const HIGHEST_RAISED = 18;
/** A game alone opens with up to so many careless moves, so that the weights know tall and messy stacks too. */
const MOST_CARELESS = 25;
const CARELESS_BLUR = 5 * A_LINE;
const TURNS_A_GAME = 100;
/** Where nobody attacks, a line of garbage comes before one piece in so many. */
const DRIZZLE_ODDS = 6;

export function pupilOf(school: School, weights: Int32Array, nodes: number): Mind {
  return {
    scales: new Scales(weights),
    rewards: SCHOOLS[school],
    spins: school !== 'lines' && school !== 'tetrises',
    tucks: school !== 'tetrises',
    nodes,
    foresight: Infinity,
    usesHold: true,
    heavy: false,
    blur: 0,
    seed: 0,
  };
}

function choiceOf(mind: Mind, position: Position): Move {
  const search = new Search(position, mind);
  return search.rank(search.firstMoves())[0].move;
}

/** How the games of one kind went. */
export class Form {
  pieces = 0;
  attack = 0;
  height = 0;
  losses = 0;

  constructor(readonly underFire: boolean) {}

  toString(): string {
    const [attack, height] = [this.attack / this.pieces, this.height / this.pieces];
    return `${this.underFire ? 'Under fire' : 'Alone'}: ${attack.toFixed(3)} attack a piece, ${height.toFixed(1)} rows high, ${this.losses} lost.`;
  }
}

/** One game of the pupil against itself, which gives `fit` examples. Only `underFire` does any garbage arrive. */
export function spar(school: School, pupil: Mind, random: Random, fit: Fit, form: Form): void {
  const { underFire } = form;
  const sides = [0, 1].map(() => new PlacingGame({ seed: random.below(2 ** 31) }));
  const careless = { ...pupil, foresight: 0, blur: CARELESS_BLUR, seed: random.below(2 ** 31) };
  for (let left = underFire ? 0 : random.below(MOST_CARELESS); left > 0; left--) {
    if (!sides[0].isLost) sides[0].play(choiceOf(careless, sides[0].position));
  }
  for (let turn = 0; turn < 2 * TURNS_A_GAME && !sides[0].isLost; turn++) {
    const [game, rival] = [sides[turn % 2], sides[1 - (turn % 2)]];
    // Garbage comes unseen, so that the weights are those of the stack alone.
    const position = { ...game.position, pendingGarbage: 0 };
    const move = choiceOf(pupil, position);
    const room = Math.max(0, HIGHEST_RAISED - position.rows.length);
    const incoming =
      underFire && school !== 'lines' ? Math.min(room, INCOMING[random.below(INCOMING.length)]) : 0;
    if (position.hold) fit.add(examplesAt(position, move, incoming, pupil, random));

    const { tally, field } = game.stack;
    const attackBefore = tally.attack;
    const sent = game.play(move);
    if (underFire) rival.receive(school === 'lines' ? Number(random.below(DRIZZLE_ODDS) === 0) : sent);
    form.pieces++;
    form.attack += tally.attack - attackBefore;
    form.height += field.height;
    if (game.isLost) return void form.losses++;
  }
}
