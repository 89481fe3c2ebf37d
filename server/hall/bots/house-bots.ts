import { Random } from '../../../engine/random.ts';
import type { Cabinets } from '../seats/cabinets.ts';
import type { HallContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import type { Seat } from '../seats/seat.ts';
import { BOT_NAMES } from '../../protocol/names.ts';
import { AVATAR_COLOURS, DEFAULT_CHOICE, type BotStrength } from '../../protocol/vocabulary.ts';
import type { Holding, Share } from '../../shares/shares.ts';
import { BotHands } from './bot-hands.ts';

/** Near the middle, but spread out, with room between them for people. */
const SHOW_CABINETS = [2, 5, 0, 7, 1, 6, 4, 3];
const SHOW_STRENGTHS: readonly BotStrength[] = ['medium', 'easy', 'hard'];

export const REST_BETWEEN_GAMES = 4000;
/** Keeps a strong bot's log short. */
const LONGEST_SHOW = 15 * 60_000;

interface Bot {
  readonly strength: BotStrength;
  /** It plays solo games to be watched, and is nobody's opponent. */
  readonly forShow: boolean;
  /** Its thinking counts against the address that it is there for. */
  readonly holding: Holding;
  hands: BotHands | null;
  restsUntil: number;
}

/** The bots of one hall. Each lives as long as it sits. */
export class HouseBots {
  private readonly bots = new Map<Seat, Bot>();

  constructor(
    private readonly context: Pick<HallContext, 'services' | 'entities' | 'newSeed'>,
    private readonly cabinets: Cabinets,
  ) {}

  /** At the free cabinet nearest to `near`, or else in place of a bot that plays for show. */
  seatOpponent(strength: BotStrength, near: number, share: Share): Seat {
    if (!share.hasRoomFor('opponents'))
      throw new Refusal('addBot: this address has its share', 'tooManyBots');
    const { free, houseSeat } = this.cabinets;
    const cabinet = free.sort((a, b) => Math.abs(a - near) - Math.abs(b - near))[0] ?? houseSeat?.cabinet;
    if (cabinet === undefined) throw new Refusal('addBot: every cabinet is taken', 'noCabinetForBot');
    return this.seat(cabinet, strength, false, share);
  }

  /** Does nothing for a person's seat. */
  retire(seat: Seat): void {
    this.bots.get(seat)?.holding.set(0);
    if (this.bots.delete(seat)) this.context.entities.destroy(seat.sitter.player);
  }

  /** `watcher` is the share of somebody in the hall who is connected. Without one, none plays for show. */
  tick(now: number, watcher: Share | null): void {
    this.staff(watcher);
    for (const [seat, bot] of this.bots) {
      if (bot.forShow) this.keepShowGoing(seat, bot, now);
      const referee = seat.running;
      if (!referee) continue;
      if (bot.hands?.referee !== referee) {
        bot.hands = new BotHands(referee, bot.strength, new Random(this.context.newSeed()));
      }
      bot.hands.playUntil(now - referee.startsAt);
    }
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
      this.seat(cabinet, SHOW_STRENGTHS[showing % SHOW_STRENGTHS.length], true, watcher);
    }
  }

  private seat(cabinet: number, strength: BotStrength, forShow: boolean, share: Share): Seat {
    const holding = share.holding(forShow ? 'houseBots' : 'opponents');
    holding.set(1);
    const player = this.context.entities.spawnPlayer((player) =>
      player.assign({ name: BOT_NAMES[cabinet], colour: cabinet % AVATAR_COLOURS, device: 'bot' }),
    );
    const seat = this.cabinets.seat({ player, send: () => {} }, cabinet);
    this.bots.set(seat, { strength, forShow, holding, hands: null, restsUntil: 0 });
    return seat;
  }

  private keepShowGoing(seat: Seat, bot: Bot, now: number): void {
    if (seat.running) {
      bot.restsUntil = now + REST_BETWEEN_GAMES;
      if (seat.running.game.time >= LONGEST_SHOW) seat.end('stopped');
    } else if (now >= bot.restsUntil) seat.start(DEFAULT_CHOICE, { seed: this.context.newSeed() });
  }
}
