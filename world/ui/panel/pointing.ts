import type { MenuDriver } from '../menu-driver.ts';
import { takesKeys } from '../menu.ts';
import type { Hotspot } from './boxes.ts';
import type { MenuLayout } from './layout.ts';

export interface PanelPoint {
  readonly x: number;
  readonly y: number;
}

/** A pointer that is down. With no `spot` it went down elsewhere, and must come up before it presses anything. */
interface Grip {
  readonly serial: number;
  readonly spot: Hotspot | null;
}

interface Hover {
  at: PanelPoint;
  /** Where it was when the focus last passed to the keys or to another pointer. */
  rest: PanelPoint;
}

/** In the panel's pixels: further than a resting ray trembles, or a hand sways as it pushes a stick. */
const DELIBERATE_MOVE = 30;

const pressAt = (spot: Hotspot, { x, y }: PanelPoint, goesOn: boolean): void =>
  spot.press((x - spot.x) / spot.width, (y - spot.y) / spot.height, goesOn);

/** Works a headset's panel by rays and pinches. */
export class Pointing {
  private readonly grips = new Map<string, Grip>();
  private readonly hovers = new Map<string, Hover>();
  private leader: string | null = null;
  private serial = -1;

  constructor(
    private readonly driver: MenuDriver,
    private readonly layout: () => MenuLayout | null,
  ) {}

  /** `at` is null while the pointer is off the panel. */
  point(pointer: string, at: PanelPoint | null, pressed: boolean): void {
    const { driver, grips } = this;
    const grip = grips.get(pointer);
    const spot = at && this.hotspotAt(at);
    this.hover(pointer, at, spot);
    if (!pressed) {
      grips.delete(pointer);
      grip?.spot?.release?.();
    } else if (!grip) {
      grips.set(pointer, { serial: driver.serial, spot });
      if (!spot) return;
      driver.focusOn(spot.owner, pointer);
      driver.act(() => pressAt(spot, at, false), spot.name === 'back' ? 'back' : 'select');
    } else if (at && grip.spot?.drags && grip.serial === driver.serial) {
      const track = this.layout()?.hotspots.find(({ name }) => name === grip.spot!.name);
      if (track) pressAt(track, at, true);
      driver.refresh();
    }
  }

  /** A pointer takes the focus only by moving, so that a resting ray never fights the sticks or the other hand. */
  private hover(pointer: string, at: PanelPoint | null, spot: Hotspot | null): void {
    const { driver, hovers } = this;
    this.noticeLeader();
    const hover = at && Object.assign(hovers.get(pointer) ?? { rest: at }, { at });
    if (hover) hovers.set(pointer, hover);
    else hovers.delete(pointer);

    const hasMoved = hover && Math.hypot(at.x - hover.rest.x, at.y - hover.rest.y) > DELIBERATE_MOVE;
    if (!driver.menu || (pointer !== driver.leader && !hasMoved)) return;
    const id = spot?.owner ?? (takesKeys(driver.menu) ? driver.focus : null);
    if (spot && id !== driver.focus) driver.events.emit('deed', 'focus');
    driver.focusOn(id, pointer);
    this.noticeLeader();
  }

  private noticeLeader(): void {
    const { leader, serial } = this.driver;
    if (leader === this.leader && serial === this.serial) return;
    Object.assign(this, { leader, serial });
    for (const hover of this.hovers.values()) hover.rest = hover.at;
  }

  hotspotAt({ x, y }: PanelPoint): Hotspot | null {
    const holds = (spot: Hotspot): boolean =>
      x >= spot.x && x <= spot.x + spot.width && y >= spot.y && y <= spot.y + spot.height;
    return this.layout()?.hotspots.find(holds) ?? null;
  }
}
