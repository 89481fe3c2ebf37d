// `npm run screenshots -- [VIEW ...]` remakes the pictures in docs/images from a hall that it starts itself.
import { resolve } from 'node:path';
import { hashOf } from '../../server/store/tag.ts';
import { CABINET_LAYOUTS, ENTRANCE, PANELS } from '../../world/floor-plan/layout.ts';
import { STAGE } from '../../world/floor-plan/stage.ts';
import { pointOn } from '../../world/geometry/frame.ts';
import { withSite } from '../bench/page-site.ts';
import { storeRecords } from '../support/stored-record.ts';
import { FREE_CABINET, gatherCast } from './cast.ts';
import { gatherForFinal } from './final-night.ts';
import { gatherAudience } from './stage-night.ts';
import { FRIEND_AT_MIRROR, PARTY, withGuests } from './guests.ts';
import { photographJourney } from './journey-sheets.ts';
import { openPhotographer } from './photographer.ts';
import { ROOM_VIEWS } from './room-view.ts';
import { OVER_CROWD, withFullHall } from './throng.ts';

const FOLDER = resolve(import.meta.dirname, '../../docs/images');
const DESKTOP = { viewport: { width: 1600, height: 900 } };
const PHONE = { viewport: { width: 390, height: 800 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const HINTS = ['hint.keyboard', 'hint.touch', 'hint.controllers', 'teach.stick'];

async function sit(visitor) {
  await visitor.read((cabinet) => window.minohall.seat.sit(cabinet), FREE_CABINET);
  await visitor.doing('choosing');
}

async function start(visitor) {
  await visitor.read(() => window.minohall.play.start());
  await visitor.until(() => window.minohall.seat.local?.phase === 'playing');
}

/** These pictures are of the hall, and not of a journey. */
const keepToHall = (visitor) => visitor.read(() => void (window.minohall.travel.fetch = () => {}));

async function playMarathon(visitor, lines) {
  await keepToHall(visitor);
  await sit(visitor);
  await start(visitor);
  await visitor.play(9, (game) => game.tally.lines >= lines && game.field.height >= 8);
}

/** Each is the window that it needs, and what happens in it. */
const VIEWS = {
  entrance: [
    DESKTOP,
    async (visitor, cast) => {
      await visitor.standAt({ ...ENTRANCE, z: -3.8 }, { x: 0, y: 2.2, z: 7 });
      const [asker, answerer] = cast.onlookers;
      const star = cast.players[4];
      asker.send('chat', { text: 'anyone up for versus?' });
      answerer.send('chat', { text: 'look at cabinet 6!' });
      // The others wait, so that the fireworks are this player's.
      for (const player of cast.players) player.pace = player === star ? 350 : Infinity;
      await cast.cheering([2, 5, 6], () => visitor.shootTetris('entrance', { cabinet: 5, after: 620 }));
      for (const player of cast.players) player.pace = null;
    },
  ],
  behind: [
    DESKTOP,
    async (visitor, cast) => {
      const { screen } = CABINET_LAYOUTS[2];
      await visitor.standAt(pointOn(screen, 1.1, 0, 4.3), pointOn(screen, 0, 0.95));
      await cast.cheering([2, 2, 1], () => visitor.shoot('behind', 2500));
    },
  ],
  company: [
    DESKTOP,
    async (visitor, _, server) => {
      await visitor.standAt({ ...ENTRANCE, z: -3.75 }, { x: 0, y: 1.4, z: 0 });
      // Off the middle of the view, where a person would light up.
      await visitor.page.mouse.move(800, 120);
      await withGuests(server, visitor, PARTY, () => visitor.shoot('company', 1500));
    },
  ],
  crowd: [
    DESKTOP,
    async (visitor, cast, server) => {
      await visitor.standAt(OVER_CROWD, { x: 0, y: 1.2, z: 7 }, OVER_CROWD.y);
      await visitor.page.mouse.move(800, 120);
      await withFullHall(server, visitor, cast, () =>
        cast.cheering([2, 5, 6], () => visitor.shoot('crowd', 1300)),
      );
    },
  ],
  wardrobe: [
    DESKTOP,
    async (visitor, _, server) => {
      await visitor.read(() =>
        window.minohall.settings.update({ colour: 0, outfit: { body: 4, face: 5, hat: 4 } }),
      );
      await visitor.page.click('#menu-button');
      await visitor.choose('wardrobe');
      await withGuests(server, visitor, FRIEND_AT_MIRROR, () => visitor.shoot('wardrobe', 1500));
    },
  ],
  wall: [
    DESKTOP,
    async (visitor) => {
      await visitor.standAt(pointOn(PANELS.wall, 0, 0, 5.4), PANELS.wall.centre);
      await visitor.shoot('wall', 300);
    },
  ],
  seat: [
    DESKTOP,
    async (visitor) => {
      await playMarathon(visitor, 12);
      await visitor.shootTetris('seat', { cabinet: FREE_CABINET, height: 11, after: 150 });
    },
  ],
  results: [
    DESKTOP,
    async (visitor) => {
      await keepToHall(visitor);
      await sit(visitor);
      for (const lines of [8, 28]) {
        await start(visitor);
        await visitor.play(9, (game) => game.tally.lines >= lines);
        await visitor.page.keyboard.press('Escape');
        await visitor.choose('quit');
        await visitor.until(() => window.minohall.seat.result?.standing);
      }
      await visitor.until(() => window.minohall.messages.notices.shown.length === 0);
      await visitor.shoot('results', 300);
      await visitor.choose('change');
      await visitor.page.mouse.move(0, 0);
      await visitor.doing('choosing');
      await visitor.shoot('menu', 300);
    },
  ],
  review: [
    DESKTOP,
    async (visitor) => {
      await playMarathon(visitor, 4);
      // A slip or two for it to find.
      for (const key of ['ArrowLeft', 'Space', 'ArrowRight', 'ArrowRight', 'KeyX', 'Space', 'Escape'])
        await visitor.page.keyboard.press(key);
      await visitor.choose('quit');
      await visitor.choose('review');
      await visitor.choose('mistake.0');
      await visitor.until(() => window.minohall.messages.notices.shown.length === 0);
      await visitor.shoot('review', 300);
    },
  ],
  phone: [
    PHONE,
    async (visitor) => {
      await playMarathon(visitor, 4);
      await visitor.page.touchscreen.tap(195, 200);
      await visitor.shoot('phone', 600);
    },
  ],
  headset: [
    { viewport: { width: 1600, height: 800 }, headset: true },
    async (visitor) => {
      await visitor.enterVr();
      await playMarathon(visitor, 4);
      await visitor.shoot('headset', 600);
    },
  ],
  watch: [{ ...DESKTOP, query: 'watch' }, (visitor) => visitor.shoot('watch', 1500)],
  final: [
    DESKTOP,
    async (visitor, _, server) => {
      const night = await gatherAudience(server);
      // An earlier cup puts a statue on the plinth.
      await night.play({ title: 'Autumn Cup', firstTo: [1, 1, 1, 1] }, [1]);
      await night.play({ title: 'Friday Night Cup', firstTo: [3, 1, 1, 1] }, [0, 1, 0]);
      await night.bring(visitor);
      await visitor.standAt(pointOn(STAGE, 0, 0, 11.6), pointOn(STAGE, 0, -1.6), 3.1);
      await night.host.until(() => night.host.local.game.tally.pieces > 28);
      await night.cheering(() => visitor.shootAttack('final', { lines: 4, after: 700 }));
      await night.stop();
    },
  ],
  // Last, because it ends the cast's marathons.
  versus: [
    DESKTOP,
    async (visitor, cast) => {
      await sit(visitor);
      await visitor.read(() => window.minohall.connection.send('openMatch', { firstTo: 5 }));
      const rivals = cast.players.slice(1, 2);
      const [match] = await rivals[0].until(
        () => rivals[0].entities('match').length && rivals[0].entities('match'),
      );
      for (const rival of rivals) {
        rival.send('quit');
        rival.send('joinMatch', { match: match.netId });
        rival.ready();
        await rival.roundTrip();
      }
      cast.pace = 750;
      await visitor.until(() => window.minohall.menus.driver.focus === 'ready');
      await visitor.page.keyboard.press('Enter');
      await visitor.until(() => window.minohall.seat.local?.phase === 'playing');
      await visitor.play(10, (game) => game.tally.pieces > 24);
      await visitor.until(() => window.minohall.messages.notices.shown.length === 0);
      await visitor.shootTetris('versus', { cabinet: FREE_CABINET, height: 11, after: 280 });
    },
  ],
  // Last, or its games would be in the others' tables.
  profile: [
    DESKTOP,
    async (visitor, _, server) => {
      const { name, secret } = await visitor.read(() => ({
        name: window.minohall.roster.me.name,
        secret: localStorage.getItem('minohall.secret'),
      }));
      const players = [
        { deviceHash: hashOf(secret), name, device: 'keyboard' },
        { deviceHash: 'rival', name: 'Sora', device: 'pad' },
      ];
      await storeRecords(server.data, players, (index) => (index === 0 ? 60 : 0));
      await visitor.page.click('#menu-button');
      for (const name of ['profile', 'progress']) await visitor.choose(name);
      while (!(await visitor.menuText()).includes('Sprint')) await visitor.choose('series.more');
      await visitor.shoot('profile', 500);
    },
  ],
};

/** The same, in a private hall whose tournament has come to its final. */
const FINAL_VIEWS = {
  bracket: [
    DESKTOP,
    async (visitor) => {
      // A private hall has asked for a name.
      await visitor.read(() => window.minohall.director.clearView());
      await visitor.standAt(pointOn(PANELS.bracket, 0.2, 0, 3.4), PANELS.bracket.centre);
      await visitor.until(() => window.minohall.messages.notices.shown.length === 0);
      await visitor.shoot('bracket', 500);
    },
  ],
  broadcast: [
    { viewport: { width: 1920, height: 1080 }, query: 'watch=featured' },
    async (visitor, night) => {
      const [left, right] = night.finalists;
      await night.begin();
      for (const loser of [left, right, right]) await night.lose(loser);
      await left.until(() => left.local.phase === 'playing' && left.local.game.tally.pieces > 30);
      await visitor.shootTetris('broadcast', { cabinet: left.board.cabinet, after: 260 });
    },
  ],
};

const chosen = process.argv.slice(2);
const names = [...Object.keys({ ...VIEWS, ...FINAL_VIEWS, ...ROOM_VIEWS }), 'journey'];
const unknown = chosen.find((name) => !names.includes(name));
if (unknown) throw new Error(`There is no view "${unknown}", only ${names.join(', ')}.`);

/** `gather` fills a hall for those views, and has its `code` if it is private. */
async function photograph(browser, server, views, gather) {
  const wanted = Object.entries(views).filter(([name]) => chosen.length === 0 || chosen.includes(name));
  if (wanted.length === 0) return;
  const cast = await gather(server);
  for (const [, [options, take]] of wanted) {
    const settings = { name: 'stackattack', colour: 4, hintsSeen: HINTS, hideCode: Boolean(cast.code) };
    const query = [options.query, cast.code && `hall=${cast.code}`].filter(Boolean).join('&');
    const visitor = await openPhotographer(browser, server.url, FOLDER, { ...options, query, settings });
    await take(visitor, cast, server);
    // For good, or the seat would be held and the next view would find it taken.
    await visitor.read(() => window.minohall.connection.hangUp(true));
    await visitor.close();
  }
  await cast.stop();
}

await withSite({}, async (browser, server) => {
  await photograph(browser, server, VIEWS, gatherCast);
  await photograph(browser, server, FINAL_VIEWS, gatherForFinal);
  await photograph(browser, server, ROOM_VIEWS, () => ({ stop() {} }));
  if (chosen.length === 0 || chosen.includes('journey'))
    await photographJourney(browser, server, FOLDER, { colour: 4, hintsSeen: HINTS });
});
