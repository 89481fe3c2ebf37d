import type { Scene } from '@babylonjs/core/scene.js';
import { Cheers } from '../avatar/cheers.ts';
import { Crowd } from '../avatar/crowd.ts';
import { Cabinets } from '../cabinet/cabinets.ts';
import { PANELS } from '../floor-plan/layout.ts';
import { MIRROR_SIGN } from '../floor-plan/mirror.ts';
import type { Frame } from '../geometry/frame.ts';
import type { Gaze } from '../geometry/gaze.ts';
import type { Point } from '../geometry/space.ts';
import { Interior } from '../hall/interior.ts';
import { FlashLimit } from '../render/flash-limit.ts';
import { Sign } from '../render/sign.ts';
import { Signage } from '../render/signage.ts';
import { WellGuard } from '../render/well-guard.ts';
import { effectsOf, type Settings } from '../storage/settings.ts';
import type { SettingsStore } from '../storage/store.ts';
import { onLanguageChange } from '../text/translate.ts';

export type Drawn = Pick<
  Visuals,
  'cabinets' | 'interior' | 'crowd' | 'cheers' | 'signs' | 'signage' | 'flashes'
>;

/** Makes all that is drawn, and keeps its look to the settings. Features tell it what happens. */
export class Visuals {
  readonly signs: Record<'wardrobe' | 'scores' | 'ratings' | 'scoring' | 'controls' | 'bracket', Sign>;
  readonly cabinets: Cabinets;
  readonly interior: Interior;
  readonly crowd: Crowd;
  readonly cheers: Cheers;
  readonly signage: Signage;
  readonly flashes = new FlashLimit();

  constructor(scene: Scene, settings: SettingsStore) {
    const signage = (this.signage = new Signage(scene));
    this.signs = {
      wardrobe: new Sign(signage, MIRROR_SIGN),
      scores: new Sign(signage, PANELS.scores),
      ratings: new Sign(signage, PANELS.ratings),
      controls: new Sign(signage, PANELS.controls),
      bracket: new Sign(signage, PANELS.bracket),
      scoring: new Sign(signage, PANELS.scoring),
    };
    const guard = new WellGuard();
    this.cabinets = new Cabinets(scene, signage, settings.value, this.flashes, guard);
    this.interior = new Interior(scene, this.flashes, guard);
    this.crowd = new Crowd(scene, signage.text);
    this.cheers = new Cheers(scene, guard);
    this.setLook(settings.value);
    settings.onChange((now) => this.setLook(now));
    onLanguageChange(() => this.cabinets.refresh());
  }

  async ready(): Promise<void> {
    const { signage, cabinets, interior, crowd, cheers } = this;
    await Promise.all([signage, cabinets, interior, crowd, cheers].map((part) => part.ready()));
  }

  /** Nobody is drawn between the eye and the frames that are `watched`. */
  update(now: number, eye: Point, watched: readonly Frame[], gaze: Gaze): void {
    this.interior.update(now);
    this.crowd.lampsDown = this.interior.stageLights.house.x;
    this.crowd.update(now, eye, watched, gaze);
    this.cheers.update(now, eye, watched);
    this.cabinets.update(now);
    this.signage.update();
  }

  private setLook(settings: Settings): void {
    this.cabinets.setStyle(settings);
    this.crowd.setReducedMotion(settings.reducedMotion);
    for (const part of [this.cabinets, this.interior, this.cheers]) part.setEffects(effectsOf(settings));
  }
}
