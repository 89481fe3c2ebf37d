import { cpSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../support/folders.ts';
import { openStore } from './games.ts';

// The first release's database, migrated to hold names, and one player renamed. Never remake it.
const FIXTURE = 'tests/fixtures/database-v2';
const { tables, ...expected } = JSON.parse(readFileSync(`${FIXTURE}/expected.json`, 'utf8'));
const renamed = { ...expected.renamed, deviceHash: expected.renamed.playerHash };

async function openCopyOf(fixture) {
  const data = temporaryFolder();
  cpSync(fixture, data, { recursive: true });
  return (await openStore({ data })).store;
}

async function expectItsTables(store) {
  for (const table of tables) expect(await store.tables.scores(table.mode)).toMatchObject(table);
  expect(await store.playerOf(renamed.replayId)).toMatchObject({ name: renamed.name });
}

test('its tables keep their names and tags, and an earlier name changes nothing', async () => {
  const store = await openCopyOf(FIXTURE);
  await store.rename({ ...renamed, name: 'Earlier', at: renamed.at - 1 });
  await expectItsTables(store);
});

test("a database of version 1 becomes it once that player's name is given", async () => {
  const store = await openCopyOf('tests/fixtures/database-v1');
  expect(await store.playerOf(renamed.replayId)).toMatchObject({ name: 'Ada' });
  await store.rename(renamed);
  await expectItsTables(store);
});
