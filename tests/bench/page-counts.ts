import { Field } from '../../engine/field.ts';
import { PIECE_TYPES, spawned } from '../../engine/piece.ts';
import { SHOWN_ROWS } from '../../engine/snapshot.ts';
import { MAX_CHAT_LENGTH } from '../../server/protocol/limits.ts';
import { WARDROBE } from '../../server/protocol/outfit.ts';
import { CHEER_KINDS } from '../../server/protocol/vocabulary.ts';
import { MAX_CHEERS } from '../../world/avatar/cheers.ts';
import { CROWD_TRIANGLES } from '../../world/avatar/detail/levels.ts';
import { MOST_DEBRIS } from '../../world/cabinet/effects/debris.ts';
import { MIRROR } from '../../world/floor-plan/layout.ts';
import { pointOn } from '../../world/geometry/frame.ts';
import { REALMS } from '../../world/storage/settings.ts';
import { bindFor, skipTo, stageJourney } from '../support/realms.ts';

export const BUDGET = { drawCalls: 50, usualDrawCalls: 35, triangles: 200_000, textureBytes: 64e6 };

/** The next frame's draw calls and triangles for one eye, on a page with the meter. */
export function countFrame(visitor) {
  return visitor.read(() => {
    const { graphics, vr } = window.minohall;
    const { totals } = window.meter;
    return new Promise((resolve) => {
      graphics.scene.onBeforeRenderObservable.addOnce(() => {
        const [before, eyes] = [{ ...totals }, vr.isOn ? 2 : 1];
        graphics.scene.onAfterRenderObservable.addOnce(() =>
          resolve({
            drawCalls: (totals.draws - before.draws) / eyes,
            triangles: (totals.triangles - before.triangles) / eyes,
          }),
        );
      });
    });
  });
}

/** The most of each in a full hall, from its back, in so many directions over the next moments of its tape. */
export async function countFullHall(visitor, directions) {
  const counts = [];
  for (let turn = 0; turn < directions; turn++) {
    await visitor.read(
      (angle) => {
        window.minohall.body.walker.look(angle, 0);
        window.deck.advance(60);
      },
      (2 * Math.PI) / directions,
    );
    counts.push(await countFrame(visitor));
  }
  const most = (count) => Math.max(...counts.map((frame) => frame[count]));
  return { drawCalls: most('drawCalls'), triangles: most('triangles') };
}

/** The instances that each of the crowd's meshes drew last, and what the crowd has left of its triangles. */
export const countCrowd = (visitor) =>
  visitor.read((budget) => {
    const { scene } = window.minohall.graphics;
    const copies = {};
    let unspent = budget;
    for (const name of ['people', 'middling people', 'far people', 'robots', 'reflections']) {
      const mesh = scene.getMeshByName(name);
      copies[name] = mesh.isVisible && mesh.isEnabled() ? mesh.forcedInstanceCount : 0;
      unspent -= (copies[name] * mesh.getTotalIndices()) / 3;
    }
    return { copies, unspent };
  }, CROWD_TRIANGLES);

/** Everybody is a host in a fancy outfit, who speaks, emotes and has written the longest line, before the mirror. */
export async function stageCompany(visitor) {
  await visitor.read(
    async ({ spot, wardrobe, text }) => {
      const { visuals, body, avatars, roster, spawner } = window.minohall;
      await visuals.crowd.closet.load();
      body.walker.standAt(spot);
      for (const [netId, player] of roster.players) {
        for (const [part, count] of Object.entries(wardrobe)) player[part] = netId % count;
        Object.assign(player, { host: true, muted: 'byName' });
        avatars.setSpeech(netId, 1);
        avatars.emote(netId, 'love');
        avatars.say(netId, text);
      }
      spawner.refresh();
      // Long enough for them to have appeared.
      window.deck.advance(200);
    },
    {
      spot: { ...pointOn(MIRROR, 5.5, 0, 3), yaw: MIRROR.yaw - 1 },
      wardrobe: WARDROBE,
      text: 'W'.repeat(MAX_CHAT_LENGTH),
    },
  );
}

/**
 * Only people are ever left out for being out of view, and here none is, so no direction is worse. This turns on everything
 * at once: wells filled to the brim in every look, eight bots besides the people, two full wells and a statue on the stage, seven rivals, every feat,
 * the pools of sparks, flying blocks and cheers spent, all the company, a menu, and whichever other mesh the scene holds.
 */
