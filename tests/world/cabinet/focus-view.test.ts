import { expect, it } from 'vitest';
import { CABINET_LAYOUTS, PANELS } from '../../../world/floor-plan/layout.ts';
import { Sign } from '../../../world/render/sign.ts';
import { displayOf, gameOf, setUpCabinets, tap } from './support.ts';

const OWN = 2;
const CLEAR = { kind: 'clear', clear: { lines: 4, spin: 'none', ren: 0, points: 800 }, rows: [0, 1, 2, 3] };
const RECTANGLES = ['plates', 'backdrops', 'flat-cells'];

function fullHall() {
  const hall = setUpCabinets();
  const games = CABINET_LAYOUTS.map((_, seed) => gameOf({ rows: ['JJJ_X__LLL'] }, { seed }));
  function dropAll() {
    games.forEach((game, cabinet) => {
      tap(game, 'hardDrop');
      hall.cabinets.show(cabinet, displayOf(game, { player: { name: `P${cabinet}`, device: 'pad' } }));
    });
    hall.update(0);
  }
  /** Every instance that has a size. */
  const drawn = () =>
    hall.scene.meshes.flatMap(({ name }) =>
      hall
        .instances(name)
        .filter((floats) => !RECTANGLES.includes(name) || floats[4] > 0)
        .map((floats) => ({ name, floats })),
    );
  dropAll();
  return { ...hall, dropAll, drawn };
}

function reachOf(drawn) {
  const { x, y, z } = CABINET_LAYOUTS[OWN].screen.centre;
  return Math.max(...drawn.map(({ floats }) => Math.hypot(floats[0] - x, floats[1] - y, floats[2] - z)));
}

it('draws one screen alone, and uploads nothing for the other games or their effects', () => {
  const { cabinets, update, drawn, uploaded, row } = fullHall();
  cabinets.play(5, CLEAR, 0);
  cabinets.showOnly(OWN);
  update(0);
  expect(row(0, OWN)).toEqual([5, 5, 5, 0, 8, 0, 0, 6, 6, 6]);
  expect(cabinets.textOf(OWN)).toContain('HOLD');
  expect(reachOf(drawn())).toBeLessThan(0.8);

  const before = { ...uploaded };
  cabinets.show(5, displayOf(gameOf()));
  cabinets.play(5, CLEAR, 2000);
  cabinets.attack(5, 6, 4, 2000);
  update(2000);
  expect(uploaded).toEqual(before);
  cabinets.play(OWN, CLEAR, 2000);
  update(2000);
  expect(drawn().some(({ name }) => name === 'sparks')).toBe(true);
  expect(reachOf(drawn())).toBeLessThan(0.8);
});

it('lets its own effects run their course as the hall goes and comes', () => {
  const { cabinets, update, drawn } = fullHall();
  const sparks = () => (update(0), drawn().filter(({ name }) => name === 'sparks').length);
  cabinets.showOnly(OWN);
  update(0);
  cabinets.play(OWN, CLEAR, 0);
  const thrown = sparks();
  expect(thrown).toBeGreaterThan(0);
  for (const only of [null, OWN]) {
    cabinets.showOnly(only);
    expect(sparks()).toBe(thrown);
  }
});

it("keeps a match's rivals up to date beside it, with their attacks", () => {
  const { cabinets, update, drawn, uploaded, dropAll } = fullHall();
  cabinets.showOnly(OWN);
  cabinets.showRivals({ own: OWN, rivals: [6], knockedOut: false, isSeated: true, aspect: 2, eye: null });
  update(0);
  expect(cabinets.textOf('rivals')).toContain('P6');
  const before = uploaded.textures;
  dropAll();
  // A board is 12 by 24 texels, and those between the two go up with them.
  expect(uploaded.textures - before).toBe((6 - OWN + 1) * 12 * 24);
  cabinets.attack(6, OWN, 4, 0);
  update(0);
  expect(drawn().some(({ name }) => name === 'sparks')).toBe(true);
  expect(reachOf(drawn())).toBeLessThan(1.2);
});

it('keeps the marker of where a piece should go', () => {
  const { cabinets, update, drawn } = fullHall();
  const game = gameOf();
  cabinets.showOnly(OWN);
  const plates = [null, { piece: { ...game.piece, y: 0 }, rows: [], isLinedUp: true }].map((marker) => {
    cabinets.show(OWN, displayOf(game, { marker }));
    update(0);
    return drawn().filter(({ name }) => name === 'plates').length;
  });
  expect(plates[1]).toBeGreaterThan(plates[0]);
});

it('brings back the same hall as one that was never hidden', () => {
  const [hidden, plain] = [fullHall(), fullHall()];
  hidden.cabinets.showOnly(OWN);
  for (const hall of [hidden, plain, hidden, plain]) hall.dropAll();
  hidden.cabinets.showOnly(null);
  hidden.update(0);
  // Blocks read only their first two vectors, and glyphs may have moved in the atlas.
  const picture = ({ drawn }) =>
    drawn()
      .map(({ name, floats }) => `${name} ${floats.slice(0, 8)}`)
      .sort();
  expect(picture(hidden)).toEqual(picture(plain));
});

it('keeps a hidden sign blank, and shows what was drawn on it meanwhile', () => {
  const { signage, update, drawn } = fullHall();
  const [sign, without] = [new Sign(signage, PANELS.scores), drawn().length];
  sign.backdrop('#ffffff', 1);
  sign.finish();
  sign.setVisible(false);
  sign.backdrop('#ffffff', 1);
  sign.text({ height: 0.1 }, 'ABC', 0, 0);
  sign.finish();
  update(0);
  expect(drawn()).toHaveLength(without);
  sign.setVisible(true);
  update(0);
  expect(drawn()).toHaveLength(without + 4);
});
