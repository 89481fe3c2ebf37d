// `npm run soak`: real servers on loopback, each in its own process, with their default limits and a small heap.
import { Command, InvalidArgumentError } from 'commander';
import { MAX_PEOPLE } from '../../server/protocol/limits.ts';
import { withServerProcess } from '../bench/server-process.ts';
import { initdbPath, redisPath, startPostgres, startRedis } from '../support/backends.ts';
import { spendEvening } from './evening.ts';
import { Ledger } from './ledger.ts';
import { besiege } from './siege.ts';

const SETTINGS = { bots: 2, heap: 256, limits: {}, maxHalls: 200 };

function count(text) {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

const command = new Command('npm run soak --')
  .description('Plays, talks, drops and misbehaves against real servers. Exits with 1 on any fault.')
  .option('--minutes <number>', 'the length of the evening; 0 leaves it out', count, 10)
  .option('--hall <number>', 'people at its game night', count, MAX_PEOPLE)
  .option('--regulars <number>', 'people in its public halls', count, 68)
  .option('--siege <seconds>', 'for how long a hostile address follows; 0 leaves it out', count, 90)
  .parse();
const options = command.opts();

/** As `withServerProcess`. An error in its log is a fault. */
const withServer = (settings, ledger, use) =>
  withServerProcess({ ...SETTINGS, ...settings }, async (server) => {
    await use(server);
    ledger.faults.push(...(await server.ask('errors')).map((line) => `The server logged: ${line}`));
  });

/** Two processes are killed in mid-play, and a third must have all that they acknowledged. */
async function soakCluster() {
  if (!redisPath || !initdbPath) command.error('The evening needs Redis and PostgreSQL.');
  const ledger = new Ledger();
  const [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
  try {
    const databaseUrl = await postgres.newDatabase();
    const shared = { redisUrl: redis.url, databaseUrl, isKilled: true };
    await withServer(shared, ledger, (first) =>
      withServer(shared, ledger, (second) => spendEvening([first, second], options, ledger)),
    );
    await withServer({ databaseUrl }, ledger, ({ url }) => ledger.audit(url));
  } finally {
    await Promise.all([redis.remove(), postgres.remove()]);
  }
  console.log(
    `Audited after the kill: ${JSON.stringify(ledger.activity)}, with ${ledger.champions} champions.`,
  );
  return ledger.faults;
}

async function soakUnderSiege() {
  const ledger = new Ledger();
  await withServer({}, ledger, async (server) => {
    await besiege(server, options.siege, ledger);
    await ledger.audit(server.url);
  });
  return ledger.faults;
}

const faults = [
  ...(options.minutes > 0 ? await soakCluster() : []),
  ...(options.siege > 0 ? await soakUnderSiege() : []),
];
console.log(faults.length > 0 ? faults.join('\n') : 'No faults.');
process.exitCode = faults.length > 0 ? 1 : 0;
