import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PROGRESS_LENGTH } from '../../../server/protocol/players.ts';
import { TABLE_LENGTH } from '../../../server/protocol/scores.ts';
import { NO_RULES } from '../../../server/store/hall-keeper.ts';
import { readCursor } from '../../../server/store/history/games.ts';
import { prune } from '../../../server/store/prune/prune.ts';
import { playerIdOf } from '../../../server/store/tag.ts';
import { game, link, linker, match, openStoreWithClock, profileOf } from './games.ts';

const DAY = 86_400_000;
const ADA = playerIdOf('ada');
const scoresIn = (rows) => rows.map(({ score }) => score);

/** Profiles, histories and the narrower tables. `newPlace` gives an empty database. */
export function keepsProfiles(newPlace) {
  const open = async () => openStoreWithClock(await newPlace());

  test('a profile has the figures of each game and set', async () => {
    const { store, clock } = await open();
    await store.save(game({ mode: 'sprint', pieces: 120 }));
    clock.pass(1);
    await store.saveSet(match().recorded);
    const versus = {
      piecesPerSecond: 2,
      attackPerMinute: 40,
      vsScore: 100,
      keysPerPiece: 3,
      finesse: 0.75,
      finesseFaults: 50,
    };
    const sprint = {
      piecesPerSecond: 2,
      attackPerMinute: 2,
      keysPerPiece: 0.3,
      finesse: 0.9,
      finesseFaults: 1,
    };
    expect(await store.profiles.profile(ADA)).toMatchObject({
      name: 'ada',
      rating: null,
      versus,
      bests: [{ mode: 'sprint', time: 60_000, figures: sprint }],
      totals: { versus: { games: 1, wins: 1, lines: 90, time: 120_000 } },
      recent: [
        {
          kind: 'set',
          own: 0,
          rated: false,
          players: [{ figures: versus }, { playerId: playerIdOf('bo'), place: 2 }],
        },
        { kind: 'game', figures: sprint },
      ],
      progress: { sprint: [{ value: 60_000 }], versus: [{ value: 40 }], rating: [] },
    });
  });

  test('a private profile is for its own devices alone, and its rows stay in the tables', async () => {
    const { store } = await open();
    await store.save(game());
    await link(store, 'ada', 'vr');
    await store.players.setPrivate('vr', true);
    for (const asker of [undefined, 'bo'])
      for (const id of [ADA, playerIdOf('vr')]) {
        await expect(store.profiles.profile(id, asker)).rejects.toMatchObject({ refusal: 'private' });
        await expect(store.profiles.games(id, { limit: 1 }, asker)).rejects.toMatchObject({
          refusal: 'private',
        });
      }
    expect((await store.profiles.games(ADA, { limit: 1 }, 'vr')).games).toHaveLength(1);
    expect((await store.tables.scores('marathon')).allTime).toHaveLength(1);
    await store.players.setPrivate('ada', false);
    expect(await store.profiles.profile(ADA)).toMatchObject({ isPrivate: false });
  });

  test('pages give each game and set once, newest first, while more are played', async () => {
    const { store, clock } = await open();
    const play = async (index) => {
      // Three share each millisecond.
      clock.pass(Number(index % 3 === 0));
      const mode = ['marathon', 'versus', 'marathon', 'dig'][index % 4];
      const { replayId } = await (mode === 'versus'
        ? store.saveSet(match().recorded)
        : store.save(game({ mode, score: index })));
      return { replayId, mode, at: +clock.now };
    };
    const played = [];
    for (let index = 0; index < 28; index++) played.push(await play(index));
    played.sort((a, b) => b.at - a.at || b.replayId.localeCompare(a.replayId));
    for (const mode of ['versus', 'dig', undefined]) {
      const read = [];
      for (let next = ''; next !== null;) {
        const page = await store.profiles.games(ADA, { mode, limit: 7, before: readCursor(next) });
        expect(page.games).toHaveLength(7);
        read.push(...page.games.map(({ replayId }) => replayId));
        ({ next } = page);
        if (!mode) await play(0);
      }
      expect(read).toEqual(
        played.filter((one) => (mode ?? one.mode) === one.mode).map(({ replayId }) => replayId),
      );
    }
  });

  test('progress is the latest games in order, and totals outlast pruning but not a removal', async () => {
    const { store, clock, db } = await open();
    const ids = [];
    for (let score = 1; score <= PROGRESS_LENGTH + 3; score++)
      ids.push((clock.pass(1), await store.save(game({ score }))).replayId);
    const { progress } = await profileOf(store, 'ada');
    expect(progress.marathon.map(({ value }) => value)).toEqual(
      Array.from({ length: PROGRESS_LENGTH }, (_, index) => index + 4),
    );
    await store.remove(ids[0], false);
    for (const rated of [true, false]) await store.saveSet(match({ rated }).recorded);
    clock.pass(40 * DAY);
    await prune(db, { olderThan: 30 }, +clock.now);
    expect(await profileOf(store, 'ada')).toMatchObject({
      totals: { marathon: { games: PROGRESS_LENGTH + 2 }, versus: { games: 2 } },
      recent: expect.toSatisfy(
        (games) => `${games.map(({ kind, rated }) => rated ?? kind).sort()}` === 'game,true',
      ),
    });
    for (const table of ['bests', 'bands'])
      expect(await db.selectFrom(table).select('period').distinct().execute()).toEqual([{ period: 0 }]);
  });

  test("a week runs from Monday's first moment to Sunday's last, over a new year, and pruning spares its table", async () => {
    const { store, clock, db } = await open();
    const weekAfter = async (date, score) => {
      clock.now = date;
      await store.save(game({ score }));
      await prune(db, { olderThan: 0 }, +date);
      return scoresIn((await store.tables.scores('marathon')).week);
    };
    expect(await weekAfter(new Date(2029, 11, 30, 23, 59, 59), 9)).toEqual([9]);
    expect(await weekAfter(new Date(2029, 11, 31), 5)).toEqual([5]);
    expect(await weekAfter(new Date(2030, 0, 6, 23, 59, 59), 4)).toEqual([5]);
    expect(await weekAfter(new Date(2030, 0, 7), 3)).toEqual([3]);
  });

  test('every table and own place is as sorting all the games gives it, through links, removals and deletions', async () => {
    const { store, clock } = await open();
    const who = fc.nat(23).map(String);
    const play = fc.record({
      player: who,
      device: fc.constantFrom('keyboard', 'headset'),
      // Ties, neighbours in one band, and bands far apart.
      score: fc.oneof(fc.nat(3), fc.integer({ min: 100_000, max: 101_500 }), fc.nat(2 ** 31 - 1)),
    });
    const step = fc.oneof(
      { weight: 16, arbitrary: play },
      { weight: 1, arbitrary: fc.record({ links: fc.tuple(who, who) }) },
      { weight: 1, arbitrary: fc.record({ removes: fc.nat() }) },
      { weight: 1, arbitrary: fc.record({ erases: who }) },
    );
    let games = [];
    const playerOf = async (device) => (await store.players.own(device)).playerId;
    for (const { links, removes, erases, ...played } of fc.sample(step, { seed: 16, numRuns: 150 })) {
      // It ends late on a Tuesday.
      clock.pass(3_660_000);
      if (links) await link(store, ...links);
      else if (removes !== undefined)
        await store.remove(games.splice(removes % games.length, 1)[0].replayId, false);
      else if (erases) {
        const gone = await playerOf(erases);
        const owners = await Promise.all(games.map(({ player }) => playerOf(player)));
        games = games.filter((_, index) => owners[index] !== gone);
        await store.players.erase(linker(erases), gone);
      } else games.push({ ...played, at: clock.now, replayId: (await store.save(game(played))).replayId });
    }
    for (const played of games) played.owner = await playerOf(played.player);
    games.sort((a, b) => b.score - a.score || a.at - b.at);

    let furthest = 0;
    const since = { allTime: 0, week: new Date(2030, 0, 7), today: new Date(2030, 0, 8) };
    for (const device of [undefined, 'keyboard', 'headset'])
      for (const { player, owner } of new Map(games.map((played) => [played.player, played])).values()) {
        const tables = await store.tables.scores('marathon', { device }, player);
        for (const [period, start] of Object.entries(since)) {
          const counted = games.filter(
            (played) => played.at >= start && (device ?? played.device) === played.device,
          );
          const table = counted.filter(
            (played) => counted.find((other) => other.owner === played.owner) === played,
          );
          expect(tables[period].map(({ replayId }) => replayId)).toEqual(
            table.slice(0, TABLE_LENGTH).map(({ replayId }) => replayId),
          );
          const place = 1 + table.findIndex((played) => played.owner === owner);
          const own = { place, players: table.length, playerId: owner, replayId: table[place - 1]?.replayId };
          expect(tables.own[period]).toEqual(place ? expect.objectContaining(own) : undefined);
          furthest = Math.max(furthest, place);
        }
      }
    expect(furthest).toBeGreaterThan(TABLE_LENGTH);
  });

  test("a private hall's tables have its own people, are for them alone, and lose whom its hosts shut out", async () => {
    const { store } = await open();
    const people = Array.from({ length: TABLE_LENGTH + 3 }, (_, index) => `p${index}`);
    for (const [score, player] of [...people, 'stranger'].entries())
      await store.save(game({ player, score }));
    for (const player of ['vr', ...people.slice(1)]) await store.halls.welcome('HALL', player);
    await link(store, 'p0', 'vr');
    const tablesFor = (asker, device) => store.tables.scores('marathon', { hall: 'HALL', device }, asker);
    const { week, own } = await tablesFor('p0');
    expect([scoresIn(week), own.today]).toMatchObject([
      [12, 11, 10, 9, 8, 7, 6, 5, 4, 3],
      { place: 13, players: 13 },
    ]);
    expect(await tablesFor('p0', 'headset')).toMatchObject({ allTime: [], own: {} });
    for (const asker of [undefined, 'stranger'])
      await expect(tablesFor(asker)).rejects.toMatchObject({ refusal: 'private' });

    const rules = { ...NO_RULES, removed: [{ playerHash: 'p12', keyHash: '', name: '' }], changedAt: 1 };
    await store.halls.keep('HALL', rules);
    await expect(tablesFor('p12')).rejects.toMatchObject({ refusal: 'private' });
    const replaced = { ...rules, code: 'NEW', guests: ['p0', 'p5'], changedAt: 2 };
    await store.halls.keep('HALL', replaced);
    await store.halls.welcome('HALL', 'p7');
    await store.halls.keep('HALL', { ...replaced, changedAt: 3 });
    expect(scoresIn((await tablesFor('p0')).allTime)).toEqual([7, 5, 0]);
  });
}
