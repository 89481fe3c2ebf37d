import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ADDRESS_LIMITS } from '../../server/http/limits.ts';
import { MAX_PEOPLE } from '../../server/protocol/limits.ts';
import { Codec } from '../../world/features/voice/threads/codec.ts';
import { Resampler } from '../../world/features/voice/signal/resampler.ts';
import { HallClient } from '../support/hall-client.ts';
import { writeSpeech } from '../support/speech.ts';
import { standingAt, voiceUrlOf, wishesOf } from '../support/voice-client.ts';
import { withServerProcess } from './server-process.ts';
import { closedAmong, connect, keepTalking, TALKING } from './voice-load.ts';

const WARM_UP = 5000;
const WINDOW = 15_000;
/** Of IPv4 and TCP with timestamps, on each message. */
const PACKET_HEADERS = 52;

/** A sentence with no pause, as the page would encode it. */
async function encodeSpeech() {
  const folder = mkdtempSync(join(tmpdir(), 'minohall-speech-'));
  const { words, rate } = writeSpeech(folder, 'That was a close game and I want one more round', 0);
  rmSync(folder, { recursive: true });
  const [codec, resampler, length] = [await Codec.open(48_000), new Resampler(960), rate / 50];
  return Array.from({ length: Math.floor(words.length / length) }, (_, index) => {
    const samples = Float32Array.from(
      words.subarray(index * length, (index + 1) * length),
      (word) => word / 32_768,
    );
    return Uint8Array.of(20, ...codec.encode(resampler.convert(samples)));
  });
}

/** The server's share of a core, and the most that any one socket carried, while `talking` people never pause. */
async function measure(sockets, { ask }, frames, talking) {
  const stops = sockets.slice(0, talking).map((socket, turn) => keepTalking(socket, frames, turn));
  const read = async () => ({
    ...(await ask('cpu')),
    up: sockets.map(({ _socket, packetsUp }) => _socket.bytesWritten + PACKET_HEADERS * packetsUp),
    down: sockets.map(({ _socket, packetsDown }) => _socket.bytesRead + PACKET_HEADERS * packetsDown),
  });
  await sleep(WARM_UP);
  const before = await read();
  await sleep(WINDOW);
  const after = await read();
  for (const stop of stops) stop();
  const time = after.wall - before.wall;
  const busiest = (way) =>
    (8 * Math.max(...after[way].map((bytes, index) => bytes - before[way][index]))) / time;
  return { cpu: (100 * (after.cpu - before.cpu)) / time, up: busiest('up'), down: busiest('down') };
}

async function measureHall(server, frames) {
  const people = [];
  const sockets = [];
  for (let index = 0; index < MAX_PEOPLE; index++) {
    // All within earshot of each other, which is the most work.
    const pose = standingAt((index % 12) * 0.6 - 3, Math.floor(index / 12) * 0.6 - 3);
    const hall = people[0]?.hall ?? 'newPrivate';
    people.push(await new HallClient(server.url, { hall, pose, blind: true }).connect());
    sockets.push(await connect(await voiceUrlOf(people[index])));
    sockets[index].send(wishesOf());
  }
  const talking = await measure(sockets, server, frames, TALKING);
  const silent = await measure(sockets, server, frames, 0);
  if (closedAmong(sockets) > 0) throw new Error('The server closed a socket');
  for (const person of people) person.drop();
  return { talking, silent };
}

async function measureBareRelay(server, frames) {
  const url = await server.ask('bareRelay');
  const sockets = await Promise.all(Array.from({ length: MAX_PEOPLE }, () => connect(url)));
  return measure(sockets, server, frames, TALKING);
}

export default {
  name: 'Voice: the server and the traffic',
  async run() {
    const frames = await encodeSpeech();
    const { talking, silent } = await withServerProcess({ limits: ADDRESS_LIMITS }, (server) =>
      measureHall(server, frames),
    );
    const bare = await withServerProcess({}, (server) => measureBareRelay(server, frames));
    return [
      { what: 'Up, from somebody who never pauses', value: talking.up, unit: 'kbit/s', atMost: 50 },
      { what: 'Down, with 8 such in earshot', value: talking.down, unit: 'kbit/s', atMost: 200 },
      { what: 'Up and down, when nobody speaks', value: silent.up + silent.down, unit: 'kbit/s', atMost: 0 },
      { what: 'CPU, 128 people with 8 talking', value: talking.cpu, unit: '% of a core', atMost: 20 },
      { what: 'CPU, the same hall in silence', value: silent.cpu, unit: '% of a core' },
      { what: 'CPU, a bare relay', value: bare.cpu, unit: '% of a core' },
      { what: 'CPU, the hall to the bare relay', value: talking.cpu / bare.cpu, unit: 'x' },
    ];
  },
};
