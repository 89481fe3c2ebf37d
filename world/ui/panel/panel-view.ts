import type { Scene } from '@babylonjs/core/scene.js';
import type { Ray } from '../../geometry/space.ts';
import { settled, type Viewpoint } from '../../geometry/viewpoint.ts';
import type { Pointable } from '../../input/pointable.ts';
import { hasGlyphs, loadGlyphs } from '../../text/font.ts';
import { forgetWidths, measure } from '../../text/measure.ts';
import type { MenuDriver } from '../menu-driver.ts';
import { chosenTabOf, type Menu } from '../menu.ts';
import { layOut, type MenuLayout } from './layout.ts';
import { LogPages } from './log-pages.ts';
import { Painter } from './painter.ts';
import { glassFor, placeInHeadset } from './places.ts';
import { Pointing } from './pointing.ts';
import { MenuSurface } from './surface.ts';

/** A menu comes round to a reader who has turned this far, and so lost sight of it. */
const OUT_OF_SIGHT = 1.25;
const FADE_TIME = 140;

/** Hangs the menu that is up in a headset's hall, where rays and fingers can reach it. */
export class PanelView implements Pointable {
  readonly surface: MenuSurface;
  layout: MenuLayout | null = null;
  private readonly painter: Painter;
  private readonly pointing: Pointing;
  private viewpoint: Viewpoint | null = null;
  private shown = { serial: -1, menu: null as Menu | null, fills: false, since: 0 };
  private page = 0;
  private logPages = new LogPages();
  private drawn = { picture: '', layout: null as MenuLayout | null, focus: null as string | null };

  constructor(
    scene: Scene,
    private readonly driver: MenuDriver,
  ) {
    this.painter = new Painter(scene);
    this.surface = new MenuSurface(scene, this.painter.texture);
    this.pointing = new Pointing(driver, () => this.layoutNow());
  }

  /** The way to a menu that is up, unless it is at the side. */
  get heading(): number | null {
    return this.viewpoint && !this.driver.menu?.place ? this.viewpoint.yaw : null;
  }

  point(pointer: string, ray: Ray | null, pressed: boolean): number | null {
    const hit = ray && this.surface.hit(ray);
    this.pointing.point(pointer, hit, pressed);
    // A banner is read in mid-game, so a pinch or a trigger on its words is the game's.
    if (!hit || (this.driver.menu?.place === 'banner' && !this.pointing.hotspotAt(hit))) return null;
    return hit.distance;
  }

  show(now: number, viewpoint: Viewpoint, accent: string): void {
    const { surface, shown } = this;
    const { menu } = this.driver;
    if (!menu) return this.hide();
    // One menu that leads to another stays where it is.
    if (!this.viewpoint || shown.menu?.place !== menu.place) {
      this.viewpoint = null;
      shown.since = now;
    }
    this.viewpoint = settled(this.viewpoint, viewpoint, OUT_OF_SIGHT);
    const layout = this.layoutNow()!;
    this.draw(layout, accent);
    surface.crop(layout);
    surface.fade(Math.min(1, 0.3 + (now - shown.since) / FADE_TIME));
    surface.standIn(
      glassFor(menu, this.viewpoint) ??
        placeInHeadset(layout, menu.place !== undefined, this.viewpoint, menu.standsOff),
    );
  }

  hide(): void {
    this.viewpoint = this.layout = this.shown.menu = null;
    this.surface.crop(null);
  }

  private layoutNow(): MenuLayout | null {
    const { driver, shown, viewpoint } = this;
    const { menu, serial, leader, focus } = driver;
    if (!menu || !viewpoint) return null;
    const fills = glassFor(menu, viewpoint) !== null;
    if (menu === shown.menu && fills === shown.fills) return this.layout;
    const isOtherTab = shown.menu !== null && chosenTabOf(menu) !== chosenTabOf(shown.menu);
    if (serial !== shown.serial || isOtherTab) [this.page, this.logPages] = [0, new LogPages()];
    Object.assign(shown, { serial, menu, fills });
    const layout = layOut(menu, {
      ...{ measure, fills, page: this.page, follow: leader === null ? focus : null },
      logPages: this.logPages,
      turnTo: (page) => (this.page = page),
      type: (field) => driver.events.emit('type', field),
    });
    this.page = layout.page;
    driver.arrange = () => this.layoutNow()?.arrangement ?? [];
    driver.scrollLog = this.logPages.turn;
    return (this.layout = layout);
  }

  private draw(layout: MenuLayout, accent: string): void {
    const { focus } = this.driver;
    if (layout === this.drawn.layout && focus === this.drawn.focus) return;
    const picture = JSON.stringify([layout.boxes, layout.height, focus, accent]);
    const changed = picture !== this.drawn.picture;
    this.drawn = { picture, layout, focus };
    if (!changed) return;
    this.painter.draw(layout, focus, accent);
    const words = layout.boxes.map((box) => box.text ?? '').join('');
    if (hasGlyphs(words)) return;
    void loadGlyphs(words).then(() => {
      forgetWidths();
      this.drawn.picture = '';
    });
  }
}
