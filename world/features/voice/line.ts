import { VOICE_CLOSE_CODES } from '../../../server/protocol/voice.ts';
import type { Connection } from '../../net/connection.ts';

const RETRY_DELAYS = [200, 1000, 3000, 6000];
/** For a ticket and its socket. */
const LONGEST_TRY = 10_000;
/** A line that lasted this long was sound, whatever ended it. */
const SOUND_AFTER = 20_000;
const PATIENT_TRIES = 4;

interface Host {
  /** Null hangs up. */
  dial(url: string | null, call: number): void;
  trouble(what: 'cutOff' | 'unreachable'): void;
}

/** Keeps a voice socket open for as long as the link to the hall is. */
export class Line {
  isOpen = false;
  /** Rises with each socket, so that the news of an older one is ignored. */
  private call = 0;
  private failures = 0;
  private openedAt = Infinity;
  private nextTryAt = 0;
  private isTrying = false;

  constructor(
    private readonly connection: Pick<Connection, 'events' | 'send' | 'online' | 'address'>,
    private readonly host: Host,
  ) {
    connection.events.on('voiceTicket', ({ ticket }) =>
      host.dial(new URL(`voice?ticket=${ticket}`, connection.address).href, ++this.call),
    );
    for (const change of ['welcome', 'dropped'] as const) connection.events.on(change, () => this.hangUp());
  }

  keepOpen(now: number): void {
    if (this.isOpen || !this.connection.online || now < this.nextTryAt) return;
    if (this.isTrying) return this.closed(this.call, 0, now);
    [this.isTrying, this.nextTryAt] = [true, now + LONGEST_TRY];
    this.connection.send('voiceTicket', null);
  }

  opened(call: number, now: number): void {
    if (call === this.call) [this.isOpen, this.openedAt] = [true, now];
  }

  closed(call: number, code: number, now: number): void {
    if (call !== this.call) return;
    const failures = now - this.openedAt > SOUND_AFTER ? 0 : this.failures;
    this.hangUp();
    this.failures = failures + 1;
    this.nextTryAt = now + RETRY_DELAYS[Math.min(failures, RETRY_DELAYS.length - 1)];
    if (code === VOICE_CLOSE_CODES.malformed || code === VOICE_CLOSE_CODES.excessive)
      this.host.trouble('cutOff');
    else if (this.failures === PATIENT_TRIES) this.host.trouble('unreachable');
  }

  /** For as long as the page may have no line. Losing one to that is no failure. */
  rest(): void {
    if (this.isOpen || this.isTrying || this.failures > 0) this.hangUp();
  }

  hangUp(): void {
    this.isOpen = this.isTrying = false;
    this.failures = this.nextTryAt = 0;
    this.openedAt = Infinity;
    this.host.dial(null, ++this.call);
  }
}
