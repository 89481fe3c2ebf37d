import { createNanoEvents } from 'nanoevents';
import type { JoinRequest, RefusalCode } from '../../server/protocol/join.ts';
import { PING_INTERVAL } from '../../server/protocol/limits.ts';
import { CLOSE_CODES, type ServerMessages } from '../../server/protocol/messages.ts';
import { Refused } from './api.ts';
import { HallClock } from './hall-clock.ts';
import type { Entities, Send, Socket, SocketListener } from './socket.ts';

const RETRY_DELAYS = [200, 500, 1000, 2000, 3000];
/** Counted in pings, not in time, so that a throttled or busy page does not blame the link. */
const UNANSWERED_PINGS = 4;
/** A socket that is neither opened nor refused would otherwise hang for minutes. */
const LONGEST_TRY = 20_000;
const FINAL_REFUSALS: readonly RefusalCode[] = ['outdated', 'badCode', 'full', 'removed', 'malformed'];

export type Destination = JoinRequest['hall'];
/** Why trying again would not help. */
export type Dismissal = RefusalCode | 'replaced';

type Events = { [Type in keyof ServerMessages]: (payload: ServerMessages[Type]) => void } & {
  /** `fresh`: the first state on a socket, whose entities are all new objects. */
  state(entities: Entities, fresh: boolean): void;
  /** The link is down and being tried again; `failures` counts the tries so far. */
  dropped(failures: number): void;
  /** `from` is the hall that would not have this person. */
  dismissed(reason: Dismissal, from: Destination): void;
};

/** The link to a hall. It comes back by itself, as the same person, until the server says no for good. */
export class Connection {
  readonly events = createNanoEvents<Events>();
  readonly clock = new HallClock();
  welcome: ServerMessages['welcome'] | null = null;
  online = false;
  private socket: Socket | null = null;
  private destination: Destination = 'any';
  /** Rises with each try, so that what an older one brings is ignored. */
  private attempt = 0;
  private failures = 0;
  private unanswered = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private pinger: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly open: (hall: Destination, listener: SocketListener) => Promise<Socket>) {}

  /** Dropped while the link is down. */
  readonly send: Send = (type, payload) => this.socket?.send(type, payload);

  /** Leaves the present hall, if any, for another. */
  join(destination: Destination): void {
    this.hangUp(true);
    this.destination = destination;
    this.failures = 0;
    void this.connect();
  }

  leave(): void {
    this.hangUp(true);
  }

  private async connect(): Promise<void> {
    const { attempt } = this;
    let fresh = true;
    let welcomed = false;
    let entities: Entities | null = null;
    // Views must know who the local player is when they are made, so state waits for the welcome.
    const announceState = (): void => {
      if (!welcomed || !entities) return;
      this.online = true;
      this.failures = 0;
      this.events.emit('state', entities, fresh);
      fresh = false;
    };
    this.unanswered = 0;
    this.retry = setTimeout(() => this.reconnect(), LONGEST_TRY);
    try {
      const socket = await this.open(this.destination, {
        message: (type, payload) => {
          this.receive(type, payload);
          if (type !== 'welcome') return;
          welcomed = true;
          announceState();
        },
        state: (state) => {
          entities = state;
          announceState();
        },
        closed: (code) => this.closed(code),
      });
      if (attempt !== this.attempt) return socket.close(false);
      clearTimeout(this.retry);
      this.socket = socket;
      this.pinger = setInterval(() => this.ping(), PING_INTERVAL);
      this.ping();
    } catch (error) {
      if (attempt !== this.attempt) return;
      if (error instanceof Refused && FINAL_REFUSALS.includes(error.code)) this.dismiss(error.code);
      else this.reconnect();
    }
  }

  private receive<Type extends keyof ServerMessages>(type: Type, payload: ServerMessages[Type]): void {
    this.unanswered = 0;
    if (type === 'welcome') {
      this.welcome = payload as ServerMessages['welcome'];
      this.destination = { code: this.welcome.hall };
      this.clock.reset(this.welcome.time, performance.now());
    } else if (type === 'pong') {
      const { sent, time } = payload as ServerMessages['pong'];
      this.clock.sample(sent, time, performance.now());
    }
    this.events.emit(type, ...([payload] as Parameters<Events[Type]>));
  }

  private ping(): void {
    if (this.unanswered++ >= UNANSWERED_PINGS) this.reconnect();
    else this.send('ping', Math.round(performance.now()));
  }

  private closed(code: number): void {
    if (code === CLOSE_CODES.replaced) this.dismiss('replaced');
    else if (code === CLOSE_CODES.removed) this.dismiss('removed');
    else this.reconnect();
  }

  private reconnect(): void {
    this.hangUp(false);
    const delay = RETRY_DELAYS[Math.min(this.failures, RETRY_DELAYS.length - 1)];
    // Spread out, or a whole hall knocks at once after a restart.
    this.retry = setTimeout(() => void this.connect(), delay * (0.75 + Math.random() / 2));
    this.events.emit('dropped', this.failures++);
  }

  private dismiss(reason: Dismissal): void {
    this.hangUp(false);
    this.events.emit('dismissed', reason, this.destination);
  }

  private hangUp(leaving: boolean): void {
    this.attempt++;
    this.online = false;
    clearTimeout(this.retry);
    clearInterval(this.pinger);
    this.socket?.close(leaving);
    this.socket = null;
  }
}
