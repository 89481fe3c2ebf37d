import { CABINET_LAYOUTS } from '../../../floor-plan/layout.ts';
import { WHITE } from '../../../render/mesh/colours.ts';
import { lerp, smoothStep } from '../../../render/mesh/vectors.ts';
import type { RealmName } from '../../../storage/settings.ts';
import type { RealmMaterials } from '../materials.ts';
import type { ModelName } from '../models/built.ts';
import type { Burst, Mood } from '../mood.ts';
import type { Passage } from '../passage.ts';
import { REALM_OF } from '../realms/all.ts';
import { Layer } from './layer.ts';
import { Air, ModelView } from './model-view.ts';
import { RealmMotion } from './realm-motion.ts';
import { buildInWorker } from './workshop.ts';

const RETRY_AFTER = 10_000;
/** By here the veil hides about half of what is behind it. */
const THICK = 0.65;
/** How much of the view's colour each of these takes over, at its fullest. */
const WASH = { ren: 0.08, chain: 0.1, danger: 0.62 };

interface Kept {
  readonly name: ModelName;
  readonly view: ModelView;
  readonly motion: RealmMotion | null;
}

/** A wave gathers speed, so that it seems to cross near and far ground alike. */
const radiusOf = ({ age }: Burst): number => 0.5 + 5 * age + 7 * age * age;
const strengthOf = ({ age, strength }: Burst, lasts: number): number =>
  strength * smoothStep(0, 0.12, age) * smoothStep(lasts, 0.2 * lasts, age);

function hazeOf(name: RealmName, index: number, heat: number): number {
  const { calm, peak } = REALM_OF[name].haze;
  const stop = Math.floor(index / 3);
  return lerp(calm[stop][index % 3], peak[stop][index % 3], heat);
}

/** Draws the veil and the realms, and keeps only the models that are wanted. */
export class Surroundings {
  private readonly air: Air;
  private kept: Kept[] = [];
  private shown: Kept | null = null;
  private veil: Layer | null = null;
  /** Never, while one is being built. */
  private buildsAt = 0;

  constructor(private readonly materials: RealmMaterials) {
    this.air = new Air(materials);
  }

  has(name: RealmName): boolean {
    return Boolean(this.find('veil')?.view.isReady && this.find(name)?.view.isReady);
  }

  /** Each frame, does a little towards having these, in this order. */
  prepare(now: number, shown: RealmName | null, goal: RealmName | null, next: RealmName | null): void {
    if (!goal && !next) return;
    for (let index = 0; index < this.kept.length; index++) {
      const { name, view } = this.kept[index];
      if (name !== 'veil' && name !== shown && name !== goal && name !== next)
        return this.kept.splice(index, 1)[0].view.dispose();
      if (!view.isReady) return view.uploadSome();
    }
    const missing = this.missing('veil') ?? this.missing(goal) ?? this.missing(next);
    if (missing && now >= this.buildsAt) void this.build(missing);
  }

  show(cabinet: number | null, passage: Passage, mood: Mood, seconds: number): void {
    const drawn = cabinet === null ? null : (passage.shown ?? (passage.veil > 0 ? 'veil' : null));
    const kept = drawn && this.find(drawn);
    if (kept !== this.shown) {
      this.shown?.view.hide();
      kept?.view.show();
      this.shown = kept;
    }
    if (cabinet === null || !kept) return;
    kept.motion?.update(mood, seconds);
    // It thickens in wisps, unless the mood is calm.
    const edge = mood.isCalm ? -1 : 0.75 - 1.2 * passage.veil ** 2;
    this.veil
      ?.grain('billows', edge, edge + 0.45, WHITE, 1, 1)
      .opacity(mood.isCalm ? passage.veil ** 2 : Math.min(1, 4 * passage.veil));
    if (drawn === 'veil') kept.view.setThick(passage.veil > THICK);
    const { centre, yaw } = CABINET_LAYOUTS[cabinet].screen;
    this.air.place.set(centre.x, centre.z, Math.sin(yaw), Math.cos(yaw));
    this.setAir(passage, mood);
  }

  private setAir({ haze, reveal }: Passage, mood: Mood): void {
    const { air } = this;
    const { heat, clearWave, dropWave } = mood;
    air.state.set(heat, reveal);
    air.waves.set(
      radiusOf(clearWave),
      radiusOf(dropWave),
      strengthOf(clearWave, 2.8),
      strengthOf(dropWave, 0.6),
    );
    // Dimmer while nothing is in it, so that a bright place dawns.
    const light = lerp(0.6, 1, reveal);
    for (let index = 0; index < air.haze.length; index++)
      air.haze[index] =
        light * lerp(hazeOf(haze.from, index, heat), hazeOf(haze.to, index, heat), haze.blend);
    const { washes } = REALM_OF[haze.to];
    const ren = WASH.ren * mood.ren * reveal;
    const chain = WASH.chain * mood.chain * reveal;
    const danger = WASH.danger * mood.danger * reveal;
    air.wash.set(
      ren * washes.ren[0] + chain * washes.chain[0] + danger * washes.danger[0],
      ren * washes.ren[1] + chain * washes.chain[1] + danger * washes.danger[1],
      ren * washes.ren[2] + chain * washes.chain[2] + danger * washes.danger[2],
      1 - ren - chain - danger + 0.06 * mood.swell * reveal,
    );
  }

  private find(name: ModelName): Kept | null {
    for (let index = 0; index < this.kept.length; index++)
      if (this.kept[index].name === name) return this.kept[index];
    return null;
  }

  private missing(name: ModelName | null): ModelName | null {
    return name && !this.find(name) ? name : null;
  }

  private async build(name: ModelName): Promise<void> {
    this.buildsAt = Infinity;
    try {
      const view = new ModelView(name, await buildInWorker(name), this.materials);
      if (name === 'veil') this.veil = new Layer(view.dials, 0);
      this.kept.push({
        name,
        view,
        motion: name === 'veil' ? null : new RealmMotion(REALM_OF[name], view.dials),
      });
      this.buildsAt = 0;
    } catch (error) {
      console.warn(`A place could not be built: ${(error as Error).message}`);
      this.buildsAt = performance.now() + RETRY_AFTER;
    }
  }
}
