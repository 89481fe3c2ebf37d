import { matchMaker, type Room } from 'colyseus';
import type { Logger } from 'pino';
import { hallRoomFor } from '../hall/room/hall-room.ts';
import type { HallOptions, HallServices } from '../hall/core/services.ts';
import { metrics } from '../http/metrics.ts';
import { Refused } from '../http/refusal.ts';
import type { HallKeeper } from '../store/hall-keeper.ts';
import type { Cluster, Listing } from './cluster.ts';
import { isPrivate, newReplacementCode } from './hall-code.ts';
import { cancelReservations } from './sockets.ts';

const ROOM_NAME = 'hall';

interface HallLimits {
  readonly inProcess: number;
  readonly perAddress: number;
}

/** Finds the one hall that a code names, and opens it in this process if no process has it. */
export class Halls {
  /** For each hall here, who asked for it. */
  private readonly openers = new Map<string, string>();
  private readonly searches = new Map<string, Promise<Listing>>();
  private readonly log: Logger;
  private readonly keeper: HallKeeper;
  private readonly tournaments: HallServices['tournaments'];
  private closing = false;

  constructor(
    private readonly cluster: Cluster,
    private readonly limits: HallLimits,
    services: HallServices,
  ) {
    this.log = services.log;
    this.keeper = services.scores.halls;
    this.tournaments = services.tournaments;
    matchMaker
      .defineRoomType(ROOM_NAME, hallRoomFor(services, newReplacementCode))
      .on('dispose', (room: Room) => {
        this.forget(room.roomId);
        this.log.info({ halls: this.openers.size }, 'hall closed');
      });
  }

  here(): Listing[] {
    return [...this.openers.keys()].flatMap((code) => matchMaker.getLocalRoomById(code)?.listing ?? []);
  }

  /** The first code of the hall that this one leads to, or once led to. An open hall is found without the database. */
  async firstCodeOf(code: string): Promise<string> {
    if (!isPrivate(code)) return code;
    const among = (halls: Listing[]): string | undefined =>
      halls.find(({ roomId, metadata }) => roomId === code || metadata?.code === code)?.roomId;
    try {
      return among(this.here()) ?? (await this.keeper.idOf(code));
    } catch (error) {
      const elsewhere = among(await this.cluster.listings());
      if (elsewhere) return elsewhere;
      throw error;
    }
  }

  /** `code` is a hall's first. */
  async reach(code: string, opener: string): Promise<Listing> {
    this.refuseIfClosing();
    const known = this.searches.get(code) ?? matchMaker.getLocalRoomById(code)?.listing;
    if (known) return known;
    const search = this.search(code, opener).finally(() => this.searches.delete(code));
    this.searches.set(code, search);
    return search;
  }

  /** Each hall tells its players and stores their games. */
  async close(): Promise<void> {
    this.closing = true;
    await Promise.allSettled(this.searches.values());
    for (const code of this.openers.keys()) cancelReservations(code);
    await matchMaker.gracefullyShutdown();
  }

  private async search(code: string, opener: string): Promise<Listing> {
    const elsewhere = await this.cluster.claim(code);
    if (elsewhere) return elsewhere;
    try {
      this.refuseIfClosing();
      this.refusePastLimits(opener);
      this.openers.set(code, opener);
      metrics.halls.set(this.openers.size);
      // Rules that cannot be read may hold a lock, so their hall does not open.
      const rules = isPrivate(code) ? await this.keeper.rulesOf(code) : undefined;
      const shelf = isPrivate(code) ? await this.tournaments.shelfOf(code) : undefined;
      const options: HallOptions = { code, private: isPrivate(code), rules, shelf };
      const listing = await matchMaker.handleCreateRoom(ROOM_NAME, options);
      // A code is a private hall's only key, so none is logged.
      this.log.info({ halls: this.openers.size, private: options.private }, 'hall opened');
      return listing;
    } catch (error) {
      this.forget(code);
      throw error;
    }
  }

  private forget(code: string): void {
    this.openers.delete(code);
    metrics.halls.set(this.openers.size);
    this.cluster.release(code);
  }

  private refuseIfClosing(): void {
    if (!this.closing) return;
    throw new Refused('busy', 'The server is shutting down. Try again in a moment.').because('shuttingDown');
  }

  private refusePastLimits(opener: string): void {
    const { inProcess, perAddress } = this.limits;
    if (this.openers.size >= inProcess) {
      const message = `The server has reached its limit of ${inProcess} halls. Try again later.`;
      throw new Refused('busy', message).because('hallLimit');
    }
    // However few addresses ask for all they can, each leaves as many as it takes.
    const opened = [...this.openers.values()].filter((other) => other === opener).length;
    if (opened >= Math.min(perAddress, inProcess - this.openers.size)) {
      const message = `One address may have ${perAddress} halls open at once, and no more than are left free.`;
      throw new Refused('tooFast', message).because('addressHallLimit');
    }
  }
}
