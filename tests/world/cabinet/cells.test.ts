import { describe, expect, it } from 'vitest';
import { cellsOf, colourOf, moved } from '../../../engine/piece.ts';
import { Random } from '../../../engine/random.ts';
import { cellAt } from '../../../engine/row.ts';
import { GREY_OUT_ROW_TIME } from '../../../world/cabinet/drawn-cabinet.ts';
import { THEMES } from '../../../world/storage/settings.ts';
import { displayOf, gameOf, setUpCabinets, tap } from './support.ts';

const LOOKS = Array.from({ length: 23 }, (_, look) => look);
const BLANK = Array(10).fill(0);

describe('the palette', () => {
  it('is 23 materials with a batch each', () => {
    const { scene } = setUpCabinets();
    for (const look of LOOKS) {
      const mesh = scene.getMeshByName(`cells-${look}`);
      expect(mesh.material.name).toBe(`palette-${look}`);
    }
    expect(scene.meshes.length).toBeLessThanOrEqual(28);
  });

  it('makes no material and compiles no shader once it is ready, whatever the theme', async () => {
    const { scene, signage, cabinets, show } = setUpCabinets();
    await Promise.all([signage.ready(), cabinets.ready()]);
    const made = () => [scene.materials.length, Object.keys(scene.getEngine()._compiledEffects).length];
    const before = made();
    const game = gameOf({ rows: ['JJJ____LLL'], queue: 'IT' });
    game.onEvent = (event) => cabinets.play(0, event, 0);
    const paints = new Set();
    for (const theme of THEMES) {
      cabinets.setStyle({ theme, ghost: paints.size / THEMES.length, grid: 'strong' });
      show(displayOf(game));
      scene.render();
      paints.add(scene.getMaterialByName('palette-1').serialize().vectors4.paint.join());
      tap(game, 'hardDrop');
    }
    expect(paints.size).toBe(THEMES.length);
    expect(made()).toEqual(before);
  });

  it('gives the wells and the flat copies the same finish, ghost and grid', () => {
    const { scene, cabinets } = setUpCabinets();
    const uniforms = (name) => scene.getMaterialByName(name).serialize();
    cabinets.setStyle({ theme: 'neon', ghost: 0.25, grid: 'off' });
    expect(uniforms('flat-cells').vectors3.style).toEqual([2, 0.25, 0]);
    expect(uniforms('palette-9').vectors4.finish).toEqual([2, 0, 0, 0.25]);
    expect(uniforms('palette-0').floats.grid).toBe(0);
  });

  it('stays within 60,000 triangles with every cell of every board filled', () => {
    const { scene, cabinets, update } = setUpCabinets();
    const display = displayOf(gameOf({ rows: Array(20).fill('IOSZJLTXX_') }));
    const snapshot = { ...display.snapshot, rows: Array(24).fill(display.snapshot.rows[0]), piece: null };
    for (let cabinet = 0; cabinet < 8; cabinet++) cabinets.show(cabinet, { ...display, snapshot });
    update(0);
    const triangles = scene.meshes.map((mesh) => (mesh.thinInstanceCount * mesh.getTotalIndices()) / 3);
    expect(triangles.reduce((sum, count) => sum + count)).toBeLessThan(60_000);
  });
});

