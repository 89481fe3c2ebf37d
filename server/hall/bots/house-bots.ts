import { LADDER, type BotLevel } from '../../../engine/brain/ladder.ts';
import { handlingFor, type Pace } from '../../../engine/hands/pace.ts';
import type { GameMind } from '../../bots/minds.ts';
import { LEVEL_OF_STRENGTH, type BotChoice } from '../../protocol/bots.ts';
import { botNames } from '../../protocol/names.ts';
import { AVATAR_COLOURS, DEFAULT_CHOICE } from '../../protocol/vocabulary.ts';
import type { Share } from '../../shares/shares.ts';
import type { StockName } from '../../shares/sizes.ts';
import type { HallContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import type { Cabinets } from '../seats/cabinets.ts';
import type { Seat } from '../seats/seat.ts';
import { BotPlayer } from './bot-player.ts';

/** Near the middle, but spread out, with room between them for people. */
const SHOW_CABINETS = [2, 5, 0, 7, 1, 6, 4, 3];
const SHOW_LEVELS: readonly BotLevel[] = [5, 3, 7, 4, 6, 2, 8, 1];
/** About two pieces a second. A guest bot has no say in it, so that none is too quick to watch. */
const GUEST_PACE: Pace = { think: 250, tap: 60, holdsToWall: true };

export const REST_BETWEEN_GAMES = 4000;
/** Keeps a strong bot's log short. */
const LONGEST_SHOW = 15 * 60_000;

/** Who is to sit down. */
interface Role {
  readonly name: string;
  /** 0 for a guest bot. */
  readonly level: BotLevel | 0;
  readonly pace: Pace;
  /** What it counts as in the share of the address that it is there for. */
  readonly stock: StockName;
  newMind(): GameMind;
  leave?(): void;
}

interface Bot {
  readonly player: BotPlayer;
  /** It plays solo games to be watched, and is nobody's opponent. */
  readonly forShow: boolean;
  restsUntil: number;
  leave(): void;
}

/** The bots of one hall. Each lives as long as it sits. */
export class HouseBots {
  private readonly bots = new Map<Seat, Bot>();

  constructor(
    private readonly context: Pick<HallContext, 'services' | 'entities' | 'newSeed'>,
    private readonly cabinets: Cabinets,
  ) {}

  /** At the free cabinet nearest to `near`, or else in place of a bot that plays for show. */
  seatOpponent(choice: BotChoice, near: number, share: Share): Seat {
    if (!share.hasRoomFor('guest' in choice ? 'guestBots' : 'opponents'))
      throw new Refusal('addBot: this address has its share', 'tooManyBots');
    const { free, houseSeat } = this.cabinets;
    const cabinet = free.sort((a, b) => Math.abs(a - near) - Math.abs(b - near))[0] ?? houseSeat?.cabinet;
    if (cabinet === undefined) throw new Refusal('addBot: every cabinet is taken', 'noCabinetForBot');
    if ('guest' in choice) return this.seat(cabinet, this.guest(choice.guest), share);
    const level = 'level' in choice ? choice.level : LEVEL_OF_STRENGTH[choice.strength];
    // An opponent has the first call on its name. Nobody is waiting while a bot plays for show, so the cabinet stays free.
    for (const [{ sitter }, { forShow }] of this.bots)
      if (forShow && sitter.player.level === level) this.cabinets.stand(sitter);
    return this.seat(cabinet, this.rung(level, false), share);
  }

  /** A tournament's bot, at a cabinet that is clear. Null while the address has its share of opponents. */
  seatCompetitor(
    { name, level }: { name: string; level: number },
    cabinet: number,
    share: Share,
  ): Seat | null {
    if (!share.hasRoomFor('opponents')) return null;
    // The bracket knows it by this name, so one that plays for show gives it up.
    for (const [{ sitter }, { forShow }] of this.bots)
      if (forShow && sitter.player.name === name) this.cabinets.stand(sitter);
    return this.seat(cabinet, { ...this.rung(level as BotLevel, false), name }, share);
  }

  /** Does nothing for a person's seat. */
  retire(seat: Seat): void {
    this.bots.get(seat)?.leave();
    if (this.bots.delete(seat)) this.context.entities.destroy(seat.sitter.player);
  }

  /** `watcher` is the share of somebody in the hall who is connected. Without one, none plays for show. */
  tick(now: number, watcher: Share | null): void {
    this.staff(watcher);
    for (const [seat, bot] of this.bots) {
      if (bot.forShow) this.keepShowGoing(seat, bot, now);
      bot.player.tick(now);
    }
  }

  /** For a hall that will tick no more. */
  close(): void {
    for (const { player } of this.bots.values()) player.stop();
  }

  /** One bot comes or goes a tick. The free cabinet nearest the middle is kept for the next person. */
  private staff(watcher: Share | null): void {
    const wanted = watcher ? this.context.services.bots : 0;
    let showing = 0;
    for (const bot of this.bots.values()) if (bot.forShow) showing++;
    if (showing === 0 && wanted === 0) return;
    const [inviting, ...spare] = this.cabinets.free;
    if (showing > wanted || inviting === undefined) {
      const seat = this.cabinets.houseSeat;
      if (seat) this.cabinets.stand(seat.sitter);
    } else if (showing < wanted && spare.length > 0 && watcher?.hasRoomFor('houseBots')) {
      const cabinet = SHOW_CABINETS.find((cabinet) => spare.includes(cabinet))!;
      const seated = [...this.bots.keys()].map(({ sitter }) => sitter.player.level);
      const level = SHOW_LEVELS.find((level) => !seated.includes(level))!;
      this.seat(cabinet, this.rung(level, true), watcher);
    }
  }

  private rung(level: BotLevel, forShow: boolean): Role {
    const { services, newSeed } = this.context;
    const newMind = (): GameMind => services.thinkers.mindFor({ level, forShow, seed: newSeed() });
    return {
      name: LADDER[level].name,
      level,
      pace: LADDER[level],
      stock: forShow ? 'houseBots' : 'opponents',
      newMind,
    };
  }

  private guest(name: string): Role {
    const { guests } = this.context.services;
    if (!guests.names.includes(name)) throw new Refusal('addBot: this server has no guest bot of that name');
    const guest = guests.admit(name);
    if (!guest) throw new Refusal('addBot: the server has its fill of guest bots', 'guestBotsBusy');
    return { name, level: 0, pace: GUEST_PACE, stock: 'guestBots', ...guest };
  }

  private seat(cabinet: number, role: Role, share: Share): Seat {
    const { level, pace, stock } = role;
    const holding = share.holding(stock);
    holding.set(1);
    const taken = [...this.bots.keys()]
      .filter((seat) => seat.cabinet !== cabinet)
      .map(({ sitter }) => sitter.player.name);
    const name = botNames(role.name, level === 0).find((name) => !taken.includes(name))!;
    const entity = this.context.entities.spawnPlayer((player) =>
      player.assign({ name, level, colour: cabinet % AVATAR_COLOURS, device: 'bot' }),
    );
    const seat = this.cabinets.seat({ player: entity, send: () => {}, handling: handlingFor(pace) }, cabinet);
    const player = new BotPlayer(seat, pace, role.newMind, () => this.tellOfForfeit(seat));
    const leave = (): void => {
      player.stop();
      role.leave?.();
      holding.set(0);
    };
    this.bots.set(seat, { player, forShow: stock === 'houseBots', restsUntil: 0, leave });
    return seat;
  }

  private tellOfForfeit({ board: { match } }: Seat): void {
    for (const { board, sitter } of this.cabinets.seats.values())
      if (board.match === match) sitter.send('notice', { code: 'guestBotFailed' });
  }

  private keepShowGoing(seat: Seat, bot: Bot, now: number): void {
    if (seat.running) {
      bot.restsUntil = now + REST_BETWEEN_GAMES;
      if (seat.running.game.time >= LONGEST_SHOW) seat.end('stopped');
    } else if (now >= bot.restsUntil)
      seat.start(DEFAULT_CHOICE, { seed: this.context.newSeed(), handling: seat.sitter.handling });
  }
}
