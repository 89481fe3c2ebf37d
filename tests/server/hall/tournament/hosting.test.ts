import { describe, expect, it } from 'vitest';
import { LONGEST_TRY } from '../../../../server/hall/tournament/try-bout.ts';
import { FakeHall } from '../fake-hall.ts';
import { bracketHeardBy, callFor, sampleName } from '../../../support/tournament-night.ts';
import { Evening } from './evening.ts';

const namesIn = ({ bracket }) => bracket.competitors.map(({ name }) => name);
const names = (...indexes) => indexes.map(sampleName);

async function signingUp(people, plan = {}) {
  const evening = new Evening(people);
  evening.people.forEach(
    ({ secret }, index) => index % 2 && evening.fake.tournaments.ratings.set(secret, 1400 + 100 * index),
  );
  evening.host.send('planTournament', plan);
  for (const person of evening.people) person.send('signUp');
  await evening.pass(200);
  return evening;
}

describe('before the start', () => {
  it("is for a private hall's hosts to plan", async () => {
    const evening = await signingUp(2, { title: '  Friday\u202e\n cup ' });
    const [stranger, guest] = [new FakeHall().join(), evening.people[1]];
    stranger.send('planTournament', {});
    stranger.send('signUp');
    guest.send('startTournament');
    evening.host.send('planTournament', { fillTo: 65 });
    expect([stranger.notices, guest.notices]).toEqual([['refused', 'tournamentClosed'], ['refused']]);
    expect(evening.host.last('notice').detail).toMatch(/^planTournament: fillTo/);
    expect(evening.bracket.plan.title).toBe('Friday cup');
  });

  it('seeds by rating, with the unrated as newcomers; then by hand', async () => {
    const evening = await signingUp(4);
    expect(namesIn(evening)).toEqual(names(3, 0, 1, 2));
    evening.host.send('moveSeed', { competitor: 3, seed: 1 });
    await evening.pass(100);
    expect([namesIn(evening), evening.bracket.plan.seeding]).toEqual([names(2, 3, 0, 1), 'hand']);
  });

  it('draws lots at the start', async () => {
    const evening = await signingUp(8, { seeding: 'lot' });
    const before = namesIn(evening);
    evening.host.send('startTournament');
    await evening.until(() => evening.bracket.phase === 'running');
    expect(namesIn(evening)).not.toEqual(before);
    expect(namesIn(evening).sort()).toEqual(before.sort());
  });

  it('starts without those who have not checked in, once however often it is pressed', async () => {
    const evening = await signingUp(4, { seeding: 'hand' });
    const { host, people } = evening;
    host.send('openCheckIn');
    host.send('checkIn');
    host.send('startTournament');
    expect(host.notices).toEqual(['tooFewCompetitors']);
    host.send('enterCompetitor', { player: people[2].netId });
    people[3].send('withdraw');
    evening.arrive().send('signUp');
    for (let presses = 0; presses < 2; presses++) host.send('startTournament');
    await evening.until(() => evening.bracket.phase === 'running');
    host.send('startTournament');
    people[1].send('signUp');
    await evening.pass(100);
    expect(namesIn(evening)).toEqual(names(0, 2, 4));
    expect([host.notices.length, people[1].notices]).toEqual([1, ['tournamentClosed']]);
  });

  it('follows a new name, and keeps one entry for two players who are linked', async () => {
    const evening = await signingUp(3, { seeding: 'hand' });
    const [, heir, former] = evening.people;
    evening.host.send('profile', { name: 'Renamed', colour: 2, device: 'pad' });
    const identity = {
      playerHash: heir.secret,
      deviceHashes: [heir.secret, former.secret],
      formerHashes: [former.secret],
    };
    evening.fake.ask(Object.assign(heir, { identity }));
    await evening.pass(3000);
    expect(evening.bracket.competitors.map(({ tag }) => tag)).toEqual([
      evening.host.player.tag,
      heir.player.tag,
    ]);
    expect(namesIn(evening)[0]).toBe('Renamed');
  });
});

