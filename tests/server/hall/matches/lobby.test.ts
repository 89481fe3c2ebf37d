import { describe, expect, it } from 'vitest';
import { FakeHall } from '../fake-hall.ts';
import { begin, begun, gather, loseRound, places, setOf } from './gather.ts';

const matchOf = (player) => player.entities('match').find(({ netId }) => netId === player.board.match);
const botsIn = (player) => player.entities('player').filter(({ device }) => device === 'bot');

describe('the owner', () => {
  it.each([
    ['setTerms', () => ({ firstTo: 9 })],
    ['setFooting', (ada) => ({ player: ada.netId, multiplier: 0.5 })],
    ['setFooting', (_, bo) => ({ player: bo.netId, multiplier: 4 })],
    ['addBot', () => ({ strength: 'easy' })],
    ['removeEntrant', (ada) => ({ player: ada.netId })],
    ['startSet', () => null],
  ])('alone may send %s', (type, payloadOf) => {
    const fake = new FakeHall();
    const [ada, bo] = gather(fake, 2);
    const before = fake.hall.state.toJSON();
    bo.send(type, payloadOf(ada, bo));
    expect([bo.notices, fake.hall.state.toJSON()]).toEqual([['notOwner'], before]);
  });

  it('is followed by another person, never by a bot', () => {
    const [ada, bo] = gather(new FakeHall(), 2);
    ada.send('addBot', { strength: 'easy' });
    ada.send('leaveMatch');
    expect(matchOf(bo).owner).toBe(bo.netId);
  });

  it('cannot change the terms under somebody who is ready, nor in a set', () => {
    const fake = new FakeHall();
    const [ada, bo] = gather(fake, 2);
    bo.ready();
    ada.send('setTerms', { firstTo: 1, open: false });
    expect(bo.board.ready).toBe(true);
    ada.send('setTerms', { rules: 'league' });
    expect([bo.board.ready, bo.board.rules]).toEqual([false, 'league']);
    begin(fake, [ada, bo]);
    ada.send('setTerms', { firstTo: 5 });
    ada.send('setFooting', { player: bo.netId, multiplier: 0.25 });
    ada.send('removeEntrant', { player: bo.netId });
    expect([ada.notices, matchOf(ada).firstTo, bo.board.multiplier]).toEqual([
      Array(3).fill('setIsOn'),
      1,
      1,
    ]);
  });

  it('may keep strangers out, and take people and bots out', () => {
    const fake = new FakeHall();
    const [ada, bo] = gather(fake, 2);
    ada.send('addBot', { strength: 'easy' });
    ada.send('setTerms', { open: false });
    for (const { netId: player } of [...botsIn(ada), bo, bo]) ada.send('removeEntrant', { player });
    bo.send('joinMatch', { match: ada.board.match });
    expect([botsIn(ada), ada.notices, bo.notices]).toEqual([[], [], ['removedFromMatch', 'byInvitation']]);
    expect([bo.board.match, bo.player.cabinet]).toEqual([0, 4]);
  });

  it('may start without somebody who is not ready, who plays from the next set', () => {
    const fake = new FakeHall();
    const [ada, bo, cy] = gather(fake, 3, { firstTo: 2 });
    ada.ready();
    ada.send('startSet');
    bo.ready();
    fake.pass(60_000);
    expect([ada.notices, setOf(ada)]).toEqual([['needsRival'], undefined]);
    for (let click = 0; click < 2; click++) ada.send('startSet');
    cy.ready();
    fake.pass(3050);
    loseRound(fake, bo);
    expect([ada, bo, cy].map(({ board }) => board.phase)).toEqual(['playing', 'playing', 'choosing']);
    loseRound(fake, bo);
    begin(fake, [ada, bo]);
    expect([ada.notices, cy.board.phase]).toEqual([['needsRival'], 'playing']);
  });
});

it('somebody who never readies gives way to the queue, though a set goes on round them', () => {
  const fake = new FakeHall();
  const [ada, idle, ...others] = gather(fake, 8);
  for (const player of [ada, ...others]) player.ready();
  ada.send('startSet');
  const waiter = fake.seated();
  fake.pass(45_100);
  expect([idle.notices, waiter.player.cabinet]).toEqual([['idleWarning', 'stoodUpIdle'], 4]);
});

it('a handicap is on the board for all to see, and in that game alone', () => {
  const fake = new FakeHall();
  const [ada, bo, cy] = gather(fake, 3, { speedCap: 2 });
  ada.send('setFooting', { player: bo.netId, multiplier: 0.5, speedCap: 1 });
  ada.send('setFooting', { player: cy.netId, speedCap: 3 });
  begin(fake, [ada, bo, cy]);
  const limits = [ada, bo, cy].map((player) => player.last('game').options);
  expect(limits.map(({ speedCap, garbageMultiplier }) => [speedCap, garbageMultiplier])).toEqual([
    [2, undefined],
    [1, 0.5],
    [2, undefined],
  ]);
  expect(bo.board).toMatchObject({ multiplier: 0.5, speedCap: 1 });
  bo.send('leaveMatch');
  expect(bo.board).toMatchObject({ multiplier: 1, speedCap: 0 });
});

describe('teams', () => {
  const teamsOf = (...players) => players.map(({ board }) => board.team);

  it('fill evenly, may be changed by their members, and must both have somebody', () => {
    const fake = new FakeHall();
    const [ada, bo, cy] = gather(fake, 3, { teams: true });
    expect(teamsOf(ada, bo, cy)).toEqual([1, 2, 1]);
    bo.send('setFooting', { player: bo.netId, team: 1 });
    begin(fake, [ada, bo, cy]);
    expect([teamsOf(ada, bo, cy), setOf(ada)]).toEqual([[1, 1, 1], undefined]);
    ada.send('setTerms', { teams: false });
    expect(teamsOf(ada, bo, cy)).toEqual([0, 0, 0]);
  });

  it('attack only the other, and share the place that their last member earns', () => {
    const [fake, ada, bo, cy, di] = begun(4, { teams: true });
    fake.topOut(cy);
    fake.pass(100);
    expect(places(ada, bo, cy, di)).toEqual([0, 0, 0, 0]);
    fake.passUntil(() => setOf(ada).phase === 'over', [ada]);
    expect(new Set(ada.heard('attack').map(({ to }) => to))).toEqual(
      new Set([bo.board.cabinet, di.board.cabinet]),
    );
    expect([places(ada, bo, cy, di), cy.board.wins]).toEqual([[1, 2, 1, 2], 1]);
  });
});