describe('a well', () => {
  it('shows the stack, the piece over the well and its ghost', () => {
    const { show, row } = setUpCabinets();
    show(displayOf(gameOf({ rows: ['IOSZJLTX__'], queue: 'T' })));
    expect(row(0)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 0, 0]);
    expect(row(1)).toEqual([0, 0, 0, 15, 15, 15, 0, 0, 0, 0]);
    expect(row(20)).toEqual([0, 0, 0, 7, 7, 7, 0, 0, 0, 0]);
    expect(row(0, 1)).toEqual(BLANK);
  });

  it.each([
    [15, 9],
    [16, 0],
  ])('at level %i has look %i under the piece', (startLevel, look) => {
    const { show, row } = setUpCabinets();
    show(displayOf(gameOf({ queue: 'I' }, { startLevel })));
    expect(row(0)[4]).toBe(look);
  });

  it('uploads only the cells that changed, and nothing for an equal display', () => {
    const { show, uploaded, instances } = setUpCabinets();
    const game = gameOf({ rows: Array(8).fill('IOSZJLTXX_'), queue: 'IOOOO' });
    show(displayOf(game));
    const stack = instances('cells-7');
    Object.assign(uploaded, { buffers: 0, textures: 0 });
    show(displayOf(game));
    expect(uploaded).toEqual({ buffers: 0, textures: 0 });
    tap(game, 'left');
    show(displayOf(game));
    expect(instances('cells-7')).toEqual(stack);
    expect(uploaded.buffers).toBeGreaterThan(0);
    expect(uploaded.buffers).toBeLessThanOrEqual(8 * 64);
  });

  it('equals its game after every step of random play', () => {
    const { show, row } = setUpCabinets();
    const [game, random] = [gameOf({}, { mode: 'dig' }), new Random(4)];
    while (game.status === 'playing') {
      const expected = Array.from({ length: 24 }, (_, y) =>
        BLANK.map((_, x) => cellAt(game.field.rows[y], x)),
      );
      const { piece } = game;
      const ghost = moved(piece, 0, -game.field.dropDistance(piece));
      for (const [x, y] of cellsOf(ghost)) expected[y][x] = colourOf(piece.type) + 8;
      for (const [x, y] of cellsOf(piece)) expected[y][x] = colourOf(piece.type);
      show(displayOf(game));
      expect(expected.map((_, y) => row(y))).toEqual(expected);
      tap(game, ['left', 'right', 'cw', 'hold', 'hardDrop'][random.below(5)]);
    }
    expect(game.tally.pieces).toBeGreaterThan(4);
  });

  it('makes a full row glow until it is removed', () => {
    const { show, row } = setUpCabinets();
    const game = gameOf({ rows: ['XJJ____LLL'], queue: 'IO' });
    tap(game, 'hardDrop');
    show(displayOf(game));
    expect(row(0)).toEqual([16, 20, 20, 16, 16, 16, 16, 21, 21, 21]);
    game.advanceTo(278);
    show(displayOf(game));
    expect(row(0)[0]).toBe(0);
  });

  it('turns grey from the bottom up, or at once with reduced motion', () => {
    const { cabinets, show, row } = setUpCabinets();
    const lost = displayOf(gameOf({ rows: Array(6).fill('S_________') }), { phase: 'lost' });
    const column = () => [0, 1, 2, 3, 4, 5, 6].map((y) => row(y)[0]);
    show(lost, 5000);
    show(lost, 5000 + 2 * GREY_OUT_ROW_TIME);
    expect(column()).toEqual([8, 8, 3, 3, 3, 3, 0]);
    cabinets.setEffects('calm');
    show(lost, 5000 + 2 * GREY_OUT_ROW_TIME);
    expect(column()).toEqual([8, 8, 8, 8, 8, 8, 0]);
  });

  it('hides the board, hold and next of a paused game, on the copies too', () => {
    const { scene, cabinets, update, show, instances } = setUpCabinets();
    const game = gameOf({ rows: ['IOSZJLTX__'], hold: 'O' });
    for (let cabinet = 0; cabinet < 8; cabinet++) cabinets.show(cabinet, displayOf(game));
    update(0);
    for (let cabinet = 0; cabinet < 8; cabinet++)
      cabinets.show(cabinet, displayOf(game, { phase: 'paused' }));
    expect(show(displayOf(game, { phase: 'paused' }))).toContain('PAUSED');
    expect(LOOKS.slice(1).flatMap((look) => instances(`cells-${look}`))).toEqual([]);
    expect(instances('flat-cells').filter((quad) => quad[4] > 0)).toHaveLength(16);
    const texels = scene.getTextureByName('flat-cells').getInternalTexture()._bufferView;
    expect(texels.subarray(0, 8 * 24 * 12).some(Boolean)).toBe(false);
  });

  it('dims a hold that has been used', () => {
    const { cabinets, show, instances } = setUpCabinets();
    const game = gameOf({ queue: 'ZIIIII' });
    tap(game, 'hold');
    for (let cabinet = 1; cabinet < 8; cabinet++)
      cabinets.show(cabinet, displayOf(game, { phase: 'paused' }));
    const brightness = () => instances('cells-4').map((block) => block[5] < 1);
    show(displayOf(game));
    expect(brightness()).toEqual([true, true, true, true]);
    tap(game, 'hardDrop');
    show(displayOf(game));
    expect(brightness()).toEqual([false, false, false, false]);
  });

  it('is tinted once the stack and waiting garbage near the top', () => {
    const { show, instances } = setUpCabinets();
    const game = gameOf({ rows: Array(12).fill('XXXXXXXXX_') }, { mode: 'versus' });
    show(displayOf(game));
    expect(instances('cells-0')[0][8]).toBe(0);
    game.apply([0, 'garbage', 7]);
    show(displayOf(game));
    expect(instances('cells-0')[0][8]).toBe(1);
  });

  it('keeps its game when the games are shown alone, in a 16:9 frame', () => {
    const { cabinets, update, show, row, instances } = setUpCabinets();
    show(displayOf(gameOf({ rows: ['X________X'], queue: 'O' })));
    const frame = cabinets.showGamesAlone();
    update(0);
    expect(frame.width / frame.height).toBeCloseTo(16 / 9);
    expect(row(0)).toEqual([8, 0, 0, 0, 10, 10, 0, 0, 0, 8]);
    expect(instances('cells-8').map(([, y]) => Math.abs(y - frame.centre.y) < frame.height / 2)).toEqual([
      true,
      true,
    ]);
  });
});
