import { expect, test } from 'vitest';
import { parseMatchReplay, winsAfter } from '../../../engine/match-replay.ts';
import { runReplay } from '../../../engine/index.ts';
import { prune } from '../../../server/store/prune/prune.ts';
import { playerIdOf } from '../../../server/store/tag.ts';
import { bracketOf } from '../../../server/store/tournaments/bracket.ts';
import { Evening } from '../hall/tournament/evening.ts';
import { link, linker, match, openStore, profileOf, storedReplay } from './games.ts';

const DAY = 86_400_000;

/** `newPlace` gives an empty database. */
export function keepsTournaments(newPlace) {
  async function open(people, plan) {
    const opened = await openStore(await newPlace());
    const evening = await Evening.started(people, plan, opened);
    const stored = async (id = evening.bracket.id) => bracketOf(await opened.store.tournaments.recordOf(id));
    return { ...opened, evening, stored };
  }

  test("a set that is under way is read back with its rounds, which end as one replay in its players' records", async () => {
    const { store, db, evening, stored } = await open(2, { firstTo: [2, 2, 2, 2], title: `'); -- ミノ` });
    const { fake, host } = evening;
    await evening.until(() => evening.bracket.fixtures[0].wins[0] === 1);
    const shelf = await store.tournaments.shelfOf('HALLS');
    expect(shelf).toEqual(fake.tournaments.shelf);
    expect(shelf.rounds).toHaveLength(1);
    evening.kill();
    await evening.untilOver();

    expect(await stored()).toEqual(evening.heard);
    const [{ replayId }] = evening.heard.fixtures;
    const replay = parseMatchReplay(await storedReplay(store, replayId));
    expect([winsAfter(replay), replay.players.map(({ place }) => place)]).toEqual([
      [2, 0],
      [1, 2],
    ]);
    expect(replay.rounds.map(({ boards }) => runReplay(boards[1].replay).status)).toEqual(['lost', 'lost']);
    expect((await profileOf(store, host.secret)).recent).toMatchObject([{ replayId, mode: 'versus' }]);
    expect(await db.selectFrom('tournament_rounds').selectAll().execute()).toEqual([]);
  });

  test('an earlier revision never replaces a later one, and a hall remembers its last champion', async () => {
    const { store, evening, stored } = await open(2, { title: 'First' });
    const early = evening.fake.tournaments.shelf.latest;
    await evening.untilOver();
    await store.tournaments.keep('HALLS', { record: early, rounds: [], replays: [] });
    expect((await stored()).champion).toBe(1);
    for (const title of ['Never started', 'Third']) {
      evening.host.send('cancelTournament');
      await evening.pass(100);
      evening.host.send('planTournament', { title });
      await evening.pass(100);
    }
    expect(await store.tournaments.shelfOf('HALLS')).toMatchObject({
      latest: { plan: { title: 'Third' } },
      past: [{ id: early.id, title: 'First' }],
      champion: { entry: { name: 'tspin_toast' }, tournament: { id: early.id } },
    });
    expect((await store.tournaments.shelfOf('OTHER')).latest).toBeNull();
  });

  test('a competitor follows a merger, and a deleted one leaves no name or replay, even in a hall that is open', async () => {
    const { store, db, evening, stored } = await open(2, { format: 'ultra', tries: 2 });
    const {
      fake,
      attendees,
      people: [merged, deleted],
    } = evening;
    for (const attendee of attendees) attendee.loses = () => true;
    await evening.until(() => evening.bracket.tries.length === 2);
    expect((await store.tournaments.enteredBy(deleted.secret)).tries).toHaveLength(1);
    await store.saveSet(match({ devices: ['senior', 'bo'], rated: true }).recorded);
    expect([await store.tournaments.ratingOf('senior'), await store.tournaments.ratingOf('x')]).toEqual([
      1662,
      null,
    ]);
    await link(store, 'senior', merged.secret);
    await store.players.erase(linker(deleted.secret), playerIdOf(deleted.secret));
    await evening.untilOver();

    const bracket = await stored();
    expect(bracket.competitors).toMatchObject([
      { playerId: playerIdOf('senior') },
      { name: '', playerId: '' },
    ]);
    expect(bracket.tries.map(({ competitor, replayId }) => [competitor, Boolean(replayId)]).sort()).toEqual([
      [1, true],
      [1, true],
      [2, false],
      [2, false],
    ]);
    const everything = await Promise.all(
      ['tournaments', 'competitors'].map((table) => db.selectFrom(table).selectAll().execute()),
    );
    expect(JSON.stringify(everything)).not.toMatch(new RegExp(`blockfox42|${deleted.secret}`));
    fake.ask(Object.assign(deleted, { identity: await store.players.identify(deleted.secret) }));
    await evening.pass(200);
    expect([evening.heard.competitors[1], evening.heard.tries]).toEqual([
      bracket.competitors[1],
      bracket.tries,
    ]);
  });

  test('a player who is deleted while the hall is closed is out, and cancelling leaves no rounds behind', async () => {
    const { store, db, evening } = await open(4, { firstTo: [2, 2, 2, 2] });
    await evening.until(() => evening.bracket.fixtures.slice(0, 2).every(({ wins }) => wins[0] === 1));
    const { secret } = evening.attendees.pop().visitor;
    await store.players.erase(linker(secret), playerIdOf(secret));
    evening.fake.tournaments.shelf = await store.tournaments.shelfOf('HALLS');
    evening.kill();
    await evening.pass(200);
    expect(evening.heard.fixtures[0]).toMatchObject({ decision: 'forfeit', winner: 1, replayId: null });
    const rounds = () => db.selectFrom('tournament_rounds').select('number').execute();
    expect(await rounds()).toHaveLength(1);
    evening.host.send('cancelTournament');
    await evening.pass(200);
    expect(await rounds()).toEqual([]);
  });

  test('pruning keeps a tournament with its replays, unless it is asked not to', async () => {
    const { store, db, evening, stored } = await open(2, {});
    await evening.untilOver();
    const later = Date.now() + 100 * DAY;
    expect(await prune(db, { olderThan: 30 }, later)).toMatchObject({ games: 0 });
    expect(await prune(db, { olderThan: 30, tournaments: true, dryRun: true }, later)).toMatchObject({
      games: 1,
    });
    expect(await stored()).toEqual(evening.heard);
    expect(await prune(db, { olderThan: 30, tournaments: true }, later)).toMatchObject({ games: 1 });
    expect(await store.tournaments.recordOf(evening.heard.id)).toBeNull();
    expect(await db.selectFrom('competitors').selectAll().execute()).toEqual([]);
  });
}
