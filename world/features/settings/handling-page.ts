import {
  DEFAULT_HANDLING,
  HANDLING_RANGES,
  UDORIS_HANDLING,
  type Handling,
} from '../../../engine/handling.ts';
import { PALETTES } from '../../cabinet/themes.ts';
import type { Controls } from '../../input/controls.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import { ACCENT, blocksDrawing } from '../../ui/drawing.ts';
import { button, field, note, picture, slider, type Menu, type Row } from '../../ui/menu.ts';
import { TestWell } from './test-well.ts';

/** Other games count handling in frames of a sixtieth of a second. */
const UNITS = { ms: 1, frames: 1000 / 60 };
type Unit = keyof typeof UNITS;

const TRIED_BY_HAND = ['left', 'softDrop', 'right', 'cw'] as const;

const inUnit = (ms: number, unit: Unit): string => String(Number((ms / UNITS[unit]).toFixed(1)));

/** As people type one: in wide digits, with a comma for the point, or with its unit after it. NaN if it is none. */
function typedNumber(typed: string): number {
  const digits = /^(\d+[.,]?\d*|[.,]\d+)\s*(ms|f|frames?|ミリ秒|フレーム)?$/i.exec(
    typed.normalize('NFKC').replace('。', '.').trim(),
  );
  return digits ? Number(digits[1].replace(',', '.')) : NaN;
}

/** The handling as numbers, with a well to try it in. */
export class HandlingPage {
  /** The game's own buttons go to the well. */
  private isTrying = false;
  private readonly well: TestWell;

  constructor(
    private readonly settings: Pick<SettingsStore, 'value' | 'update'>,
    private readonly controls: Pick<Controls, 'device' | 'events'>,
  ) {
    this.well = new TestWell(settings.value.handling, performance.now());
    controls.events.on('button', (button, down, at) => this.isTrying && this.well.button(button, down, at));
  }

  /** Each frame while the page is up; true if it must be drawn again. */
  update(now: number): boolean {
    const { handling, reducedMotion } = this.settings.value;
    return this.well.update(handling, !reducedMotion && !this.isTrying, now);
  }

  readonly stopTrying = (): void => void (this.isTrying = false);

  get content(): Partial<Menu> {
    const { settings, isTrying } = this;
    const names = Object.keys(HANDLING_RANGES) as (keyof Handling)[];
    const preset = (id: string, label: string, handling: Handling): Row[number] =>
      button(id, label, () => settings.update({ handling }));
    return {
      rows: [
        ...names.map((name) => this.rowOf(name)),
        [
          preset('standard', t('settings.standard'), DEFAULT_HANDLING),
          preset('udoris', 'Udoris', UDORIS_HANDLING),
        ],
        note(t('handling.note')),
      ],
      footer: this.wellRows(),
      ...(isTrying && { takesButtons: true, back: this.stopTrying }),
    };
  }

  private rowOf(name: keyof Handling): Row {
    const { settings } = this;
    const [min, max] = HANDLING_RANGES[name];
    const [label, value] = [t(`setting.handling.${name}`), settings.value.handling[name]];
    const set = (ms: number): void =>
      settings.update({ handling: { ...settings.value.handling, [name]: ms } });
    const fieldIn = (unit: Unit): Row[number] => {
      const answer = (typed: string): string | void => {
        const ms = Math.round(typedNumber(typed) * UNITS[unit]);
        if (ms >= min && ms <= max) return set(ms);
        return t('handling.range', {
          min: inUnit(min, unit),
          max: inUnit(max, unit),
          unit: t(`handling.${unit}`),
        });
      };
      return field(
        `${name}.${unit}`,
        `${label} (${t(`handling.${unit}`)})`,
        inUnit(value, unit),
        answer,
        unit === 'ms' ? 'ms' : 'F',
      );
    };
    return [
      { ...slider(name, label, { min, max, step: 1 }, value, () => '', set), weight: 6 },
      fieldIn('ms'),
      fieldIn('frames'),
    ];
  }

  private wellRows(): Row[] {
    const { well, isTrying, settings, controls } = this;
    const held = TRIED_BY_HAND.map((action) =>
      button(`try.${action}`, t(`action.${action}`), () => well.button(action, true, performance.now()), {
        release: () => well.button(action, false, performance.now()),
        icon: action,
        shape: 'mark',
      }),
    );
    const byKeys = button(
      'try',
      t(isTrying ? 'handling.stop' : 'handling.try'),
      () => (this.isTrying = !isTrying),
      {
        look: isTrying ? 'selected' : null,
        keyCap: isTrying && controls.device === 'keyboard' ? 'Esc' : undefined,
      },
    );
    const { width, height, shapes } = blocksDrawing(well.rows, PALETTES[settings.value.theme].colours);
    const walls = { path: `M0 0V${height}H${width}V0`, stroke: ACCENT, width: 1.5 };
    const drawing = { width, height, shapes: [walls, ...shapes] };
    return [[picture(drawing, t('handling.well'))], controls.device === 'touch' ? held : [...held, byKeys]];
  }
}
