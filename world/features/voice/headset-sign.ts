import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { pointOn } from '../../geometry/frame.ts';
import type { Viewpoint } from '../../geometry/viewpoint.ts';
import { ICONS } from '../../page/icons.ts';
import { FONT_FAMILY, FONT_WEIGHT, loadGlyphs } from '../../text/font.ts';
import { placeInHeadset } from '../../ui/panel/places.ts';
import { MenuSurface } from '../../ui/panel/surface.ts';
import type { Talk } from './talk.ts';

/** In pixels of the same size as a menu's. */
const SIZE = { width: 216, height: 60 };
const [ICON_SCALE, TEXT_SIZE, TEXT_LEFT] = [1.5, 25, 60];
/** With no game in view it goes with the head: this far to the right, where it clears a menu. */
const ASIDE = 0.46;
/** From a game, by so much that the sign can go with the head and still be clear of it. */
const LOOKING_AWAY = 1.1;
/** Over the side menu, or the middle of the view, by this many of its own heights. */
const LIFT = { overMenu: 1.15, overMiddle: 3.5 };

/** Tells a headset's wearer that their microphone is on, wherever they look. It never lies over a game. */
export class HeadsetSign {
  private readonly texture: DynamicTexture;
  private readonly surface: MenuSurface;
  private painted = '';

  constructor(scene: Scene) {
    this.texture = new DynamicTexture('microphone', SIZE, scene, true);
    // Until it has a picture, its shader would not be compiled.
    this.texture.update();
    this.surface = new MenuSurface(scene, this.texture);
    void this.surface.ready();
  }

  /** `viewpoint` is null outside VR. */
  show(talk: Talk, isSpeaking: boolean, viewpoint: Viewpoint | null): void {
    const { status } = talk;
    if (status === 'off' || !viewpoint) return this.surface.crop(null);
    const words = talk.tag;
    const look = `${words} ${isSpeaking}`;
    if (look !== this.painted) {
      this.painted = look;
      const paint = (): void => void (this.painted === look && this.paint(words, talk, isSpeaking));
      paint();
      void loadGlyphs(words).then(paint);
    }
    const { yaw } = viewpoint;
    const game =
      viewpoint.game && Math.cos(yaw - viewpoint.game.yaw) > Math.cos(LOOKING_AWAY) ? viewpoint.game : null;
    const frame = placeInHeadset(SIZE, true, { ...viewpoint, game, yaw: yaw + ASIDE });
    const lift = game ? LIFT.overMenu : LIFT.overMiddle;
    this.surface.crop(SIZE);
    this.surface.standIn({ ...frame, centre: pointOn(frame, 0, lift * frame.height) });
  }

  private paint(words: string, talk: Talk, isSpeaking: boolean): void {
    const { width, height } = SIZE;
    const isHeard = talk.sending !== 'nothing';
    const ink = isHeard ? '#ffffff' : '#ffd84d';
    const context = this.texture.getContext() as CanvasRenderingContext2D;
    context.clearRect(0, 0, width, height);
    context.save();
    context.beginPath();
    context.roundRect(4, 4, width - 8, height - 8, height / 2);
    Object.assign(context, {
      fillStyle: isHeard ? '#d81b3f' : '#17123c',
      strokeStyle: ink,
      lineWidth: isSpeaking ? 7 : 2,
    });
    context.fill();
    context.stroke();
    Object.assign(context, {
      fillStyle: ink,
      font: `${FONT_WEIGHT} ${TEXT_SIZE}px ${FONT_FAMILY}`,
      textBaseline: 'middle',
    });
    context.fillText(words, TEXT_LEFT, height / 2, width - TEXT_LEFT - 16);
    context.transform(ICON_SCALE, 0, 0, ICON_SCALE, 18, height / 2 - 12 * ICON_SCALE);
    Object.assign(context, { lineWidth: 2.2, lineCap: 'round', lineJoin: 'round' });
    context.stroke(new Path2D(ICONS[talk.icon]));
    context.restore();
    this.texture.update();
  }
}
