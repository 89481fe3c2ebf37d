import { createNanoEvents } from 'nanoevents';
import type { JoinRequest, RefusalCode } from '../../server/protocol/join.ts';
import { PING_INTERVAL, SEAT_HOLD } from '../../server/protocol/limits.ts';
import { CLOSE_CODES, type ServerMessages } from '../../server/protocol/messages.ts';
import { KNOCK_INTERVAL } from '../../server/protocol/order.ts';
import type { CutOff } from '../../server/protocol/vocabulary.ts';
import { Refused } from './api.ts';
import { HallClock } from './hall-clock.ts';
import { openBeside } from './open-beside.ts';
import { Poses } from './poses.ts';
import type { Changes, Entities, Send, Socket, SocketListener } from './socket.ts';

const RETRY_DELAYS = [200, 500, 1000, 2000, 3000];
/** Counted in pings, not in time, so that a throttled or busy page does not blame the link. */
const UNANSWERED_PINGS = 4;
/** A socket that is neither opened nor refused would otherwise hang for minutes. */
const LONGEST_TRY = 20_000;
const FINAL_REFUSALS = [
  'outdated',
  'badCode',
  'full',
  'removed',
  'votedOut',
  'inviteReplaced',
  'turnedAway',
  'malformed',
] as const;

export type Destination = JoinRequest['hall'];
/** Why trying again would not help. */
type Dismissal = (typeof FINAL_REFUSALS)[number] | 'replaced';
type Open = (hall: Destination, listener: SocketListener, from?: string) => Promise<Socket>;

export const isFinal = (code: RefusalCode): code is RefusalCode & Dismissal =>
  FINAL_REFUSALS.some((final) => final === code);

function causeOfOutage(silence: number, hallTime: number): CutOff {
  // The server's minute began at the last report, which may be a ping older than the last answer.
  if (silence >= SEAT_HOLD - PING_INTERVAL) return 'link';
  return hallTime <= silence ? 'restart' : 'away';
}

type Events = { [Type in keyof ServerMessages]: (payload: ServerMessages[Type]) => void } & {
  /** `fresh`: the first state on a socket, whose entities are all new objects. */
  state(entities: Entities, fresh: boolean, changes?: Changes): void;
  /** The link is down and being tried again; `failures` counts the tries so far. With a `refusal`, the server is there. */
  dropped(failures: number, refusal: Refused | null): void;
  dismissed(reason: Dismissal, refusal?: Refused): void;
  /** Another hall has taken the person, and the old one is heard no more. */
  leaving(): void;
};