export async function stageWorstView(visitor) {
  const rows = [...Field.parse([...Array(19).fill('IOSZJLTXX_'), 'IOSZJLTXXX']).rows.slice(0, SHOWN_ROWS)];
  await stageCompany(visitor);
  await visitor.page.click('#menu-button', { force: true });
  await visitor.read(
    ({ rows, pieces, kinds, cheers, blocks }) => {
      const { visuals, graphics, boards, body } = window.minohall;
      const { cabinets: screens } = visuals;
      const cabinets = [0, 1, 2, 3, 4, 5, 6, 7];
      const now = performance.now();
      visuals.crowd.around.cone.isInView = () => true;
      screens.focus = 0;
      const own = screens.effectsAt(0);
      for (const feat of ['swirl', 'rays', 'chevrons', 'burst', 'cracks']) own.aura(feat, '#fff', now, 900);
      for (let block = 0; block < blocks; block++) own.eject(1 + (block % 8), block % 2 ? 1 : -1, 0, now);
      // They outlast the way to each place.
      screens.kit.retire = () => {};
      for (const cabinet of cabinets) {
        const display = boards.shownAt(cabinet);
        const piece = pieces[cabinet % pieces.length];
        screens.show(cabinet, { ...display, snapshot: { ...display.snapshot, rows, piece } });
        screens.drawn[cabinet].picture.glows = true;
        for (const rival of cabinets) screens.attack(cabinet, rival, 4, now);
        visuals.crowd.add({ name: 'Bot', colour: 0, outfit: {}, device: 'bot', cabinet }, null);
      }
      for (let cheer = 0; cheer < cheers; cheer++)
        visuals.cheers.throw(kinds[cheer % kinds.length], body.eye, cheer % 8, now - 1500);
      const sides = [3, 4].map((cabinet) => ({ cabinet, name: 'W'.repeat(16), note: '', wins: 2 }));
      const words = { title: 'W'.repeat(32), heading: 'Grand final', status: 'SET POINT' };
      screens.stage.show({
        ...words,
        score: [2, 2],
        firstTo: 3,
        sides,
        plaque: [sides[0].name, words.title],
      });
      screens.stage.show = () => {};
      visuals.crowd.showStatue({ colour: 0, outfit: { body: 4, face: 5, hat: 4 }, isBot: false });
      screens.showRivals({
        own: 0,
        rivals: cabinets.slice(1),
        knockedOut: false,
        isSeated: true,
        aspect: 2,
        eye: null,
      });
      screens.show = screens.showRivals = () => {};
      graphics.scene.onBeforeRenderObservable.add(() =>
        graphics.scene.meshes.forEach((mesh) => (mesh.isVisible = true)),
      );
    },
    { rows, pieces: PIECE_TYPES.map(spawned), kinds: CHEER_KINDS, cheers: MAX_CHEERS, blocks: MOST_DEBRIS },
  );
  await visitor.frames(2);
}

/** With bare hands, which take more triangles than controllers. */
export async function enterVrWithHands(visitor) {
  await visitor.read(() => window.minohall.menus.closeAll());
  await visitor.enterVr();
  // Not `useHands`, which waits for time to pass.
  await visitor.read(() => window.emulatedHeadset.use('hand'));
  await visitor.frames(3);
}

/**
 * After `stageWorstView`: the last frame of the hall under its veil, and then each realm. Whatever a realm's mood, all
 * of it is drawn. Nobody is hidden for being far, as if the whole hall had come to stand at the cabinet.
 */
export async function countJourney(visitor) {
  await stageJourney(visitor, 0);
  await visitor.read(() => void (window.minohall.visuals.crowd.showOnlyNear = () => {}));
  const counts = {};
  for (const realm of REALMS) {
    await bindFor(visitor, realm);
    if (realm === REALMS[0]) {
      await visitor.read(() => void (window.minohall.travel.journey.passage.veil = 0.99));
      counts.veil = await countFrame(visitor);
    }
    await skipTo(visitor, realm);
    counts[realm] = await countFrame(visitor);
  }
  return counts;
}

/** After `countJourney`. Here too everybody is let in, though a room has spots for only six. */
export async function countPassthrough(visitor) {
  await visitor.read(() => window.minohall.vr.leave());
  await visitor.page.getByRole('button', { name: 'Play in my room', exact: true }).click();
  await visitor.until(() => window.minohall.vr.isInRoom && window.minohall.visuals.crowd.gathering);
  await visitor.read(() => {
    window.minohall.visuals.crowd.gathering.admit = () => true;
    window.deck.advance(200);
  });
  await visitor.frames(3);
  return countFrame(visitor);
}

export const textureBytes = (visitor) => visitor.read(() => window.meter.textureBytes());
