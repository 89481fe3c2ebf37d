import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parseMatchReplay, winsAfter } from '../../engine/match-replay.ts';
import { chromiumPath, launchChromium } from '../support/chromium.ts';
import { startServerProcess } from '../support/cli.ts';
import { joinHall } from '../support/hall-client.ts';
import { PageVisitor } from '../support/page-visitor.ts';
import {
  Attendee,
  bracketHeardBy,
  comeBack,
  keepAttending,
  sampleName,
} from '../support/tournament-night.ts';
import { SITE } from './hall.ts';

const SCRIPTED = 11;
/** The ninth seed, who is not there when the first round is called. */
const LATE = 8;

const isFirstRound = ({ part, round }) => part === 'winners' && round === 1;
const bracketOn = (visitor) => visitor.read(() => window.minohall.programme.bracket);

async function openMenu(visitor, tab) {
  await visitor.page.click('#menu-button');
  await visitor.choose('tournament');
  if (tab) await visitor.choose(tab);
}

/** The name on each card of the standings, in their order. */
async function standingsOn({ page }, { competitors }) {
  const cards = page.locator('#menu [data-name^="competitor."]');
  await expect.poll(() => cards.count()).toBe(competitors.length);
  const texts = await cards.allInnerTexts();
  return texts.map((text) => competitors.find(({ name }) => text.includes(name))?.name);
}

/** The page's person answers their call and plays a round: by doing nothing, or by dropping every piece. */
async function playSet(visitor, loses) {
  await visitor.page.click('#call-yes');
  await visitor.doing('playing');
  const isPlaying = () => visitor.read(() => window.minohall.director.activity.name === 'playing');
  while (await isPlaying())
    await (loses ? visitor.page.keyboard.press('Space', { delay: 60 }) : visitor.frames(5));
  await visitor.until(() => window.minohall.seat.cabinet === null);
}

