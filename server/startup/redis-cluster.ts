import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from 'colyseus';
import type { Logger } from 'pino';
import { Refused } from '../http/refusal.ts';
import { within } from '../store/patience.ts';
import type { Cluster, Listing } from './cluster.ts';
import {
  isReady,
  RECONNECT_INTERVAL,
  SteadyDriver,
  SteadyPresence,
  type RedisClient,
} from './redis-clients.ts';
import { cancelReservations } from './sockets.ts';

// A process holds each of its halls' codes by a lease. So no code is open twice, and a dead process's codes
// come free by themselves.
const LEASE = 6000;
const RENEWAL_INTERVAL = 1500;
/** A restarted Redis has forgotten the leases: their holders get this long to renew before any is taken. */
const GRACE = 10 * RECONNECT_INTERVAL;
const ANSWER_TIME = 2000;
/** Between taking a lease and listing its hall, a process needs a moment. */
const LISTING_WAITS = [0, 20, 100, 400];

const TAKE_LEASE = `
  local holder = redis.call('GET', KEYS[1]) or ARGV[1]
  if holder == ARGV[1] then redis.call('SET', KEYS[1], holder, 'PX', ${LEASE}) end
  return holder`;
const END_LEASE = `if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end`;

class RedisCluster implements Cluster {
  readonly presence: SteadyPresence;
  readonly driver: SteadyDriver;
  private readonly clients: readonly RedisClient[];
  private readonly held = new Set<string>();
  private readonly renewals = setInterval(() => this.renew(), RENEWAL_INTERVAL);
  private graceEnds = 0;

  constructor(
    url: string,
    private readonly log: Logger,
  ) {
    this.presence = new SteadyPresence(url);
    this.driver = new SteadyDriver(url);
    this.clients = [this.driver.commands, this.presence.commands, this.presence.messages];
  }

  async connect(): Promise<void> {
    for (const client of this.clients) {
      Object.assign(client.options, { maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_INTERVAL });
      client.on('error', (err) => isReady(client) && this.log.error({ err: err.message }, 'Redis refused'));
    }
    await within(LEASE, Promise.all(this.clients.map((client) => once(client, 'ready'))), 'It');

    const { commands } = this.driver;
    const warnOfLoss = (): void => this.log.warn('Redis is away: games go on, but no hall can open');
    commands.once('reconnecting', warnOfLoss).on('ready', () => {
      this.log.info('Redis is back');
      commands.once('reconnecting', warnOfLoss);
      this.graceEnds = performance.now() + GRACE;
      this.renew();
    });
  }

  async listings(): Promise<Listing[]> {
    return this.ask(() => this.driver.query({}));
  }

  async claim(code: string): Promise<Listing | null> {
    for (const wait of LISTING_WAITS) {
      await sleep(Math.max(wait, this.graceEnds - performance.now()));
      const holder = await this.ask(() => this.onLease(TAKE_LEASE, code));
      if (holder === matchMaker.processId) {
        this.held.add(code);
        return null;
      }
      const listing = await this.ask(() => this.driver.findOne({ roomId: code }));
      if (listing && listing.processId === holder) return listing;
    }
    throw new Refused('busy', 'This hall is moving to another process. Try again in a moment.');
  }

  release(code: string): void {
    // A lease that cannot be ended runs out.
    if (this.held.delete(code)) this.ask(() => this.onLease(END_LEASE, code)).catch(() => {});
  }

  async close(): Promise<void> {
    clearInterval(this.renewals);
    // Quitting lets the last writes through first.
    await Promise.allSettled(this.clients.map((client) => this.ask(() => client.quit())));
    for (const client of this.clients) client.disconnect();
  }

  private async ask<Answer>(question: () => Promise<Answer>): Promise<Answer> {
    if (!isReady(this.driver.commands)) {
      throw new Refused('busy', 'Matchmaking is out of reach. Try again in a moment.');
    }
    return within(ANSWER_TIME, question(), 'Redis');
  }

  private onLease(script: string, code: string): Promise<unknown> {
    return this.driver.commands.eval(script, 1, `minohall:lease:${code}`, matchMaker.processId);
  }

  private renew(): void {
    // A renewal that fails is made up for by the next.
    for (const code of this.held) this.renewLease(code).catch(() => {});
  }

  private async renewLease(code: string): Promise<void> {
    const holder = await this.ask(() => this.onLease(TAKE_LEASE, code));
    const room = matchMaker.getLocalRoomById(code);
    if (holder === matchMaker.processId) return room?.listing.save();
    if (!this.held.delete(code)) return;
    // This process was cut off for longer than the lease. Its players come back to the hall that replaced theirs.
    this.log.warn('another process has reopened a hall of this one, which now closes');
    cancelReservations(code);
    room?.onBeforeShutdown();
  }
}

export async function joinRedisCluster(url: string, log: Logger): Promise<Cluster> {
  const cluster = new RedisCluster(url, log);
  try {
    await cluster.connect();
    return cluster;
  } catch (error) {
    await cluster.close();
    const { message, code } = error as NodeJS.ErrnoException;
    // No `cause`: a refused login's error holds the password.
    throw new Error(`Cannot reach Redis: ${message || code}. Check REDIS_URL.`);
  }
}
