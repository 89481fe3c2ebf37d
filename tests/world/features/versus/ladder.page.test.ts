import { expect, test, vi } from 'vitest';
import { LADDER } from '../../../../engine/brain/ladder.ts';
import { GuestBots } from '../../../../server/bots/guests/guest-bots.ts';
import { badgeOf } from '../../../../world/cabinet/words/notice.ts';
import { setLanguage } from '../../../../world/text/translate.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();
const nameOf = (level) => LADDER[level].name;

async function openLadder(page) {
  page.press('bots');
  await vi.dynamicImportSettled();
  await world.passUntil(() => !page.menu.isWaiting);
}

async function inLobby() {
  const page = await world.seated();
  page.connection.send('openMatch', { firstTo: 1 });
  await world.pass(100);
  return page;
}

async function add(page, ...ids) {
  await openLadder(page);
  page.press(...ids);
  await world.pass(100);
}

test('the ladder marks the bots that one has beaten, and offers the one above the highest', async () => {
  const page = await inLobby();
  const botWins = [{ level: 1 }, { level: 3 }];
  world.api[`/api/players/${page.roster.me.playerId}`] = { botWins, highestWin: botWins[1] };
  await openLadder(page);
  const remarks = page.items.filter(({ lead }) => lead).map(({ remark = '' }) => remark);
  expect(remarks).toEqual(['Beaten', '', 'Beaten', '', '', '', '', '', '', '']);
  page.strike('Enter');
  await world.pass(100);
  expect(page.text).toContain(`${nameOf(4)} Bot, level 4`);
});

test('a bot can be added though the record is out of reach, and the lobby says what a win would count for', async () => {
  const page = await inLobby();
  await add(page, 'bot.10');
  expect(page.text).toContain(`you beat ${nameOf(10)}, level 10`);
  page.connection.send('setTerms', { speedCap: 1 });
  await world.pass(100);
  expect(page.text).toContain('it does not count as beaten');
  await add(page, 'bot.10');
  expect(page.text).toMatch(new RegExp(`${nameOf(10)} B.*only one on one`));
});

test('a first win is told on the result, which offers the rung above in its place', async () => {
  const page = await inLobby();
  await add(page, 'bot.2');
  page.press('ready');
  await world.pass(4000);
  [...world.fake.hall.cabinets.seats.values()].find(({ sitter }) => sitter.player.level).end('lost');
  await world.passUntil(() => page.activity === 'lobby');
  await world.pass(100);
  expect(page.text).toContain(`Your first win over ${nameOf(2)}, level 2!`);
  page.press('nextBot');
  await world.pass(100);
  expect(page.items.filter(({ lead }) => lead).map(({ label }) => label)).toEqual(['Ada', nameOf(3)]);
});

test("the server's guest bots are offered, and labelled in either language", async () => {
  const guests = new GuestBots(new Map([['Rival', 'exit 1']]), null);
  guests.close();
  world.fake.environment.services.guests = guests;
  const page = await inLobby();
  await add(page, 'guests', 'guest.0');
  expect(badgeOf(page.boards.shownAt(4))).toBe('GUEST BOT');
  expect(page.text).toContain('Rival (guest) Guest bot');
  setLanguage('ja');
  expect(page.text).toContain('Rival（ゲスト） ゲストボット');
});
