import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, it } from 'vitest';
import { ACTIONS } from '../../../world/input/actions.ts';
import { DEFAULT_BINDINGS } from '../../../world/input/bindings.ts';
import { controllerHint, howToPlay } from '../../../world/input/how-to-play.ts';
import { setLanguage } from '../../../world/text/translate.ts';
import { DEVICES } from '../../support/input-profiles.ts';
import { ONE_GAP } from './booth.ts';
import { session } from './session.ts';

const PLACES = { '←': [-0.8, 0], '→': [0.8, 0], '↑': [0, -0.8], '↓': [0, 0.8], 'top left': [-0.6, -0.6] };
const STORED = JSON.parse(readFileSync('tests/fixtures/settings-v1.json', 'utf8'));

const hasThumb = ({ gamepad }) => gamepad.axes.length > 0;
/** Each controller with a stick or a touchpad: alone in each hand that it fits, and as a pair. */
const HOLDS = Object.entries(DEVICES).flatMap(([id, { layouts }]) => {
  const sides = Object.keys(layouts).filter((side) => hasThumb(layouts[side]));
  const pair = sides.includes('left') && sides.includes('right') ? [['right', 'left']] : [];
  return [...sides.map((side) => [side]), ...pair].map((held) => [id, held]);
});

/** A person who does what the English labels say, with only the inputs that the registry gives the device. */
function holding(id, sides, options) {
  const seat = session(options);
  const hands = sides.map((side) => seat.connect(id, side));
  function obey(label) {
    const [, side, name] = /^(left |right )?(.*)$/.exec(label.toLowerCase());
    const byLetter = name.length === 1 && hands.find(({ layout }) => layout.components[`${name}-button`]);
    const hand = side ? hands[sides.indexOf(side.trim())] : byLetter || hands[0];
    const [, kind, where] = /^(stick|pad|touchpad|trigger|grip|menu|.) ?(.*)$/.exec(name);
    const type = { stick: 'thumbstick', pad: 'touchpad', grip: 'squeeze' }[kind] ?? kind;
    const component = hand.componentOf(type) ?? (kind === 'menu' ? kind : `${kind}-button`);
    hand.use(component, Number(kind !== 'stick' || where === 'click'), PLACES[where]);
  }
  const labelsOf = (action) =>
    seat.equipment.codesOf('controller', action).map((code) => seat.equipment.labelOf('controller', code));
  const [main] = hands;
  const thumb = main.componentOf('thumbstick') ? 'stick' : 'pad';
  return {
    ...seat,
    main,
    obey,
    labelsOf,
    act: (action) => obey(labelsOf(action)[0]),
    push: (arrow) => obey(`${thumb} ${arrow}`),
    select: () => main.use(main.layout.selectComponentId, 1),
    /** What has been heard since the last call, without the releases. */
    news: () =>
      seat.heard
        .splice(0)
        .filter((name) => !name.startsWith('-'))
        .map((name) => name.replace('+', '')),
  };
}

afterEach(() => setLanguage('en'));

it('knows the registry', () => {
  const ids = HOLDS.map(([id]) => id);
  expect(ids).toEqual(
    expect.arrayContaining(['htc-vive', 'valve-index', 'microsoft-mixed-reality', 'google-daydream']),
  );
});

describe.each(HOLDS)('%s in %j', (id, sides) => {
  it.each([
    ['the defaults', {}],
    [
      'bindings stored by version 1',
      {
        bindings: { controller: { ...DEFAULT_BINDINGS.controller, ...STORED.bindings.controller } },
        vr: { hand: 'left' },
      },
    ],
  ])('plays with %s, and each label names what does it', (_, options) => {
    const { act, obey, labelsOf, news, game } = holding(id, sides, { options: ONE_GAP, ...options });
    for (const action of ['cw', 'left', 'left', 'left', 'left', 'softDrop', 'hardDrop', 'right', 'hold'])
      act(action);
    expect([game.tally.lines, game.holdUsed]).toEqual([1, true]);
    news();
    for (const action of ACTIONS)
      for (const label of labelsOf(action)) {
        obey(label);
        expect([label, news()]).toEqual([label, [action]]);
      }
  });

  it('is taught truly, and can pause', () => {
    let presses = 0;
    let onButton = false;
    const menu = (_, ray, pressed) => ((presses += pressed), ray && onButton ? 1 : null);
    const { equipment, obey, push, select, news, main } = holding(id, sides, { menu });
    const [moving, ...lines] = howToPlay('stick', equipment);
    expect(moving).toMatch(main.componentOf('thumbstick') ? /^Stick/ : /pad/);
    for (const arrow of '←→↓') push(arrow);
    const taught = lines.filter((line) => line.includes(':')).map((line) => line.split(': '));
    for (const [label] of taught) obey(label);
    const actions = { 'turn right': 'cw', 'turn left': 'ccw', 'hard drop': 'hardDrop' };
    const heard = news();
    expect(heard).toEqual(['left', 'right', 'softDrop', ...taught.map(([, does]) => actions[does] ?? does)]);
    expect(heard).toEqual(expect.arrayContaining(['cw', 'hardDrop', 'hold']));
    if (heard.includes('pause')) return;
    expect(lines.at(-1)).toBe('Pause is right of the screen');
    onButton = true;
    select();
    expect([presses > 0, news()]).toEqual([true, []]);
  });

  it('opens the menu as the hint says, moves through it, presses and goes back', () => {
    let pointing = false;
    let presses = 0;
    const menu = (_, ray, pressed) => ((presses += pressed), ray && pointing ? 1 : null);
    const { equipment, obey, push, select, news, enter } = holding(id, sides, { context: 'walking', menu });
    const opener = /For the menu, press (?:the )?(.*)\.$/.exec(controllerHint(equipment, 'teleport'))?.[1];
    if (opener) obey(opener);
    else select();
    enter('menu');
    for (const arrow of '↑↓←→') push(arrow);
    expect(news()).toEqual(['menu', 'navUp', 'navDown', 'navLeft', 'navRight']);
    if (opener) obey(opener);
    // Without a button to spare, the way back is the menu's own Back.
    expect(news()).toEqual(opener ? ['back'] : []);
    pointing = true;
    select();
    expect(presses).toBeGreaterThan(0);
  });

  it('teleports, steps back and turns', () => {
    const { main, push, rig } = holding(id, sides, { context: 'walking' });
    const start = rig.eye.z;
    main.level();
    push('↑');
    const landed = rig.eye.z;
    push('↓');
    push('→');
    expect(landed).toBeGreaterThan(start + 1);
    expect(rig.eye.z).toBeLessThan(landed - 0.5);
    expect(rig.heading).toBeCloseTo(Math.PI / 6);
  });
});

