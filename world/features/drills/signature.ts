import type { GameOptions } from '../../../engine/replay.ts';

/** Tells a drill from other practice, before any drill has been fetched. */
export const DRILL_SEED = 0xd211_1500;

export const isDrill = ({ mode, seed }: GameOptions): boolean => mode === 'practice' && seed === DRILL_SEED;
