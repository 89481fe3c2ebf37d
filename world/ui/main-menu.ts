import { t } from '../text/translate.ts';
import { button, heading, inRows, type Button, type Menu, type MenuSource, type Row } from './menu.ts';

/** Each has a heading, `main.NAME`, and takes as many buttons as features bring. */
const GROUPS = ['games', 'people', 'you', 'records', 'headset'] as const;
/** More would break their words. */
const MOST_ABREAST = 5;

interface Entry {
  readonly group: (typeof GROUPS)[number];
  readonly buttons: () => Button[] | false;
}

interface Pages {
  link(id: string, label: string, source: MenuSource, icon: Button['icon']): Button;
  page(title: string, rows: Menu['rows'], actions: Row): Menu;
  close(): void;
}

/** The menu that Esc opens. Every button in it is some feature's. */
export class MainMenu {
  /** What a flat screen has in its bar, for a headset's side menus. */
  readonly shortcuts: (() => Button | false)[] = [];
  /** Stays in view under the groups. */
  footer: () => Row = () => [];
  private readonly entries: Entry[] = [];

  constructor(private readonly pages: Pages) {}

  add(group: Entry['group'], buttons: Entry['buttons']): void {
    this.entries.push({ group, buttons });
  }

  readonly source: MenuSource = () => {
    const rows = GROUPS.flatMap((name) => {
      const buttons = this.entries.flatMap(({ group, buttons }) => (group === name && buttons()) || []);
      const tiles = buttons.map((tile): Button => ({ ...tile, shape: 'tile' }));
      const evenRows = inRows(tiles, Math.ceil(tiles.length / Math.ceil(tiles.length / MOST_ABREAST)));
      return tiles.length > 0 ? [heading(t(`main.${name}`)), ...evenRows] : [];
    });
    const close = button('back', t('menu.close'), this.pages.close, { icon: 'close' });
    return { ...this.pages.page('MINOHALL', rows, this.footer()), header: [close] };
  };

  /** The way here from another menu. */
  link(): Button {
    return this.pages.link('more', t('page.menu'), this.source, 'menu');
  }

  shortcutRow(): Row {
    return [...this.shortcuts.flatMap((shortcut) => shortcut() || []), this.link()];
  }
}
