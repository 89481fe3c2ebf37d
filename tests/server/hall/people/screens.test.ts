import { expect, it } from 'vitest';
import { MAX_PEOPLE, MAX_SCREENS } from '../../../../server/protocol/limits.ts';
import { FakeHall } from '../fake-hall.ts';

it("screens have places of their own, which take none of the people's and are not held", () => {
  const fake = new FakeHall();
  const screens = Array.from({ length: MAX_SCREENS }, () => fake.join({ screen: true }));
  expect(fake.ask(fake.outsider({ screen: true }))).toBe('full');
  const people = Array.from({ length: MAX_PEOPLE }, () => fake.join());
  expect([people.at(-1).closeCode, fake.hall.people.placesTaken]).toEqual([null, MAX_PEOPLE]);
  fake.drop(screens[0]);
  fake.pass(50);
  expect(fake.join({ screen: true }).player).toMatchObject({ screen: true, away: true });
});

it("a screen never comes into a person's place, by their device or their key, nor a person into a screen's", () => {
  const fake = new FakeHall();
  const ada = fake.playing();
  fake.drop(ada);
  const screen = fake.join({ screen: true, secret: ada.secret, key: ada.key });
  expect([screen.netId === ada.netId, screen.board, ada.player.away]).toEqual([false, undefined, true]);
  fake.connect(ada);
  expect([ada.board.phase, ada.player.screen, screen.closeCode]).toEqual(['playing', false, null]);
});

it("the owner's screen is no host, gives no name, hears no chat, and may only ping", () => {
  const fake = new FakeHall().openPrivate();
  const screen = fake.join({ screen: true, host: true, name: 'Lobby TV' });
  const requests = {
    sit: { cabinet: null },
    chat: { phrase: 'hello' },
    cheer: { cabinet: 0, kind: 'fire' },
    emote: { kind: 'wave' },
    voiceTicket: null,
    away: false,
    replaceInvite: null,
  };
  for (const request of Object.entries(requests)) screen.send(...request);
  screen.send('ping', 7);
  fake.pass(50);
  expect([screen.notices, screen.last('pong')[0]]).toEqual([Array(7).fill('refused'), 7]);
  expect([screen.player.host, screen.heard('hostLists'), fake.names]).toEqual([false, [], []]);
  const ada = fake.join();
  ada.send('chat', { phrase: 'hello' });
  expect([ada.heard('chat').length, screen.heard('chat').length]).toEqual([1, 0]);
});

it('a screen alone keeps the hall open and its bots playing', () => {
  const fake = new FakeHall({ bots: 2 });
  const screen = fake.join({ screen: true });
  fake.pass(1000);
  expect([fake.hall.isEmpty, screen.entities('board').length]).toEqual([false, 2]);
});
