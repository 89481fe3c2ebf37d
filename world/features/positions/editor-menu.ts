import { WELL_ROWS } from '../../../engine/field.ts';
import { cellsOf, PIECE_TYPES, type PieceType } from '../../../engine/piece.ts';
import type { Setup } from '../../../engine/replay.ts';
import { COLUMNS } from '../../../engine/row.ts';
import { PALETTES } from '../../cabinet/themes.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import { blocksDrawing, inWell } from '../../ui/drawing.ts';
import type { Grid, GridCell } from '../../ui/items.ts';
import { button, field, inRows, note, picker, picture, tabs, type Menu, type Row } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import { Draft, type Paint } from './draft.ts';

/** All twenty would be too small for a finger. */
const ROWS_SHOWN = 12;
const LOWEST_SHOWN = [0, WELL_ROWS - ROWS_SHOWN];
const PAINTS: readonly Paint[] = ['X', ...PIECE_TYPES];
const QUEUE_SHOWN = { across: 7, down: 2 };
const PAGES = ['board', 'queue'] as const;

interface EditorWays {
  keep(setup: Setup): void;
  start(setup: Setup): void;
  copyLink(setup: Setup): void;
}

interface Parts {
  readonly menus: Pick<Menus, 'page'>;
  readonly settings: Pick<SettingsStore, 'value'>;
}

/** As pieces in rows. Of a long one, the start and then the end, which the buttons change. */
function queuePicture(queue: string): string[] {
  const { across, down } = QUEUE_SHOWN;
  const rows = Array.from({ length: 3 * down - 1 }, () => Array<string>(5 * across - 1).fill(' '));
  const isCut = queue.length > across * down;
  const shown = isCut ? `${queue.slice(0, across - 1)}_${queue.slice(-across * (down - 1))}` : queue;
  [...shown].forEach((letter, index) => {
    if (letter === '_') return void rows[1].fill('_', -4);
    const piece = { type: letter as PieceType, rotation: 0, x: 5 * (index % across) + 1, y: 0 } as const;
    for (const [x, y] of cellsOf(piece)) rows[3 * Math.floor(index / across) + 1 - y][x] = letter;
  });
  return rows.map((row) => row.join(''));
}

/** For one opening. */
export class EditorMenu {
  private readonly draft: Draft;
  private page: (typeof PAGES)[number] = 'board';
  private paint: Paint = 'X';
  private lowest = 0;
  private cursor: GridCell = { column: 0, row: ROWS_SHOWN - 1 };

  constructor(
    private readonly parts: Parts,
    private readonly ways: EditorWays,
    setup: Setup,
  ) {
    this.draft = new Draft(setup, ways.keep);
  }

  readonly source = (): Menu => {
    const { draft, ways, page } = this;
    const isBoard = page === 'board';
    const clear = (): void => draft.change(isBoard ? { rows: [] } : { queue: '', hold: undefined });
    const mark = { shape: 'mark', weight: 0.01 } as const;
    const actions = [
      button('undo', t('action.undo'), () => draft.undo(), {
        ...mark,
        icon: 'undo',
        look: draft.canUndo ? null : 'disabled',
      }),
      button('clear', t('editor.clear'), clear, { ...mark, icon: 'close' }),
      button('link', t('replay.link'), () => ways.copyLink(draft.setup), { ...mark, icon: 'link' }),
      button('start', t('action.start'), () => ways.start(draft.setup), { look: 'primary', icon: 'play' }),
    ];
    return {
      ...this.parts.menus.page(t('editor.title'), isBoard ? [[this.grid]] : this.queueRows),
      tabs: tabs(
        PAGES,
        page,
        (name) => t(`editor.${name}`),
        (name) => (this.page = name),
      ),
      footer: [...(isBoard ? this.paintRows : []), actions],
    };
  };

  private get colours(): Record<Paint, string> {
    const { colours, grey } = PALETTES[this.parts.settings.value.theme];
    return { ...colours, X: grey };
  }

  private get grid(): Grid {
    const { draft, cursor, paint } = this;
    const yOf = (row: number): number => this.lowest + ROWS_SHOWN - 1 - row;
    const rows = Array.from({ length: ROWS_SHOWN }, (_, row) => draft.rowAt(yOf(row)));
    return {
      ...{ kind: 'grid', id: 'grid', columns: COLUMNS, rows: ROWS_SHOWN, cursor },
      label: t('editor.grid', { column: cursor.column + 1, row: yOf(cursor.row) + 1 }),
      drawing: inWell(blocksDrawing(rows, this.colours)),
      moveCursor: (to) => (this.cursor = to),
      paint: (cell, goesOn) => {
        this.cursor = cell;
        draft.paint(cell.column, yOf(cell.row), paint, goesOn);
      },
    };
  }

  private get paintRows(): Row[] {
    const paints = PAINTS.map((paint) =>
      button(`paint.${paint}`, paint === 'X' ? t('editor.grey') : paint, () => (this.paint = paint), {
        shape: 'mark',
        weight: 0.01,
        colour: this.colours[paint],
        ...(paint === this.paint && { look: 'selected', icon: 'check' }),
      }),
    );
    const range = (lowest: number): string => t('editor.rows', { from: lowest + 1, to: lowest + ROWS_SHOWN });
    const view = picker(
      'rows',
      t('editor.board'),
      LOWEST_SHOWN,
      this.lowest,
      range,
      (lowest) => (this.lowest = lowest),
    );
    return [[...paints, { ...view, isBare: true }]];
  }

  private get queueRows(): Row[] {
    const { draft } = this;
    const { queue } = draft;
    const holds = [undefined, ...PIECE_TYPES];
    const adding = PIECE_TYPES.map((type) =>
      button(`add.${type}`, type, () => void draft.typeQueue(queue + type)),
    );
    const erase = (): void => draft.change({ queue: queue.slice(0, -1) });
    return [
      [picture(blocksDrawing(queuePicture(queue), this.colours), queue || t('editor.queue'))],
      ...inRows(
        [
          ...adding,
          button('erase', t('editor.erase'), erase, {
            icon: 'erase',
            shape: 'mark',
            look: queue ? null : 'disabled',
          }),
        ],
        4,
      ),
      [field('letters', t('editor.letters'), queue, (typed) => draft.typeQueue(typed))],
      [
        picker(
          'hold',
          t('action.hold'),
          holds,
          draft.setup.hold,
          (type) => type ?? t('editor.none'),
          (hold) => draft.change({ hold }),
        ),
      ],
      note(t('editor.thenBags', { count: queue.length })),
    ];
  }
}
