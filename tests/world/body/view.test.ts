import { Logger } from '@babylonjs/core/Misc/logger.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Scene } from '@babylonjs/core/scene.js';
import { describe, expect, it } from 'vitest';
import { ScreenCamera } from '../../../world/body/screen-camera.ts';
import { rayThrough, viewFitting } from '../../../world/body/view.ts';
import { CABINET_LAYOUTS, PANELS } from '../../../world/floor-plan/layout.ts';
import { pointOn } from '../../../world/geometry/frame.ts';

Logger.LogLevels = Logger.ErrorLogLevel;

const START = { x: 1, y: 1.6, z: -2, yaw: 0.7, pitch: 0.3 };
const DESKTOP = { width: 1280, height: 720 };
const UNDER_BAR = { left: 0, top: 48, width: 1280, height: 672 };

/** Where Babylon draws a point from that view, in pixels. */
function projector(view, size) {
  const scene = new Scene(new NullEngine({ renderWidth: size.width, renderHeight: size.height }));
  const screen = new ScreenCamera(scene, view);
  screen.follow(view, size, 0);
  const matrix = screen.camera.getViewMatrix().multiply(screen.camera.getProjectionMatrix());
  return ({ x, y, z }) => {
    const clip = Vector3.TransformCoordinates(new Vector3(x, y, z), matrix);
    return { x: ((1 + clip.x) * size.width) / 2, y: ((1 - clip.y) * size.height) / 2 };
  };
}

describe('the view on a screen', () => {
  it.each([
    [DESKTOP, UNDER_BAR],
    [
      { width: 390, height: 760 },
      { left: 0, top: 48, width: 390, height: 500 },
    ],
    [
      { width: 800, height: 360 },
      { left: 200, top: 48, width: 440, height: 312 },
    ],
  ])('just fits a frame into the free part of %o', (size, area) => {
    for (const frame of [CABINET_LAYOUTS[0].screen, PANELS.wall]) {
      const project = projector(viewFitting(frame, size, area), size);
      const from = project(pointOn(frame, -frame.width / 2, frame.height / 2));
      const to = project(pointOn(frame, frame.width / 2, -frame.height / 2));
      const margins = [from.x - area.left, from.y - area.top];
      margins.push(area.left + area.width - to.x, area.top + area.height - to.y);
      expect(Math.min(...margins)).toBeGreaterThan(0);
      expect(Math.min(...margins)).toBeLessThan(15);
    }
  });

  it("gives the well most of a desktop window's height", () => {
    const { screen, well } = CABINET_LAYOUTS[3];
    const project = projector(viewFitting(screen, DESKTOP, UNDER_BAR), DESKTOP);
    const height =
      project(pointOn(well, 0, -well.height / 2)).y - project(pointOn(well, 0, well.height / 2)).y;
    expect(height / DESKTOP.height).toBeGreaterThan(0.65);
  });

  it('casts a ray through the pixel that the camera draws it in', () => {
    const { origin, direction } = rayThrough(START, DESKTOP, 200, 650);
    const point = { x: origin.x + direction.x, y: origin.y + direction.y, z: origin.z + direction.z };
    expect(projector(START, DESKTOP)(point)).toEqual({
      x: expect.closeTo(200, 1),
      y: expect.closeTo(650, 1),
    });
  });

  it('flies to a seat the short way round, within 350 ms', () => {
    const screen = new ScreenCamera(new Scene(new NullEngine()), { ...START, yaw: 3 });
    const goal = { ...START, x: 5, yaw: -3 };
    screen.takeOff();
    for (const now of [1000, 1100]) screen.follow(goal, DESKTOP, now);
    expect(screen.view.yaw).toBeGreaterThan(3);
    screen.follow(goal, DESKTOP, 1350);
    expect([screen.view, screen.flying]).toEqual([goal, false]);
  });
});
