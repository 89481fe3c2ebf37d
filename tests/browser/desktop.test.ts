import { describe, expect, test } from 'vitest';
import { colourOf } from '../../engine/piece.ts';
import { cellAt } from '../../engine/row.ts';
import { KEYBOARD_PRESETS } from '../../world/input/bindings.ts';
import { CABINET_LAYOUTS } from '../../world/floor-plan/layout.ts';
import { chromiumPath } from '../support/chromium.ts';
import { joinHall } from '../support/hall-client.ts';
import {
  clearALine,
  gameOf,
  placePiece,
  pressAll,
  startGame,
  steadyHands,
  topOut,
} from '../support/keyboard-play.ts';
import { useHall } from './hall.ts';

/** The palette index that draws each cell of a well, rows from the floor up. */
const drawnCells = (visitor, cabinet) =>
  visitor.read((index) => {
    const { cabinets } = window.minohall.visuals;
    return Array.from({ length: 20 }, (_, y) =>
      Array.from({ length: 10 }, (_, x) => cabinets.cellLook(index, x, y)),
    );
  }, cabinet);
const cabinetText = (visitor, cabinet) =>
  visitor.read((index) => window.minohall.visuals.cabinets.textOf(index).join(' | '), cabinet);
const materials = (visitor) =>
  visitor.read(() =>
    window.minohall.graphics.scene.materials.map(({ name, uniqueId }) => `${name}#${uniqueId}`),
  );
/** Gives a way to ask which materials' batches have been written to since. */
async function watchUploads(visitor) {
  await visitor.read(() => {
    const { engine, scene } = window.minohall.graphics;
    const gl = engine._gl;
    const upload = gl.bufferSubData.bind(gl);
    window.uploads = [];
    gl.bufferSubData = (...given) => {
      const buffer = gl.getParameter(gl.ARRAY_BUFFER_BINDING);
      const holds = (mesh) => mesh.getVertexBuffer('world0')?.getBuffer().underlyingResource === buffer;
      window.uploads.push(scene.meshes.find(holds)?.material.name);
      upload(...given);
    };
  });
  return () => visitor.read(() => window.uploads);
}
const buttonsDown = (visitor) => visitor.read(() => [...window.minohall.seat.local.game.buttonsDown]);

