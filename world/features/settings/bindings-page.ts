import { ACTIONS, type Action } from '../../input/actions.ts';
import {
  DEFAULT_BINDINGS,
  FAMILIES,
  KEYBOARD_PRESETS,
  type Bindings,
  type Family,
} from '../../input/bindings.ts';
import type { Controls } from '../../input/controls.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import { button, tabs, text, type Menu, type MenuSource, type Row } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';

/** With a controller every button is a candidate, so waiting is the only way out. */
const CAPTURE_TIME = 6000;
const MOST_KEYS = 6;

interface Parts {
  readonly menus: Pick<Menus, 'open' | 'close' | 'driver'>;
  readonly settings: Pick<SettingsStore, 'value' | 'update'>;
  readonly controls: Pick<Controls, 'family' | 'equipment' | 'capture'>;
}

function store({ settings }: Parts, family: Family, bindings: Bindings): void {
  settings.update({ bindings: { ...settings.value.bindings, [family]: bindings } });
}

async function addKey(parts: Parts, family: Family, action: Action): Promise<void> {
  const { controls, menus } = parts;
  const capture = controls.capture(family);
  const timer = setTimeout(capture.cancel, CAPTURE_TIME);
  const waiting: MenuSource = () => ({
    title: t(`action.${action}`),
    rows: [[text(t(`bindings.press.${family}`))]],
    footer: [[button('back', t('menu.cancel'), capture.cancel)]],
  });
  menus.open(waiting, capture.cancel);
  const code = await capture.code;
  clearTimeout(timer);
  if (menus.driver.source !== waiting) return;
  if (code) store(parts, family, controls.equipment.withCode(family, action, code));
  menus.close();
}

/** Each of an action's keys is a button that takes it away. */
function actionRow(parts: Parts, family: Family, action: Action): Row {
  const { equipment } = parts.controls;
  const codes = equipment.codesOf(family, action);
  const name = t(`action.${action}`);
  const keys = codes.map((code) => {
    const remove = (): void => store(parts, family, equipment.withoutCode(family, action, code));
    return button(`remove.${code}`, equipment.labelOf(family, code), remove, { icon: 'close', weight: 0.01 });
  });
  const add = button(
    `add.${action}`,
    t('bindings.add', { action: name }),
    () => void addKey(parts, family, action),
    {
      ...{ icon: 'more', shape: 'mark', weight: 0.01 },
      look: codes.length < MOST_KEYS ? null : 'disabled',
    },
  );
  return [text(name, { align: 'left' }), ...keys, add];
}

export function bindingsPage(parts: Parts): () => Partial<Menu> {
  let chosen: Family | null = null;
  return () => {
    const family = chosen ?? parts.controls.family;
    const standard = button('standard', t('settings.standard'), () =>
      store(parts, family, DEFAULT_BINDINGS[family]),
    );
    const udoris = button('udoris', 'Udoris', () => store(parts, family, KEYBOARD_PRESETS.udoris));
    return {
      rows: [
        tabs(
          FAMILIES,
          family,
          (name) => t(`bindings.${name}`),
          (name) => (chosen = name),
        ),
        ...ACTIONS.map((action) => actionRow(parts, family, action)),
        family === 'keyboard' ? [standard, udoris] : [standard],
      ],
    };
  };
}
