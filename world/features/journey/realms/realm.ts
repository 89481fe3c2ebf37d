import { rgbOf, type Rgb } from '../../../render/colour.ts';
import { smoothStep } from '../../../render/mesh/vectors.ts';
import type { Burst, Mood } from '../mood.ts';
import type { Layer } from '../view/layer.ts';

/** The colours of the air: below, level with the eye, and above. */
type Haze = readonly Rgb[];

/** A place's palette and how it answers the game. Its model is apart, because a worker builds that. */
export interface Realm<Name extends string = string> {
  /** The layers that hide what is behind them, and those that are seen through. */
  readonly solid: readonly Name[];
  readonly sheer: readonly Name[];
  readonly haze: { readonly calm: Haze; readonly peak: Haze };
  /** What all of it is tinged with, in each of these. */
  readonly washes: Record<'ren' | 'chain' | 'danger', Rgb>;
  /** Runs in each frame, so it allocates nothing. */
  move(layers: Record<Name, Layer>, mood: Mood): void;
}

export type LayerOf<Given> = Given extends Realm<infer Name> ? Name : never;

/** Infers the layers' names. */
export const realm = <const Name extends string>(given: Realm<Name>): Realm<Name> => given;

export const UP = [0, 1, 0] as const;
export const AHEAD = [0, 0, 1] as const;
/** The middle of the screen. Realms are measured from the floor under it: x to the player's right, z away from them. */
export const SCREEN_CENTRE = [0, 1.5, 0] as const;

export const colours = (...written: string[]): Rgb[] => written.map(rgbOf);

/** How much of a burst is left: it comes at once, and is gone after `lasts` seconds. */
export const lifeOf = ({ age }: Burst, lasts: number): number =>
  smoothStep(0, 0.1, age) * smoothStep(lasts, 0.35 * lasts, age);
