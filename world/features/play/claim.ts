import type { Board } from '../../../server/protocol/entities.ts';
import type { NoticeCode } from '../../../server/protocol/messages.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Connection } from '../../net/connection.ts';

export type Loss = 'seat' | 'match' | 'queue' | 'call';

interface ClaimListener {
  /** The queue has given the person a cabinet. */
  called(): void;
  /** It was not there any more when the link came back. */
  lost(what: Loss): void;
}

const REFUSALS: readonly NoticeCode[] = ['seatTaken', 'cabinetKept', 'tooFast', 'refused'];

/** The local person's hold on a cabinet: asking for one, giving it up, and taking it back after an outage. */
export class Claim {
  /** A seat has been asked for, and the answer is on its way. */
  isAsking = false;
  /** A board that the person has stood up from, and that the server still shows as theirs. */
  private left: { readonly netId: number; isTold: boolean } | null = null;
  /** To be taken back once the person is here to sit at it. */
  private lostCabinet: number | null = null;
  private last: { board: Board | null; wasQueued: boolean } = { board: null, wasQueued: false };

  constructor(
    private readonly link: Pick<Connection, 'events' | 'send' | 'online'>,
    private readonly roster: Roster,
    private readonly listener: ClaimListener,
  ) {
    link.events.on('notice', ({ code }) => void (this.isAsking &&= !REFUSALS.includes(code)));
    link.events.on('dropped', () => {
      this.isAsking = false;
      if (this.left) this.left.isTold = false;
    });
  }

  get board(): Board | null {
    return this.isLeaving ? null : this.roster.myBoard;
  }

  get isLeaving(): boolean {
    return this.left !== null && this.left.netId === this.roster.myBoard?.netId;
  }

  ask(cabinet: number | null): void {
    this.isAsking = !this.board && !this.roster.me?.queuePlace;
    this.lostCabinet = null;
    this.link.send('sit', { cabinet });
  }

  giveUp(): void {
    const { myBoard } = this.roster;
    this.left = myBoard && { netId: myBoard.netId, isTold: this.link.online };
    this.isAsking = false;
    this.lostCabinet = null;
    this.last = { board: null, wasQueued: false };
    this.link.send('stand', null);
  }

  forget(): void {
    this.left = this.lostCabinet = null;
    this.isAsking = false;
    this.last = { board: null, wasQueued: false };
  }

  takeBack(): void {
    const { lostCabinet: cabinet } = this;
    if (cabinet === null || !this.link.online) return;
    this.lostCabinet = null;
    if (this.roster.isPersonAt(cabinet)) this.listener.lost('seat');
    else this.link.send('sit', { cabinet });
  }

  /** After each patch; true if the board is new. With `hasGame`, a seat is taken back however it went. */
  follow(fresh: boolean, hasGame: boolean): boolean {
    this.finishLeaving();
    const { board, last, listener } = this;
    const wasQueued = Boolean(this.roster.me?.queuePlace);
    this.last = { board, wasQueued };
    if (board || wasQueued) this.isAsking = false;

    if (last.board && !board && (fresh || hasGame)) this.lostCabinet = last.board.cabinet;
    if (last.board?.match && !board && fresh) listener.lost('match');
    if (last.wasQueued && !wasQueued && !board && fresh) listener.lost('queue');
    if (last.wasQueued && board) listener.called();
    return board !== null && board.netId !== last.board?.netId;
  }

  /** Somebody who stood up with no link tells the server once it has the end of their game. */
  private finishLeaving(): void {
    if (!this.isLeaving) this.left = null;
    const phase = this.roster.myBoard?.phase;
    if (!this.left || this.left.isTold || phase === 'playing' || phase === 'paused') return;
    this.left.isTold = true;
    this.link.send('stand', null);
  }
}
