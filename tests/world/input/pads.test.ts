import { describe, expect, it } from 'vitest';
import { DEFAULT_BINDINGS, rebind } from '../../../world/input/bindings.ts';
import { desk } from './desk.ts';

const UP_DROPS = { pad: rebind(DEFAULT_BINDINGS.pad, 'hardDrop', 'Stick0Up') };

describe('a pad', () => {
  it('drops one piece when a button bounces twice in 30 ms', () => {
    const { poll, game } = desk();
    for (let now = 0; now <= 200; now += 6) poll(now, { pressed: now <= 30 && now % 12 === 0 ? [3] : [] });
    expect(game.tally.pieces).toBe(1);
  });

  it('drops one piece when a button bounces as it is let go', () => {
    const { poll, game } = desk();
    for (let now = 0; now <= 200; now += 4) poll(now, { pressed: now < 100 || now === 112 ? [3] : [] });
    expect(game.tally.pieces).toBe(1);
  });

  it('counts each of fifteen presses in a second', () => {
    const { poll, heard } = desk();
    for (let frame = 0; frame < 60; frame++) poll((frame * 1000) / 60, { pressed: frame % 4 < 2 ? [1] : [] });
    expect(heard.filter((name) => name === '+cw')).toHaveLength(15);
  });

  it.each([2, 5, 30, 90])('does not drop when the stick rolls over the top, %i° a frame', (step) => {
    const { poll, heard } = desk({ bindings: UP_DROPS });
    for (let angle = 0; angle <= 180; angle += step) {
      const radians = (angle * Math.PI) / 180;
      poll((angle / step) * 16, { axes: [-Math.cos(radians), -Math.sin(radians)] });
    }
    expect(heard).toEqual(['+left', '-left', '+right']);
  });

  it('drops on a straight push from the centre, but not on a diagonal one', () => {
    const { poll, game } = desk({ bindings: UP_DROPS });
    poll(0, { axes: [0.5, -0.85] });
    poll(50, { axes: [0.1, -1] });
    expect(game.tally.pieces).toBe(0);
    poll(100);
    poll(150, { axes: [0.1, -1] });
    expect(game.tally.pieces).toBe(1);
  });

  it('does not drop on a diagonal of the d-pad', () => {
    const { poll, heard } = desk();
    [[14], [14, 12], [14], []].forEach((pressed, frame) => poll(frame * 50, { pressed }));
    expect(heard).toEqual(['+left', '-left']);
  });

  it('makes one move of a flick that jitters round the threshold and springs back', () => {
    const { poll, heard } = desk();
    [0.5, 0.56, 0.53, 0.58, 0.48, 0.6, 0.1, -0.6, 0].forEach((x, frame) =>
      poll(frame * 16, { axes: [x, 0] }),
    );
    expect(heard).toEqual(['+right', '-right']);
  });

  it.each([
    ['standard', [0.2, 0.2, -0.2, 0.2]],
    ['', [0.2, -1, -1, 1]],
  ])('ignores resting axes when rebinding and walking (mapping "%s")', async (mapping, axes) => {
    const { poll, router, pads } = desk({ context: 'menu' });
    const { code } = router.capture('pad');
    for (let frame = 0; frame < 10; frame++) poll(frame * 16, { mapping, axes });
    expect([0, 1, 2, 3].map((axis) => pads.axis(axis))).toEqual([0, 0, 0, 0]);
    poll(200, { mapping, axes: axes.with(0, -1) });
    expect(await code).toBe('Stick0Left');
  });

  it('does not capture the button that opened the rebinding', async () => {
    const { poll, router } = desk({ context: 'menu' });
    poll(0, { pressed: [0] });
    const { code } = router.capture('pad');
    poll(50, { pressed: [0] });
    poll(100, { pressed: [0, 5] });
    expect(await code).toBe('Button5');
  });

  it('releases what it held when it is unplugged', () => {
    const { poll, pads, game, router } = desk();
    poll(0, { pressed: [13], axes: [1, 0] });
    expect([game.buttonsDown.size, router.device]).toEqual([2, 'pad']);
    pads.poll([null, null], 10);
    expect(game.buttonsDown.size).toBe(0);
  });

  it('shares a button with the keyboard', () => {
    const { poll, down, heard } = desk();
    poll(0, { pressed: [14] });
    down('ArrowLeft', 10);
    poll(50);
    expect(heard).toEqual(['+left']);
  });

  it.each([
    ['walking', [0, 2, 3, 9], 'interact cheer followLeader menu'],
    ['watching', [4, 5, 1], 'previousGame nextGame menu'],
    ['menu', [13, 0, 1, 9], 'navDown confirm back menu'],
    ['playing', [9, 8], 'pause menu'],
  ])('has commands in %s', (context, buttons, commands) => {
    const { poll, heard } = desk({ context });
    buttons.forEach((button, frame) => poll(frame * 50, { pressed: [button] }));
    expect(heard).toEqual(commands.split(' '));
  });
});
