import { render } from 'preact';
import { listen } from '../../input/listen.ts';
import { element } from '../../page/elements.ts';
import type { MenuDriver } from '../menu-driver.ts';
import type { Arrangement } from '../menu-focus.ts';
import { takesKeys } from '../menu.ts';
import { Clicks } from './clicks.ts';
import { typeIntoComposer } from './composer.ts';
import { menuElement } from './elements.ts';
import { LogView } from './log-view.ts';
import { followScreenKeyboard } from './room.ts';
import { Typing } from './typing.ts';
import './items.css';
import './people.css';
import './sheet.css';
import './talk.css';

interface FlatHost {
  /** False in VR, where the panel has the menu. */
  isInUse(): boolean;
  isMashing(at: number): boolean;
}

/** Draws the menu that is up as the page's own elements. */
export class FlatView {
  private readonly root = element('#menu');
  private readonly clicks: Clicks;
  private readonly typing: Typing;
  private readonly log = new LogView();
  /** The menu and the control that the page's focus was last moved to. */
  private followed = '';
  private shownSerial = -1;

  constructor(
    private readonly driver: MenuDriver,
    private readonly host: FlatHost,
  ) {
    this.clicks = new Clicks(driver, host.isMashing);
    this.typing = new Typing(driver);
    driver.events.on('change', () => this.draw());
    followScreenKeyboard();
    typeIntoComposer(this.root, driver);
    listen(this.root, {
      // By Tab, or by a screen reader.
      focusin: ({ target }) => {
        const id = (target as Element).closest<HTMLElement>('[data-control]')?.dataset.control;
        if (id === undefined || id === driver.focus) return;
        driver.focusOn(id, null);
        this.followed = `${driver.serial} ${id}`;
      },
      // The router has had the key, and Firefox would click as it comes up.
      keyup: (event) =>
        event.code === 'Space' && this.root.hasAttribute('data-driven') && event.preventDefault(),
    });
  }

  private draw(): void {
    const { driver, root, clicks, typing, log } = this;
    const menu = this.host.isInUse() ? driver.menu : null;
    const hasKeys = menu !== null && takesKeys(menu);
    const ring = hasKeys && driver.leader === null ? driver.focus : null;
    const place = menu ? (menu.place ?? 'front') : 'none';
    if (document.body.dataset.menu !== place) document.body.dataset.menu = place;
    root.toggleAttribute('data-driven', hasKeys);
    render(menu && menuElement(menu, driver.serial, { driver, log, clicks, typing, ring }), root);
    log.drawn(root);
    if (!menu) return;
    driver.arrange = this.arrange;
    driver.scrollLog = log.scroll;
    if (this.shownSerial !== driver.serial)
      root.querySelector('.rows .selected')?.scrollIntoView({ block: 'nearest' });
    this.shownSerial = driver.serial;
    if (ring !== null) this.follow(ring);
  }

  private follow(id: string): void {
    if (this.followed === (this.followed = `${this.driver.serial} ${id}`)) return;
    const control = this.controlsIn(this.root).find(({ dataset }) => dataset.control === id);
    const target = control?.querySelector<HTMLElement>('input, button.value') ?? control;
    // A phone's keyboard would come up over the lines that the person came to read.
    if (control?.matches('.composer') && document.body.dataset.device === 'touch') return;
    target?.focus({ preventScroll: true });
    control?.scrollIntoView({ block: 'nearest' });
  }

  private controlsIn(parent: Element): HTMLElement[] {
    return [...parent.querySelectorAll<HTMLElement>('[data-control]:not(:disabled)')];
  }

  /** A row that the window has broken makes several lines. */
  private readonly arrange = (): Arrangement =>
    [...this.root.querySelectorAll('[data-row]')].flatMap((row) => {
      const lines: { id: string; x: number }[][] = [];
      let lastLeft = Infinity;
      let lastTop = -Infinity;
      for (const control of this.controlsIn(row)) {
        const { left, top, width } = control.getBoundingClientRect();
        if (left <= lastLeft && top > lastTop) lines.push([]);
        [lastLeft, lastTop] = [left, top];
        lines.at(-1)!.push({ id: control.dataset.control!, x: left + width / 2 });
      }
      return lines;
    });
}
