import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../support/chromium.ts';
import { clearLine } from '../support/headset-play.ts';
import { send } from '../support/join.ts';
import { clearALine, startGame } from '../support/keyboard-play.ts';
import { useHall } from './hall.ts';

const idOf = (visitor) => visitor.read(() => window.minohall.roster.me.playerId);
const shows = (visitor, words) => expect.poll(() => visitor.menuText()).toMatch(words);

async function chooseAll(visitor, ...names) {
  for (const name of names) await visitor.choose(name);
}

async function fromMenu(visitor, ...names) {
  await visitor.read(() => window.minohall.director.clearView());
  if (await visitor.read(() => window.minohall.vr.isOn)) await visitor.headset.click('right', 'b-button');
  else await visitor.page.click('#menu-button');
  await chooseAll(visitor, ...names);
}

/** A marathon with one line. Gives its score. */
async function playOnKeys(visitor) {
  await startGame(visitor);
  await clearALine(visitor);
  await visitor.page.keyboard.press('Escape');
  await visitor.choose('quit');
  return leaveWithScore(visitor);
}

async function leaveWithScore(visitor) {
  await visitor.until(() => window.minohall.seat.result?.storage === 'saved');
  const score = await visitor.read(() => window.minohall.seat.result.score);
  await visitor.choose('stand');
  await visitor.doing('walking');
  return score;
}

async function downloadBy(visitor, name) {
  const downloading = visitor.page.waitForEvent('download');
  await visitor.choose(name);
  return readFileSync(await (await downloading).path());
}

describe.skipIf(!chromiumPath)("a player's record", () => {
  const hall = useHall();

  test('a desktop and an emulated headset are linked, play, and show one record', async () => {
    const desk = await hall.visitor({ bare: true });
    const vr = await hall.visitor({ headset: { stereo: false, drawing: false } });
    await desk.read(() =>
      window.minohall.settings.update({ name: 'Ada', outfit: { hat: 3 }, blocked: ['a'.repeat(12)] }),
    );
    await vr.read(() => window.minohall.settings.update({ blocked: ['b'.repeat(12)] }));
    await playOnKeys(desk);
    await vr.enterVr();

    await fromMenu(desk, 'devices', 'show');
    await shows(desk, /\d{4} \d{4}/);
    const code = /(\d{4}) (\d{4})/
      .exec(await desk.menuText())
      .slice(1)
      .join('');
    await fromMenu(vr, 'devices', 'enter', ...[...code].map((digit) => `key.${digit}`), 'ok');
    await shows(vr, /Ada[ |]+\(Keyboard\)/);
    await shows(desk, /Guest \d+ \(VR\)/);
    const checkOf = async (visitor) =>
      /both devices \| (\d\d)\b|\b(\d\d) \| On both/
        .exec(await visitor.menuText())
        .slice(1)
        .join('');
    expect(await checkOf(vr)).toBe(await checkOf(desk));
    await desk.choose('confirm');
    await shows(vr, /Linked/);

    const playerId = await idOf(desk);
    await vr.until(
      (id) => window.minohall.roster.me.playerId === id && window.minohall.roster.me.name === 'Ada',
      playerId,
    );
    const followed = (visitor) =>
      visitor.read(() => {
        const { outfit, colour, handling, blocked } = window.minohall.settings.value;
        return { outfit, colour, handling, blocked: [...blocked].sort() };
      });
    expect(await followed(vr)).toMatchObject({
      outfit: { hat: 3 },
      handling: { das: 500 },
      blocked: { length: 2 },
    });
    await expect.poll(() => followed(desk)).toEqual(await followed(vr));

    await fromMenu(vr, 'play', 'start', 'understood');
    await clearLine(vr, 'stick');
    await vr.headset.click('left', 'y-button');
    await vr.choose('quit');
    await leaveWithScore(vr);
    for (const visitor of [desk, vr]) {
      await fromMenu(visitor, 'profile', 'games');
      await shows(visitor, /Marathon.*VR ·.*Marathon.*Keyboard ·/);
    }
    const { allTime } = (await send(`${hall.server.url}/api/scores`)).json;
    expect(allTime).toMatchObject([{ playerId, name: 'Ada' }]);

    await fromMenu(desk, 'devices', 'device.1', 'confirm');
    await vr.until(
      (id) => window.minohall.connection.online && (window.minohall.roster.me?.playerId ?? id) !== id,
      playerId,
    );
    await fromMenu(vr, 'profile');
    await shows(vr, /No games yet/);
  }, 300_000);

  test('is found by its link unless private, comes back by its key, and is downloaded and deleted', async () => {
    hall.expectErrors(/status of 40[34]/);
    const own = await hall.visitor({ bare: true });
    await own.read(() => window.minohall.settings.update({ name: '<b>Ada</b>' }));
    const score = (await playOnKeys(own)).toLocaleString('en');
    const playerId = await idOf(own);
    const other = await hall.visitor({ bare: true, query: `player=${playerId.toUpperCase()}).` });
    await shows(other, RegExp(`<b>Ada</b>.*#1 of 1.*${score}`));
    await chooseAll(other, 'best.0', 'replay');
    await other.doing('replay');

    await fromMenu(own, 'profile', 'private');
    await shows(own, /only your devices/);
    await other.page.goto(`${hall.server.url}/?probe&resolution=0.25&player=${playerId}`);
    await other.arrived();
    await shows(other, /keeps their profile private/);

    await fromMenu(own, 'devices', 'recovery', 'make');
    const keyFile = `${await downloadBy(own, 'save')}`;
    await own.read(() => (localStorage.clear(), sessionStorage.clear()));
    await own.page.reload();
    await own.arrived();
    await fromMenu(own, 'devices', 'restore');
    await own.answer(keyFile);
    await own.until(
      (id) => window.minohall.roster.me?.playerId === id && window.minohall.roster.me.name === '<b>Ada</b>',
      playerId,
    );

    await fromMenu(own, 'devices', 'data');
    expect(Object.keys(unzipSync(await downloadBy(own, 'download')))).toEqual([
      'player.json',
      'games.json',
      expect.stringMatching(/^replays.*marathon/),
    ]);
    await chooseAll(own, 'delete', 'confirm');
    await own.until(
      () => window.minohall.connection.online && /^Guest/.test(window.minohall.roster.me?.name),
    );
    expect((await send(`${hall.server.url}/api/players/${playerId}`)).status).toBe(404);
    await fromMenu(own, 'scores');
    await shows(own, /No scores yet/);
  });
});
