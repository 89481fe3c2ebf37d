import { expect, test } from 'vitest';
import { button, slider, tabs, text } from '../../../world/ui/menu.ts';
import { panelOf } from './panel.ts';

function open() {
  const state = { pressed: [], das: 100 };
  const item = (id, look = null) => button(id, id, () => state.pressed.push(id), { look });
  const { driver, pointing, spotOf } = panelOf(() => ({
    back: () => state.pressed.push('back'),
    rows: [
      [item('a'), item('off', 'disabled'), item('c')],
      [text('words')],
      [slider('das', 'DAS', { min: 17, max: 500, step: 1 }, state.das, String, (das) => (state.das = das))],
      [item('go', 'primary'), item('stop')],
    ],
  }));
  const at = (name, across = 0.5) => {
    const { x, y, width, height } = spotOf(name);
    return { x: x + width * across, y: y + height / 2 };
  };
  return { driver, pointing, state, at };
}

test('keys start on the primary button, skip what is inert, and wrap round', () => {
  const { driver, state } = open();
  const visited = ['navRight', 'navDown', 'navLeft', 'navDown'].map(
    (heading) => (driver.navigate(heading), driver.focus),
  );
  expect(visited).toEqual(['stop', 'c', 'a', 'das']);
  driver.navigate('navLeft');
  driver.navigate('navDown');
  driver.confirm();
  driver.back();
  expect(state).toEqual({ das: 99, pressed: ['go', 'back'] });
});

test('a click presses once, and a pointer that arrives already down presses nothing', () => {
  const { pointing, state, at } = open();
  for (const pressed of [false, true, true, false]) pointing.point('ray', at('a'), pressed);
  pointing.point('other', null, true);
  for (const pressed of [true, false]) pointing.point('other', at('c'), pressed);
  expect(state.pressed).toEqual(['a']);
});

test('a slider is dragged to both ends of its range', () => {
  const { pointing, state, at } = open();
  const values = [0.5, -0.2, 1.1].map(
    (across) => (pointing.point('ray', at('das.track', across), true), state.das),
  );
  expect(values).toEqual([259, 17, 500]);
});

test('a ray that merely rests on a button leaves the focus to the keys', () => {
  const { driver, pointing, at } = open();
  for (let frame = 0; frame < 3; frame++) pointing.point('ray', at('a'), false);
  expect(driver.focus).toBe('go');
  pointing.point('ray', at('c'), false);
  expect(driver.focus).toBe('c');
});

test.each([
  ['a mouse has clicked a button', 'a', false, ['a', 'go']],
  ['a mouse has clicked a dial', 'das.more', false, ['go']],
  ['a ray has pressed a button, and still aims at it', 'a', true, ['a', 'a']],
])('confirming after %s', (_, name, pointersAim, pressed) => {
  const { driver, pointing, state, at } = open();
  for (const down of [true, false]) pointing.point('pointer', at(name), down);
  driver.confirm(pointersAim);
  expect(state.pressed).toEqual(pressed);
});

test('confirming a tab chooses it, and confirming it again goes on', () => {
  const { driver } = open();
  let chosen = 'a';
  const started = [];
  driver.show(() => ({
    rows: [
      tabs(['a', 'b', 'c'], chosen, String, (tab) => (chosen = tab)),
      [button('go', 'go', () => started.push(chosen), { look: 'primary' })],
    ],
  }));
  driver.navigate('navUp');
  for (let press = 0; press < 2; press++) driver.confirm();
  expect(started).toEqual(['b']);
});

test('up and down scroll a log that has the focus, and leave it only at its ends', () => {
  const log = { kind: 'log', id: 'log', label: 'Chat', lines: [], empty: '' };
  const { driver } = panelOf(() => ({ rows: [[log], [button('send', 'Send', () => {})]] }));
  let page = 0;
  driver.scrollLog = (direction) => page !== (page = Math.max(0, Math.min(2, page + direction)));
  const visited = [1, 2, 3].map(() => (driver.navigate('navDown'), `${driver.focus} ${page}`));
  expect(visited).toEqual(['log 1', 'log 2', 'send 2']);
});
