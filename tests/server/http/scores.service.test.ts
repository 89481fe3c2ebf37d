import { expect, test } from 'vitest';
import { send } from '../../support/join.ts';
import { playForScore, visit } from '../../support/scoring-client.ts';
import { game, openStore } from '../store/games.ts';
import { refusal, serving } from './serving.ts';

async function servingOneGame() {
  const { url, data } = await serving();
  const { store } = await openStore({ data });
  const played = game({ mode: 'ultra', player: 'a-player-hash', name: '<b>Ada</b>', device: 'touch' });
  return { url, played, ...(await store.save(played)) };
}

test("a mode's tables show the name and device, and not what the player's scores are kept by", async () => {
  const { url, replayId } = await servingOneGame();
  const { json, text, headers } = await send(`${url}/api/scores?mode=ultra`);
  const row = { replayId, name: '<b>Ada</b>', device: 'touch', score: 100 };
  expect(json).toMatchObject({ mode: 'ultra', allTime: [row] });
  expect(text).not.toContain('a-player-hash');
  expect(headers['cache-control']).toBe('no-cache');
  expect((await send(`${url}/api/scores`)).json).toEqual({
    mode: 'marathon',
    allTime: [],
    week: [],
    today: [],
  });
});

test('a mode without a table is refused with the list of those that have one', async () => {
  const { url } = await serving();
  for (const query of ['mode=practice', 'mode=', 'mode=ultra&mode=dig', "mode='--", 'mode=__proto__']) {
    expect(await send(`${url}/api/scores?${query}`)).toMatchObject(
      refusal(400, 'malformed', /marathon, sprint, ultra, dig/),
    );
  }
});

test('a replay downloads as its JSON, compressed or not', async () => {
  const { url, played, replayId } = await servingOneGame();
  const compressed = await fetch(`${url}/api/replays/${replayId}`);
  expect(compressed.headers.get('content-encoding')).toBe('gzip');
  expect(compressed.headers.get('content-disposition')).toMatch(
    RegExp(`^attachment;.*minohall-${replayId}.json`),
  );
  expect(await compressed.json()).toEqual(played.replay);
  expect((await send(`${url}/api/replays/${replayId}`)).json).toEqual(played.replay);
});

test("a replay's player is named, whether or not the game is in a table", async () => {
  const { url, data } = await serving();
  const { store } = await openStore({ data });
  const playerOf = async ({ replayId }) => (await send(`${url}/api/replays/${replayId}/player`)).json;
  const beaten = await store.save(game({ player: 'ada', name: 'Ada', device: 'pad', score: 100 }));
  await store.save(game({ player: 'ada', name: 'Ada', score: 200 }));
  expect(await playerOf(beaten)).toEqual({ name: 'Ada', device: 'pad' });
  expect([await playerOf({ replayId: '0'.repeat(24) }), await playerOf({ replayId: '%00' })]).toEqual([
    null,
    null,
  ]);
});

test('an unknown replay is not found', async () => {
  const { url, replayId } = await servingOneGame();
  for (const id of ['0'.repeat(24), `${replayId}0`, '1', '%00', "'%20or%201=1"]) {
    expect(await send(`${url}/api/replays/${id}`)).toMatchObject(refusal(404, 'notFound'));
  }
});

test("a guest's score takes the name that they come to another hall with, and keeps it from a nameless tab", async () => {
  const { url } = await serving();
  const called = (name) => ({ name, colour: 0, device: 'keyboard' });
  const guest = await visit(url, { profile: called('') });
  const { replayId } = await playForScore(guest);
  const rows = async () => (await send(`${url}/api/scores`)).json.allTime;
  const { name, tag } = guest.client.player;
  expect(await rows()).toMatchObject([{ name, tag }]);

  const named = await visit(url, {
    secret: guest.identity.secret,
    hall: 'newPrivate',
    profile: called('Mino'),
  });
  expect(await named.next('renamed')).toEqual({ modes: ['marathon'] });
  await playForScore(guest);
  expect(await rows()).toMatchObject([{ name: 'Mino', tag }]);
  expect((await send(`${url}/api/replays/${replayId}/player`)).json.name).toBe('Mino');
});
