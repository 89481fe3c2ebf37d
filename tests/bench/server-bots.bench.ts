import { setTimeout as sleep } from 'node:timers/promises';
import { readSnapshot } from '../support/boards.ts';
import { joinHall } from '../support/hall-client.ts';
import { withServerProcess } from './server-process.ts';

const WARM_UP = 6000;
const WINDOW = 30_000;
/** A person takes one of a hall's eight cabinets, so eight bots need two matches. */
const BOTS_A_HALL = 4;

/** Its person is to play too: without one, a round is soon called. */
async function hostMatch(url) {
  const host = await joinHall(url, { hall: 'newPrivate' });
  await host.sit(0);
  host.send('openMatch', { firstTo: 15 });
  for (let bot = 0; bot < BOTS_A_HALL; bot++) host.send('addBot', { level: 10 });
  await host.until(() => host.entities('board').length > BOTS_A_HALL);
  // Attacks are weak, so that nobody is knocked out and no bot rests.
  for (const { owner } of host.entities('board'))
    host.send('setFooting', { player: owner, multiplier: 0.25 });
  host.ready();
  return host;
}

function measure(halls) {
  return withServerProcess({}, async ({ url, ask }) => {
    const hosts = await Promise.all(Array.from({ length: halls }, () => hostMatch(url)));
    const bots = () =>
      hosts.flatMap((host) => host.entities('board').filter(({ owner }) => owner !== host.netId));
    const seen = { samples: 0, playing: 0, pieces: 0, last: new Map() };
    const timer = setInterval(() => {
      for (const host of hosts) {
        host.placePiece();
        host.frame();
      }
      seen.samples++;
      for (const bot of bots()) {
        seen.playing += Number(bot.phase === 'playing');
        const { pieces } = readSnapshot(bot);
        seen.pieces += Math.max(0, pieces - (seen.last.get(bot) ?? 0));
        seen.last.set(bot, pieces);
      }
    }, 250);
    await sleep(WARM_UP);
    Object.assign(seen, { samples: 0, playing: 0, pieces: 0 });
    const before = await ask('cpu');
    const delay = await ask('loopDelay', WINDOW);
    const after = await ask('cpu');
    clearInterval(timer);
    await Promise.all(hosts.map((host) => host.leave()));
    const [name, playing] = [`${halls * BOTS_A_HALL} level 10 bots`, seen.playing / seen.samples];
    return [
      { what: `${name}: loop delay, p99`, value: delay, unit: 'ms', atMost: 20 },
      { what: `${name}: at play, mean`, value: playing, unit: 'bots' },
      { what: `${name}: pace of each`, value: (1000 * seen.pieces) / WINDOW / playing, unit: 'pieces/s' },
      {
        what: `${name}: CPU, all threads`,
        value: (100 * (after.cpu - before.cpu)) / (after.wall - before.wall),
        unit: '% of a core',
      },
    ];
  });
}

export default {
  name: 'Server: bots',
  // The second is all that one address may have.
  run: async () => [...(await measure(2)), ...(await measure(8))],
};
