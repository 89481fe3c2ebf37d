import dig from '../../../assets/drills/dig.json';
import flat from '../../../assets/drills/flat.json';
import opener from '../../../assets/drills/opener.json';
import perfect from '../../../assets/drills/perfect.json';
import ren from '../../../assets/drills/ren.json';
import spin from '../../../assets/drills/spin.json';
import type { GameOptions } from '../../../engine/replay.ts';
import type { Practice } from '../../../server/protocol/messages.ts';
import { readDrills, type Drill } from './drill.ts';
import { DRILL_SEED } from './signature.ts';

/** In the course's order. Each has the texts `drills.chapter.NAME` and `drills.about.NAME`. */
const FILES = { flat, dig, spin, ren, perfect, opener };
export type Chapter = keyof typeof FILES;

export const CHAPTERS = Object.keys(FILES) as Chapter[];
export const DRILLS_IN = Object.fromEntries(
  CHAPTERS.map((chapter) => [chapter, readDrills(chapter, FILES[chapter])]),
) as Record<Chapter, readonly Drill[]>;
export const DRILLS = CHAPTERS.flatMap((chapter) => DRILLS_IN[chapter]);

export const chapterOf = (drill: Drill): Chapter => CHAPTERS.find((name) => DRILLS_IN[name].includes(drill))!;

export function exerciseOf({ rows, queue }: Drill): Practice {
  return { seed: DRILL_SEED, gravity: false, setup: { rows, queue } };
}

export function drillOf({ setup }: GameOptions): Drill | undefined {
  return DRILLS.find(({ rows, queue }) => queue === setup?.queue && rows.join() === setup.rows?.join());
}

/** The first that is not solved, looking on from `after` and then from the start. */
export function nextDrill(solved: readonly string[], after?: Drill): Drill | undefined {
  const later = after ? DRILLS.slice(DRILLS.indexOf(after) + 1) : [];
  return [...later, ...DRILLS].find(({ id }) => !solved.includes(id));
}
