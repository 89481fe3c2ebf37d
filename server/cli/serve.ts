import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { pino, stdSerializers, type Logger } from 'pino';
import { limitsFor } from '../http/limits.ts';
import { buildOf } from '../http/site.ts';
import type { VoicePolicy } from '../protocol/voice.ts';
import { reachableHosts } from '../startup/addresses.ts';
import { startServer, type RunningServer } from '../startup/start-server.ts';
import { keptCertificate, readCertificate } from './certificate.ts';
import { greeting } from './greeting.ts';
import { databaseUrl, metricsToken, redisUrl, switchVariable } from './values.ts';

interface ServeFlags {
  readonly port: number;
  readonly host?: string;
  readonly lan?: boolean;
  readonly cert?: string;
  readonly key?: string;
  readonly data: string;
  readonly bots: number;
  readonly guestBot?: ReadonlyMap<string, string>;
  readonly voice: VoicePolicy;
  readonly hallSize: number;
  readonly maxHalls: number;
  readonly peoplePerAddress: number;
  readonly trustProxy?: boolean;
  readonly allowOrigin?: string[];
  readonly publicAddress?: string;
  readonly socketHost?: string[];
  readonly metricsToken?: string;
  readonly site?: string;
  readonly logLevel: string;
}

const PACKAGE_FOLDER = dirname(createRequire(import.meta.url).resolve('minohall/package.json'));
/** Longer than the database is given to store the last games. */
const SHUTDOWN_LIMIT = 9000;

function createLog(level: string): Logger {
  // Games go on when the log cannot be written, as on a full disk.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  // Libraries hang queries, parameters and even their connection settings on errors.
  const err = (error: unknown): unknown => {
    if (!(error instanceof Error)) return error;
    const { type, message, code, stack } = stdSerializers.err(error);
    return { type, message, code, stack };
  };
  return pino({ level, serializers: { err } }, process.stderr);
}

function stopOnSignals(server: RunningServer, log: Logger): void {
  let stopping = false;
  // Under npm, Ctrl+C arrives twice, so a second signal must not cut the saves short.
  function stop(exitCode: number): void {
    if (stopping) return;
    stopping = true;
    log.info('shutting down');
    const giveUp = (err: unknown): never => {
      log.error({ err }, 'shutdown failed');
      process.exit(1);
    };
    setTimeout(giveUp, SHUTDOWN_LIMIT, `not finished after ${SHUTDOWN_LIMIT} ms`);
    server.stop().then(() => process.exit(exitCode), giveUp);
  }
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => stop(0));
  // npm hands a signal only to the shell that it ran us in, which dies and would leave us holding the port.
  if (['start', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) {
    const parent = process.ppid;
    setInterval(() => process.ppid !== parent && stop(0), 200);
  }
  process.on('unhandledRejection', (err) => log.error({ err }, 'unhandled rejection'));
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'uncaught exception');
    stop(1);
  });
}

export async function serve(flags: ServeFlags): Promise<void> {
  const { port, bots, voice, hallSize, maxHalls, publicAddress } = flags;
  const lan = flags.lan ?? switchVariable('MINOHALL_LAN');
  const trustProxy = flags.trustProxy ?? switchVariable('MINOHALL_TRUST_PROXY');
  const shared = { redisUrl: redisUrl(), databaseUrl: databaseUrl() };
  if (publicAddress && !shared.redisUrl) {
    throw new Error(
      '--public-address tells processes apart, so it needs REDIS_URL. A single process needs neither.',
    );
  }
  if (flags.socketHost && !shared.redisUrl) {
    throw new Error(
      '--socket-host names other processes, so it needs REDIS_URL. A single process needs neither.',
    );
  }
  const guards = { socketHosts: flags.socketHost, metricsToken: metricsToken(flags.metricsToken) };
  const host = flags.host ?? (lan ? '0.0.0.0' : '127.0.0.1');
  const data = resolve(flags.data);
  const site = resolve(flags.site ?? join(PACKAGE_FOLDER, 'dist', 'site'));
  const build = await buildOf(site).catch(() => {
    throw new Error(`There is no built page in ${site}. Run "npm run build".`);
  });

  const given = flags.cert || flags.key ? await readCertificate(flags.cert, flags.key) : undefined;
  const selfSigned = lan && !given;
  const tls = selfSigned ? await keptCertificate(join(data, 'lan.pem'), reachableHosts(host)) : given;

  const log = createLog(flags.logLevel);
  const access = {
    trustProxy,
    allowedOrigins: flags.allowOrigin ?? [],
    limits: limitsFor(flags.peoplePerAddress),
    hallSize,
    maxHalls,
  };
  const server = await startServer({
    host,
    port,
    tls,
    publicAddress,
    site,
    data,
    bots,
    guestBots: flags.guestBot,
    voice,
    log,
    ...access,
    ...guards,
    ...shared,
  });
  stopOnSignals(server, log);

  const { urls } = server;
  const database = shared.databaseUrl ? 'postgresql' : 'sqlite';
  log.info({ urls, build, database, redis: !!shared.redisUrl }, 'listening');
  console.log(
    greeting({ urls, lan, selfSigned, colours: process.stdout.isTTY && process.stdout.hasColors() }),
  );
}
