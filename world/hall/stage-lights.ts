import { Vector2, Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector.js';
import { OCCASION, SIDE_COLOURS, SIDES, type Side } from '../floor-plan/stage.ts';
import { rgbOf } from '../render/colour.ts';
import { INK } from '../render/inks.ts';
import type { EffectLevel } from '../storage/settings.ts';
import { RIG_PERIOD } from './scenery/light-rig.ts';

/** What the lights know of the stage. */
export interface LightCue {
  /** One of `OCCASION`. */
  readonly occasion: number;
  /** Who has just won a round or the set. */
  readonly winner: Side | null;
  readonly isDecided: boolean;
  /** A tournament has just been won. */
  readonly isCrowning: boolean;
}

/** By occasion: how far the hall's lamps go down, how much light spills from the stage, and the strength of its beams. */
const LEVELS = [
  { dim: 0, spill: 0.12, beams: 0 },
  { dim: 0.1, spill: 0.3, beams: 0.3 },
  { dim: 0.4, spill: 0.5, beams: 0.6 },
  { dim: 0.65, spill: 0.7, beams: 1 },
];
const PLAIN: LightCue = { occasion: OCCASION.game, winner: null, isDecided: false, isCrowning: false };
const OWN = SIDE_COLOURS.map((colour) => Vector3.FromArray(rgbOf(colour)));
/** The gold is warmer than that of lettering, which would turn the indigo walls olive. */
const [RED, GOLD] = [INK.danger, '#ffab5e'].map((colour) => Vector3.FromArray(rgbOf(colour)));
/** Milliseconds over which the lights follow a change: too slowly for any run of changes to be a flicker. */
const FADE = 450;
const SURGE = { rise: 90, fall: 700 };

/** Works out the stage's light from frame to frame, in vectors that the materials keep and read at each draw. */
export class StageLights {
  readonly sides = [new Vector3(), new Vector3()];
  readonly house = new Vector2();
  readonly rig = new Vector4();
  cue: LightCue = { ...PLAIN };
  /** Of each side, from 0 to 1. */
  readonly danger = [0, 0];
  private readonly steady = OWN.map((colour) => colour.clone());
  private readonly surges = SIDES.map(() => ({ at: -Infinity, strength: 0 }));
  private readonly goal = new Vector3();
  private time = -Infinity;

  /** That side flares at `at`, by up to 1. Each is a flash, for which the caller has made room. */
  surge(side: Side, strength: number, at: number): void {
    Object.assign(this.surges[side], { at, strength });
  }

  /** At `calm` the colours still follow the set, but nothing sweeps, flares or falls. At `off` nothing changes. */
  update(now: number, level: EffectLevel): void {
    const { house, rig, goal } = this;
    const isCalm = level !== 'full';
    const cue = level === 'off' ? PLAIN : this.cue;
    const { winner, isCrowning } = cue;
    const share = 1 - Math.exp((this.time - now) / FADE);
    this.time = now;
    for (let side = 0; side < SIDES.length; side++) {
      if (isCrowning) goal.copyFrom(GOLD);
      else if (winner !== null) goal.copyFrom(OWN[winner]);
      else Vector3.LerpToRef(OWN[side], RED, level === 'off' ? 0 : Math.min(1, 2 * this.danger[side]), goal);
      Vector3.LerpToRef(this.steady[side], goal, share, this.steady[side]);
      const age = now - this.surges[side].at;
      const flare = isCalm ? 0 : Math.max(0, Math.min(age / SURGE.rise, 1 - age / SURGE.fall));
      this.steady[side].scaleToRef(1 + 0.6 * flare * this.surges[side].strength, this.sides[side]);
    }
    const occasion = isCrowning ? OCCASION.final : cue.occasion;
    const { dim, spill, beams } = LEVELS[occasion];
    const confetti = isCalm ? 0 : isCrowning ? 1 : cue.isDecided ? occasion / 4 : 0;
    house.x += (dim - house.x) * share;
    house.y += (spill - house.y) * share;
    rig.x = isCalm ? 0 : (now / 1000) % RIG_PERIOD;
    rig.y += (beams - rig.y) * share;
    rig.z += (Number(occasion === OCCASION.final) - rig.z) * share;
    rig.w += (confetti - rig.w) * share;
  }
}
