import { describe, expect, it } from 'vitest';
import { STALE_AFTER } from '../../../../server/hall/tournament/tournaments.ts';
import { SEAT_HOLD } from '../../../../server/protocol/limits.ts';
import { CLEARING_TIME } from '../../../../server/protocol/tournaments.ts';
import { answerCall, bracketHeardBy, callFor } from '../../../support/tournament-night.ts';
import { Evening } from './evening.ts';

const cabinetsOf = ({ sides }) => sides.map(({ cabinet }) => cabinet);
const firstFixture = (evening) => evening.bracket.fixtures[0];

describe('a tournament that runs itself', () => {
  it('plays four sets at once, side by side, and crowns a champion in the middle of the row', async () => {
    const evening = await Evening.started(8, {}, { bots: 3 });
    const screen = evening.fake.join({ screen: true });
    await evening.until(() => evening.calls.filter(({ phase }) => phase === 'playing').length === 4);
    expect(evening.calls.map(cabinetsOf).sort()).toEqual([
      [0, 1],
      [2, 3],
      [4, 5],
      [6, 7],
    ]);
    for (const person of evening.people) {
      const own = callFor(person).sides.find(({ tag }) => tag === person.player.tag);
      expect(person.board).toMatchObject({ cabinet: own.cabinet, match: callFor(person).match });
    }
    await evening.until(() => evening.calls.some(({ toFinal }) => toFinal === 0));
    expect(evening.calls.map(cabinetsOf)).toEqual([[3, 4]]);
    await evening.untilOver();

    const { bracket, host, fake } = evening;
    expect(bracket.champion).toBe(1);
    expect(bracket.standings.map(({ place }) => place)).toEqual([1, 2, 3, 3, 5, 5, 5, 5]);
    expect(bracket.fixtures.map(({ replayId }) => fake.tournaments.replays.has(replayId))).toEqual(
      Array(7).fill(true),
    );
    for (const listener of [...evening.people, screen]) expect(bracketHeardBy(listener)).toEqual(bracket);
    expect(host.entities('statue')).toMatchObject([
      { name: 'tspin_toast', tag: host.player.tag, tournament: bracket.id },
    ]);
    expect([host.entities('match'), host.entities('set'), [...fake.hall.cabinets.kept]]).toEqual([
      [],
      [],
      [],
    ]);
    expect(evening.people.flatMap(({ notices }) => notices)).toEqual([]);
  });

  it('gives each round its own set length', async () => {
    const evening = await Evening.started(3, { firstTo: [3, 2, 1, 1] });
    await evening.untilOver();
    expect(evening.bracket.fixtures.map(({ state, wins }) => [state, Math.max(...wins)])).toEqual([
      ['skipped', 0],
      ['done', 2],
      ['done', 3],
    ]);
  });

  it('forfeits a no-show at the end of the wait that the call shows', async () => {
    const evening = await Evening.started(2, { wait: 30 });
    evening.stayAway(0);
    const [{ endsAt }] = evening.calls;
    expect(endsAt - evening.fake.now).toBe(30_000);
    await evening.until(() => evening.bracket.phase === 'over');
    expect(evening.fake.now).toBe(endsAt);
    expect(firstFixture(evening)).toMatchObject({ winner: 2, decision: 'noShow', replayId: null });
  });

  it('prefers one who answered and looked away to a better seed who never came', async () => {
    const evening = await Evening.started(2, { wait: SEAT_HOLD / 1000 + 30 });
    evening.stayAway(0);
    await evening.pass(1000);
    evening.stayAway(1);
    evening.people[1].send('away', true);
    await evening.untilOver();
    expect(firstFixture(evening)).toMatchObject({ winner: 2, decision: 'noShow' });
  });

  it('stops calling somebody who has missed two calls running', async () => {
    const evening = await Evening.started(4, { format: 'roundRobin', wait: 5 });
    evening.stayAway(3);
    await evening.untilOver();
    const theirs = evening.bracket.fixtures.filter(({ sides }) => sides.includes(4));
    expect(theirs.map(({ decision }) => decision)).toEqual(['noShow', 'noShow', 'walkover']);
    expect(evening.bracket.competitors[3].withdrawn).toBe('absent');
  });

  it('takes an answer back from somebody who stands up, and seats the tab that answers last', async () => {
    const evening = await Evening.started(2);
    const { host, fake } = evening;
    evening.stayAway(0, 1);
    answerCall(host);
    await evening.until(() => host.board);
    host.send('stand');
    await evening.pass(100);
    expect([host.board, callFor(host).sides[0].answered]).toEqual([undefined, false]);
    answerCall(host);
    await evening.pass(100);
    const phone = fake.join({ secret: host.secret, name: 'tspin_toast' });
    answerCall(phone);
    await evening.pass(100);
    expect([host.board, phone.board.cabinet]).toEqual([undefined, 3]);
    const stranger = fake.join();
    answerCall(stranger, callFor(host));
    expect(stranger.notices).toEqual(['callGone']);
  });

  it('keeps its cabinets from others, and gives a game that is in the way time to end', async () => {
    const evening = new Evening(2);
    const { fake, host } = evening;
    const [busy, idle, late] = [fake.playing(), fake.seated(), fake.join()];
    expect([busy.board.cabinet, idle.board.cabinet]).toEqual([3, 4]);
    host.send('planTournament', {});
    for (const person of evening.people) person.send('signUp');
    host.send('startTournament');
    await evening.until(() => evening.calls.length > 0);
    const calledAt = fake.now;
    expect([idle.notices, busy.last('notice')]).toEqual([
      ['stoodUpForTournament'],
      { code: 'cabinetNeeded', seconds: 15 },
    ]);
    late.send('sit', { cabinet: 4 });
    idle.send('sit', { cabinet: null });
    expect([late.notices, idle.board.cabinet]).toEqual([['cabinetKept'], 2]);
    await evening.until(() => !busy.board);
    expect(fake.now - calledAt).toBe(CLEARING_TIME);
    await evening.untilPlaying();
    host.start();
    expect(host.notices).toEqual(['cabinetKept']);
  });

  it('counts leaving in mid-set as a forfeit', async () => {
    const evening = await Evening.started(2, { firstTo: [3, 3, 3, 3] });
    await evening.untilPlaying();
    evening.host.send('stand');
    await evening.untilOver();
    expect(firstFixture(evening)).toMatchObject({ winner: 2, decision: 'forfeit', wins: [0, 1] });
  });

  it('lets bots fill the field and play each other', async () => {
    const evening = await Evening.started(1, { fillTo: 4, botLevel: 2 });
    evening.attendees[0].loses = () => true;
    await evening.untilOver();
    const { competitors, fixtures, champion } = evening.bracket;
    expect(new Set(competitors.map(({ name }) => name)).size).toBe(4);
    expect(competitors.map(({ level }) => level)).toEqual([0, 2, 2, 2]);
    expect(fixtures.map(({ decision, replayId }) => [decision, Boolean(replayId)])).toEqual(
      Array(3).fill(['played', true]),
    );
    expect(evening.host.entities('statue')).toMatchObject([
      { level: 2, name: competitors[champion - 1].name },
    ]);
    expect(evening.host.entities('player')).toHaveLength(1);
  });
});

