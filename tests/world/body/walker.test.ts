import { describe, expect, it } from 'vitest';
import { Walker } from '../../../world/body/walker.ts';
import { CABINET_LAYOUTS } from '../../../world/floor-plan/layout.ts';
import { hitFrame } from '../../../world/geometry/frame.ts';

const STILL = { forward: 0, right: 0, turn: 0, lookDown: 0, run: false };
const { playerSpot, screen, overhead } = CABINET_LAYOUTS[2];
const apart = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

describe('a walker', () => {
  it('covers the same ground at any frame rate, and no more on a diagonal', () => {
    const walked = (rate, motion) => {
      const walker = new Walker([0, 0]);
      const from = walker.head;
      for (let frame = 0; frame < rate; frame++) walker.move({ ...STILL, ...motion }, 1 / rate);
      return apart(from, walker.head);
    };
    expect(walked(5, { forward: 1 })).toBeCloseTo(3);
    expect(walked(240, { forward: 1, right: 1 })).toBeCloseTo(3);
  });

  it('does not run through a cabinet in slow frames', () => {
    const walker = new Walker([0, 0]);
    walker.standAt(playerSpot);
    for (let frame = 0; frame < 4; frame++) walker.move({ ...STILL, forward: 1, run: true }, 0.25);
    const ahead = { x: Math.sin(playerSpot.yaw), y: 0, z: Math.cos(playerSpot.yaw) };
    expect(hitFrame(screen, walker.head, ahead).distance).toBeGreaterThan(0.25);
  });

  it('stays exactly put without input', () => {
    const walker = new Walker([0.3, 0.3]);
    const { head } = walker;
    walker.move(STILL, 0.016);
    expect(walker.head).toBe(head);
  });

  it('watches apart from others, and clear of the player', () => {
    const walkers = [new Walker([-0.5, 0]), new Walker([0.1, -1])];
    for (const walker of walkers) {
      walker.goTo({ kind: 'watching', frame: screen, wholeWindow: false });
      expect(apart(walker.head, playerSpot)).toBeGreaterThan(0.8);
    }
    expect(apart(walkers[0].head, walkers[1].head)).toBeGreaterThan(0.5);
  });

  it('keeps its seat while watching from it, and steps back on standing up', () => {
    const walker = new Walker([0, 0]);
    walker.goTo({ kind: 'cabinet', cabinet: 2 });
    walker.goTo({ kind: 'watching', frame: overhead, wholeWindow: false });
    expect(walker.head).toMatchObject(playerSpot);
    walker.goTo({ kind: 'walking' });
    expect(apart(walker.head, playerSpot)).toBeCloseTo(1);
  });
});
