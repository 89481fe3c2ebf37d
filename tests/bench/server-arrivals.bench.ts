import { setTimeout as sleep } from 'node:timers/promises';
import { RANKED_MODES } from '../../engine/modes.ts';
import { Random } from '../../engine/random.ts';
import { ADDRESS_LIMITS } from '../../server/http/limits.ts';
import { CABINETS, MAX_PEOPLE } from '../../server/protocol/limits.ts';
import { asDevice } from '../support/own-api.ts';
import { frameOf, voiceUrlOf, wishesOf } from '../support/voice-client.ts';
import { MOTIONS } from './crowd-motion.ts';
import { FRAMES, Headset } from './server-load.ts';
import { withServerProcess } from './server-process.ts';
import { closedAmong, connect, keepTalking, TALKING } from './voice-load.ts';

const RUSH = 10_000;
/** The last to come is in, and everybody has been told, well within this. */
const AFTERMATH = 2000;
const ROUNDS = 2;
const READS = ['/ratings', ...RANKED_MODES.map((mode) => `/scores?mode=${mode}`)];

/** The players, who also talk, come first. The rest come at random, and so at times several at once. */
function arrivalTimes(seed) {
  const random = new Random(seed);
  return Array.from({ length: MAX_PEOPLE }, (_, index) =>
    index < CABINETS ? index * 61 : random.below(RUSH),
  );
}

/** What a page asks for once it is welcomed. */
async function readAsPage({ url, secret }) {
  const ask = asDevice(url, secret);
  const answers = await Promise.all(READS.map((path) => ask(path)));
  const refused = answers.find(({ status }) => status !== 200);
  if (refused) throw new Error(`The server objected to the load: ${refused.text}`);
}

/** A server that has just started, with its default limits, and a whole hall from one address. */
function rush(bare, seed) {
  return withServerProcess({ bare, limits: ADDRESS_LIMITS }, async ({ url, ask }) => {
    const relay = bare && (await ask('bareRelay'));
    const [people, voices, stops] = [[], [], []];

    async function enter(index, hall) {
      const profile = { name: `Headset ${index}`, colour: 1, device: 'headset' };
      const headset = new Headset(url, { hall, profile, pose: MOTIONS[index][0], blind: true, seed: index });
      people.push(await Object.assign(headset, { frames: FRAMES[index] }).connect());
      if (index < CABINETS) headset.playAt(index);
      return headset;
    }
    async function tuneIn(index, headset) {
      const voice = await connect(relay || (await voiceUrlOf(headset)));
      voices.push(voice);
      if (!bare) voice.send(wishesOf({ microphone: index < TALKING }));
      if (index < TALKING) stops.push(keepTalking(voice, [frameOf()], index));
    }

    const timer = setInterval(() => people.forEach((headset) => headset.run(performance.now(), true)), 2);
    try {
      const before = await ask('cpu');
      const delays = ask('loopDelays', RUSH + AFTERMATH);
      const host = enter(0, 'newPrivate');
      const waits = await Promise.all(
        arrivalTimes(seed).map(async (at, index) => {
          await sleep(at);
          const began = performance.now();
          const headset = await (index === 0 ? host : enter(index, (await host).hall));
          const wait = performance.now() - began;
          await Promise.all([tuneIn(index, headset), readAsPage(headset)]);
          return wait;
        }),
      );
      const { p99, worst } = await delays;
      const after = await ask('cpu');
      const closed = closedAmong([...voices, ...people.map(({ socket }) => socket)]);
      if (!voices.some(({ packetsDown }) => packetsDown > 0)) throw new Error('No speech was relayed');
      const cpu = (100 * (after.cpu - before.cpu)) / (after.wall - before.wall);
      return { p99, worst, cpu, closed, wait: waits.sort((a, b) => a - b)[Math.floor(0.95 * MAX_PEOPLE)] };
    } finally {
      clearInterval(timer);
      for (const stop of stops) stop();
      for (const voice of voices) voice.terminate();
      for (const headset of people) headset.drop();
    }
  });
}

export default {
  name: 'Server: a full hall arrives within 10 s, with voice',
  async run() {
    const [halls, bares] = [[], []];
    for (let round = 1; round <= ROUNDS; round++) {
      halls.push(await rush(false, round));
      bares.push(await rush(true, round));
    }
    const worse = (rounds, figure) => Math.max(...rounds.map((round) => round[figure]));
    const beside = (what, figure, unit, target = {}) => [
      { what, value: worse(halls, figure), unit, ...target },
      { what: 'The same, a bare room and relay', value: worse(bares, figure), unit },
    ];
    return [
      ...beside('Loop delay, p99', 'p99', 'ms', { atMost: 20 }),
      ...beside('Loop delay, worst', 'worst', 'ms'),
      ...beside('From asking to the welcome, p95', 'wait', 'ms'),
      ...beside('Closed by the server', 'closed', 'sockets', { atMost: 0 }),
      ...beside('CPU', 'cpu', '% of a core'),
    ];
  },
};
