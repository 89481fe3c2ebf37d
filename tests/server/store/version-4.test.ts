import { cpSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRecoveryKey } from '../../../server/store/players/recovery.ts';
import { hashOf } from '../../../server/store/tag.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { game, linker, openStore } from './games.ts';

// The database of version 3, after a player linked devices, unlinked one, played sets and made a key. Never remake it.
const FIXTURE = 'tests/fixtures/database-v4';
const { secrets, own, profile, ...expected } = JSON.parse(readFileSync(`${FIXTURE}/expected.json`, 'utf8'));
const [desk, headset, unlinked] = [secrets.desk, secrets.headset, secrets.unlinked].map(hashOf);

async function openCopy() {
  const data = temporaryFolder();
  cpSync(FIXTURE, data, { recursive: true });
  return (await openStore({ data })).store;
}

test('its records, ratings, privacy and links to former players are as they were', async () => {
  const { profiles, tables } = await openCopy();
  for (const id of [own.playerId, expected.formerId])
    expect(await profiles.profile(id)).toMatchObject(profile);
  expect((await profiles.games(own.playerId, { limit: 100 })).games.map(({ replayId }) => replayId)).toEqual(
    expected.games,
  );
  const { ratings } = await tables.ratings();
  expect(ratings).toMatchObject(expected.ratings);
  const rival = ratings.find(({ playerId }) => playerId !== own.playerId);
  await expect(profiles.profile(rival.playerId)).rejects.toMatchObject({ refusal: 'private' });
  const { allTime } = await tables.scores('sprint', { hall: expected.hall, device: 'headset' }, desk);
  expect(allTime).toMatchObject([{ playerId: own.playerId }]);
});

test('its devices, preferences and recovery key still stand for the player', async () => {
  const { players } = await openCopy();
  expect(await players.own(desk)).toMatchObject(own);
  expect(await players.everythingOf(headset)).toMatchObject({
    own: { playerId: own.playerId },
    preferences: expected.preferences,
  });
  expect((await players.own(unlinked)).playerId).not.toBe(own.playerId);
  expect(await players.recover(readRecoveryKey(expected.recoveryKey), linker('cleared'))).toMatchObject({
    playerId: own.playerId,
  });
});

test('a new score finds its place right beside the stored ones', async () => {
  const store = await openCopy();
  const { score, place, players } = profile.bests.find(({ mode }) => mode === 'marathon');
  const placeOf = async (player, score) => (await store.save(game({ player, score }))).standing;
  expect(await placeOf('just behind', score - 1)).toMatchObject({ place: place + 1, players: players + 1 });
  expect(await placeOf('just ahead', score + 1)).toMatchObject({ place, players: players + 2 });
});
