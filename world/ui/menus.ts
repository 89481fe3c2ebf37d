import { t } from '../text/translate.ts';
import { MainMenu } from './main-menu.ts';
import { MenuDriver } from './menu-driver.ts';
import { button, takesKeys, type Button, type Menu, type MenuSource, type Row } from './menu.ts';

/** The one menu that is up: what the activity calls for, under whatever the person has opened on top. */
export class Menus {
  readonly main = new MainMenu(this);
  readonly driver = new MenuDriver();
  private readonly opened: { readonly source: MenuSource; readonly closed?: () => void }[] = [];
  private base: MenuSource | null = null;
  private aside: MenuSource | null = null;
  private spared: MenuSource | null = null;

  /** The activity's own menu, whatever is open over it. */
  get beneath(): Menu | null {
    return this.base?.() ?? null;
  }

  /** Whether the keys and sticks belong to a menu. */
  get hasControls(): boolean {
    return this.driver.menu !== null && takesKeys(this.driver.menu);
  }

  get isAnyOpen(): boolean {
    return this.opened.length > 0;
  }

  isOpen(source: MenuSource): boolean {
    return this.opened.some((entry) => entry.source === source);
  }

  setBase(source: MenuSource | null): void {
    // Its focus is from another time, and Enter would press whatever was last pressed then.
    if (source && source !== this.base) this.driver.forgetFocus(source);
    this.base = source;
    this.spared = null;
    this.showTop();
  }

  /** For a menu that takes only pointers. It shows while no other does, and does not count as open. */
  setAside(source: MenuSource | null): void {
    this.aside = source;
    this.showTop();
  }

  /** Leaves another's in place. */
  dropAside(source: MenuSource): void {
    if (this.aside === source) this.setAside(null);
  }

  /** Called as an activity is entered, this keeps an open menu up, with those that were opened from it. */
  spare(source: MenuSource): void {
    this.spared = source;
  }

  /** `closed` is called however it comes to be closed. */
  open(source: MenuSource, closed?: () => void): void {
    this.opened.push({ source, closed });
    this.showTop();
  }

  readonly close = (): void => this.closeFrom(this.opened.length - 1, true);

  closeAll(): void {
    const spared = this.opened.findIndex(({ source }) => source === this.spared);
    if (spared < 0) this.closeFrom(0, false);
    else for (const { closed } of this.opened.splice(0, spared)) closed?.();
  }

  link(id: string, label: string, source: MenuSource, icon?: Button['icon']): Button {
    return button(id, label, () => this.open(source), { icon, isLink: true });
  }

  /** A menu on top of another, with the way back. */
  page(title: string, rows: Menu['rows'], actions: Row = []): Menu {
    const back = this.close;
    return {
      title,
      back,
      header: [button('back', t('menu.back'), back, { icon: 'left' })],
      rows,
      footer: [actions],
    };
  }

  private closeFrom(depth: number, returning: boolean): void {
    const gone = this.opened.splice(depth);
    this.showTop(returning);
    for (const { closed } of gone) closed?.();
  }

  private showTop(returning = false): void {
    const top = this.opened.at(-1)?.source ?? this.base ?? this.aside;
    if (top !== this.driver.source) this.driver.show(top, returning);
  }
}
