import { describe, expect, it } from 'vitest';
import { booth, column, GRIP, LOWER, ONE_GAP, TRIGGER } from './booth.ts';

const POINT = { scheme: 'point' };

describe('playing by stick', () => {
  it.each([
    ['right', 'left'],
    ['left', 'right'],
  ])('clears a line with the %s hand as the main one, and walks nowhere', (hand, other) => {
    const { add, click, flick, game, rig } = booth({ vr: { hand }, options: ONE_GAP });
    const [main, off] = [add('controller', hand), add('controller', other)];
    const { place } = rig;
    click(main, LOWER);
    for (let step = 0; step < 4; step++) flick(off, -1, 0);
    flick(main, 0, -1);
    expect(game.tally.pieces).toBe(0);
    click(main, TRIGGER);
    expect(game.tally.lines).toBe(1);
    expect(rig.place).toBe(place);
  });

  it('takes a lone controller for the main one', () => {
    const { add, click, heard } = booth();
    const lone = add('controller', 'left');
    for (const button of [GRIP, TRIGGER]) click(lone, button);
    expect(heard).toEqual(['+hold', '-hold', '+hardDrop', '-hardDrop']);
  });

  it('releases a held stick with its controller, and plays on with a new one once that is at rest', () => {
    const { add, set, flick, sources, wait, heard } = booth();
    const old = add('controller', 'right');
    set(old, { stick: [-1, 0] });
    sources.delete(old);
    const fresh = add('controller', 'right', { stick: [-1, 0], values: [1, 0, 0, 0, 0, 0] });
    wait(500);
    expect(heard).toEqual(['+left', '-left']);
    set(fresh, { stick: [0, 0] });
    flick(fresh, 1, 0);
    expect(heard.slice(2)).toEqual(['+right', '-right']);
  });
});

describe.each([90, 4])('playing by ray at %i frames a second', (rate) => {
  it('clears a line with one controller', () => {
    const { add, set, click, wait, game } = booth({ rate, vr: POINT, options: ONE_GAP });
    const main = add('controller', 'right');
    click(main, LOWER);
    set(main, { target: column(1) });
    wait(100);
    click(main, TRIGGER);
    expect(game.tally.lines).toBe(1);
  });

  it('crosses the well in one frame, by ordinary presses', () => {
    const { add, frame, left, heard } = booth({ rate, vr: POINT });
    add('controller', 'right').target = column(12);
    frame();
    expect(left()).toBe(7);
    expect(heard).toEqual(Array(4).fill(['+right', '-right']).flat());
  });

  it('drops where the piece was before the trigger jerked the hand', () => {
    const { add, frame, game } = booth({ rate, vr: POINT });
    const main = add('controller', 'right');
    for (const pull of [0.15, 0.4, 0.8]) {
      Object.assign(main, { values: main.values.with(TRIGGER, pull), target: column(3 + pull * 3, 3) });
      frame();
    }
    expect(game.field.format()).toEqual(['____T_____', '___TTT____']);
  });
});

describe('the ray', () => {
  it('holds the piece still under tremor on the edge of a column', () => {
    const { add, frame, wait, heard } = booth({ vr: POINT });
    const main = add('controller', 'right', { target: column(3.5, 3) });
    wait(300);
    heard.length = 0;
    for (let step = 0; step < 180; step++) {
      main.target = column(3.5 + 0.35 * Math.sin((step / 90) * 9 * 2 * Math.PI), 3);
      frame();
    }
    expect(heard).toEqual([]);
  });

  it('still aims with a finger resting on the trigger', () => {
    const { add, set, wait, left } = booth({ vr: POINT });
    const main = add('controller', 'right');
    set(main, { values: main.values.with(TRIGGER, 0.2), target: column(4, 3) });
    wait(300);
    expect(left()).toBe(4);
  });

  it('sends nothing while the stack is in the way', () => {
    const setup = { rows: ['__X_______', '__X_______'], piece: { type: 'T', rotation: 0, x: 4, y: 0 } };
    const { add, wait, heard } = booth({ vr: POINT, options: { setup } });
    add('controller', 'right', { target: column(0) });
    wait(500);
    expect(heard).toEqual([]);
  });

  it('leaves a nudge from the stick alone until the aim moves on', () => {
    const { add, set, flick, wait, left } = booth({ vr: POINT });
    const main = add('controller', 'right');
    flick(main, 1, 0);
    wait(300);
    expect(left()).toBe(4);
    set(main, { target: column(0, 3) });
    expect(left()).toBe(0);
  });

  it('does not undo the kick of a turn on the ground', () => {
    const setup = { piece: { type: 'T', rotation: 0, x: 4, y: 0 } };
    const { add, click, wait, heard } = booth({ vr: POINT, options: { setup } });
    click(add('controller', 'right'), LOWER);
    wait(300);
    expect(heard).toEqual(['+cw', '-cw']);
  });

  it('lets a keyboard play beside a controller that lies pointing at the well', () => {
    const { add, down, wait, left } = booth({ vr: POINT });
    add('controller', 'right', { target: column(0) });
    down('Space', 20);
    wait(300);
    expect(left()).toBe(3);
  });
});