describe("a host's hand", () => {
  it('lets everybody go in a break, a set after its round, and calls them afresh', async () => {
    const evening = await Evening.started(4, { firstTo: [2, 2, 2, 2], wait: 20 });
    const { host, people } = evening;
    evening.stayAway(1);
    await evening.untilPlaying();
    host.send('pauseTournament', { paused: true });
    await evening.pass(120_000);
    expect([evening.calls, host.entities('board'), evening.bracket.fixtures[0].wins]).toEqual([
      [],
      [],
      [1, 0],
    ]);
    host.send('pauseTournament', { paused: false });
    await evening.until(() => evening.calls.length === 2);
    for (const person of people)
      expect(callFor(person)).toMatchObject({ phase: 'calling', endsAt: evening.fake.now + 20_000 });
    await evening.untilOver();
    expect(evening.bracket.fixtures[0]).toMatchObject({ decision: 'played', wins: [2, 0] });
  });

  it('costs nobody their set for walking off once a break is called', async () => {
    const evening = await Evening.started(2, { firstTo: [2, 2, 2, 2] });
    await evening.untilPlaying();
    evening.host.send('pauseTournament', { paused: true });
    evening.host.send('stand');
    await evening.pass(200);
    expect([evening.calls, evening.bracket.fixtures[0]]).toMatchObject([
      [],
      { state: 'ready', wins: [0, 1] },
    ]);
  });

  it.each(['replayFixture', 'correctResult'])('pardons a no-show by %s', async (request) => {
    const evening = await Evening.started(4, { format: 'roundRobin', wait: 10 });
    const missed = () => evening.bracket.fixtures.find(({ decision }) => decision === 'noShow');
    evening.stayAway(3);
    await evening.until(missed);
    evening.host.send(request, { fixture: missed().id, wins: [1, 0] });
    await evening.pass(200);
    await evening.until(missed);
    expect(evening.bracket.competitors[3].withdrawn).toBeNull();
  });

  it('corrects a result, which calls off the set that depended on it', async () => {
    const evening = await Evening.started(3);
    const { host, people } = evening;
    await evening.untilPlaying();
    host.send('correctResult', { fixture: 2, wins: [0, 1] });
    expect([evening.calls, people[1].board]).toEqual([[], undefined]);
    await evening.untilOver();
    expect(evening.bracket.fixtures.slice(1)).toMatchObject([
      { decision: 'corrected', winner: 3, replayId: expect.any(String) },
      { decision: 'played', sides: [1, 3], wins: [1, 0] },
    ]);
  });

  it('has a set replayed from nil, while it is on or after the end', async () => {
    const evening = await Evening.started(2, { firstTo: [2, 2, 2, 2] });
    const { host } = evening;
    await evening.until(() => evening.bracket.fixtures[0].wins[0] === 1);
    host.send('replayFixture', { fixture: 1 });
    await evening.untilPlaying();
    expect(host.entities('set')).toMatchObject([{ round: 1 }]);
    await evening.untilOver();
    host.send('replayFixture', { fixture: 1 });
    await evening.pass(200);
    expect([evening.heard.phase, evening.calls.length, host.entities('statue')]).toEqual(['running', 1, []]);
  });

  it('disqualifies in mid-set, and keeps the rounds that were played', async () => {
    const evening = await Evening.started(2, { firstTo: [3, 3, 3, 3] });
    await evening.until(() => evening.bracket.fixtures[0].wins[0] === 1);
    evening.host.send('disqualify', { competitor: 1, out: true });
    await evening.untilOver();
    const { fixtures, champion } = evening.bracket;
    expect([champion, fixtures[0].decision]).toEqual([2, 'forfeit']);
    expect(evening.fake.tournaments.replays.has(fixtures[0].replayId)).toBe(true);
    evening.host.send('replayFixture', { fixture: 1 });
    expect(evening.host.notices).toEqual(['competitorIsOut']);
  });

  it('gives a latecomer a bye that is still open, and refuses one when there is none', async () => {
    const evening = await Evening.started(3);
    const { host } = evening;
    await evening.untilPlaying(evening.people[1]);
    for (const late of [evening.arrive(), evening.arrive()]) {
      host.send('enterCompetitor', { player: late.netId });
      await evening.pass(200);
    }
    expect([evening.bracket.fixtures[0].sides, host.notices]).toEqual([[1, 4], ['noRoomForLatecomer']]);
    await evening.untilOver();
    expect(evening.heard).toEqual(evening.bracket);
  });

  it('keeps the statue and the link of one tournament while the next is played or cancelled', async () => {
    const evening = await Evening.started(2, { title: 'First' });
    const { host } = evening;
    await evening.untilOver();
    const { id } = evening.bracket;
    host.send('planTournament', { title: 'Second' });
    host.send('cancelTournament');
    await evening.pass(200);
    const newcomer = evening.arrive();
    expect(bracketHeardBy(newcomer)).toMatchObject({ phase: 'cancelled', competitors: [], champion: null });
    expect(newcomer.last('pastTournaments')).toMatchObject([{ id, title: 'First' }]);
    expect(newcomer.entities('statue')).toMatchObject([{ tournament: id, title: 'First' }]);
  });
});