test.skipIf(!chromiumPath)(
  'eleven scripted clients and a browser finish a double elimination, through a no-show, a correction and kill -9',
  { timeout: 600_000 },
  async () => {
    let server = await startServerProcess({ site: SITE });
    const { url, port, data } = server;
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const host = await PageVisitor.open(browser, url, { bare: true });

    await openMenu(host);
    await host.choose('newPrivate');
    await host.until(() => window.minohall.roster.me?.host);
    const hall = { code: await host.read(() => window.minohall.connection.welcome.hall) };
    await host.choose('plan');
    // Double elimination; the two finals before the grand one go to two wins, and all else to one; a wait of 30 s.
    const dials = ['format.more', 'firstTo.0.less', 'firstTo.0.less', 'firstTo.2.less', 'firstTo.3.less'];
    for (const dial of [...dials, 'wait.less', 'wait.less', 'wait.less']) await host.choose(dial);
    await host.choose('openSignUp');
    await host.until(() => window.minohall.programme.bracket);

    const build = readFileSync(join(SITE, 'build.txt'), 'utf8').trim();
    const clients = [];
    for (let index = 0; index < SCRIPTED; index++) {
      const profile = { name: sampleName(index), colour: index % 8, device: 'keyboard' };
      clients.push(await joinHall(url, { build, hall, profile }));
      clients[index].send('signUp');
      await clients[index].roundTrip();
    }
    const screen = await joinHall(url, { build, hall, screen: true });
    const heard = () => bracketHeardBy(screen);
    const until = (condition) => screen.until(condition, 240_000);
    // The better seed wins, but for the page's person, who has their first set given to them.
    const attendees = clients.map((client, index) => {
      const loses = (call, rival) => {
        const rivalIndex = clients.findIndex(({ player }) => player?.tag === rival?.tag);
        return rivalIndex < 0 ? isFirstRound(call) : rivalIndex < index;
      };
      return new Attendee(client, { loses, comes: (call) => index !== LATE || !isFirstRound(call) });
    });
    onTestFinished(keepAttending(attendees));
    await host.choose('signUp');
    await host.answer('Organiser');
    await host.choose('openCheckIn');
    await host.choose('checkIn');
    for (const client of clients) client.send('checkIn');
    await until(() => heard().competitors.filter(({ checkedIn }) => checkedIn).length === SCRIPTED + 1);
    await host.choose('start');
    await host.choose('confirm');

    for (const loses of [false, true, true]) await playSet(host, loses);
    expect(heard().plan).toMatchObject({ format: 'double', firstTo: [1, 2, 1, 1], wait: 30 });
    expect(heard().fixtures.filter(({ decision }) => decision === 'noShow')).toMatchObject([
      { sides: [8, 9], winner: 8 },
    ]);

    // The first seed's win in the winners' third round is taken from them.
    const disputed = await until(() =>
      heard().fixtures.find(({ part, round, winner }) => part === 'winners' && round === 3 && winner === 1),
    );
    await openMenu(host, 'standings');
    for (const name of [
      'competitor.1',
      `fixture.${disputed.id}`,
      'correct',
      'winner.1',
      'saveResult',
      'confirm',
    ])
      await host.choose(name);
    await until(() => heard().fixtures[disputed.id - 1].winner === 4);

    const winnersFinal = () =>
      heard().fixtures.find(({ part, toFinal }) => part === 'winners' && toFinal === 1);
    await until(() => winnersFinal().state === 'ready' && winnersFinal().wins.includes(1));
    const before = heard();
    await server.kill('SIGKILL');
    server = await startServerProcess({ site: SITE, port, data });
    const json = async () => (await fetch(`${url}/api/tournaments/${before.id}`)).json();
    const survived = await json();
    expect(survived.revision).toBeGreaterThanOrEqual(before.revision);
    expect(survived.fixtures).toEqual(
      expect.arrayContaining(before.fixtures.filter(({ state }) => state === 'done')),
    );
    await Promise.all([screen, ...clients].map((client) => comeBack(client)));

    await until(() => heard().phase === 'over');
    const bracket = await json();
    const { competitors, standings, fixtures, champion } = bracket;
    // They came back through the losers' side, and so had to win the grand final twice.
    expect([champion, fixtures.at(-1).state]).toEqual([1, 'done']);
    const played = fixtures.filter(({ decision }) => decision === 'played');
    expect(played).toHaveLength(21);
    for (const { replayId, wins } of played)
      expect(
        winsAfter(parseMatchReplay(await (await fetch(`${url}/api/replays/${replayId}`)).json())),
      ).toEqual(wins);

    for (const client of [screen, ...clients])
      await expect.poll(() => bracketHeardBy(client)).toEqual(bracket);
    await expect.poll(() => bracketOn(host)).toEqual(bracket);
    expect(await host.read(() => window.minohall.programme.statue.name)).toBe(sampleName(0));
    const names = standings.map(({ competitor }) => competitors.find(({ id }) => id === competitor).name);
    await host.page.reload();
    await host.arrived();
    await openMenu(host, 'standings');
    expect(await standingsOn(host, bracket)).toEqual(names);
    const reader = await PageVisitor.open(browser, url, { bare: true, query: `tournament=${bracket.id}` });
    await reader.choose('standings');
    expect(await standingsOn(reader, bracket)).toEqual(names);
    const csv = await (await fetch(`${url}/api/tournaments/${bracket.id}/standings.csv`)).text();
    expect([...csv.matchAll(/^(\d+),"(.*?)"/gm)].map(([, place, name]) => [Number(place), name])).toEqual(
      standings.map(({ place }, index) => [place, names[index]]),
    );
    const isOutage = (error) => /ERR_CONNECTION|ERR_EMPTY_RESPONSE|WebSocket|1006/.test(error);
    expect([...host.errors.filter((error) => !isOutage(error)), ...reader.errors]).toEqual([]);
  },
);
