import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { analyseReplay } from '../../../engine/index.ts';
import { CLOSE_CODES } from '../../../server/protocol/messages.ts';
import { MOST_GUESSES } from '../../../server/store/players/guesses.ts';
import { hashOf } from '../../../server/store/tag.ts';
import { joinHall } from '../../support/hall-client.ts';
import { newSecret, postJoin, send } from '../../support/join.ts';
import { asDevice, linkDevices } from '../../support/own-api.ts';
import { playForScore, visit } from '../../support/scoring-client.ts';
import { game, match, openStore } from '../store/games.ts';
import { refusal, serving } from './serving.ts';

const fullWidth = (text) =>
  text.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));

test("a table's row leads to a profile and its games, whose figures are the replay's, and to no secret", async () => {
  const { url } = await serving();
  const player = await visit(url);
  const { replayId, analysis } = await playForScore(player);
  const [{ playerId }] = (await send(`${url}/api/scores`)).json.week;
  const [profile, page] = await Promise.all(
    ['', '/games'].map((path) => send(`${url}/api/players/${playerId}${path}`)),
  );
  expect(profile.json).toMatchObject({ playerId, name: 'Ada', bests: [{ replayId, place: 1 }] });
  expect(page.json).toMatchObject({ games: [{ replayId, figures: analysis }], next: null });
  expect(analyseReplay((await send(`${url}/api/replays/${replayId}`)).json)).toMatchObject(analysis);
  expect((await send(`${url}/api/ratings`)).json).toEqual({ ratings: [] });

  const { secret } = player.identity;
  for (const hidden of [secret, hashOf(secret).slice(0, 12)])
    expect(profile.text + page.text).not.toContain(hidden);
  const own = asDevice(url, secret);
  await own('/me/privacy', { isPrivate: true });
  expect(await send(`${url}/api/players/${playerId}/games`)).toMatchObject(refusal(403, 'private'));
  expect(await own(`/players/${playerId}`)).toMatchObject({
    status: 200,
    headers: { 'cache-control': 'no-store' },
  });
});

test('a bad request is told its fault', async () => {
  const { url } = await serving();
  const own = asDevice(url, newSecret());
  const nobody = `/players/${'0'.repeat(24)}`;
  for (const [answer, ...expected] of [
    [own(nobody), 404, 'notFound'],
    [own('/players/%00'), 404, 'notFound', /24 hex/],
    [own(`${nobody}/games?cursor=1`), 400, 'malformed', /^cursor/],
    [own(`${nobody}/games?limit=101`), 400, 'malformed', /^limit.*100/],
    [own(`${nobody}/games?mode=a&mode=b`), 400, 'malformed', /^mode/],
    [own('/scores?device=bot'), 400, 'malformed', /^device.*headset/],
    [own('/scores?hall=%00'), 400, 'malformed', /^hall/],
    [own('/scores?hall=XCBWWQVRMM'), 403, 'private'],
    [send(`${url}/api/me`), 401, 'malformed', /Minohall-Secret/],
    [asDevice(url, 'short')('/me'), 400, 'malformed', /^Minohall-Secret.*32 hex/],
    [own('/me/privacy', {}), 400, 'malformed', /^isPrivate/],
    [own('/me/links/123/enter', {}), 400, 'malformed', /8 digits/],
    [own('/me/recover', { key: 'short' }), 404, 'wrongKey', /20 letters/],
    [own('/me/recover', { key: 'A'.repeat(20) }), 404, 'wrongKey', /No player/],
    [own('/me/preferences', { changes: { colour: 99 } }), 400, 'malformed', /^changes.colour/],
    [own('/me/preferences', { changes: { drills: ['No id'] } }), 400, 'malformed', /^changes.drills.0/],
    [own('/me/preferences', { changes: { name: 'x'.repeat(300_000) } }), 413, 'malformed', /262144/],
  ])
    expect(await answer).toMatchObject(refusal(...expected));
});

