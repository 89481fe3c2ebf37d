/** How a game stands, as far as its music cares. */
export interface Dynamics {
  readonly state: 'resting' | 'playing' | 'paused' | 'lost';
  /** How many of the layers in `BUILD` it has earned. */
  readonly build: number;
  readonly ren: number;
  readonly backToBacks: number;
  /** From 0 to 1. */
  readonly danger: number;
}

export const AT_REST: Dynamics = { state: 'resting', build: 0, ren: 0, backToBacks: 0, danger: 0 };

export const isSame = (a: Dynamics, b: Dynamics): boolean =>
  a.state === b.state &&
  a.build === b.build &&
  a.ren === b.ren &&
  a.backToBacks === b.backToBacks &&
  a.danger === b.danger;

/** In the order in which they come in. */
export const BUILD: readonly string[] = ['bass', 'beat', 'counter', 'drive'];
/** These are heard over the filter that danger closes. */
export const WARNINGS: readonly string[] = ['pulse', 'alarm'];

/** From 0 to 1. */
export function levelOf(layer: string, { state, build, ren, backToBacks, danger }: Dynamics): number {
  if (layer === 'bed') return 1;
  if (state !== 'playing') return 0;
  switch (layer) {
    case 'ren':
      return ren && Math.min(1, 0.55 + 0.15 * ren);
    case 'chain':
      return backToBacks && Math.min(1, 0.6 + 0.2 * backToBacks);
    case 'pulse':
      return danger && 0.25 + 0.75 * danger;
    case 'alarm':
      return Math.max(0, 2 * danger - 1);
    default:
      return Number(BUILD.indexOf(layer) < build);
  }
}