describe.skipIf(!chromiumPath)('on a desktop', () => {
  const hall = useHall();

  test('keys clear a line, somebody who comes later watches it, and the score lasts', async () => {
    const player = await hall.visitor();
    const loaded = await materials(player);
    expect(loaded.filter((name) => name.startsWith('palette-'))).toHaveLength(23);
    const cabinet = await startGame(player);
    await clearALine(player);

    const watcher = await hall.visitor({ bare: true });
    await watcher.select(CABINET_LAYOUTS[cabinet].screen.centre);
    await watcher.doing('watching');
    await placePiece(player);
    const { field, tally } = await gameOf(player);
    const stack = Array.from({ length: field.height }, (_, y) =>
      Array.from({ length: 10 }, (_, x) => cellAt(field.rows[y], x)),
    );
    const lockedIn = async (visitor) =>
      (await drawnCells(visitor, cabinet))
        .slice(0, field.height)
        .map((row, y) => row.map((look, x) => stack[y][x] && look));
    await expect.poll(() => lockedIn(player)).toEqual(stack);
    await expect.poll(() => lockedIn(watcher)).toEqual(stack);
    expect((await watcher.display(cabinet)).snapshot).toMatchObject({
      lines: tally.lines,
      score: tally.score,
    });

    await player.page.keyboard.press('p');
    await player.doing('paused');
    await expect.poll(async () => (await drawnCells(watcher, cabinet)).flat().filter(Boolean)).toEqual([]);
    expect(await cabinetText(watcher, cabinet)).toContain('PAUSED');
    await player.page.keyboard.press('p');
    await player.doing('playing');

    await topOut(player);
    await expect.poll(() => player.menuText()).toContain('New personal best!');
    const { name, score } = await player.read(() => ({
      name: window.minohall.roster.me.name,
      ...window.minohall.seat.result,
    }));
    expect(score).toBeGreaterThanOrEqual(tally.score);
    await expect
      .poll(async () => new Set((await drawnCells(watcher, cabinet)).flat()))
      .toEqual(new Set([0, 8]));
    await expect
      .poll(() => watcher.read(() => window.minohall.visuals.signs.scores.texts.join(' | ')))
      .toContain(name);
    expect(await materials(player)).toEqual(loaded);

    await player.page.keyboard.press('r');
    await player.doing('playing');
    await player.page.keyboard.press('Escape');
    await player.doing('paused');
    await player.choose('stand');
    await player.doing('walking');
    await expect.poll(() => watcher.display(cabinet)).toBeNull();
  });

  test('somebody walks to a cabinet, sits with E, and plays with the Udoris keys, which are kept', async () => {
    const player = await hall.visitor({ bare: true });
    const { keyboard } = player.page;
    await steadyHands(player);
    await keyboard.press('Escape');
    for (const name of ['settings', 'bindings', 'udoris', 'add.hold']) await player.choose(name);
    await keyboard.press('ShiftLeft');
    await expect.poll(() => player.menuText()).toContain('Left Shift');
    await player.page.reload();
    await player.arrived();

    await keyboard.down('w');
    await player.until(() => window.minohall.body.eye.z > 0);
    await keyboard.up('w');
    await player.frames(2);
    await player.page.mouse.move(...Object.values(await player.pixelOf(CABINET_LAYOUTS[4].screen.centre)));
    await player.until(() => window.minohall.body.aimed?.cabinet === 4);
    await keyboard.press('e');
    await player.doing('choosing');
    await keyboard.press('u');
    await player.doing('playing');
    await keyboard.press('ShiftLeft');
    expect((await gameOf(player)).hold).not.toBeNull();
    await pressAll(player, ['cw', 'hardDrop'], KEYBOARD_PRESETS.udoris);
    expect((await gameOf(player)).tally.pieces).toBe(1);
  });

  test('chat leaves a held move alone, typing moves nothing, and losing the focus lets go and pauses', async () => {
    const player = await hall.visitor({ bare: true });
    const { keyboard } = player.page;
    const friend = await joinHall(hall.server.url, { build: hall.server.build });
    await startGame(player);

    await keyboard.down('ArrowLeft');
    friend.send('chat', { text: 'hello there' });
    await expect.poll(() => player.page.textContent('#chat')).toContain('hello there');
    expect(await buttonsDown(player)).toEqual(['left']);
    await player.read(() => window.dispatchEvent(new Event('blur')));
    expect(await buttonsDown(player)).toEqual([]);
    await player.doing('paused');
    await keyboard.up('ArrowLeft');

    await player.choose('quit');
    await player.choose('change');
    await player.choose('practice');
    await player.choose('start');
    await player.doing('playing');
    await player.page.click('#chat-button');
    await player.choose('type');
    await keyboard.type('z x c p r');
    await keyboard.press('Enter');
    await expect.poll(() => player.page.textContent('#prompt label')).toContain('name');
    await player.answer('Zed');
    await friend.until(() => friend.last('chat').text === 'z x c p r');
    expect(friend.last('chat').name).toBe('Zed');
    expect(await player.read(() => window.minohall.seat.local.log)).toEqual([]);
  });

  test('a pasted board is practised with undo, and copied again', async () => {
    const player = await hall.visitor({ bare: true, permissions: ['clipboard-read', 'clipboard-write'] });
    await player.sit();
    await player.choose('practice');
    await player.choose('paste');
    await player.answer('not a board');
    await expect.poll(() => player.page.textContent('#prompt-fault')).toMatch(/fumen/);
    await player.answer(' https://fumen.zui.jp/?v115@9gF8DeF8DeF8? DeF8NeAgH ');
    await expect.poll(() => player.menuText()).toContain('Board loaded');
    await player.choose('start');
    await player.doing('playing');
    const pasted = Array(4).fill('XXXXXX____');
    expect((await gameOf(player)).field.format()).toEqual(pasted);

    // The stage takes up the hall's only game in its own time, and draws the grey stack as it does.
    await player.until(() => {
      const { visuals, seat } = window.minohall;
      return visuals.cabinets.stage.sideOf(seat.cabinet) !== undefined;
    });
    await player.settle();
    const uploadedTo = await watchUploads(player);
    const { piece } = await gameOf(player);
    await player.page.keyboard.press('ArrowRight');
    await player.frames(2);
    // The piece's cells and its ghost's changed; the grey stack's did not.
    expect(await uploadedTo()).toEqual(
      expect.arrayContaining(
        [colourOf(piece.type), colourOf(piece.type) + 8].map((look) => `palette-${look}`),
      ),
    );
    expect(await uploadedTo()).not.toContain('palette-8');

    await pressAll(player, ['hardDrop']);
    expect((await gameOf(player)).field.format()).not.toEqual(pasted);
    await player.page.keyboard.press('Backspace');
    expect((await gameOf(player)).field.format()).toEqual(pasted);

    await player.page.keyboard.press('p');
    await player.choose('fumen');
    await expect
      .poll(() => player.read(() => navigator.clipboard.readText()))
      .toMatch(/^v115@9gF8DeF8DeF8DeF8Ne/);
  });

  test('the picture comes back after a lost WebGL context, and the game waits for it', async () => {
    const player = await hall.visitor();
    await startGame(player);
    const brightness = () =>
      player.read(
        () =>
          new Promise((resolve) => {
            const { scene, engine } = window.minohall.graphics;
            scene.onAfterRenderObservable.addOnce(async () => {
              const pixels = await engine.readPixels(0, 0, engine.getRenderWidth(), engine.getRenderHeight());
              resolve(pixels.reduce((sum, value, i) => sum + (i % 4 < 3 ? value : 0), 0) / pixels.length);
            });
          }),
      );
    await player.settle();
    const before = await brightness();
    await player.read(() =>
      (window.context = window.minohall.graphics.engine._gl.getExtension('WEBGL_lose_context')).loseContext(),
    );
    await player.doing('paused');
    await player.read(() => window.context.restoreContext());
    await player.choose('resume');
    await player.doing('playing');
    await expect.poll(async () => Math.abs((await brightness()) / before - 1)).toBeLessThan(0.1);
  });
});
