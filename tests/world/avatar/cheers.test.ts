import fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import { CHEER_LIFE } from '../../../server/protocol/entities.ts';
import { CHEER_KINDS } from '../../../server/protocol/vocabulary.ts';
import { CheerFlight, FLIGHT_TIME } from '../../../world/avatar/cheer-flight.ts';
import { Cheers, MAX_CHEERS } from '../../../world/avatar/cheers.ts';
import { CABINET_LAYOUTS } from '../../../world/floor-plan/layout.ts';
import { hitFrame, pointOn } from '../../../world/geometry/frame.ts';
import { keepWalkable } from '../../../world/floor-plan/walkable.ts';
import { drawn, FAR_EYE, newScene } from './support.ts';

const FROM = { x: 0, y: 1.4, z: 0 };
let scene, cheers;

function inAir(now, kind = 'heart') {
  cheers.update(now, FAR_EYE, []);
  const [kinds, start] = [drawn(scene, 'cheers', 'tilt'), cheers.starts[CHEER_KINDS.indexOf(kind)]];
  return drawn(scene, 'cheers', 'place').filter((_, index) => kinds[index].z === start);
}

beforeEach(() => {
  scene = newScene();
  cheers = new Cheers(scene);
});

describe('cheers', () => {
  it('arc from the thrower to the marquee, and are gone at the end of their life', () => {
    cheers.throw('heart', FROM, 3, 0);
    const { centre } = CABINET_LAYOUTS[3].marquee;
    const [start, middle, end] = [20, FLIGHT_TIME / 2, FLIGHT_TIME].map((now) => inAir(now)[0]);
    expect(Math.hypot(start.x, start.z)).toBeLessThan(0.3);
    expect(middle.y).toBeGreaterThan(centre.y + 0.5);
    expect(Math.hypot(end.x - centre.x, end.y - centre.y, end.z - centre.z)).toBeLessThan(0.9);
    expect(inAir(CHEER_LIFE)).toEqual([]);
  });

  it('do not move with reduced motion', () => {
    cheers.setEffects('calm');
    cheers.throw('star', FROM, 3, 0);
    expect(inAir(200, 'star')).toHaveLength(1);
    expect(inAir(200, 'star')).toEqual(inAir(2000, 'star'));
  });

  it('go back to the pool, where the oldest gives way and its late return harms no other', () => {
    const returns = Array.from({ length: MAX_CHEERS }, () => cheers.throw('heart', FROM, 3, 0));
    cheers.throw('fire', FROM, 3, 0, undefined, true);
    returns[0]();
    expect([inAir(1000).length, inAir(1000, 'fire').length]).toEqual([MAX_CHEERS - 1, 1]);
    returns[5]();
    expect(inAir(1000)).toHaveLength(MAX_CHEERS - 2);
    cheers.throw('heart', FROM, 3, 0);
    expect(inAir(1000)).toHaveLength(MAX_CHEERS - 1);
  });

  it('all land when a full hall cheers without a pause, and go on coming', () => {
    const resting = [];
    for (let now = 0; now < 4000; now += 10) {
      cheers.throw(now < 1000 ? 'heart' : 'star', FROM, 3, now);
      if (now === 1300) resting.push(inAir(now).filter(({ z }) => z > 7).length);
    }
    expect([...resting, inAir(4000).length, inAir(4500, 'star').length]).toEqual([MAX_CHEERS, 0, MAX_CHEERS]);
  });

  it('never cover a well from any seat, wherever they are thrown from', () => {
    const metres = fc.integer({ min: -95, max: 95 }).map((tenths) => tenths / 10);
    const flight = new CheerFlight();
    const coversWell = ({ screen, well }) => {
      const eye = pointOn(screen, 0, 0, 1.2);
      const [x, y, z] = [flight.x - eye.x, flight.y - eye.y, flight.z - eye.z];
      const distance = Math.hypot(x, y, z);
      const hit = hitFrame(well, eye, { x: x / distance, y: y / distance, z: z / distance });
      if (!hit || hit.distance < distance || flight.radius === 0) return false;
      const size = (flight.radius * hit.distance) / distance;
      return Math.abs(hit.right) < well.width / 2 + size && Math.abs(hit.up) < well.height / 2 + size;
    };
    const property = fc.property(metres, metres, fc.nat(7), fc.nat(7), (x, z, cabinet, turn) => {
      flight.start({ ...keepWalkable(x, z), y: 1.3 }, cabinet, turn, 0);
      for (let now = 0; now < CHEER_LIFE; now += 10) {
        flight.advanceTo(now, false);
        if (CABINET_LAYOUTS.some(coversWell)) return false;
      }
      return true;
    });
    expect(fc.check(property, { seed: 2, numRuns: 500 }).counterexample).toBeNull();
  });
});
