import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { Celebrations, type Feat } from './celebrations.ts';
import { CABINET_LAYOUTS } from '../floor-plan/layout.ts';
import { FlashLimit } from '../render/flash-limit.ts';
import { Drawing } from '../render/mesh/drawing.ts';
import { TURN } from '../render/mesh/vectors.ts';
import { WellGuard } from '../render/well-guard.ts';
import type { EffectLevel } from '../storage/settings.ts';
import { GLASS_SHADER } from './glass-shader.ts';
import { buildScenery } from './scenery/build.ts';
import { buildFireworks, FIREWORKS_SHADER } from './scenery/fireworks.ts';
import { paintFloorLight, paintReflection, paintTiles, type Bitmap } from './scenery/floor-maps.ts';
import { buildLightRig, LIGHT_RIG_SHADER } from './scenery/light-rig.ts';
import { buildGlass } from './scenery/mirror-stand.ts';
import { buildMobile } from './scenery/mobile.ts';
import { ACCENTS } from './scenery/ornaments.ts';
import { buildQuietPlace, QUIET_PLACE_SHADER } from './scenery/quiet-place.ts';
import { FLOOR_SHADER, GLOW_SHADER, MOBILE_SHADER, SOLID_SHADER } from './shaders.ts';
import { StageLights } from './stage-lights.ts';

/** Milliseconds a turn. */
const MOBILE_PERIOD = 120_000;
/** Of its colour, what a crest has without a flare: too little to be a flash wherever it has got to. */
const SOFT_CREST = 0.62;
/** At `calm` the crest stands this many metres from its cabinet, and comes and goes over about so many seconds. */
const CALM_CREST = { radius: 1.5, seconds: 1.7 };

function textureOf(scene: Scene, { width, height, texels }: Bitmap, mipmaps: boolean): RawTexture {
  const sampling = mipmaps ? RawTexture.TRILINEAR_SAMPLINGMODE : RawTexture.BILINEAR_SAMPLINGMODE;
  const bytes = new Uint8Array(texels.buffer);
  const texture = RawTexture.CreateRGBATexture(bytes, width, height, scene, mipmaps, false, sampling);
  texture.wrapU = RawTexture.WRAP_ADDRESSMODE;
  if (mipmaps) texture.wrapV = RawTexture.WRAP_ADDRESSMODE;
  texture.anisotropicFilteringLevel = mipmaps ? 2 : 1;
  return texture;
}

/** The room and all that stands in it, apart from what is drawn inside the floor plan's frames. */
export class Interior {
  readonly stageLights = new StageLights();
  private readonly drawings: Drawing[];
  private readonly mobile: Drawing;
  private readonly fireworks: Drawing;
  private readonly quietPlace: Drawing;
  private readonly celebrations: Celebrations;
  // The materials keep these vectors, and read them at each draw.
  private readonly wave = new Vector4();
  private readonly waveColour = new Vector3();
  private readonly fireworkColour = new Vector3();
  private readonly show = new Vector4();
  private level: EffectLevel = 'full';
  private visible = true;

  constructor(scene: Scene, flashes = new FlashLimit(), guard = new WellGuard()) {
    this.celebrations = new Celebrations(flashes);
    const scenery = buildScenery();
    const solid = new Drawing(scene, 'hall', scenery.solid, SOLID_SHADER);
    const glow = new Drawing(scene, 'hall glow', scenery.glow, GLOW_SHADER);
    const floor = new Drawing(scene, 'hall floor', scenery.floor, FLOOR_SHADER);
    const glass = new Drawing(scene, 'hall mirror', buildGlass(), GLASS_SHADER);
    const maps = {
      tiles: textureOf(scene, paintTiles(), true),
      light: textureOf(scene, paintFloorLight(scenery.lights), false),
      reflection: textureOf(scene, paintReflection(), false),
    };
    for (const [name, map] of Object.entries(maps))
      for (const { material } of [floor, glass]) material.setTexture(name, map);
    this.mobile = new Drawing(scene, 'hall mobile', buildMobile(), MOBILE_SHADER);
    this.fireworks = new Drawing(scene, 'hall fireworks', buildFireworks(), FIREWORKS_SHADER);
    this.fireworks.mesh.isVisible = false;
    this.fireworks.material.setVector4('show', this.show).setVector3('accent', this.fireworkColour);
    for (const { material } of [solid, floor])
      material.setVector4('wave', this.wave).setVector3('waveColour', this.waveColour);
    const lightRig = new Drawing(scene, 'stage lights', buildLightRig(), LIGHT_RIG_SHADER);
    const { sides, house, rig } = this.stageLights;
    lightRig.material.setVector4('rig', rig).setArray4('wells', guard.wells);
    for (const { material } of [solid, floor, lightRig])
      material
        .setVector3('leftLight', sides[0])
        .setVector3('rightLight', sides[1])
        .setVector2('house', house);
    this.drawings = [solid, glow, floor, glass, lightRig, this.mobile, this.fireworks];
    this.quietPlace = new Drawing(scene, 'quiet place', buildQuietPlace(), QUIET_PLACE_SHADER);
    this.quietPlace.mesh.setEnabled(false);
  }

  async ready(): Promise<void> {
    await Promise.all([...this.drawings, this.quietPlace].map((drawing) => drawing.ready()));
  }

  celebrate(cabinet: number, feat: Feat, now: number): void {
    if (this.visible && this.level !== 'off') this.celebrations.add(cabinet, feat, now);
  }

  setEffects(level: EffectLevel): void {
    if (level !== this.level) this.celebrations.clear();
    this.level = level;
  }

  setVisible(on: boolean): void {
    this.visible = on;
    for (const { mesh } of this.drawings) mesh.setEnabled(on);
    if (!on) this.celebrations.clear();
  }

  /** Puts a quiet place round that cabinet's screen, for when the hall is hidden. Null takes it away. */
  showQuietPlace(cabinet: number | null): void {
    const { mesh, material } = this.quietPlace;
    mesh.setEnabled(cabinet !== null);
    if (cabinet === null) return;
    const { centre, yaw } = CABINET_LAYOUTS[cabinet].screen;
    material.setVector4('place', new Vector4(centre.x, centre.z, Math.sin(yaw), Math.cos(yaw)));
    material.setVector3('accent', Vector3.FromArray(ACCENTS[cabinet]));
  }

  update(now: number): void {
    if (!this.visible) return;
    const isLively = this.level === 'full';
    if (isLively) this.mobile.material.setFloat('turn', ((now / MOBILE_PERIOD) % 1) * TURN);
    this.stageLights.update(now, this.level);
    const celebration = this.celebrations.at(now, isLively);
    this.fireworks.mesh.isVisible = isLively && celebration !== null && celebration.bursts > 0;
    if (!celebration) {
      this.waveColour.setAll(0);
      return;
    }
    const { centre, yaw } = CABINET_LAYOUTS[celebration.cabinet].screen;
    const { cabinet, seconds, first, last, bursts, flare } = celebration;
    const { radius } = CALM_CREST;
    const swell = isLively ? 1 : Math.sin(Math.PI * Math.min(1, seconds / CALM_CREST.seconds));
    this.wave.set(centre.x, centre.z, isLively ? first : radius, isLively ? last : radius);
    this.waveColour.fromArray(ACCENTS[cabinet]).scaleInPlace(swell * (SOFT_CREST + (1 - SOFT_CREST) * flare));
    this.fireworkColour.fromArray(ACCENTS[cabinet]);
    this.show.set(yaw, seconds, bursts, flare);
  }
}
