import { describe, expect, it } from 'vitest';
import { CABINET_LAYOUTS, CELL_SIZE } from '../../world/floor-plan/layout.ts';
import { pointOn } from '../../world/geometry/frame.ts';
import { readSnapshot } from '../support/boards.ts';
import { chromiumPath } from '../support/chromium.ts';
import { HallClient } from '../support/hall-client.ts';
import { gameOf } from '../support/headset-play.ts';
import { columnPoint } from '../support/headset.ts';
import { useHall } from './hall.ts';

const hall = useHall();
const CABINET = 4;
const { well } = CABINET_LAYOUTS[CABINET];
const UNDRAWN = { headset: { drawing: false }, viewport: { width: 800, height: 400 } };

async function startMarathon(visitor) {
  await visitor.choose('start');
  await visitor.choose('understood');
  await visitor.until(() => window.minohall.seat.local?.game.piece);
}

/** The middle of a cell of the floor's row that is filled. */
async function filledCell(visitor) {
  const { heap } = await gameOf(visitor);
  const { x, z } = columnPoint(CABINET, 31 - Math.clz32(heap[0]));
  return { x, y: pointOn(well, 0, -9.5 * CELL_SIZE).y, z };
}

/** Blocks and rays are far brighter than the well and the menu behind them. */
async function expectBrightInBothEyes({ headset }, point) {
  const dimmer = async () =>
    Math.min(...(await headset.coloursAt([point])).map(([colour]) => Math.max(...(colour ?? [0]))));
  await expect.poll(dimmer).toBeGreaterThan(150);
}

/** Aims at the bare panel under a menu's last button, where only the ray's dot can be bright. */
async function expectRayToReachMenu(visitor) {
  await visitor.spotOf('stand');
  const [point, beside] = await visitor.read(() => {
    const { surface, layout } = window.minohall.vr.worn.panel;
    return [300, 200].map((across) => {
      const { x, y, z } = surface.pointAt({ x: across, y: layout.height - 13 });
      return { x, y, z };
    });
  });
  await visitor.headset.aim('right', point);
  await expectBrightInBothEyes(visitor, point);
  for (const [colour] of await visitor.headset.coloursAt([beside]))
    expect(Math.max(...colour)).toBeLessThan(0x30);
}