describe('a contest', () => {
  it('gives everybody the same pieces in each try, and ranks by the best, outside the tables', async () => {
    const evening = await Evening.started(3, { format: 'sprint', tries: 2, wait: 10 });
    const { people, attendees, fake } = evening;
    attendees[0].loses = ({ round }) => round === 2;
    Object.assign(attendees[1], { pace: 400 });
    evening.stayAway(2);
    await evening.untilOver();
    const [first, second] = people.map((person) => person.heard('game').map(({ options }) => options.seed));
    expect([first, new Set(first).size]).toEqual([second, 2]);
    const { standings, tries } = evening.bracket;
    expect(standings.map(({ competitor }) => competitor)).toEqual([2, 1, 3]);
    const marksOf = (id) => tries.filter(({ competitor }) => competitor === id).map(({ mark }) => mark);
    expect([marksOf(1), marksOf(3)]).toEqual([
      [people[0].heard('result')[0].time, null],
      [null, null],
    ]);
    expect(standings[0].best).toBe(Math.min(...marksOf(2)));
    expect([fake.saved.length, fake.tournaments.replays.size]).toEqual([0, 4]);
    expect(JSON.stringify(people[2].inbox)).not.toContain(String(first[0]));
  });

  it('ends a sprint that would keep everybody waiting', async () => {
    const evening = await Evening.started(2, { format: 'sprint', tries: 1 });
    evening.attendees[0].pace = 10_000;
    await evening.untilOver();
    expect(evening.bracket.tries.at(-1)).toMatchObject({ competitor: 1, mark: null, decision: 'played' });
    expect(evening.host.last('result').time - LONGEST_TRY).toBeLessThan(1500);
    expect(evening.host.last('result').outcome).toBe('stopped');
  });

  it('takes turns at the cabinets, and lets a host give a try back or correct it', async () => {
    const evening = await Evening.started(9, { format: 'ultra', tries: 1 });
    const { host, attendees } = evening;
    for (const attendee of attendees) attendee.loses = () => true;
    expect(evening.calls).toHaveLength(8);
    await evening.untilOver();
    expect(evening.bracket.tries).toHaveLength(9);
    host.send('correctTry', { competitor: 5, number: 1, mark: 99_000 });
    await evening.pass(200);
    expect(evening.heard).toEqual(evening.bracket);
    host.send('correctTry', { competitor: 1, number: 1, mark: 'again' });
    await evening.until(() => callFor(host));
    expect(evening.heard.tries).toHaveLength(8);
    await evening.untilOver();
    expect(evening.bracket.champion).toBe(5);
    expect(evening.heard).toEqual(evening.bracket);
  });
});