test('a code and a key work as people type and paste them, and guessing is soon refused', async () => {
  const { url } = await serving();
  const [desk, vr] = [newSecret(), newSecret()].map((secret) => asDevice(url, secret));
  const { code } = (await desk('/me/links', {})).json;
  const typed = encodeURIComponent(` ${fullWidth(code.slice(0, 4))}ー${code.slice(4)}\n`);
  expect((await vr(`/me/links/${typed}/enter`, {})).json).toMatchObject({ code, state: 'entered' });

  const { key } = (await desk('/me/recovery-key', {})).json;
  const { playerId } = (await desk('/me')).json;
  for (const pasted of [
    `\ufeff${key}\r\n`,
    fullWidth(key),
    key.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l'),
  ])
    expect((await asDevice(url, newSecret())('/me/recover', { key: pasted })).json).toMatchObject({
      playerId,
    });

  // They may fall on both sides of the end of a stretch.
  const guess = () => asDevice(url, newSecret())(`/me/links/${code}/enter`, {});
  const answers = await Promise.all(Array.from({ length: 2 * MOST_GUESSES.address + 1 }, guess));
  expect(answers.find(({ status }) => status === 429)).toMatchObject({
    json: { cause: 'guesses' },
    headers: { 'retry-after': expect.stringMatching(/^\d+$/) },
  });
});

test("an archive holds all of a player's games and replays and nobody else's, and deleting takes them all", async () => {
  const { url, data } = await serving();
  const secret = newSecret();
  const own = asDevice(url, secret);
  const filesOf = async () => {
    const files = Object.entries(unzipSync((await own('/me/archive')).bytes));
    return Object.fromEntries(files.map(([name, bytes]) => [name, JSON.parse(strFromU8(bytes))]));
  };
  expect(await filesOf()).toMatchObject({ 'games.json': [] });

  const { store } = await openStore({ data });
  const [played, set] = [
    game({ player: hashOf(secret), name: 'ミノ' }),
    match({ devices: [hashOf(secret), 'bo'] }),
  ];
  await store.save(game({ player: 'bo' }));
  const saved = await Promise.all([
    store.saveSet(set.recorded),
    ...Array.from({ length: 120 }, () => store.save(played)),
  ]);
  const { 'player.json': player, 'games.json': games, ...replays } = await filesOf();
  expect(player.profile).toMatchObject({ name: 'ミノ', totals: { marathon: { games: 120 } } });
  expect(games.map(({ replayId }) => replayId).sort()).toEqual(saved.map(({ replayId }) => replayId).sort());
  expect(Object.values(replays)).toEqual(
    games.map(({ kind }) => (kind === 'set' ? set.replay : played.replay)),
  );

  const abandoned = await fetch(`${url}/api/me/archive`, { headers: { 'Minohall-Secret': secret } });
  await abandoned.body.cancel();

  await own('/me/delete', { id: player.playerId });
  const paths = [
    `players/${player.playerId}`,
    ...saved.slice(0, 2).map(({ replayId }) => `replays/${replayId}`),
  ];
  for (const path of paths) expect((await send(`${url}/api/${path}`)).status).toBe(404);
  expect((await send(`${url}/api/scores`)).json.allTime).toMatchObject([{ name: 'bo' }]);
});

test("a private hall is its owner's on every linked device, until that device is unlinked", async () => {
  const { url } = await serving();
  const founder = await visit(url, { hall: 'newPrivate' });
  const hall = { code: founder.code };
  const secret = newSecret();
  const [first, second] = [founder.identity.secret, secret].map((device) => asDevice(url, device));
  // The second shows the code, so its player is the one that goes on.
  await linkDevices(second, first);
  const heir = await visit(url, { hall, secret });
  expect(heir.host).toBe(true);
  await founder.client.until(() => founder.client.player.tag === heir.client.player.tag);
  await expect.poll(async () => (await first(`/scores?hall=${hall.code}`)).status).toBe(200);

  const { devices } = (await second('/me')).json;
  await second('/me/unlink', { id: devices.find(({ isThis }) => !isThis).id });
  await postJoin(url, { hall, secret });
  expect(await founder.closed).toBe(CLOSE_CODES.shutOut);
  const again = await joinHall(url, { ...founder.identity, hall });
  expect(await again.until(() => again.player)).toMatchObject({ host: false });
});
