import { expect, test, vi } from 'vitest';
import { MenuDriver } from '../../../world/ui/menu-driver.ts';
import { button, tabs } from '../../../world/ui/menu.ts';
import { Painter } from '../../../world/ui/panel/painter.ts';
import { PanelView } from '../../../world/ui/panel/panel-view.ts';
import { useWiredWorld } from '../app/wired-page.ts';
import { headlessScene } from '../render/headless.ts';

useWiredWorld();

const VIEWPOINT = { eye: { x: 0, y: 1.6, z: 0 }, yaw: 0, rig: { scale: 1 }, game: null, isPlayer: false };

test('another tab begins at its first page', () => {
  vi.spyOn(Painter.prototype, 'draw').mockImplementation(() => {});
  const driver = new MenuDriver();
  const panel = new PanelView(headlessScene().scene, driver);
  let chosen = 'first';
  driver.show(() => ({
    tabs: tabs(['first', 'second'], chosen, String, (tab) => (chosen = tab)),
    rows: Array.from({ length: 32 }, (_, row) => [button(`${chosen}.${row}`, 'Name', () => {})]),
  }));
  const pageAfter = (name) => {
    panel.show(0, VIEWPOINT, '#ffffff');
    const { x, y, width, height } = panel.layout.hotspots.find((spot) => spot.name === name);
    for (const pressed of [true, false])
      panel.pointing.point('ray', { x: x + width / 2, y: y + height / 2 }, pressed);
    panel.show(0, VIEWPOINT, '#ffffff');
    return panel.layout.page;
  };
  expect(['page.more', 'first', 'second'].map(pageAfter)).toEqual([1, 1, 0]);
});
