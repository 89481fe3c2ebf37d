import { describe, expect, it } from 'vitest';
import { button, slider } from '../../../world/ui/menu.ts';
import { typeKey } from '../../../world/ui/keyboard-menu.ts';
import { panelOf } from '../ui/panel.ts';
import { booth, TRIGGER } from './booth.ts';

/** Three buttons and a slider, one above the other. */
function panel() {
  const done = [];
  const source = () => () => ({
    rows: [
      ...['a', 'b', 'c'].map((id) => [button(id, id, () => done.push(id))]),
      [slider('level', '', { min: 0, max: 10, step: 1 }, 0, String, (value) => done.push(value))],
    ],
  });
  const { driver, pointing, spotOf } = panelOf(source());
  /** `down` pixels under the top edge of a hotspot, and `right` of its middle. */
  function point(pointer, name, { down = 20, right = 0, pressed = false } = {}) {
    const { x, y, width } = spotOf(name);
    pointing.point(pointer, { x: x + width / 2 + right, y: y + down }, pressed);
  }
  return { driver, done, point, replace: () => driver.show(source()) };
}

describe('pointers on a menu', () => {
  it('leave the focus to a stick until they really move', () => {
    const { driver, point } = panel();
    point('ray', 'a');
    point('ray', 'b', { down: 2 });
    expect(driver.focus).toBe('b');
    driver.navigate('navDown');
    point('ray', 'b', { down: -14 });
    expect(driver.focus).toBe('c');
    point('ray', 'a');
    expect(driver.focus).toBe('a');
  });

  it('give the focus to the hand that moves, not the one that trembles', () => {
    const { driver, point } = panel();
    point('idle', 'b', { down: 2 });
    point('main', 'a');
    point('main', 'c');
    point('idle', 'b', { down: -14 });
    expect(driver.focus).toBe('c');
  });

  it.each(['b', 'level.track'])('held on %s press nothing of the next menu', (name) => {
    const { done, point, replace } = panel();
    point('ray', name, { pressed: true });
    replace();
    point('ray', name, { pressed: true, right: 100 });
    point('ray', name);
    expect(done).toHaveLength(1);
    point('ray', name, { pressed: true });
    expect(done).toHaveLength(2);
  });
});

describe('a controller near a menu', () => {
  function besideMenu(options) {
    const menu = { under: true, presses: 0 };
    const point = (_, ray, pressed) => ((menu.presses += pressed), ray && menu.under ? 1 : null);
    const seat = booth({ ...options, menu: point });
    return { ...seat, menu, main: seat.add('controller', 'right') };
  }

  it('moves nobody by a stick that is pushed while it points there', () => {
    const { main, menu, flick, set, rig } = besideMenu({ context: 'watching' });
    const { place } = rig;
    flick(main, 0, -1);
    set(main, { stick: [1, 0] });
    menu.under = false;
    set(main, { stick: [0, 0] });
    expect(rig.place).toBe(place);
    flick(main, 1, 0);
    expect(rig.heading).toBeCloseTo(Math.PI / 6);
  });

  it.each([
    [{ x: 0, y: 20, z: 15 }, ['menu']],
    [{ x: 20, y: 2, z: 15 }, []],
  ])('closes it by the trigger at the ceiling, and not by a near miss', (target, commands) => {
    const { main, menu, set, click, heard } = besideMenu({ context: 'menu' });
    menu.under = false;
    set(main, { target });
    click(main, TRIGGER);
    expect(heard).toEqual(commands);
  });

  it('selects nothing while it aims a teleport, which may cross the menu', () => {
    const { main, menu, set, click, rig, heard } = besideMenu({ context: 'watching' });
    menu.under = false;
    set(main, {});
    set(main, { stick: [0, -1] });
    menu.under = true;
    click(main, TRIGGER);
    set(main, { stick: [0, 0] });
    expect([menu.presses, heard]).toEqual([0, []]);
    expect(rig.eye.z).toBeGreaterThan(1);
  });

  it('does not press the results with a drop that was meant for the game', () => {
    const { main, menu, click, wait, router } = besideMenu();
    menu.under = false;
    click(main, TRIGGER);
    router.setContext('menu', 0);
    menu.under = true;
    click(main, TRIGGER);
    expect(menu.presses).toBe(0);
    wait(300);
    click(main, TRIGGER);
    expect(menu.presses).toBeGreaterThan(0);
  });
});

describe("the hall's keyboard", () => {
  it.each([
    ['は゛', 'ば'],
    ['は゛゛', 'ぱ'],
    ['は゛゛゛', 'は'],
    ['キヤ小', 'キャ'],
    ['゛a゛小', 'a'],
  ])('types %s as %s', (keys, typed) => {
    expect([...keys].reduce(typeKey, '')).toBe(typed);
  });
});
