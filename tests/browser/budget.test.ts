import { beforeAll, describe, expect, test } from 'vitest';
import { MOST_REFLECTED } from '../../world/avatar/reflections.ts';
import { THEMES } from '../../world/storage/settings.ts';
import {
  BUDGET,
  countFrame,
  downloadBytes,
  enterVrWithHands,
  stageCompany,
  stageWorstView,
  textureBytes,
} from '../bench/page-counts.ts';
import { installMeter, meterDuring } from '../bench/page-meter.ts';
import { openTape, tapeFullHall } from '../bench/page-tape.ts';
import { chromiumPath } from '../support/chromium.ts';
import { useHall } from './hall.ts';

describe.skipIf(!chromiumPath)("a standalone headset's budget", () => {
  const hall = useHall({ bots: 3 });
  let tape;
  beforeAll(async () => void (tape = await tapeFullHall(3)));
  const openFullHall = (options = {}) =>
    openTape(hall.browser, hall.server.url, tape, { from: 1, scripts: [installMeter], ...options });

  test('holds in a full hall with everything on at once, flat and in the emulated headset', async () => {
    const visitor = await openFullHall({ headset: true });
    const usual = await countFrame(visitor);
    const copiesOf = (name) =>
      visitor.read((name) => window.minohall.graphics.scene.getMeshByName(name).forcedInstanceCount, name);
    expect(await copiesOf('people')).toBe(32);
    await stageWorstView(visitor);
    const flat = await countFrame(visitor);
    await enterVrWithHands(visitor);
    const stereo = await countFrame(visitor);
    // The statue is one more.
    expect([await copiesOf('people'), await copiesOf('reflections')]).toEqual([33, MOST_REFLECTED + 1]);
    // Three marks, a ring and four hearts each, but a bubble takes the place of the marks.
    expect(await copiesOf('badges')).toBeGreaterThan(32 * 7);

    for (const count of ['drawCalls', 'triangles']) {
      expect(flat[count]).toBeGreaterThan(usual[count]);
      expect(stereo[count]).toBeGreaterThan(flat[count]);
      expect(stereo[count]).toBeLessThanOrEqual(BUDGET[count]);
    }
    expect(await textureBytes(visitor)).toBeGreaterThan(1e6);
    expect(await textureBytes(visitor)).toBeLessThanOrEqual(BUDGET.textureBytes);
    expect(visitor.errors).toEqual([]);
  });

  test('a change of theme, ghost, grid or outfit in mid-game compiles no shader and creates no material', async () => {
    const visitor = await openFullHall();
    await visitor.frames();
    const materials = () =>
      visitor.read(() => window.minohall.graphics.scene.materials.map(({ uniqueId }) => uniqueId));
    const before = await materials();
    const paints = new Set();
    const { compiled } = await meterDuring(visitor, async () => {
      await stageCompany(visitor);
      for (const theme of THEMES.toReversed()) {
        await visitor.read((theme) => {
          window.minohall.settings.update({
            theme,
            ghost: theme.length / 10,
            grid: theme.length > 5 ? 'off' : 'strong',
          });
          window.deck.advance(300);
        }, theme);
        await visitor.frames(2);
        paints.add(
          await visitor.read(
            () => `${window.minohall.graphics.scene.getMaterialByName('palette-1')._vectors4.paint}`,
          ),
        );
      }
    });
    expect(paints.size).toBe(THEMES.length);
    expect(await visitor.read(() => window.meter.totals.compiled)).toBeGreaterThan(0);
    expect(compiled).toBe(0);
    expect(await materials()).toEqual(before);
    expect(visitor.errors).toEqual([]);
  });

  test.each(['en-GB', 'ja-JP'])(
    'the first piece falls within a megabyte of download, in %s',
    async (locale) => {
      const bytes = await downloadBytes(hall.browser, hall.server.url, locale);
      expect(bytes).toBeGreaterThan(100_000);
      expect(bytes).toBeLessThanOrEqual(BUDGET.downloadBytes);
    },
  );
});
