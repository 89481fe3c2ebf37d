import type { Measure } from './fit-text.ts';
import { focused, neighbour, type Heading } from './menu-focus.ts';
import { layOut, type Hotspot, type MenuLayout } from './menu-layout.ts';
import type { Menu, MenuSource } from './menu.ts';

export interface PanelPoint {
  readonly x: number;
  readonly y: number;
}

/** `stale`: it went down elsewhere, or on an earlier menu, and must come up before it presses anything. */
type Grip = 'up' | 'stale' | { readonly dragging: string };

/** Works a menu by keys, sticks and pointers. It knows neither the scene nor the page. */
export class MenuDriver {
  source: MenuSource | null = null;
  menu: Menu | null = null;
  layout: MenuLayout | null = null;
  private focusId: string | null = null;
  /** So that going back finds the focus where it was left. */
  private readonly lastFocus = new WeakMap<MenuSource, string | null>();
  private readonly grips = new Map<string, Grip>();
  private readonly hovered = new Map<string, string | null>();

  constructor(
    private readonly measure: Measure,
    private readonly onPress: () => void,
  ) {}

  /** The id of the item that is outlined. A menu at the side has only what a pointer is over. */
  get focus(): string | null {
    if (!this.layout || this.menu?.aside) return this.focusId;
    return focused(this.layout, this.focusId)?.item.id ?? null;
  }

  show(source: MenuSource | null, returning = false): void {
    if (this.source) this.lastFocus.set(this.source, this.focusId);
    this.source = source;
    this.focusId = (returning && source && this.lastFocus.get(source)) || null;
    this.refresh();
  }

  refresh(): void {
    this.menu = this.source?.() ?? null;
    this.layout = this.menu && layOut(this.menu, this.measure);
  }

  navigate(heading: Heading): void {
    const from = this.layout && focused(this.layout, this.focusId);
    if (!from) return;
    const sideways = heading === 'navLeft' ? -1 : heading === 'navRight' ? 1 : 0;
    const { item } = from;
    if (item.kind === 'dial' && sideways) this.act(() => item.step(sideways));
    else this.focusId = neighbour(this.layout!, from, heading).item.id;
  }

  confirm(): void {
    const item = this.layout && focused(this.layout, this.focusId)?.item;
    if (item) this.act(item.kind === 'button' ? item.press : () => item.step(1));
  }

  back(): void {
    if (this.menu?.back) this.act(this.menu.back);
  }

  /** `at` is null while the pointer is off the panel. */
  point(pointer: string, at: PanelPoint | null, pressed: boolean): void {
    const grip = this.grips.get(pointer) ?? 'up';
    const spot = at && this.hotspotAt(at);
    // Only a pointer that moves to another item takes the focus, so a resting mouse never fights the keys.
    const owner = spot?.owner ?? null;
    const known = this.hovered.has(pointer);
    if (known && owner !== this.hovered.get(pointer) && (owner || this.menu?.aside)) this.focusId = owner;
    this.hovered.set(pointer, owner);

    if (!pressed) {
      this.grips.delete(pointer);
      if (!at) this.hovered.delete(pointer);
    } else if (grip === 'up') {
      this.grips.set(pointer, spot?.drags ? { dragging: spot.name } : 'stale');
      if (spot) this.press(spot, at);
    } else if (grip !== 'stale' && at) {
      const track = this.layout?.hotspots.find(({ name }) => name === grip.dragging);
      track?.press((at.x - track.x) / track.width);
      this.refresh();
    }
  }

  private hotspotAt({ x, y }: PanelPoint): Hotspot | null {
    const holds = (spot: Hotspot): boolean =>
      x >= spot.x && x <= spot.x + spot.width && y >= spot.y && y <= spot.y + spot.height;
    return this.layout?.hotspots.find(holds) ?? null;
  }

  private press(spot: Hotspot, at: PanelPoint): void {
    this.focusId = spot.owner;
    this.act(() => spot.press((at.x - spot.x) / spot.width));
  }

  private act(action: () => void): void {
    action();
    this.onPress();
    this.refresh();
  }
}
