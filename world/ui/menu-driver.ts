import { createNanoEvents } from 'nanoevents';
import type { Field, Grid } from './items.ts';
import { focused, neighbour, withLook, type Arrangement, type Heading } from './menu-focus.ts';
import { takesKeys, type Menu, type MenuSource } from './menu.ts';

/** What the person has just done in a menu. */
type Deed = 'select' | 'focus' | 'back';

interface DriverEvents {
  deed(deed: Deed): void;
  /** The menu or its focus may be different. */
  change(): void;
  /** Somebody with no real keyboard wants to fill in a field. */
  type(field: Field): void;
}

/** Menus read the hall's state afresh this often, and at once after a press. */
const REFRESH_INTERVAL = 150;

/** The menu that is up and its focus, worked by keys and sticks. It knows neither the scene nor the page. */
export class MenuDriver {
  readonly events = createNanoEvents<DriverEvents>();
  source: MenuSource | null = null;
  menu: Menu | null = null;
  /** Rises with each menu that is shown. */
  serial = 0;
  /** The pointer that the focus follows; null while the keys and sticks have it. */
  leader: string | null = null;
  /** From the view that last drew the menu. */
  arrange: () => Arrangement = () => [];
  /** From the same view: moves the menu's log back or on, and tells whether it had any further to go. */
  scrollLog: (direction: -1 | 1) => boolean = () => false;
  /** Adds what cannot wait to whichever menu is up. */
  amend = (menu: Menu): Menu => menu;
  private focusId: string | null = null;
  /** So that going back finds the focus where it was left. */
  private readonly lastFocus = new WeakMap<MenuSource, string | null>();
  private refreshedAt = 0;

  /** The id of the item that is outlined. A menu that leaves the keys alone has only what a pointer is over. */
  get focus(): string | null {
    if (!this.menu || !takesKeys(this.menu)) return this.focusId;
    return focused(this.menu, this.focusId)?.id ?? null;
  }

  show(source: MenuSource | null, returning = false): void {
    if (this.source) this.lastFocus.set(this.source, this.focusId);
    this.source = source;
    this.focusId = (returning && source && this.lastFocus.get(source)) || null;
    this.leader = null;
    this.serial++;
    this.refresh();
  }

  forgetFocus(source: MenuSource): void {
    this.lastFocus.delete(source);
  }

  refresh(): void {
    this.menu = this.source && this.amend(this.source());
    this.events.emit('change');
  }

  /** Each frame. */
  update(now: number): void {
    if (!this.menu || now - this.refreshedAt < REFRESH_INTERVAL) return;
    this.refreshedAt = now;
    this.refresh();
  }

  /** `leader` is the pointer that has put it there, if one has. */
  focusOn(id: string | null, leader: string | null): void {
    this.focusId = id;
    this.leader = leader;
  }

  navigate(heading: Heading): void {
    const from = this.menu && focused(this.menu, this.focusId);
    if (!from) return;
    if (from.kind === 'grid' && this.movesWithin(from, heading)) return;
    const sideways = heading === 'navLeft' ? -1 : heading === 'navRight' ? 1 : 0;
    const steps = from.kind === 'dial' && sideways !== 0;
    const scrolls = from.kind === 'log' && this.scrollLog(sideways || (heading === 'navUp' ? -1 : 1));
    this.focusOn(steps || scrolls ? from.id : neighbour(this.arrange(), from.id, heading), null);
    this.act(() => steps && from.step(sideways), 'focus');
  }

  /** A ray is aimed to be confirmed. A mouse is merely left where it last clicked, and then Enter means "go on". */
  confirm(pointersAim = true): void {
    const { menu } = this;
    const inFocus = menu && focused(menu, this.focusId);
    if (!inFocus) return;
    const isChosenTab = inFocus.kind === 'button' && inFocus.isTab && inFocus.look === 'selected';
    const goesOn = isChosenTab || (this.leader !== null && !pointersAim);
    const item = (goesOn && withLook(menu, 'primary')) || inFocus;
    this.act(() => {
      if (item.kind === 'field') return this.events.emit('type', item);
      if (item.kind === 'dial') return item.step(1);
      if (item.kind === 'log') return;
      if (item.kind === 'grid') return item.paint(item.cursor, false);
      item.press();
      item.release?.();
    });
  }

  back(): void {
    if (this.menu?.back) this.act(this.menu.back, 'back');
  }

  act(action: () => unknown, deed: Deed = 'select'): void {
    action();
    this.events.emit('deed', deed);
    this.refresh();
  }

  /** Over a grid's top or bottom the focus leaves it. Sideways its cursor goes round. */
  private movesWithin(grid: Grid, heading: Heading): boolean {
    const { cursor, columns, rows } = grid;
    const column =
      (cursor.column + columns + Number(heading === 'navRight') - Number(heading === 'navLeft')) % columns;
    const row = cursor.row + Number(heading === 'navDown') - Number(heading === 'navUp');
    if (row < 0 || row >= rows) return false;
    this.focusOn(grid.id, null);
    this.act(() => grid.moveCursor({ column, row }), 'focus');
    return true;
  }
}
