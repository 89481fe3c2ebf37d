import { format } from 'node:util';
import { matchMaker, Server } from 'colyseus';
import type { Logger } from 'pino';
import { GuestBots } from '../bots/guests/guest-bots.ts';
import { LoopDelay } from '../bots/thinkers/loop-delay.ts';
import { ThinkerPool } from '../bots/thinkers/thinker-pool.ts';
import type { HallServices } from '../hall/core/services.ts';
import { createApp } from '../http/app.ts';
import { Callers } from '../http/callers.ts';
import type { AddressLimits } from '../http/limits.ts';
import { metrics } from '../http/metrics.ts';
import { socketSources } from '../http/socket-sources.ts';
import { limitConnections, paceRequests } from '../http/pacing.ts';
import type { VoicePolicy } from '../protocol/voice.ts';
import { boundedLog } from '../shares/bounded-log.ts';
import { Shares } from '../shares/shares.ts';
import { openDatabase, type DatabasePlace } from '../store/database.ts';
import { ScoreStore } from '../store/score-store.ts';
import { reachableHosts, withPort } from './addresses.ts';
import { singleProcess } from './cluster.ts';
import { Halls } from './halls.ts';
import { Lobby } from './lobby.ts';
import { joinRedisCluster } from './redis-cluster.ts';
import { socketTransport } from './sockets.ts';
import { routeVoiceSockets } from './voice-sockets.ts';
import { listen, webServer, type Tls } from './web-server.ts';

interface ServerSettings extends DatabasePlace {
  readonly host: string;
  readonly port: number;
  /** The folder of the built page. */
  readonly site: string;
  readonly tls?: Tls;
  readonly bots: number;
  /** The commands of outside bots, by name. */
  readonly guestBots?: ReadonlyMap<string, string>;
  readonly voice: VoicePolicy;
  readonly hallSize: number;
  readonly maxHalls: number;
  readonly limits: AddressLimits;
  readonly trustProxy: boolean;
  readonly allowedOrigins: readonly string[];
  readonly redisUrl?: string;
  /** Where browsers reach this process's sockets, as host[:port][/path]. */
  readonly publicAddress?: string;
  /** The other processes' sockets, as host[:port]. Without it they may be anywhere. */
  readonly socketHosts?: readonly string[];
  readonly metricsToken?: string;
  readonly log: Logger;
  /** Replaces what the halls would be given. */
  readonly services?: Partial<HallServices>;
}

export interface RunningServer {
  /** The likeliest first. */
  readonly urls: readonly string[];
  /** Tells the players, stores their games and lets go of everything. */
  stop(): Promise<void>;
}

type CleanUp = () => unknown;

/** Colyseus logs as if to the console. */
function consoleInto(log: Logger): object {
  const levels = ['trace', 'debug', 'info', 'warn', 'error'] as const;
  return Object.fromEntries(
    levels.map((level) => [
      level,
      (...parts: unknown[]) => log[level]({ text: format(...parts) }, 'from Colyseus'),
    ]),
  );
}

function startMinds(
  { guestBots = new Map() }: ServerSettings,
  log: Logger,
  onStop: (cleanUp: CleanUp) => void,
): Pick<HallServices, 'thinkers' | 'guests'> {
  const loopDelay = new LoopDelay();
  const minds = { thinkers: new ThinkerPool({ log, loopDelay }), guests: new GuestBots(guestBots, log) };
  for (const part of [loopDelay, minds.thinkers, minds.guests]) onStop(() => part.close());
  return minds;
}

async function assemble(settings: ServerSettings, onStop: (cleanUp: CleanUp) => void): Promise<string[]> {
  const { host, site, tls, bots, hallSize, limits, redisUrl } = settings;
  const log = boundedLog(settings.log);
  const shares = new Shares(limits.people);
  const store = new ScoreStore(await openDatabase(settings));
  onStop(() => store.close());
  const codeSecret = await store.hallCodeSecret();
  const cluster = redisUrl ? await joinRedisCluster(redisUrl, log) : singleProcess();
  onStop(() => cluster.close());

  const http = webServer(tls);
  const callers = new Callers(settings.trustProxy, settings.allowedOrigins);
  limitConnections(http, callers, shares);
  const port = await listen(http, host, settings.port);
  const transport = socketTransport(http, callers, limits.sockets);
  onStop(() => {
    transport.shutdown();
    http.closeAllConnections();
  });
  const voice: HallServices['voice'] = { policy: settings.voice, tickets: new Map() };
  routeVoiceSockets(http, voice.tickets);
  const addresses = reachableHosts(host).map((name) => withPort(name, port));

  const { presence, driver } = cluster;
  const publicAddress = settings.publicAddress ?? (redisUrl && addresses[0]);
  const logger = consoleInto(log);
  new Server({ transport, presence, driver, publicAddress, logger, greet: false, gracefullyShutdown: false });
  const count: HallServices['count'] = (event) => metrics.happenings.inc({ event });
  const minds = startMinds(settings, log, onStop);
  const stores = { scores: store, tournaments: store.tournaments };
  const services = { ...stores, shares, log, bots, hallSize, voice, count, ...minds, ...settings.services };
  const halls = new Halls(cluster, { inProcess: settings.maxHalls, perAddress: limits.halls }, services);
  const lobby = new Lobby(halls, cluster, store.players, codeSecret);
  const app = createApp({
    site,
    store,
    callers,
    shares,
    limits,
    log,
    socketSources: publicAddress && redisUrl ? socketSources(publicAddress, settings.socketHosts) : [],
    metricsToken: settings.metricsToken,
    hashAddress: lobby.hashAddress,
    join: lobby.join.bind(lobby),
  });
  // This drops Colyseus's own matchmaking routes, which take any body from any origin and let clients make rooms.
  http.removeAllListeners('request').on('request', paceRequests(app, callers, shares));
  onStop(() => halls.close());
  await matchMaker.accept();

  return addresses.map((address) => `${tls ? 'https' : 'http'}://${address}`);
}

/** Colyseus's matchmaker is global, so a process runs one server at a time. */
export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  const cleanUps: CleanUp[] = [];
  let stopping: Promise<void> | undefined;
  async function cleanUp(): Promise<void> {
    for (const step of cleanUps) await step();
  }
  try {
    const urls = await assemble(settings, (step) => cleanUps.unshift(step));
    return { urls, stop: () => (stopping ??= cleanUp()) };
  } catch (error) {
    await cleanUp();
    throw error;
  }
}