describe('what is not lost', () => {
  const afterOneRound = async () => {
    const evening = await Evening.started(2, { firstTo: [3, 3, 3, 3] });
    await evening.until(() => firstFixture(evening).wins[0] === 1);
    return evening;
  };

  it('goes on from the last finished round after a kill, and has one replay of all the rounds', async () => {
    const evening = await afterOneRound();
    await evening.until(() => evening.host.entities('set')[0].round === 2);
    evening.kill();
    await evening.untilPlaying();
    const [set] = evening.host.entities('set');
    expect([set.round, set.contenders.map(({ wins }) => wins), set.showings.length]).toEqual([2, [1, 0], 2]);
    expect(evening.host.board.wins).toBe(1);
    await evening.untilOver();
    const { wins, replayId } = firstFixture(evening);
    expect(wins).toEqual([3, 0]);
    expect(evening.fake.tournaments.replays.get(replayId).set.replay.rounds).toHaveLength(3);
    expect(evening.heard).toEqual(evening.bracket);
  });

  it('records nothing of the round that a shutdown breaks off', async () => {
    const evening = await afterOneRound();
    await evening.until(() => evening.host.entities('set')[0].round === 2);
    await evening.fake.hall.close();
    expect(firstFixture(evening)).toMatchObject({ state: 'ready', wins: [1, 0] });
  });

  it('calls a set again when both links have gone, and runs no wait in a hall that nobody sees', async () => {
    const evening = await afterOneRound();
    const { fake, people } = evening;
    for (const person of people) fake.drop(person);
    await evening.pass(5 * 60_000);
    expect(firstFixture(evening)).toMatchObject({ state: 'ready', wins: [1, 0] });
    for (const person of people) fake.connect(Object.assign(person, { local: null }));
    await evening.untilOver();
    expect(firstFixture(evening)).toMatchObject({ decision: 'played', wins: [3, 0] });
  });

  it('goes on without its host', async () => {
    const evening = await Evening.started(3);
    const { host, fake } = evening;
    host.send('withdraw');
    fake.hall.leave(host.person);
    host.transmit = null;
    await evening.untilOver();
    expect(evening.bracket.champion).toBe(2);
  });

  it('shows no result and calls nobody until the database has it', async () => {
    const evening = await Evening.started(3);
    const { fake, host } = evening;
    fake.isStoreDown = true;
    await evening.until(() => evening.calls.length === 0);
    await evening.pass(10_000);
    expect([evening.calls, evening.heard.fixtures[1].state]).toEqual([[], 'ready']);
    expect(host.entities('tournament')).toMatchObject([{ delayed: true }]);
    fake.isStoreDown = false;
    await evening.untilOver();
    expect(fake.tournaments.replays.size).toBe(2);
    expect(host.entities('tournament')).toMatchObject([{ delayed: false, phase: 'over' }]);
  });

  it('plays the tries again that an outage broke off', async () => {
    const evening = await Evening.started(2, { format: 'sprint', tries: 1 });
    await evening.untilPlaying();
    for (const person of evening.people) evening.fake.drop(person);
    await evening.pass(2 * SEAT_HOLD);
    expect(evening.bracket).toMatchObject({ phase: 'running', tries: [] });
  });

  it('pauses when only a screen has been there for long', async () => {
    const evening = await Evening.started(2);
    const { fake, people } = evening;
    fake.join({ screen: true });
    for (const person of people) fake.drop(person);
    fake.now += STALE_AFTER;
    await evening.pass(200);
    expect(evening.bracket.paused).toBe(true);
  });

  it('opens paused when it has lain for long', async () => {
    const evening = await afterOneRound();
    evening.fake.tournaments.shelf.latest.changedAt -= STALE_AFTER + 1;
    evening.kill();
    await evening.pass(1000);
    expect([evening.heard.paused, evening.calls]).toEqual([true, []]);
  });
});
