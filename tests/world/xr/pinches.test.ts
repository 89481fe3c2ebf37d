import { describe, expect, it } from 'vitest';
import { byColumns, LIFT_UP, PULL_DOWN } from '../../support/headset.ts';
import { booth, column, ONE_GAP } from './booth.ts';

describe.each([90, 10, 3])('at %i frames a second', (rate) => {
  it('a bare hand turns, drags and drops to clear a line', () => {
    const { add, gesture, game } = booth({ rate, options: ONE_GAP });
    const hand = add('hand', 'right');
    gesture(hand);
    gesture(hand, byColumns(-4), PULL_DOWN);
    expect(game.tally.lines).toBe(1);
  });

  it('the other hand turns the other way, and a lift holds without dropping on its way back', () => {
    const { add, gesture, heard } = booth({ rate });
    const hand = add('hand', 'left');
    gesture(hand);
    gesture(hand, LIFT_UP, PULL_DOWN, PULL_DOWN);
    expect(heard).toEqual(['+ccw', '-ccw', '+hold', '-hold']);
  });

  it('short-lived gaze pinches clear a line, one of them between two frames', () => {
    const { add, move, frame, sources, game, wearer } = booth({ rate, options: ONE_GAP });
    const tap = add('gaze', 'none');
    sources.delete(tap);
    frame([{ ...tap, pinching: true }, tap]);
    const drag = add('gaze', 'none', { pinching: true, target: column(2) });
    move(drag, byColumns(-1));
    move(drag, PULL_DOWN);
    sources.delete(drag);
    frame([{ ...drag, pinching: false, tracked: false }]);
    expect([game.tally.lines, wearer.scheme, wearer.limbs.size]).toEqual([1, 'gaze', 0]);
  });
});

describe('quick pinches of both hands', () => {
  function together(kind, options) {
    const stall = booth({ options });
    const hands = ['right', 'left'].map((side) => stall.add(kind, side));
    for (const hand of hands) stall.set(hand, { pinching: true });
    return { ...stall, hands, letGo: (hand) => stall.set(hand, { pinching: false }) };
  }

  it.each(['hand', 'gaze'])('turn 180° by %s, and the first to end does not wait for the second', (kind) => {
    const { hands, letGo, game } = together(kind);
    letGo(hands[0]);
    expect(game.piece.rotation).toBe(1);
    letGo(hands[1]);
    expect(game.piece).toEqual({ type: 'T', rotation: 2, x: 4, y: 20 });
  });

  it('turn 180° when they end in one frame', () => {
    const { hands, frame, game } = together('hand');
    for (const hand of hands) hand.pinching = false;
    frame();
    expect(game.piece.rotation).toBe(2);
  });

  it('turn 180° where a quarter turn has no room', () => {
    const rows = ['XXXXXXXXX_', 'XXXXXXXXX_', 'XXX___XXX_', 'XXX___XXX_'];
    const piece = { type: 'J', rotation: 0, x: 4, y: 0 };
    const { hands, letGo, game, heard } = together('hand', { setup: { rows, piece } });
    hands.forEach(letGo);
    expect([game.piece.rotation, heard]).toEqual([2, ['+cw', '-cw', '+flip', '-flip']]);
  });

  it('are two quarter turns in a mode with no 180°', () => {
    const { hands, letGo, heard } = together('hand', { mode: 'marathon' });
    hands.forEach(letGo);
    expect(heard).toEqual(['+cw', '-cw', '+ccw', '-ccw']);
  });

  it.each([
    ['goes on to drag', ({ move }, hand) => move(hand, byColumns(2))],
    ['is held', ({ wait }) => wait(600)],
  ])('are one quarter turn if the other %s', (_, goOn) => {
    const stall = together('hand');
    stall.letGo(stall.hands[0]);
    goOn(stall, stall.hands[1]);
    stall.letGo(stall.hands[1]);
    expect(stall.game.piece.rotation).toBe(1);
  });

  it('turn there and back when one follows the other', () => {
    const { add, gesture, heard } = booth();
    for (const side of ['right', 'left']) gesture(add('hand', side));
    expect(heard).toEqual(['+cw', '-cw', '+ccw', '-ccw']);
  });
});

