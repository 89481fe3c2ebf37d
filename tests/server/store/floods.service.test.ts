import { randomBytes } from 'node:crypto';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Overloaded } from '../../../server/store/lane.ts';
import { READ_LANES, Reads } from '../../../server/store/reads.ts';
import { ScoreStore } from '../../../server/store/score-store.ts';
import { MAX_TABLE_READERS } from '../../../server/store/tables/shared-readings.ts';
import { TableStore } from '../../../server/store/tables/table-store.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { send } from '../../support/join.ts';
import { refusal, serving } from '../http/serving.ts';
import { game, openStore } from './games.ts';

const FLOOD = 5900;
const anyId = () => randomBytes(12).toString('hex');
const scoresOf = ({ allTime }) => allTime.map(({ score }) => score);

test("a flood of readers shares one reading of a mode's tables, and those past the bound are refused", async () => {
  let queries = 0;
  const { db } = await openStore({ data: temporaryFolder() });
  const counter = {
    transformQuery: ({ node }) => node,
    transformResult: async ({ result }) => (queries++, result),
  };
  const store = new ScoreStore(db.withPlugin(counter));
  const outcomes = await Promise.allSettled(
    Array.from({ length: FLOOD }, () => store.tables.scores('marathon')),
  );
  expect(queries).toBe(3);
  expect(outcomes.filter(({ value }) => value)).toHaveLength(MAX_TABLE_READERS);
  expect(outcomes.at(-1).reason).toBeInstanceOf(Overloaded);
});

test("kept tables give way to this process's save at once, and to another's soon", async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  const data = temporaryFolder();
  const [{ store }, other] = [await openStore({ data }), await openStore({ data })];
  expect(scoresOf(await store.tables.scores('marathon'))).toEqual([]);
  await store.save(game({ score: 1 }));
  expect(scoresOf(await store.tables.scores('marathon'))).toEqual([1]);

  await other.store.save(game({ score: 2 }));
  expect(scoresOf(await store.tables.scores('marathon'))).toEqual([1]);
  vi.advanceTimersByTime(1000);
  expect(scoresOf(await store.tables.scores('marathon'))).toEqual([2]);
});

test('a reading that began before a change is not given to those who ask after it', async () => {
  const { db, store } = await openStore({ data: temporaryFolder() });
  const heldBack = [];
  const slowReads = {
    async run(kind, query) {
      const tables = await new Reads(db).run(kind, query);
      return new Promise((answer) => heldBack.push(() => answer(tables)));
    },
  };
  const shared = new TableStore(slowReads, () => new Date());
  const early = shared.scores('marathon');
  await expect.poll(() => heldBack).toHaveLength(1);
  await store.save(game({ score: 1 }));
  shared.outdate('marathon');
  const late = shared.scores('marathon');
  await expect.poll(() => heldBack).toHaveLength(2);
  for (const answer of heldBack.reverse()) answer();
  expect([await early, await late, await shared.scores('marathon')].map(scoresOf)).toEqual([[], [1], [1]]);
});

test.each([
  ['replays', (store) => store.replay(anyId())],
  ['replays', (store) => store.playerOf(anyId())],
  ['profiles', (store) => store.players.own(anyId())],
  ['identities', (store) => store.players.identify(anyId())],
  ['bests', (store) => store.bestsOf(anyId())],
])('a flood of reads of %s is cut short, and a save and the tables overtake it', async (kind, read) => {
  const { store } = await openStore({ data: temporaryFolder() });
  let answered = 0;
  let refused = 0;
  const flood = Array.from({ length: FLOOD }, () =>
    read(store).then(
      () => answered++,
      (error) => error instanceof Overloaded && refused++,
    ),
  );
  await store.tables.scores('marathon');
  const { width, room } = READ_LANES[kind];
  expect(refused).toBe(FLOOD - width - room);
  expect(answered).toBeLessThanOrEqual(width);
  await store.save(game());
  expect(answered).toBeLessThan(room);
  await Promise.all(flood);
});

test('a read that the store turns away gets 503, and no line in the log', async () => {
  const lines = [];
  const { url } = await serving({ log: pino({ level: 'warn' }, { write: (line) => lines.push(line) }) });
  const { replay } = ScoreStore.prototype;
  const flood = [];
  const spy = vi.spyOn(ScoreStore.prototype, 'replay').mockImplementation(function (id) {
    const { width, room } = READ_LANES.replays;
    while (flood.length < width + room) flood.push(replay.call(this, anyId()));
    return replay.call(this, id);
  });
  onTestFinished(() => spy.mockRestore());
  expect(await send(`${url}/api/replays/${anyId()}`)).toMatchObject(refusal(503, 'busy'));
  expect(lines).toEqual([]);
  await Promise.all(flood);
});
