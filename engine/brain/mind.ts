import { fallTime, INSTANT_GRAVITY_LEVEL } from '../gravity.ts';
import type { Position } from '../position.ts';
import { hasGrey } from '../row.ts';
import type { Rung } from './ladder.ts';
import { SPAWN } from './landings.ts';
import type { Mind } from './search.ts';
import { Scales, weightsOf, type Tables } from './features.ts';
import { SCHOOLS, type Aim, type Rewards, type School } from './rewards.ts';
import { calm } from './tuned/calm.ts';
import { lines } from './tuned/lines.ts';
import { tetrises } from './tuned/tetrises.ts';
import { wary } from './tuned/wary.ts';

const scalesOf = (tables: Tables): Scales => new Scales(weightsOf(tables));
const SCALES: Record<School, Scales> = {
  lines: scalesOf(lines),
  tetrises: scalesOf(tetrises),
  wary: scalesOf(wary),
  calm: scalesOf(calm),
};
/** The presses that take a piece out past the middle of the stack. */
const PRESSES_TO_CLEAR = 4;

function schoolOf({ rows, pendingGarbage }: Position, aim: Aim, spins: boolean): School {
  if (aim === 'lines') return 'lines';
  if (!spins) return 'tetrises';
  return pendingGarbage > 0 || rows.some(hasGrey) ? 'wary' : 'calm';
}

function rewardsOf(school: School, leanings: Partial<Rewards>): Rewards {
  const rewards = { ...SCHOOLS[school] };
  for (const name of Object.keys(leanings) as (keyof Rewards)[]) rewards[name] += leanings[name]!;
  return rewards;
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
  const spins = rung.spins && aim === 'attack';
  const school = schoolOf(position, aim, spins);
  const rewards = rewardsOf(school, aim === rung.aim ? rung.leanings : {});
  const heavy = isHeavy(position, rung);
  return { scales: SCALES[school], spins, rewards, nodes, foresight, usesHold, tucks, heavy, blur, seed: 0 };
}