describe('a pinch', () => {
  function pinching(options = {}) {
    const stall = booth({ options });
    const hand = stall.add('hand', 'right');
    stall.set(hand, { pinching: true });
    return { ...stall, hand, letGo: () => stall.set(hand, { pinching: false }) };
  }

  it('is still a tap when closing it jerks the hand', () => {
    const { hand, move, letGo, heard } = pinching();
    move(hand, { right: 0.009, up: -0.008 }, 40);
    letGo();
    expect(heard).toEqual(['+cw', '-cw']);
  });

  it('does nothing when it is held and let go unmoved', () => {
    const { wait, letGo, heard } = pinching();
    wait(800);
    letGo();
    expect(heard).toEqual([]);
  });

  it('keeps its column through a slanting pull', () => {
    const { hand, move, letGo, game } = pinching();
    move(hand, byColumns(2));
    move(hand, { right: 0.05, up: -0.08 });
    letGo();
    expect(game.field.format()).toEqual(['______T___', '_____TTT__']);
  });

  it('does not take a sagging arm or a curved drag for a pull', () => {
    const { hand, move, letGo, game } = pinching();
    move(hand, { right: 0.09, up: -0.05 });
    move(hand, { up: -0.06 }, 5000);
    letGo();
    expect(game.tally.pieces).toBe(0);
  });

  it('takes a pull back by rising again', () => {
    const { hand, move, letGo, heard, wearer } = pinching();
    move(hand, PULL_DOWN);
    expect(wearer.pinches.armed).toBe(true);
    move(hand, LIFT_UP);
    letGo();
    expect(heard).toEqual([]);
  });

  it('soft drops while it waits below, and then tucks sideways', () => {
    const { hand, move, wait, letGo, game } = pinching({
      setup: { rows: ['XXX_______', '__________', '__________'], queue: 'T' },
    });
    move(hand, PULL_DOWN);
    wait(1500);
    move(hand, byColumns(-3));
    letGo();
    expect([game.piece, game.buttonsDown.size]).toEqual([{ type: 'T', rotation: 0, x: 1, y: 0 }, 0]);
  });

  it('leaves the next piece alone when the pulled one has locked by itself', () => {
    const { hand, move, wait, letGo, game } = pinching({ gravity: true });
    move(hand, PULL_DOWN);
    wait(2200);
    letGo();
    expect(game.tally.pieces).toBe(1);
    expect(game.piece.y).toBeGreaterThan(17);
  });

  it.each([
    ['loses tracking', ({ hand, set }) => set(hand, { tracked: false, pinching: false })],
    ['goes away', ({ sources, frame }) => (sources.clear(), frame())],
    ['is interrupted by the system', ({ wearer }) => wearer.dropAll(1000)],
  ])('drops nothing when the hand %s in a pull', (_, interrupt) => {
    const stall = pinching();
    stall.move(stall.hand, PULL_DOWN);
    stall.wait(400);
    interrupt(stall);
    expect(stall.heard).toEqual(['+softDrop', '-softDrop']);
  });

  it('stays on the wall while the other hand turns the piece', () => {
    const { hand, add, move, gesture, left } = pinching(ONE_GAP);
    move(hand, byColumns(9));
    gesture(add('hand', 'left'));
    expect(left()).toBe(9);
  });

  it('does not send a dragged piece to where the eyes have gone', () => {
    const { add, gesture, left } = booth();
    gesture(add('gaze', 'right'), byColumns(2));
    gesture(add('gaze', 'right', { target: column(0) }));
    expect(left()).toBe(6);
  });
});
