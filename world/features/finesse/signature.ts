import type { GameOptions } from '../../../engine/replay.ts';

/** The trainer's game. Its well is always empty, so it goes on for as long as the person likes. */
export const TRAINING = { gravity: false, sweep: true } as const;

export const isTraining = ({ sweep }: GameOptions): boolean => sweep === true;
