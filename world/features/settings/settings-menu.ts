import type { Controls } from '../../input/controls.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import { button, note, tabs, type Menu, type MenuSource } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Vr } from '../../xr/vr.ts';
import { bindingsPage } from './bindings-page.ts';
import { HandlingPage } from './handling-page.ts';
import { settingRows } from './setting-rows.ts';

const ICONS = {
  look: 'blocks',
  handling: 'gauge',
  bindings: 'keys',
  sound: 'sound',
  headset: 'headset',
} as const;
type Tab = keyof typeof ICONS;

export interface Parts {
  readonly menus: Menus;
  readonly settings: Pick<SettingsStore, 'value' | 'update' | 'problem'>;
  readonly controls: Pick<Controls, 'device' | 'events' | 'family' | 'equipment' | 'capture'>;
  readonly vr: Pick<Vr, 'isOn' | 'isInRoom' | 'recentre'>;
  readonly eachFrame: FrameEvents;
}

export function settingsMenu(parts: Parts): MenuSource {
  const { menus, settings, controls, vr, eachFrame } = parts;
  const handling = new HandlingPage(settings, controls);
  const recentre = (): Menu['footer'] => [
    vr.isOn && [
      button('recentre', t(vr.isInRoom ? 'room.move' : 'vr.recentre'), () => vr.recentre(), {
        icon: 'recentre',
      }),
    ],
  ];
  const pages: Record<Tab, () => Partial<Menu>> = {
    look: () => ({
      rows: [
        settings.problem && note(t(`settings.${settings.problem}`), 'warning'),
        ...settingRows(settings, 'general'),
        ...settingRows(settings, 'look'),
      ],
    }),
    handling: () => handling.content,
    bindings: bindingsPage(parts),
    sound: () => ({ rows: settingRows(settings, 'sound') }),
    headset: () => ({ rows: settingRows(settings, 'headset'), footer: recentre() }),
  };

  let tab: Tab = 'look';
  const labelOf = (name: Tab): string => t(`settings.${name}`);
  const source: MenuSource = () => ({
    ...menus.page(`${t('settings.title')} · ${labelOf(tab)}`, []),
    tabs: tabs(Object.keys(ICONS) as Tab[], tab, labelOf, (name) => (tab = name), ICONS),
    floats: true,
    ...pages[tab](),
  });
  eachFrame.on('step', (now) => {
    if (menus.driver.source !== source || tab !== 'handling') handling.stopTrying();
    else if (handling.update(now)) menus.driver.refresh();
  });
  return source;
}
