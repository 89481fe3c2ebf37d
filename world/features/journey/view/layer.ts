import type { Rgb } from '../../../render/colour.ts';
import { TURN, type Vec3 } from '../../../render/mesh/vectors.ts';
import { DIALS, MOST_LAYERS } from '../shader.ts';

/** Where each of the shader's vectors starts among a layer's floats. Those before `TINT` move things. */
const [WAY, HUB, AXIS, ROAM, FORM, SHIFT, DRIFT, TINT, SHEEN, BAND, FEEL] = Array.from(
  { length: DIALS },
  (_, dial) => 4 * dial,
);

/** The two patterns of the grain. */
const GRAINS = { billows: 0, ripples: 1 };

/** What the shader is told of every layer of a realm. */
export class Dials {
  readonly values = new Float32Array(MOST_LAYERS * DIALS * 4);
  /** How far the layers' clocks run in this frame. */
  seconds = 0;
  /** Only colours can be changed. */
  isLocked = false;
}

/** Things of one kind, which move and shine together. A realm sets its layers anew in each frame. Rates are a second. */
export class Layer {
  private readonly first: number;

  constructor(
    private readonly dials: Dials,
    index: number,
  ) {
    this.first = index * DIALS * 4;
    this.share(1)
      .size(1)
      .tint(1)
      .opacity(1)
      .set(AXIS + 1, 1);
    this.set(BAND + 1, 1).set(BAND + 3, 1);
  }

  /** Each thing grows at its anchor, goes so many metres, shrinks and starts again. */
  travel(x: number, y: number, z: number, trips: number): this {
    // The shader makes three to five trips of one turn of this clock.
    return this.set3(WAY, x, y, z)
      .run(WAY + 3, trips / 4, 1)
      .loose();
  }

  /** `axis` has length 1. */
  spin(hub: Vec3, axis: Vec3, turns: number): this {
    this.set3(HUB, hub[0], hub[1], hub[2]).set3(AXIS, axis[0], axis[1], axis[2]);
    return this.run(AXIS + 3, turns * TURN, TURN).loose();
  }

  /** Each wanders by itself, so far from its anchor. */
  roam(x: number, y: number, z: number, rounds: number): this {
    return this.set3(ROAM, x, y, z).run(ROAM + 3, (rounds * TURN) / 2, TURN);
  }

  /** Shows the things whose rank is under this. The others shrink away. */
  share(share: number): this {
    return this.set(HUB + 3, share);
  }

  size(size: number): this {
    return this.set(FORM, size);
  }

  /** Moves each vertex to and fro along its `bend`. */
  sway(amount: number, beats: number): this {
    return this.set(FORM + 1, amount).run(FORM + 2, beats * TURN, TURN);
  }

  faceViewer(): this {
    return this.set(FORM + 3, 1);
  }

  shift(x: number, y: number, z: number): this {
    return this.set3(SHIFT, x, y, z);
  }

  /** As the wave of a clear or a drop passes, things brighten and rise by so much. */
  ride(glow: number, lift = 0): this {
    return this.set(FEEL, glow).set(SHIFT + 3, lift);
  }

  /** Slides the grain's two samples, so that it drifts along `u` and changes as it goes. */
  flow(u: number, v: number): this {
    this.run(DRIFT, u, 1).run(DRIFT + 1, v, 1);
    return this.run(DRIFT + 2, 0.6 * u, 1).run(DRIFT + 3, -v, 1);
  }

  tint(red: number, green = red, blue = red): this {
    return this.set3(TINT, red, green, blue);
  }

  opacity(opacity: number): this {
    return this.set(TINT + 3, opacity);
  }

  /** Where the grain is between `from` and `to`, a thing's `shine` lets in more of its colour, and may cover more. */
  grain(kind: keyof typeof GRAINS, from: number, to: number, light: Rgb, strength: number, cover = 0): this {
    this.set3(BAND, from, to, GRAINS[kind]).set(SHEEN + 3, cover);
    return this.set3(SHEEN, light[0] * strength, light[1] * strength, light[2] * strength);
  }

  /** It is light, which adds to what is behind it. */
  glow(opacity: number): this {
    return this.set(BAND + 3, 0).opacity(opacity);
  }

  /** By the clock of `roam`. */
  twinkle(depth: number): this {
    return this.set(FEEL + 1, depth);
  }

  /** A third of a thing's colour is left at that distance, and the rest is the haze's. */
  fog(metres: number): this {
    return this.set(FEEL + 2, 1 / metres);
  }

  /** Its things shrink away where they would come between the player and a board. */
  loose(): this {
    return this.set(FEEL + 3, 1);
  }

  private run(dial: number, rate: number, period: number): this {
    const { values, seconds } = this.dials;
    return this.set(dial, (values[this.first + dial] + rate * seconds) % period);
  }

  private set3(dial: number, x: number, y: number, z: number): this {
    return this.set(dial, x)
      .set(dial + 1, y)
      .set(dial + 2, z);
  }

  private set(dial: number, value: number): this {
    if (dial >= TINT || !this.dials.isLocked) this.dials.values[this.first + dial] = value;
    return this;
  }
}