describe('makes of controller', () => {
  const PAIR = ['right', 'left'];

  it.each([
    ['meta-quest-touch-plus', 'A', 'B', 'Right stick click'],
    ['htc-vive', 'Right pad ↑', 'Left pad ↑', 'Right pad centre'],
    ['microsoft-mixed-reality', 'Right pad →', 'Right pad ←', 'Right stick click'],
    ['valve-index', 'Right A', 'Right touchpad', 'Right stick click'],
  ])('%s turns by %s and %s, and pauses by %s', (id, cw, ccw, pause) => {
    const { labelsOf } = holding(id, PAIR);
    expect([labelsOf('cw'), labelsOf('ccw'), labelsOf('pause').at(-1)]).toEqual([[cw], [ccw], pause]);
  });

  it.each([
    ['htc-vive', 'pad centre'],
    ['oculus-go', 'pad centre'],
    ['microsoft-mixed-reality', 'pad →'],
    ['valve-index', 'A'],
    ['generic-trigger-thumbstick', 'stick click'],
  ])('%s presses what is outlined by its %s', (id, label) => {
    const { obey, news } = holding(id, ['right'], { context: 'menu' });
    obey(label);
    expect(news()).toEqual(['confirm']);
  });

  it('teaches a wand in Japanese', () => {
    setLanguage('ja');
    const { equipment } = holding('htc-vive', PAIR);
    expect(howToPlay('stick', equipment)).toContain('左パッド↑：左回転');
    expect(controllerHint(equipment, 'teleport')).toBe(
      '筐体を指してトリガーで着席・観戦。タッチパッドの上端を押してテレポート。グリップでメニュー。',
    );
  });

  it('teaches what the player has bound', () => {
    const { equipment, store } = holding('oculus-touch', PAIR);
    store('controller', equipment.withCode('controller', 'hardDrop', 'MainStickDown'));
    store('controller', equipment.withoutCode('controller', 'hardDrop', 'MainTrigger'));
    expect(howToPlay('stick', equipment)).toEqual(
      expect.arrayContaining(['Left stick ↓: soft drop', 'Right stick ↓: hard drop']),
    );
  });

  it('does nothing under a thumb that rests on a touchpad, and one thing for a click that slides', () => {
    const { main, news } = holding('htc-vive', ['right']);
    const pad = main.componentOf('touchpad');
    main.set(pad, 0, [-0.9, 0]);
    expect(news()).toEqual([]);
    for (const x of [-0.9, -0.4, -0.1]) main.set(pad, 1, [x, 0]);
    main.set(pad, 0);
    expect(news()).toEqual(['left']);
  });

  it("takes a light press of an Index's touchpad, which reports only force", () => {
    const { main, news } = holding('valve-index', PAIR);
    for (const force of [0.1, 0.4]) main.use(main.componentOf('touchpad'), force);
    expect(news()).toEqual(['ccw']);
  });

  it('keeps a spare button when another is added, and lets the last one be removed', () => {
    const { equipment, store, labelsOf, push, news } = holding('htc-vive', PAIR);
    store('controller', equipment.withCode('controller', 'cw', 'OffGrip'));
    expect(labelsOf('cw')).toEqual(['Right pad ↑', 'Left grip']);
    for (const code of ['OffGrip', 'MainStickUp'])
      store('controller', equipment.withoutCode('controller', 'cw', code));
    push('↑');
    expect([labelsOf('cw'), news()]).toEqual([[], []]);
  });

  it('captures a button as itself, not as what it does in menus', async () => {
    const { router, obey } = holding('htc-vive', PAIR, { context: 'menu' });
    const { code } = router.capture('controller');
    obey('Left grip');
    expect(await code).toBe('OffGrip');
  });

  it('names the controller that is left when the main one dies', () => {
    const { main, labelsOf } = holding('oculus-touch', PAIR);
    main.disconnect();
    expect([labelsOf('cw'), labelsOf('hardDrop')]).toEqual([['X'], ['Trigger']]);
  });
});
