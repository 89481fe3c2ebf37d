import { beforeAll, describe, expect, test } from 'vitest';
import { CABINETS, MAX_PEOPLE } from '../../server/protocol/limits.ts';
import { MOST_REFLECTED } from '../../world/avatar/reflections.ts';
import { MOST_DEBRIS } from '../../world/cabinet/effects/debris.ts';
import { MOST_SPARKS } from '../../world/cabinet/effects/sparks.ts';
import { THEMES } from '../../world/storage/settings.ts';
import {
  BUDGET,
  countCrowd,
  countFrame,
  countFullHall,
  countJourney,
  enterVrWithHands,
  stageCompany,
  stageWorstView,
  textureBytes,
} from '../bench/page-counts.ts';
import { installMeter, meterDuring } from '../bench/page-meter.ts';
import { emptyDraws, openTape, tapeFullHall } from '../bench/page-tape.ts';
import { chromiumPath } from '../support/chromium.ts';
import { startGame } from '../support/keyboard-play.ts';
import { travelTo } from '../support/realms.ts';
import { useHall } from './hall.ts';

describe.skipIf(!chromiumPath)("a standalone headset's budget", () => {
  const hall = useHall({ bots: 3 });
  let tape;
  beforeAll(async () => void (tape = await tapeFullHall(3)));
  const openFullHall = (options = {}) =>
    openTape(hall.browser, hall.server.url, tape, { from: 1, scripts: [installMeter], ...options });

  test('holds in a full hall with everything on at once, flat and in the emulated headset', async () => {
    const visitor = await openFullHall({ headset: true });
    const usual = await countFullHall(visitor, 2);
    expect(usual.drawCalls).toBeLessThanOrEqual(BUDGET.usualDrawCalls);
    await stageWorstView(visitor);
    const flat = await countFrame(visitor);
    await enterVrWithHands(visitor);
    const stereo = await countFrame(visitor);
    const { copies, unspent } = await countCrowd(visitor);
    // A few stand in the viewer's own space, and have faded.
    expect(copies.people + copies['middling people'] + copies['far people']).toBeGreaterThan(MAX_PEOPLE - 5);
    expect(copies).toMatchObject({ robots: CABINETS, reflections: MOST_REFLECTED + 1 });
    expect(unspent).toBeGreaterThanOrEqual(0);

    for (const count of ['drawCalls', 'triangles']) {
      expect(flat[count]).toBeGreaterThan(usual[count]);
      expect(stereo[count]).toBeGreaterThan(flat[count]);
      expect(stereo[count]).toBeLessThanOrEqual(BUDGET[count]);
    }
    const { veil, ...realms } = await countJourney(visitor);
    const living = (pool) =>
      visitor.read((pool) => window.minohall.visuals.cabinets.kit[pool].living.length, pool);
    expect([await living('debris'), await living('sparks')]).toEqual([MOST_DEBRIS, MOST_SPARKS]);
    expect(veil.drawCalls).toBe(stereo.drawCalls + 1);
    // In some other frame the crowd may spend all that it has.
    expect(veil.triangles + unspent).toBeLessThanOrEqual(BUDGET.triangles);
    for (const [view, counts] of Object.entries({ veil, ...realms }))
      for (const count of ['drawCalls', 'triangles'])
        expect(counts[count], view).toBeLessThanOrEqual(BUDGET[count]);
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

  test('places are fetched after the first piece, and changing place compiles no shader, flat or in multiview', async () => {
    const prepare = async (page) => {
      for (const script of [emptyDraws, installMeter]) await page.addInitScript(script);
    };
    const visitor = await hall.visitor({ headset: true, prepare, viewport: { width: 640, height: 360 } });
    await startGame(visitor, 'relaxed');
    await visitor.frames(2);
    const fetched = () => visitor.requests.filter((address) => /\/(journey|realms)\./.test(address));
    expect(fetched()).toEqual([]);
    const compiledOnWayTo = async (realm) => {
      const { compiled } = await meterDuring(visitor, async () => {
        await travelTo(visitor, realm);
        await visitor.frames(2);
      });
      const drawn = await visitor.read(() =>
        window.minohall.graphics.scene.meshes
          .filter((mesh) => mesh.isEnabled() && mesh.subMeshes[0].effect?.isReady())
          .map(({ name }) => name),
      );
      expect(drawn).toEqual(expect.arrayContaining([`${realm} solid`, `${realm} sheer`]));
      return compiled;
    };
    const compiled = () => visitor.read(() => window.meter.totals.compiled);
    const before = await compiled();
    await visitor.page.keyboard.press('Space');
    await compiledOnWayTo('sea');
    expect(await compiled()).toBe(before);
    expect(fetched().length).toBeGreaterThan(0);

    // In the hall, so that only the page's own foresight can have compiled the realms' program.
    await visitor.read(() => window.minohall.settings.update({ effects: 'off' }));
    await visitor.page.keyboard.press('Escape');
    await visitor.headset.useMultiview(64);
    await visitor.read(() => window.minohall.vr.enter());
    await visitor.until(() => window.minohall.vr.scheme);
    await visitor.read(() => window.minohall.visuals.ready());
    await visitor.frames(3);
    expect(await visitor.read(() => window.minohall.graphics.scene.activeCamera._renderingMultiview)).toBe(
      true,
    );
    await visitor.read(() => window.minohall.settings.update({ effects: 'full' }));
    expect(await compiledOnWayTo('sea')).toBe(0);
    await visitor.read(() => window.minohall.vr.leave());
    await visitor.frames(3);
    expect(await compiledOnWayTo('lanterns')).toBe(0);
  });
});
