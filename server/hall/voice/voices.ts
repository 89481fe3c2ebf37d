import { randomBytes } from 'node:crypto';
import type { Player } from '../../protocol/entities.ts';
import { CROWD_FOR_ANY, MAX_SCREENS } from '../../protocol/limits.ts';
import { FRAME_TIME, VOICE_CLOSE_CODES } from '../../protocol/voice.ts';
import { Budget } from '../../shares/budget.ts';
import { STREAM_RATES } from '../../shares/sizes.ts';
import type { HallContext, Link } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import type { VoiceEnd, VoiceLine } from '../core/voice-line.ts';
import type { Handlers, Person } from '../people/person.ts';
import { Relay, type Whereabouts } from './relay.ts';
import { isFrame, readWishes } from './stream-checks.ts';

export const TICKET_LIFE = 15_000;
/** Just under a frame, so that a lone speaker's frames never wait. */
const ROUND = FRAME_TIME - 2;
/** Most of the work is in sending. With more speakers or listeners than this, a bundle holds two frames of each. */
const FEW = { speakers: 2, listeners: CROWD_FOR_ANY + MAX_SCREENS };

/** A person's way to speak and hear, from its ticket on. It lasts as long as the link that asked for it. */
interface Call {
  readonly link: Link | null;
  readonly ticket: string;
  readonly usableUntil: number;
  line: VoiceLine | null;
}

/** One hall's voice lines: who may have one, and what each may send. */
export class Voices {
  readonly isAllowed: boolean;
  private readonly calls = new Map<Person, Call>();
  private readonly relay: Relay;
  private roundAt = -Infinity;
  private isRoundDue = false;

  constructor(
    private readonly context: Pick<HallContext, 'services' | 'now'>,
    isPrivate: boolean,
    private readonly hall: Whereabouts,
  ) {
    const { policy } = context.services.voice;
    this.isAllowed = policy === 'all' || (policy === 'private' && isPrivate);
    this.relay = new Relay(hall);
  }

  readonly requests: Handlers<'voiceTicket'> = {
    voiceTicket: (person) => {
      if (!this.isAllowed) throw new Refusal('voiceTicket: the operator has turned voice off in this hall');
      if (this.isShutOut(person)) throw new Refusal('voiceTicket: no host has let screens hear this hall');
      this.end(person);
      const ticket = randomBytes(16).toString('hex');
      const usableUntil = this.context.now() + TICKET_LIFE;
      const call: Call = { link: person.link, ticket, usableUntil, line: null };
      this.calls.set(person, call);
      this.context.services.voice.tickets.set(ticket, (line) => this.connect(person, call, line));
      person.send('voiceTicket', { ticket });
    },
  };

  isSpeaking(player: Player): boolean {
    return player.microphone && this.relay.isSpeaking(player, this.context.now());
  }

  tick(now: number): void {
    for (const [person, { link, line, usableUntil }] of this.calls)
      if (person.link !== link || (!line && now >= usableUntil) || this.isShutOut(person)) this.end(person);
  }

  close(): void {
    for (const person of this.calls.keys()) this.end(person);
  }

  private isShutOut({ player }: Person): boolean {
    return player.screen && !this.hall.isOnStream();
  }

  private connect(person: Person, call: Call, line: VoiceLine): VoiceEnd {
    const { player } = person;
    const { services, now } = this.context;
    const [frames, wishings] = [new Budget(STREAM_RATES.frames), new Budget(STREAM_RATES.wishes)];
    const isCurrent = (): boolean => this.calls.get(person) === call;
    const cutOff = (why: 'malformed' | 'excessive'): void => {
      services.count('voiceCutOff');
      this.end(person, VOICE_CLOSE_CODES[why]);
    };
    services.voice.tickets.delete(call.ticket);
    call.line = line;
    return {
      hearFrame: (frame) => {
        if (!isCurrent()) return;
        if (!isFrame(frame)) return cutOff('malformed');
        if (!frames.spend(now())) return cutOff('excessive');
        // An address that has talked its share is not heard for a moment, but nobody in it is to blame.
        if (player.microphone && person.share.spend('speech')) this.take(player, frame);
      },
      hearWishes: (json) => {
        if (!isCurrent()) return;
        if (!wishings.spend(now())) return cutOff('excessive');
        const wishes = readWishes(json);
        if (!wishes) return cutOff('malformed');
        const [blocked, muted] = [new Set(wishes.blocked), new Set(wishes.muted)];
        player.microphone = wishes.microphone && !player.screen;
        this.relay.parties.set(player, { player, line, blocked, muted, wantsAll: wishes.toAll });
      },
      closed: () => void (isCurrent() && this.end(person)),
    };
  }

  /** The hall's tick is too slow for speech, so this has a timer, which runs only while somebody speaks. */
  private take(player: Player, frame: Uint8Array): void {
    const now = this.context.now();
    this.relay.take(player, frame, now);
    if (this.isRoundDue) return;
    const isBusy = this.relay.speaking > FEW.speakers || this.relay.parties.size > FEW.listeners;
    const wait = this.roundAt + ROUND + (isBusy ? FRAME_TIME : 0) - now;
    this.isRoundDue = wait > 0;
    if (this.isRoundDue) setTimeout(this.sendRound, wait);
    else this.sendRound();
  }

  private readonly sendRound = (): void => {
    this.isRoundDue = false;
    this.roundAt = this.context.now();
    this.relay.sendBundles(this.roundAt);
  };

  private end(person: Person, code: number = VOICE_CLOSE_CODES.ended): void {
    const call = this.calls.get(person);
    if (!call) return;
    this.calls.delete(person);
    this.context.services.voice.tickets.delete(call.ticket);
    this.relay.forget(person.player);
    person.player.microphone = false;
    call.line?.close(code);
  }
}
