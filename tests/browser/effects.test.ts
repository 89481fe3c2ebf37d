import { describe, expect, test } from 'vitest';
import { CABINET_LAYOUTS } from '../../world/floor-plan/layout.ts';
import { STAGE, STAGE_WELLS } from '../../world/floor-plan/stage.ts';
import { pointOn } from '../../world/geometry/frame.ts';
import { chromiumPath } from '../support/chromium.ts';
import { billOf, displayOf, gameOf } from '../world/cabinet/support.ts';
import { useHall } from './hall.ts';

const OWN = 3;
const { screen, well } = CABINET_LAYOUTS[OWN];
const STACK = Array(12).fill('IOSZJ_LTXX');

/** Each is where the eye is, what it looks at, and the wells that are in plain sight from there. */
const VIEWS = {
  'the seat, leaning far out, with a rival': [
    pointOn(screen, 0.4, 0.3, 1.3),
    pointOn(screen, -0.4, 0),
    [well],
  ],
  'the hall': [
    pointOn(screen, 1, 0.1, 4),
    pointOn(screen, 0, 0.9),
    [2, 3, 4].map((cabinet) => CABINET_LAYOUTS[cabinet].well),
  ],
  'the audience': [pointOn(STAGE, 1, -2.8, 8), pointOn(STAGE, 0, -0.5), STAGE_WELLS],
};

/** Runs in the page, which from here on draws only what `photograph` asks for. */
function setScene({ display, bill }) {
  const { graphics, visuals, body } = window.minohall;
  const { cabinets, interior, cheers } = visuals;
  const gl = graphics.canvas.getContext('webgl2');
  const { width, height } = graphics.canvas;
  const clear = (spin, perfect) => ({
    ...{ kind: 'clear', type: 'T', rows: [4, 5, 6, 7], perfect },
    clear: { lines: spin === 'none' ? 4 : 3, spin, backToBack: false, ren: 0, points: 1 },
  });
  graphics.engine.stopRenderLoop();
  for (let cabinet = 0; cabinet < 8; cabinet++) cabinets.show(cabinet, { ...display, clock: () => 0 });
  cabinets.stage.show(bill);
  interior.stageLights.cue = { occasion: 3, winner: null, isDecided: true, isCrowning: true };
  let now = Math.ceil(performance.now());

  function provoke() {
    for (const cabinet of [3, 4, 2]) {
      for (const event of [clear('none', true), clear('full', false), clear('none', false)])
        cabinets.play(cabinet, event, now);
      cabinets.play(cabinet, { kind: 'garbageRose', lines: 8 }, now);
      cabinets.attack(cabinet, cabinet === 3 ? 4 : 3, 8, now - 150);
      for (const aura of ['chevrons', 'burst', 'cracks'])
        cabinets.effectsAt(cabinet).aura(aura, '#fff', now, 900);
      cheers.throw('heart', { x: cabinet - 3, y: 3, z: -3 }, cabinet, now - 200, cabinet % 2);
    }
  }

  window.photograph = ({ head, hasRival, level, isGuarded = true }) => {
    const rivalry = { own: 3, rivals: [4], isSeated: true, aspect: 2, eye: null };
    cabinets.showRivals(hasRival ? rivalry : null);
    body.walker.head = head;
    body.update((now += 5000));
    for (const part of [cabinets, interior, cheers]) part.setEffects(level);
    visuals.update(now, body.eye, []);
    provoke();
    visuals.update(now + 300, body.eye, []);
    if (!isGuarded) cabinets.kit.guard.clear();
    graphics.engine.beginFrame();
    graphics.draw();
    graphics.engine.endFrame();
    // The guard is filled only when the wells change.
    if (!isGuarded) cabinets.guardWells();
    const pixels = new Uint8Array(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels;
  };

  /** The pixels that show these wells, and the rival's. */
  window.pixelsOf = (wells) => {
    const { m } = graphics.scene.getTransformMatrix();
    const found = new Set();
    for (const { centre, yaw, width: across, height: up } of [...wells, ...cabinets.rivals.shown]) {
      for (let step = 0; step < 100 * 200; step++) {
        const right = across * ((step % 100) / 103 - 0.48);
        const [x, z] = [centre.x + right * Math.cos(yaw), centre.z - right * Math.sin(yaw)];
        const y = centre.y + up * (Math.floor(step / 100) / 203 - 0.49);
        const row = (i) => x * m[i] + y * m[4 + i] + z * m[8 + i] + m[12 + i];
        const [column, line] = [width, height].map((size, i) =>
          Math.floor(((1 + row(i) / row(3)) / 2) * size),
        );
        if (column >= 0 && column < width && line >= 0 && line < height) found.add(line * width + column);
      }
    }
    return [...found];
  };
}

/** Runs in the page. Counts the pixels that the effects change. */
function compare({ wells, ...view }) {
  const plain = window.photograph({ ...view, level: 'off' });
  const inWells = window.pixelsOf(wells);
  const changedIn = (pixels) => (at) => [0, 1, 2].some((i) => pixels[4 * at + i] !== plain[4 * at + i]);
  const guarded = changedIn(window.photograph({ ...view, level: 'full' }));
  const unguarded = changedIn(window.photograph({ ...view, level: 'full', isGuarded: false }));
  return {
    ofWells: inWells.length,
    inWells: inWells.filter(guarded).length,
    inWellsUnguarded: inWells.filter(unguarded).length,
    anywhere: [...Array(plain.length / 4).keys()].filter(guarded).length,
  };
}

describe.skipIf(!chromiumPath)('the board always wins', () => {
  const hall = useHall();

  test('every effect at once changes no pixel of any well', async () => {
    const visitor = await hall.visitor({ viewport: { width: 400, height: 260 }, resolution: 1 });
    const { snapshot, ...display } = displayOf(gameOf({ rows: STACK }), { clock: null });
    await visitor.read(setScene, {
      display: { ...display, snapshot: { ...snapshot, rows: [...snapshot.rows] } },
      bill: billOf(3, 4),
    });
    for (const [name, [eye, to, wells]] of Object.entries(VIEWS)) {
      const yaw = Math.atan2(to.x - eye.x, to.z - eye.z);
      const pitch = Math.atan2(eye.y - to.y, Math.hypot(to.x - eye.x, to.z - eye.z));
      const view = { head: { ...eye, yaw, pitch }, hasRival: name.includes('rival'), wells };
      const changed = await visitor.read(compare, view);
      expect(changed.inWells, name).toBe(0);
      expect(changed.ofWells, name).toBeGreaterThan(1000);
      expect(changed.inWellsUnguarded, name).toBeGreaterThan(changed.ofWells / 2);
      expect(changed.anywhere, name).toBeGreaterThan(changed.ofWells);
    }
  });
});