/** The link to a hall. It comes back by itself, as the same person, until the server says no for good. */
export class Connection {
  readonly events = createNanoEvents<Events>();
  readonly clock = new HallClock();
  readonly poses = new Poses();
  welcome: ServerMessages['welcome'] | null = null;
  online = false;
  /** Why whatever was held for the person is gone, if it is, now that the link is back. */
  outage: CutOff = 'link';
  /** By the calendar, since the page's own clock may stop while the device sleeps. */
  private heardAt = Date.now();
  private socket: Socket | null = null;
  private destination: Destination = 'any';
  /** Rises with each try, so that what an older one brings is ignored. */
  private attempt = 0;
  private failures = 0;
  private unanswered = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private pinger: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly open: Open) {}

  /** How long the hall has said nothing. */
  get silence(): number {
    return Date.now() - this.heardAt;
  }

  /** The URL of the socket, while there is one. */
  get address(): string | undefined {
    return this.socket?.address;
  }

  /** Dropped while the link is down. */
  readonly send: Send = (type, payload) => this.socket?.send(type, payload);

  /** For somebody who is in no hall: it keeps trying. */
  join(destination: Destination): void {
    this.hangUp(true);
    this.destination = destination;
    this.failures = 0;
    void this.connect();
  }

  /**
   * Leaves the present hall only once the other has taken the person. Otherwise it rejects, and nothing changes;
   * so too if `signal` has aborted by then.
   */
  async moveTo(
    destination: Destination,
    takeLeave?: () => Promise<void>,
    signal?: AbortSignal,
  ): Promise<void> {
    const from = this.welcome?.id;
    const { socket, handTo } = await openBeside(
      (listener) => this.open(destination, listener, from),
      LONGEST_TRY,
    );
    if (signal?.aborted) {
      socket.close(true);
      throw new Error('The person has changed their mind.');
    }
    await takeLeave?.();
    this.events.emit('leaving');
    this.hangUp(true);
    this.adopt(socket);
    handTo(this.newListener());
  }

  private async connect(): Promise<void> {
    const { attempt } = this;
    this.retry = setTimeout(() => this.reconnect(), LONGEST_TRY);
    try {
      const socket = await this.open(this.destination, this.newListener());
      if (attempt === this.attempt) this.adopt(socket);
      else socket.close(false);
    } catch (error) {
      if (attempt !== this.attempt) return;
      const refusal = error instanceof Refused ? error : null;
      if (refusal && isFinal(refusal.code)) this.dismiss(refusal.code, refusal);
      else this.reconnect(refusal);
    }
  }

  private newListener(): SocketListener {
    let fresh = true;
    let welcomed = false;
    let entities: Entities | null = null;
    // Views must know who the local player is when they are made, so state waits for the welcome.
    const announceState = (changes?: Changes): void => {
      if (!welcomed || !entities) return;
      this.online = true;
      this.failures = 0;
      this.events.emit('state', entities, fresh, fresh ? undefined : changes);
      fresh = false;
    };
    return {
      message: (type, payload) => {
        this.receive(type, payload);
        if (type !== 'welcome') return;
        welcomed = true;
        announceState();
      },
      state: (state, changes) => {
        entities = state;
        announceState(changes);
      },
      poses: (batch) => this.poses.read(batch, performance.now()),
      closed: (code) => this.closed(code),
    };
  }

  private adopt(socket: Socket): void {
    clearTimeout(this.retry);
    this.socket = socket;
    this.unanswered = 0;
    this.pinger = setInterval(() => this.ping(), PING_INTERVAL);
    this.ping();
  }

  private receive<Type extends keyof ServerMessages>(type: Type, payload: ServerMessages[Type]): void {
    this.unanswered = 0;
    if (type === 'welcome') {
      this.welcome = payload as ServerMessages['welcome'];
      this.outage = causeOfOutage(this.silence, this.welcome.time);
      this.destination = { code: this.welcome.hall };
      this.clock.reset(this.welcome.time, performance.now());
    } else if (type === 'invite' && this.welcome) {
      const { hall } = payload as ServerMessages['invite'];
      this.welcome = { ...this.welcome, hall };
      this.destination = { code: hall };
    } else if (type === 'pong') {
      const [sent, time] = payload as ServerMessages['pong'];
      this.clock.sample(sent, time, performance.now());
    }
    this.heardAt = Date.now();
    this.events.emit(type, ...([payload] as Parameters<Events[Type]>));
  }

  private ping(): void {
    if (this.unanswered++ >= UNANSWERED_PINGS) this.reconnect();
    else this.send('ping', Math.round(performance.now()));
  }

  private closed(code: number): void {
    if (code === CLOSE_CODES.replaced) this.dismiss('replaced');
    else if (code === CLOSE_CODES.removed) this.dismiss('removed');
    else if (code === CLOSE_CODES.votedOut) this.dismiss('votedOut');
    else this.reconnect();
  }

  private reconnect(refusal: Refused | null = null): void {
    this.hangUp(false);
    const delay =
      refusal?.code === 'locked'
        ? KNOCK_INTERVAL
        : RETRY_DELAYS[Math.min(this.failures, RETRY_DELAYS.length - 1)];
    // Spread out, or a whole hall asks at once after a restart.
    this.retry = setTimeout(() => void this.connect(), delay * (0.75 + Math.random() / 2));
    this.events.emit('dropped', this.failures++, refusal);
  }

  private dismiss(reason: Dismissal, refusal?: Refused): void {
    this.hangUp(false);
    this.events.emit('dismissed', reason, refusal);
  }

  private hangUp(leaving: boolean): void {
    this.attempt++;
    this.online = false;
    this.poses.forget();
    clearTimeout(this.retry);
    clearInterval(this.pinger);
    this.socket?.close(leaving);
    this.socket = null;
  }
}
