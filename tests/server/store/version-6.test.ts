import { cpSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseMatchReplay, winsAfter } from '../../../engine/match-replay.ts';
import { STALE_AFTER } from '../../../server/hall/tournament/tournaments.ts';
import { bracketOf } from '../../../server/store/tournaments/bracket.ts';
import { EMPTY_SHELF } from '../../../server/store/tournaments/tournament-keeper.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { Evening } from '../hall/tournament/evening.ts';
import { openStore, storedReplay } from './games.ts';

// The database of version 5, after a hall finished two tournaments and one round of a third. Never remake it.
const FIXTURE = 'tests/fixtures/database-v6';
const { players, brackets } = JSON.parse(readFileSync(`${FIXTURE}/expected.json`, 'utf8'));

async function openCopy(fixture) {
  const data = temporaryFolder();
  cpSync(fixture, data, { recursive: true });
  return (await openStore({ data })).store;
}

test('its tournaments are as they were', async () => {
  const { tournaments } = await openCopy(FIXTURE);
  for (const bracket of brackets)
    expect(bracketOf(await tournaments.recordOf(bracket.id))).toMatchObject(bracket);
  expect((await tournaments.shelfOf('HALLS')).past.map(({ title }) => title)).toEqual([
    'Forty lines',
    '金曜カップ',
  ]);
});

test('the set that was under way is finished, with the stored round in its replay', async () => {
  const store = await openCopy(FIXTURE);
  const evening = new Evening(0, { store });
  evening.fake.tournaments.shelf = await store.tournaments.shelfOf('HALLS');
  evening.fake.tournaments.shelf.latest.changedAt -= STALE_AFTER;
  evening.fake.openPrivate();
  for (const secret of players) evening.arrive({ secret });
  await evening.until(() => evening.heard.paused);
  evening.host.send('pauseTournament', { paused: false });
  await evening.until(() => evening.bracket?.fixtures[0].state === 'done');
  const replay = parseMatchReplay(await storedReplay(store, evening.bracket.fixtures[0].replayId));
  expect(Math.max(...winsAfter(replay))).toBe(2);
  expect(evening.people.flatMap((person) => person.heard('game'))).toHaveLength(2);
});

test('a hall of version 5 has had no tournament', async () => {
  const { tournaments } = await openCopy('tests/fixtures/database-v5');
  expect(await tournaments.shelfOf('HALLS')).toEqual(EMPTY_SHELF);
});
