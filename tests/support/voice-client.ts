import { once } from 'node:events';
import { WebSocket } from 'ws';
import { packPose } from '../../server/protocol/pose.ts';
import { framesIn } from '../../server/protocol/voice.ts';

/** Opus's first byte for 20 ms of full-band speech in mono. */
const ONE_FRAME = 15 << 3;

/** What the server takes for a frame of speech. Its last byte tells it from others. */
export const frameOf = (serial = 0, bytes = 60) =>
  Uint8Array.of(20, ONE_FRAME, ...new Uint8Array(bytes - 2), serial);

export const wishesOf = (wishes = {}) =>
  JSON.stringify({ microphone: true, toAll: false, blocked: [], muted: [], ...wishes });

export const standingAt = (x, z) =>
  packPose({
    head: { position: { x, y: 1.6, z }, rotation: { x: 0, y: 0, z: 0, w: 1 } },
    left: null,
    right: null,
  });

/** Where a `HallClient` may open its voice socket, once. */
export async function voiceUrlOf(client) {
  const before = client.last('voiceTicket');
  client.send('voiceTicket');
  await client.until(() => client.last('voiceTicket') !== before);
  return new URL(`voice?ticket=${client.last('voiceTicket').ticket}`, client.socket.url).href;
}

/** A voice socket whose wishes the hall has. It keeps what it gets in `frames`, and how it was closed. */
export async function openVoice(client, options = {}) {
  const socket = new WebSocket(await voiceUrlOf(client), options);
  const voice = { socket, frames: [], closeCode: null };
  socket.on('message', (bundle) => voice.frames.push(...framesIn(bundle)));
  socket.on('close', (code) => (voice.closeCode = code)).on('error', () => {});
  await once(socket, 'open');
  socket.send(wishesOf());
  await client.until(() => client.player.microphone);
  return voice;
}
