import { describe, expect, it } from 'vitest';
import { LINGER } from '../../../../server/hall/stage/main-stage.ts';
import { callFor } from '../../../support/tournament-night.ts';
import { FakeHall } from '../fake-hall.ts';
import { begin, begun, gather, isOver, loseRound } from '../matches/gather.ts';
import { Evening } from '../tournament/evening.ts';

const stageOf = (visitor) => visitor.entities('stage')[0];
const shownTo = (visitor) => [stageOf(visitor).left, stageOf(visitor).right];
const cabinetsOf = (...players) => players.map(({ board }) => board.cabinet).sort();
const LOOK = 300;

describe('the main stage, left to itself', () => {
  it('is empty in an empty hall, takes a bot’s game, and gives it up for a person’s', () => {
    expect(shownTo(new FakeHall().seated())).toEqual([-1, -1]);
    const fake = new FakeHall({ bots: 1 });
    const ada = fake.join();
    fake.passUntil(() => stageOf(ada).left >= 0);
    expect(shownTo(ada)).toEqual([ada.entities('board')[0].cabinet, -1]);
    const bo = fake.playing();
    fake.pass(LOOK);
    expect(shownTo(ada)).toEqual([bo.board.cabinet, -1]);
  });

  it('stays with a game that is overtaken, and on its result for a while', () => {
    const fake = new FakeHall();
    const ada = fake.playing();
    fake.pass(LOOK);
    const bo = fake.playing();
    fake.passUntil(() => bo.board.score > ada.board.score + 100, [bo]);
    ada.send('quit');
    fake.pass(LINGER - 2 * LOOK, [bo]);
    expect(shownTo(ada)).toEqual([ada.board.cabinet, -1]);
    fake.pass(3 * LOOK, [bo]);
    expect(shownTo(ada)).toEqual([bo.board.cabinet, -1]);
  });

  it('does not linger at a cabinet that its player has left', () => {
    const fake = new FakeHall();
    const ada = fake.playing();
    fake.pass(LOOK);
    ada.send('stand');
    fake.pass(LOOK);
    expect(shownTo(ada)).toEqual([-1, -1]);
  });

  it('leaves a game for a set, and stays with that through its rounds while another begins', () => {
    const fake = new FakeHall();
    fake.playing();
    const [[ada, bo], others] = [gather(fake, 2, { firstTo: 2 }), gather(fake, 2, { firstTo: 5 })];
    begin(fake, [ada, bo]);
    begin(fake, others);
    bo.send('quit');
    fake.passUntil(() => ada.board.wins === 1 && ada.board.phase === 'playing', others);
    expect([shownTo(ada), stageOf(ada).match]).toEqual([cabinetsOf(ada, bo), ada.board.match]);
    bo.send('quit');
    fake.pass(LINGER + 3 * LOOK, others);
    expect(shownTo(ada)).toEqual(cabinetsOf(...others));
  });

  it('prefers a set between people to one against a bot', () => {
    const fake = new FakeHall();
    const [[cy], [ada, bo]] = [gather(fake, 1), gather(fake, 2)];
    cy.send('addBot', { level: 1 });
    begin(fake, [cy, ada, bo]);
    expect(cy.board.phase).toBe('playing');
    expect(shownTo(ada)).toEqual(cabinetsOf(ada, bo));
  });

  it('replaces whoever is knocked out of a larger match, and the other keeps their side', () => {
    const [fake, ...players] = begun(3);
    const at = (cabinet) => players.find(({ board }) => board.cabinet === cabinet);
    const [left, right] = shownTo(players[0]).map(at);
    const third = players.find((player) => player !== left && player !== right);
    fake.topOut(left);
    fake.passUntil(() => left.board.place > 0);
    fake.pass(LOOK);
    expect(shownTo(left)).toEqual([third.board.cabinet, right.board.cabinet]);
  });
});

describe('a host’s choice', () => {
  function twoGames() {
    const fake = new FakeHall().openPrivate();
    const host = fake.playing({}, { host: true });
    fake.pass(LOOK);
    return { fake, host, guest: fake.playing() };
  }

  it('holds even against a set, until it is given back', () => {
    const { fake, host, guest } = twoGames();
    host.send('feature', { cabinet: guest.board.cabinet });
    const pair = gather(fake, 2);
    begin(fake, pair);
    expect([shownTo(host), stageOf(host).chosen]).toEqual([[guest.board.cabinet, -1], true]);
    host.send('feature', { cabinet: null });
    expect([shownTo(host), stageOf(host).chosen]).toEqual([cabinetsOf(...pair), false]);
  });

  it('brings on a whole set, and lapses at its end', () => {
    const { fake, host } = twoGames();
    const [first, second] = [gather(fake, 2), gather(fake, 2)];
    for (const pair of [first, second]) begin(fake, pair);
    host.send('feature', { cabinet: second[1].board.cabinet });
    expect(shownTo(host)).toEqual(cabinetsOf(...second));
    loseRound(fake, second[0]);
    fake.passUntil(isOver(second[0]));
    fake.pass(LINGER + LOOK);
    expect([shownTo(host), stageOf(host).chosen]).toEqual([cabinetsOf(...first), false]);
  });

  it('is refused from a guest, and for a cabinet where nothing is played', () => {
    const { host, guest } = twoGames();
    guest.send('feature', { cabinet: guest.board.cabinet });
    host.send('feature', { cabinet: 0 });
    expect(guest.last('notice').detail).toMatch(/only a private hall's host/);
    expect(host.last('notice').detail).toMatch(/nothing is being played at cabinet 0/);
    expect([shownTo(host), stageOf(host).chosen]).toEqual([[host.board.cabinet, -1], false]);
  });
});

describe('in a tournament', () => {
  it('shows a call that waits, until a set is being played', async () => {
    const evening = await Evening.started(4);
    const [waiting, other] = evening.calls;
    const isIn = (call) => (person) => callFor(person) === call;
    evening.stayAway(0, 1, 2, 3);
    await evening.pass(LOOK);
    expect(stageOf(evening.host).call).toBe(waiting.netId);
    for (const attendee of evening.attendees) attendee.comes = () => isIn(other)(attendee.visitor);
    await evening.untilPlaying(evening.people.find(isIn(other)));
    expect(stageOf(evening.host)).toMatchObject({ call: other.netId, match: other.match });
    expect(shownTo(evening.host)).toEqual(other.sides.map(({ cabinet }) => cabinet));
  });

  it('never leaves a set that is on, and ends with the final', async () => {
    const evening = await Evening.started(7, { format: 'double' });
    const seen = [];
    await evening.until(() => {
      const [call, last] = [
        evening.calls.find(({ netId }) => netId === stageOf(evening.host).call),
        seen.at(-1),
      ];
      if (call && call !== last) {
        expect(evening.calls.includes(last) && last.phase).toBeOneOf([false, 'calling']);
        seen.push(call);
      }
      return evening.bracket.phase === 'over';
    });
    expect([seen.length > 4, seen.at(-1).part]).toEqual([true, 'final']);
  });

  it('shows two of a contest’s tries', async () => {
    const evening = await Evening.started(3, { format: 'sprint', tries: 1 });
    await evening.untilPlaying();
    const [cabinets, shown] = [cabinetsOf(...evening.people), shownTo(evening.host)];
    expect([new Set(shown).size, shown.every((cabinet) => cabinets.includes(cabinet))]).toEqual([2, true]);
    await evening.pass(5000);
    expect(shownTo(evening.host)).toEqual(shown);
  });
});
