import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { MAX_WISHES_BYTES, VOICE_CLOSE_CODES } from '../../../server/protocol/voice.ts';
import { BUNDLES_A_PING } from '../../../server/startup/voice-sockets.ts';
import { redisPath, startRedis } from '../../support/backends.ts';
import { runCli, startServerProcess } from '../../support/cli.ts';
import { joinHall } from '../../support/hall-client.ts';
import { startTestServer } from '../../support/server.ts';
import { frameOf, openVoice, voiceUrlOf } from '../../support/voice-client.ts';

async function hallOf(people) {
  const server = await startTestServer();
  onTestFinished(server.stop);
  return Promise.all(Array.from({ length: people }, () => joinHall(server.url)));
}

/** One frame, and until `listener` has it. */
async function say(speaker, listener, serial) {
  speaker.socket.send(frameOf(serial));
  while (listener.frames.at(-1)?.packet.at(-1) !== serial) await once(listener.socket, 'message');
}

test("a ticket opens one socket on the hall's own port, and a made-up one none", async () => {
  const [ada] = await hallOf(1);
  const url = await voiceUrlOf(ada);
  expect(new URL(url).host).toBe(new URL(ada.url).host);
  await once(new WebSocket(url), 'open');
  for (const bad of [url, url.replace(/=\w+$/, `=${'0'.repeat(32)}`), url.replace(/\?.*/, '')])
    await expect(once(new WebSocket(bad), 'open')).rejects.toThrow('404');
});

test.each([
  ['a message past the limit', (socket) => socket.send(Buffer.alloc(MAX_WISHES_BYTES + 1)), 1009],
  [
    'endless pings',
    (socket) => Array.from({ length: 3000 }, () => socket.ping(Buffer.alloc(125))),
    VOICE_CLOSE_CODES.excessive,
  ],
])('%s: that voice socket is closed, and no game or other voice', async (_, misbehave, code) => {
  const people = await hallOf(3);
  const [pest, ada, bo] = await Promise.all(people.map((person) => openVoice(person)));
  misbehave(pest.socket);
  await people[0].until(() => !people[0].player.microphone);
  await say(ada, bo, 1);
  await people[0].roundTrip();
  await expect.poll(() => pest.closeCode).toBe(code);
  expect([ada.closeCode, bo.closeCode, people[0].closeCode]).toEqual([null, null, null]);
});

test('speech does not pile up for a listener who has stalled', async () => {
  const people = await hallOf(3);
  const [ada, bo] = await Promise.all(people.slice(0, 2).map((person) => openVoice(person)));
  const stalled = await openVoice(people[2], { autoPong: false });
  const sent = 2 * BUNDLES_A_PING + 10;
  for (let serial = 1; serial <= sent; serial++) await say(ada, bo, serial);
  stalled.socket.pong();
  // The answer to this comes after all that was sent before it.
  stalled.socket.ping();
  await once(stalled.socket, 'pong');
  expect(stalled.frames).toHaveLength(2 * BUNDLES_A_PING);
  await say(ada, stalled, sent + 1);
});

test('--voice names its choices', async () => {
  const { code, stderr } = await runCli(['serve', '--voice', 'public']);
  expect([code, stderr]).toEqual([1, expect.stringContaining('all, private, off')]);
});

describe.skipIf(!redisPath)('two processes', () => {
  test('carry voice between people who came in through each, where the operator allows it', async () => {
    const redis = await startRedis();
    onTestFinished(redis.remove);
    const env = { REDIS_URL: redis.url, MINOHALL_VOICE: 'private' };
    const a = await startServerProcess({ env });
    const b = await startServerProcess({ env, data: a.data });
    const host = await joinHall(a.url, { hall: 'newPrivate' });
    const guest = await joinHall(b.url, { hall: host.hall });
    const [speaker, listener] = await Promise.all([openVoice(guest), openVoice(host)]);
    await say(speaker, listener, 1);
    expect(listener.frames[0].speaker).toBe(guest.netId);
    expect((await joinHall(b.url)).last('welcome').voice).toBe(false);
  });
});
