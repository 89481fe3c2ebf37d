import { expect, test } from 'vitest';
import { SEAT_HOLD } from '../../../../server/protocol/limits.ts';
import { FakeHall } from '../fake-hall.ts';
import { begin, gather, loseRound, setOf } from './gather.ts';

const settled = () => new Promise(setImmediate);

function chosen(terms = {}, count = 2) {
  const fake = new FakeHall();
  const players = gather(fake, count, { rules: 'league', ...terms });
  for (const player of players) player.send('chooseRated', { rated: true });
  return [fake, ...players];
}

test('a set that both have chosen is rated, and they hear both changes and the hall that there are some', async () => {
  const [fake, ada, bo] = chosen();
  const onlooker = fake.join();
  begin(fake, [ada, bo]);
  bo.send('chooseRated', { rated: false });
  await settled();
  loseRound(fake, bo);
  await settled();
  expect(bo.notices).toEqual(['setIsOn']);
  const contenders = [
    { deviceHash: ada.secret, place: 1, wins: 1 },
    { deviceHash: bo.secret, knownAs: bo.secret, effort: { keys: 1 } },
  ];
  expect(fake.sets).toMatchObject([{ rated: true, contenders }]);
  expect(bo.last('setStored').ratings).toMatchObject({ own: { after: 1337.7 }, rival: { after: 1662.3 } });
  expect(onlooker.heard('rated')).toHaveLength(1);
});

test.each([
  ['one has not chosen it', {}, (_, bo) => bo.send('chooseRated', { rated: false })],
  ['the rules are classic', { rules: 'classic' }],
  ['the match has a speed cap', { speedCap: 3 }],
  ['one has a speed cap', {}, (ada, bo) => ada.send('setFooting', { player: bo.netId, speedCap: 3 })],
  ['one has a multiplier', {}, (ada) => ada.send('setFooting', { player: ada.netId, multiplier: 2 })],
  ['a bot plays too', {}, (ada) => ada.send('addBot', { strength: 'easy' })],
  ['they are one player', {}, (ada, bo) => (bo.player.tag = ada.player.tag)],
  [
    'one has left and come back',
    {},
    (ada, bo) => (bo.send('leaveMatch'), bo.send('joinMatch', { match: ada.board.match })),
  ],
])('a set is not rated if %s', (_, terms, change = () => {}) => {
  const [fake, ada, bo] = chosen(terms);
  change(ada, bo);
  begin(fake, [ada, bo]);
  expect(setOf(ada)).toMatchObject({ phase: 'round', rated: false });
});

test('nobody stays ready for a set that has just become rated or unrated', () => {
  const [fake, ada, bo] = chosen();
  for (const rated of [false, true]) {
    ada.ready();
    bo.send('chooseRated', { rated });
    bo.ready();
    fake.pass(100);
    expect([ada.board.ready, setOf(ada)]).toEqual([false, undefined]);
    bo.ready(false);
  }
});

test.each([
  ['leaves the match', (_, bo) => bo.send('leaveMatch')],
  ['stands up', (_, bo) => bo.send('stand')],
  ['leaves the hall', (fake, bo) => fake.hall.leave(bo.person)],
  ['drops and stays away', (fake, bo, ada) => (fake.drop(bo), fake.pass(SEAT_HOLD + 100, [ada]))],
])('somebody who is ahead and %s loses', async (_, leave) => {
  const [fake, ada, bo] = chosen({ firstTo: 15 });
  begin(fake, [ada, bo]);
  for (let round = 0; round < 3; round++) loseRound(fake, ada);
  leave(fake, bo, ada);
  await settled();
  expect(fake.sets).toMatchObject([{ rated: true, contenders: [{ place: 1 }, { place: 2 }] }]);
});

test('leaving in the first countdown loses too, and so does a loser whose share of games is spent', async () => {
  const [fake, ada, bo] = chosen();
  for (const player of [ada, bo]) player.ready();
  fake.pass(100);
  bo.send('leaveMatch');
  bo.send('joinMatch', { match: ada.board.match });
  bo.send('chooseRated', { rated: true });
  begin(fake, [ada, bo]);
  bo.person.share.charge('storedGames', 1000);
  loseRound(fake, bo);
  await settled();
  const lost = { rated: true, replay: null, contenders: [{ place: 1 }, { place: 2 }] };
  expect(fake.sets).toMatchObject([lost, lost]);
});

test('a set that a shutdown ends is kept, and changes no rating', async () => {
  const [fake, ada, bo] = chosen({ firstTo: 2 });
  begin(fake, [ada, bo]);
  loseRound(fake, bo);
  await fake.hall.close();
  expect(fake.sets).toMatchObject([{ rated: false, contenders: [{ place: 0, wins: 1 }, { place: 0 }] }]);
});

test("a host cannot remove their rival from a rated set, and another host's removal voids it", async () => {
  const fake = new FakeHall().openPrivate();
  const players = gather(fake, 2, { rules: 'league' });
  const [ada, bo] = players;
  const owner = fake.join({ host: true });
  owner.send('coHost', { tag: ada.player.tag, named: true });
  for (const player of players) player.send('chooseRated', { rated: true });
  begin(fake, players);
  const secondTab = fake.join({ secret: ada.secret });
  for (const host of [ada, secondTab]) host.send('remove', { player: bo.netId });
  expect([ada.notices, secondTab.notices, bo.closeCode]).toEqual([['ratedRival'], ['ratedRival'], null]);
  ada.tap('left');
  fake.pass(1100);
  owner.send('remove', { player: bo.netId });
  await settled();
  expect(fake.sets).toMatchObject([{ rated: false }]);
});
