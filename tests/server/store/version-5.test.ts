import { cpSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hashOf } from '../../../server/store/tag.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { openStore, profileOf, winOverBot } from './games.ts';

// The database of version 4, after its player beat two rungs of the bots' ladder. Never remake it.
const FIXTURE = 'tests/fixtures/database-v5';
const { secret, profile } = JSON.parse(readFileSync(`${FIXTURE}/expected.json`, 'utf8'));
const device = hashOf(secret);

async function openCopy(fixture) {
  const data = temporaryFolder();
  cpSync(fixture, data, { recursive: true });
  return (await openStore({ data })).store;
}

test('its wins over bots are as they were, and are not won again', async () => {
  const store = await openCopy(FIXTURE);
  expect(await profileOf(store, device)).toMatchObject(profile);
  expect(await store.saveSet(winOverBot(device, profile.highestWin.level))).not.toHaveProperty('firstWin');
});

test('a player of version 4 has beaten no bot, and can', async () => {
  const store = await openCopy('tests/fixtures/database-v4');
  expect(await profileOf(store, device)).toMatchObject({ playerId: profile.playerId, highestWin: null });
  expect(await store.saveSet(winOverBot(device, 3))).toMatchObject({ firstWin: 3 });
});