describe.skipIf(!chromiumPath)('a session in the emulated headset', () => {
  it('outlasts suspended audio, stopped window frames, the system menu and being lifted', async () => {
    const player = await hall.visitor({ ...UNDRAWN, sound: true });
    const { headset, page } = player;
    const friend = await new HallClient(hall.server.url, { build: hall.server.build }).connect();
    const seen = () => friend.entities('player').find((person) => person.cabinet === CABINET);
    const column = async () => (await gameOf(player)).piece.x;

    await player.until(() => window.minohall.sound.audio);
    await page.keyboard.press('x');
    await player.until(() => window.minohall.sound.audio.output?.context.state === 'running');
    await player.read(() => {
      const request = navigator.xr.requestSession.bind(navigator.xr);
      navigator.xr.requestSession = async (...wishes) => {
        await window.minohall.sound.audio.output.context.suspend();
        return request(...wishes);
      };
    });
    await player.enterVr();
    await player.until(() => window.minohall.sound.audio.output.context.state === 'running');

    await headset.stopWindowFrames();
    await player.select(well.centre);
    await startMarathon(player);
    const spawned = (await gameOf(player)).piece;
    await player.until((y) => window.minohall.seat.display.snapshot.piece.y < y, spawned.y);
    await player.frames(3);

    await page.keyboard.press('ArrowRight');
    expect(await column()).toBeGreaterThan(spawned.x);
    await page.keyboard.press('Space');
    expect((await gameOf(player)).pieces).toBe(1);

    await headset.pushStick('left', -1, 0);
    expect(await player.read(() => window.minohall.controls.held)).toEqual(['left']);
    await headset.openSystemMenu();
    expect(await player.read(() => window.minohall.controls.held)).toEqual([]);
    await expect.poll(() => friend.entities('board')[0].phase).toBe('paused');
    await headset.closeSystemMenu();
    await player.choose('resume');
    await player.doing('playing');
    expect(await player.read(() => window.minohall.controls.held)).toEqual([]);
    await headset.pushStick('left', 0, 0);
    const stopped = await column();
    await headset.flick('left', 1, 0);
    expect(await column()).toBeGreaterThan(stopped);

    await headset.lift();
    await expect.poll(() => seen().away).toBe(true);
    const left = await gameOf(player);
    expect(left.phase).toBe('paused');
    await headset.putOn();
    await expect.poll(() => seen().away).toBe(false);
    expect(await gameOf(player)).toEqual(left);
    await player.choose('resume');
    await player.doing('playing');
    await headset.click('right', 'trigger');
    await expect.poll(() => readSnapshot(friend.entities('board')[0]).pieces).toBe(left.pieces + 1);
    friend.drop();
  });

  it('still draws after ten more, with no more objects, and up to the edge of the view', async () => {
    const player = await hall.visitor(UNDRAWN);
    const { headset } = player;
    const counts = [];
    for (let session = 0; session < 10; session++) {
      await player.enterVr();
      await headset.frames(3);
      await headset.end();
      await player.until(() => !window.minohall.vr.isOn);
      await player.frames(2);
      counts.push(
        await player.read(() => {
          const { scene, engine } = window.minohall.graphics;
          const { meshes, materials, textures, cameras, transformNodes } = scene;
          const lists = [
            meshes,
            materials,
            textures,
            cameras,
            transformNodes,
            engine.getLoadedTexturesCache(),
          ];
          return [...lists.map(({ length }) => length), engine.activeRenderLoops.length];
        }),
      );
    }
    expect(counts).toEqual(counts.map(() => counts[0]));

    await player.enterVr();
    await player.select(well.centre);
    await expectRayToReachMenu(player);
    await startMarathon(player);
    await headset.click('right', 'trigger');
    const cell = await filledCell(player);
    await headset.aim('right', { ...cell, y: 9 });
    for (const side of [-1, 1]) {
      // The well's floor is then about 40° from the middle of a view of 90°.
      await headset.lookAt({ ...pointOn(well, side * 0.85, 0), y: cell.y });
      await expectBrightInBothEyes(player, cell);
    }
  });

  it('runs one frame loop after a session that could not begin', async () => {
    const player = await hall.visitor(UNDRAWN);
    await player.read(() => {
      WebGL2RenderingContext.prototype.makeXRCompatible = () => Promise.reject(new Error('No headset.'));
    });
    await player.page.click('#enter-vr');
    await player.until(() => document.body.innerText.includes('No headset.'));
    const framesInTen = await player.read(async () => {
      await new Promise(requestAnimationFrame);
      const before = window.minohall.loop.frames;
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return window.minohall.loop.frames - before;
    });
    expect(framesInTen).toBe(10);
  });

  it('begins though the context is lost on the way to another graphics card, and ends if it is lost later', async () => {
    const player = await hall.visitor(UNDRAWN);
    await player.read(() => {
      const { canvas } = window.minohall.graphics;
      const gl = canvas.getContext('webgl2');
      const card = (window.card = gl.getExtension('WEBGL_lose_context'));
      canvas.addEventListener('webglcontextlost', () => setTimeout(() => card.restoreContext()));
      gl.makeXRCompatible = async () => {
        delete gl.makeXRCompatible;
        card.loseContext();
        throw new DOMException('The context is lost.', 'InvalidStateError');
      };
    });
    await player.enterVr();
    await player.select(well.centre);
    await expectRayToReachMenu(player);

    // iwer's own frame reads the clear colour, which a lost context does not have.
    hall.expectErrors(/reading '0'\)\s+at onDeviceFrame/);
    await player.read(() => window.card.loseContext());
    await player.until(() => !window.minohall.vr.isOn);
    await player.frames(2);
    for (const name of ['more', 'enterVr']) await player.choose(name);
    await player.until(() => window.minohall.vr.scheme);
    await expectRayToReachMenu(player);
  });

  it('compiles every shader for multiview, and draws both eyes in one pass', async () => {
    const player = await hall.visitor(UNDRAWN);
    await player.headset.useMultiview(400);
    await player.enterVr();
    const programs = () => player.read(() => window.emulatedHeadset.compositor.programsLinked);
    await player.headset.frames(3);
    const onEntering = await programs();
    await player.select(well.centre);
    await expectRayToReachMenu(player);
    expect(await player.read(() => window.minohall.graphics.scene.activeCamera._renderingMultiview)).toBe(
      true,
    );
    await player.until(() =>
      window.minohall.graphics.scene.meshes.every((mesh) => {
        const [part] = mesh.subMeshes;
        return (
          mesh.material.isReadyForSubMesh(mesh, part, mesh.hasThinInstances) &&
          part.effect.defines.includes('MULTIVIEW')
        );
      }),
    );
    await startMarathon(player);
    await player.headset.click('right', 'trigger');
    await expectBrightInBothEyes(player, await filledCell(player));
    expect(await programs()).toBe(onEntering);
  });
});
