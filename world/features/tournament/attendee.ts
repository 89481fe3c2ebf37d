import type { Call } from '../../../server/protocol/entities.ts';
import type { Send } from '../../net/socket.ts';
import { formatTime } from '../../text/format.ts';
import { Draw } from './draw.ts';
import { ownCallIn, type OwnCall } from './own-call.ts';
import type { Neighbours, Parts } from './parts.ts';

/** With less of the wait left, reading how to play would risk the forfeit. */
const TIME_TO_LEARN = 20_000;

/** The local person's part in the hall's tournament. It reads the programme, and keeps no copy. */
export class Attendee {
  readonly ask: Send;
  private taughtAt = 0;

  constructor(
    readonly parts: Parts,
    readonly neighbours: Neighbours,
  ) {
    this.ask = neighbours.play.seat.ask;
  }

  get draw(): Draw | null {
    const { programme, roster } = this.parts;
    return programme.bracket && new Draw(programme.bracket, roster);
  }

  get isHost(): boolean {
    return this.parts.roster.me?.host ?? false;
  }

  get called(): OwnCall | null {
    return ownCallIn(this.parts);
  }

  /** The call that waits for their answer. */
  get due(): OwnCall | null {
    const { called } = this;
    return called?.call.phase === 'calling' && !called.side.answered ? called : null;
  }

  /** What they have yet to do to play in it. */
  get step(): 'signUp' | 'checkIn' | null {
    const { draw } = this;
    if (!draw?.isGathering) return null;
    if (!draw.own) return 'signUp';
    return draw.bracket.phase === 'checkIn' && !draw.own.checkedIn ? 'checkIn' : null;
  }

  /** In milliseconds; Infinity while the wait stands still. */
  timeLeft({ endsAt }: Call): number {
    return endsAt ? Math.max(0, endsAt - this.parts.connection.clock.at(performance.now())) : Infinity;
  }

  /** As `1:30`; empty while the wait stands still. */
  countdown(call: Call): string {
    return call.endsAt ? formatTime(this.timeLeft(call), 0) : '';
  }

  readonly answer = (): void => {
    const { menus, messages, settings } = this.parts;
    const { play } = this.neighbours;
    const call = this.due?.call;
    if (!call) return;
    const send = (): void => {
      menus.closeAll();
      // Their old cabinet may have been asked for.
      messages.notices.remove('seat');
      play.events.emit('playNow');
      this.ask('answerCall', { call: call.netId, handling: settings.value.handling });
    };
    if (this.taughtAt === call.netId || this.timeLeft(call) < TIME_TO_LEARN) return send();
    this.taughtAt = call.netId;
    play.teaching.before(send);
  };
}
