import { fallTime, INSTANT_GRAVITY_LEVEL } from '../gravity.ts';
import type { Position } from '../position.ts';
import type { Rung } from './ladder.ts';
import { SPAWN } from './landings.ts';
import type { Mind } from './search.ts';
import { TUNED } from './tuned.ts';
import type { Aim, Weights } from './weights.ts';

/** Without spins, a T is a piece like any other, and a well belongs at a wall. */
const SPINLESS: Partial<Weights> = {
  slot2: 0,
  heldT: 0,
  wastedT: 0,
  rim0: 0,
  rim1: 0,
  rim2: 0,
  wellAt0: 400,
};
/** The presses that take a piece out past the middle of the stack. */
const PRESSES_TO_CLEAR = 4;

function weightsOf({ aim: ownAim, leanings, spins }: Rung, aim: Aim): Weights {
  const weights = { ...TUNED[aim] };
  if (aim !== ownAim) return weights;
  if (aim === 'attack' && !spins) Object.assign(weights, SPINLESS);
  for (const name of Object.keys(leanings) as (keyof Weights)[]) weights[name] += leanings[name]!;
  return weights;
}

/** Whether pieces reach the stack before hands of this pace have steered them. */
function isHeavy({ gravityLevel, rows }: Position, { think, tap }: Rung): boolean {
  if (gravityLevel === undefined) return false;
  if (gravityLevel >= INSTANT_GRAVITY_LEVEL) return true;
  // Near the top the search sees for itself what is in the way.
  const room = Math.max(SPAWN.y - rows.length, SPAWN.y / 4);
  return fallTime(gravityLevel, room) < think + PRESSES_TO_CLEAR * tap;
}

/** How a rung thinks about this position, with all of its budget. */
export function mindOf(position: Position, rung: Rung, aim = rung.aim): Mind {
  const { nodes, foresight, usesHold, tucks, blur } = rung;
  const heavy = isHeavy(position, rung);
  return { weights: weightsOf(rung, aim), nodes, foresight, usesHold, tucks, heavy, blur, seed: 0 };
}
