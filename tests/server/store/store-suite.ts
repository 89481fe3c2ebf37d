import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { TABLE_LENGTH } from '../../../server/protocol/scores.ts';
import { prune } from '../../../server/store/prune/prune.ts';
import { BATCH } from '../../../server/store/prune/steps.ts';
import { ScoreStore } from '../../../server/store/score-store.ts';
import { playerIdOf, tagOf } from '../../../server/store/tag.ts';
import { game, match, openStore, storedReplay } from './games.ts';

const DAY = 24 * 60 * 60 * 1000;
const scoresOf = (rows) => rows.map(({ name, score }) => `${name} ${score}`);

/** What must hold on SQLite and PostgreSQL alike. `newPlace` gives an empty database. */
export function behavesAsAStore(newPlace) {
  const newStore = async (now) => (await openStore(await newPlace(), now)).store;

  test('gives back a game as it was saved', async () => {
    const store = await newStore(() => new Date('2030-05-06T07:08:09.010Z'));
    const played = game({
      name: `'); drop table scores; -- ミノ🙂`,
      device: 'headset',
      score: 6_000_000_000,
    });
    const { replayId } = await store.save(played);
    const { name, device, score, lines, level, pieces } = played;
    const row = {
      replayId,
      playerId: playerIdOf('ada'),
      tag: tagOf('ada'),
      name,
      device,
      score,
      lines,
      level,
      pieces,
      time: 60_000,
      playedAt: '2030-05-06T07:08:09.010Z',
    };
    expect(await store.tables.scores('marathon')).toEqual({
      mode: 'marathon',
      allTime: [row],
      week: [row],
      today: [row],
    });
    expect(await storedReplay(store, replayId)).toEqual(played.replay);
    expect(await store.replay('0'.repeat(24))).toBeNull();
  });

  test('tells a personal best from a record, and equalling is neither', async () => {
    const store = await newStore();
    const verdicts = [];
    for (const [player, score] of [
      ['ada', 500],
      ['bo', 300],
      ['bo', 200],
      ['bo', 500],
      ['bo', 500],
      ['ada', 501],
    ]) {
      const { personalBest, record } = await store.save(game({ player, score }));
      verdicts.push(record ? 'record' : personalBest ? 'best' : '-');
    }
    expect(verdicts).toEqual(['record', 'best', '-', 'best', '-', 'record']);
  });

  test('gives the place of the best game, far outside the top ten and with the ties of the table', async () => {
    let now = new Date(2030, 0, 1);
    const store = await newStore(() => now);
    const plays = fc.record({ player: fc.nat(24).map(String), score: fc.nat(6) });
    const bests = new Map();
    let furthest = 0;
    for (const [index, play] of fc.sample(plays, { seed: 9, numRuns: 70 }).entries()) {
      // Three games share each millisecond.
      now = new Date(+now + Number(index % 3 === 0));
      const previousBest = bests.get(play.player)?.score ?? null;
      const { replayId, standing } = await store.save(game(play));
      if (play.score > (previousBest ?? -1)) bests.set(play.player, { ...play, replayId, at: +now });
      const table = [...bests.values()].sort(
        (a, b) => b.score - a.score || a.at - b.at || a.replayId.localeCompare(b.replayId),
      );
      const place = 1 + table.indexOf(bests.get(play.player));
      expect(standing).toEqual({ place, players: bests.size, previousBest });
      const shown = (await store.tables.scores('marathon')).allTime.map((row) => row.replayId);
      expect(shown).toEqual(table.slice(0, TABLE_LENGTH).map((row) => row.replayId));
      furthest = Math.max(furthest, place);
    }
    expect(furthest).toBeGreaterThan(TABLE_LENGTH + 5);
  });

  test("gives a race's previous best as a time, and an unranked game no standing", async () => {
    const store = await newStore();
    const standingOf = async (fields) => (await store.save(game({ mode: 'sprint', ...fields }))).standing;
    await store.save(game({ score: 5 }));
    expect(await standingOf({ end: 50_000 })).toEqual({ place: 1, players: 1, previousBest: null });
    await standingOf({ end: 45_000, player: 'bo' });
    expect(await standingOf({ end: 60_000 })).toEqual({ place: 2, players: 2, previousBest: 50_000 });
    expect(await standingOf({ end: 40_000 })).toEqual({ place: 1, players: 2, previousBest: 50_000 });
  });

  test("agrees on what was a personal best when one player's games are saved at once", async () => {
    const store = await newStore();
    const scores = [3, 9, 1, 7, 12, 5, 11, 2];
    const saves = await Promise.all(scores.map((score) => store.save(game({ score }))));
    expect(saves.filter(({ standing }) => standing.previousBest === null)).toHaveLength(1);
    expect(saves.map(({ standing }, index) => scores[index] > (standing.previousBest ?? 0))).toEqual(
      saves.map(({ personalBest }) => personalBest),
    );
  });

  test('saves a game whose place cannot be counted', async () => {
    const { db } = await openStore(await newPlace());
    const noCounting = {
      transformQuery: ({ node }) => node,
      async transformResult({ result }) {
        if (result.rows[0]?.players) throw new Error('no counting');
        return result;
      },
    };
    const store = new ScoreStore(db.withPlugin(noCounting));
    expect(await store.save(game({ score: 4 }))).toMatchObject({ personalBest: true, standing: null });
    expect(await store.bestsOf('ada')).toEqual({ marathon: 4 });
  });

  test('says that a table has changed only of a game that has entered one', async () => {
    let now = new Date(2030, 0, 1);
    const store = await newStore(() => now);
    const changes = async (fields) => (await store.save(game(fields))).tableChanged;
    for (let place = 0; place < TABLE_LENGTH; place++) {
      now = new Date(+now + 1);
      expect(await changes({ player: `${place}`, score: 100 })).toBe(true);
    }
    now = new Date(+now + 1);
    expect(await changes({ player: '0', score: 100 })).toBe(false);
    expect(await changes({ player: 'eleventh', score: 100 })).toBe(false);
    expect(await changes({ player: '0', score: 101 })).toBe(true);
    now = new Date(2030, 0, 2);
    expect(await changes({ player: '0', score: 1 })).toBe(true);
  });

  test('ranks sprint by the shortest time, apart from other modes', async () => {
    const store = await newStore();
    await store.save(game({ score: 900 }));
    await store.save(game({ mode: 'sprint', end: 50_000, score: 9000 }));
    await store.save(game({ mode: 'sprint', end: 45_000, player: 'bo' }));
    expect(await store.save(game({ mode: 'sprint', end: 40_000 }))).toMatchObject({ record: true });
    expect((await store.tables.scores('sprint')).allTime.map(({ time }) => time)).toEqual([40_000, 45_000]);
    expect(await store.bestsOf('ada')).toEqual({ marathon: 900, sprint: 40_000 });
    expect(await store.bestsOf('nobody')).toEqual({});
  });

  test('keeps two players of one name apart', async () => {
    const store = await newStore();
    await store.save(game({ player: 'one', name: 'Ada', score: 1 }));
    await store.save(game({ player: 'two', name: 'Ada', score: 2 }));
    expect(scoresOf((await store.tables.scores('marathon')).allTime)).toEqual(['Ada 2', 'Ada 1']);
  });

  test('gives back a match as it was saved, and keeps it out of the tables', async () => {
    const store = await newStore();
    const { recorded, replay } = match();
    expect(await storedReplay(store, (await store.saveSet(recorded)).replayId)).toEqual(replay);
    expect((await store.tables.scores('marathon')).allTime).toEqual([]);
  });

  test("lists each player's best once, of all time and since the server's midnight", async () => {
    let now;
    const store = await newStore(() => now);
    const plays = fc.record({ player: fc.nat(14).map(String), score: fc.nat(12) });
    const games = [];
    for (const [index, play] of fc.sample(plays, { seed: 4, numRuns: 80 }).entries()) {
      now = new Date(2030, 11, 31, 23, 59, 10 + index);
      games.push({ ...(await store.save(game(play))), ...play, today: now.getFullYear() === 2031 });
    }
    const table = (some) =>
      some
        .toSorted((a, b) => b.score - a.score)
        .filter(({ player }, index, sorted) => sorted.findIndex((other) => other.player === player) === index)
        .slice(0, TABLE_LENGTH)
        .map(({ replayId }) => replayId);
    const { allTime, today } = await store.tables.scores('marathon');
    expect(allTime.map(({ replayId }) => replayId)).toEqual(table(games));
    expect(today.map(({ replayId }) => replayId)).toEqual(table(games.filter((played) => played.today)));
    expect(today).not.toEqual(allTime);
  });

  test('stores a score and its replay together or not at all', async () => {
    const { db, store } = await openStore(await newPlace());
    await expect(store.save(game({ name: null }))).rejects.toThrow(/null/i);
    expect(await db.selectFrom('replays').select('id').execute()).toEqual([]);
    expect(await store.save(game())).toMatchObject({ record: true });
  });

  test("removes a score, which brings up the player's next best, or all of a player's", async () => {
    const store = await newStore();
    const ids = [];
    for (const score of [1, 2, 3]) ids.push((await store.save(game({ score }))).replayId);
    await store.save(game({ player: 'bo', score: 0 }));
    expect(await store.remove(ids[2], false)).toBe(1);
    expect(await store.remove(ids[2], true)).toBe(0);
    expect(await store.replay(ids[2])).toBeNull();
    expect(scoresOf((await store.tables.scores('marathon')).allTime)).toEqual(['ada 2', 'bo 0']);
    expect(await store.remove(ids[0], true)).toBe(2);
    expect(scoresOf((await store.tables.scores('marathon')).allTime)).toEqual(['bo 0']);
  });

  test("prunes the old games that are in no table and are nobody's best, and no other", async () => {
    const today = new Date(2030, 5, 30, 12);
    let now;
    const { db, store } = await openStore(await newPlace(), () => now);
    const names = new Map();
    for (const [name, daysAgo, fields] of [
      ['old best', 40, { score: 900 }],
      ['old, beaten', 40, { score: 800 }],
      ['best of an old day', 39, { score: 700 }],
      ['old best in another mode', 39, { mode: 'ultra', score: 1 }],
      ["old, somebody else's best", 39, { player: 'bo', score: 1 }],
      ['old versus', 31],
      ['recent versus', 29],
      ['recent, beaten', 29, { score: 5 }],
      ["in today's table", 0.4, { score: 7 }],
      ['today, beaten', 0.3, { score: 6 }],
    ]) {
      now = new Date(today - daysAgo * DAY);
      const { replayId } = await (fields ? store.save(game(fields)) : store.saveSet(match().recorded));
      names.set(replayId, name);
    }
    const gone = async () => {
      const left = (await db.selectFrom('replays').select('id').execute()).map(({ id }) => id);
      return [...names].flatMap(([id, name]) => (left.includes(id) ? [] : name));
    };

    const foretold = await prune(db, { olderThan: 30, dryRun: true }, +today);
    expect([foretold.games, await gone()]).toEqual([3, []]);
    expect(await prune(db, { olderThan: 30 }, +today)).toEqual(foretold);
    const old = ['old, beaten', 'best of an old day', 'old versus'];
    expect(await gone()).toEqual(old);
    await prune(db, { olderThan: 0 }, +today);
    expect(await gone()).toEqual([...old, 'recent versus', 'recent, beaten', 'today, beaten']);
  });

  test('prunes in small steps, and spares a game that has become a best', async () => {
    const place = await newPlace();
    const { db, store } = await openStore(place, () => new Date(Date.now() - 9 * DAY));
    const best = await store.save(game({ score: 2 }));
    const next = await store.save(game({ score: 1 }));
    const gzip = await store.replay(next.replayId);
    const spare = Array.from({ length: 650 }, (_, index) => ({ id: `z${index}`, gzip }));
    await db.insertInto('replays').values(spare).execute();

    const steps = [];
    const meddler = {
      transformQuery: ({ node }) => node,
      async transformResult({ result }) {
        if (steps.length === 0 && result.rows.length > 0) await store.remove(best.replayId, false);
        if (result.numAffectedRows) steps.push(Number(result.numAffectedRows));
        return result;
      },
    };
    const pruner = (await openStore(place)).db.withPlugin(meddler);
    expect(await prune(pruner, { olderThan: 7 })).toMatchObject({ games: spare.length });
    expect(Math.max(...steps)).toBe(BATCH.games);
    expect(await store.bestsOf('ada')).toEqual({ marathon: 1 });
  });

  test('finishes many saves at once before it closes', async () => {
    const place = await newPlace();
    const { store } = await openStore(place);
    const saves = Array.from({ length: 30 }, (_, score) => store.save(game({ score })));
    await store.close();
    const { db } = await openStore(place);
    const stored = await db.selectFrom('scores').select('replay_id').execute();
    expect(stored.map((row) => row.replay_id).sort()).toEqual(
      (await Promise.all(saves)).map((saved) => saved.replayId).sort(),
    );
  });

  test('is migrated by several openers at once, who then share one secret', async () => {
    const place = await newPlace();
    const opened = await Promise.all([1, 2, 3].map(() => openStore(place)));
    const secrets = await Promise.all(opened.map(({ store }) => store.hallCodeSecret()));
    expect(new Set(secrets).size).toBe(1);
    expect(secrets[0]).not.toBe(await (await newStore()).hallCodeSecret());
  });

  test('refuses a database that a newer release has changed', async () => {
    const place = await newPlace();
    const { db } = await openStore(place);
    await sql`insert into kysely_migration values ('9999-future', '2999-01-01T00:00:00.000Z')`.execute(db);
    await expect(openStore(place)).rejects.toThrow(/newer release/);
  });
}
