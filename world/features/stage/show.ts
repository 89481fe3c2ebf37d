import { createNanoEvents } from 'nanoevents';
import type { Call } from '../../../server/protocol/entities.ts';
import { PLAIN_OUTFIT } from '../../../server/protocol/outfit.ts';
import type { Crowd } from '../../avatar/crowd.ts';
import type { Side } from '../../floor-plan/stage.ts';
import type { Programme } from '../../net/entities/programme.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Changes } from '../../net/socket.ts';
import { billingOf, nameOfEntrant, type Billing, type Facts } from './billing.ts';

/** How long a new champion has the stage's words and lights. */
export const CROWNING = 20_000;

/** Those of a board's fields that change with nearly every piece, and that no billing reads. */
const COUNTS = new Set(['score', 'lines', 'ren', 'attack', 'lastClear', 'lastPoints', 'lastWorth']);

/** A change to a board's well, or to one of those. */
const isMerePlay = ({ ref, field = '' }: Changes[number]): boolean =>
  'firstStep' in ref || ('well' in ref && COUNTS.has(field));

interface Sources extends Pick<Facts, 'boards'> {
  readonly programme: Programme;
  readonly roster: Roster;
  readonly crowd: Pick<Crowd, 'showStatue'>;
  hallTime(now: number): number;
}

/** Follows what is on the main stage, and tells of each change. */
export class Show {
  readonly events = createNanoEvents<{ change(billing: Billing, before: Billing): void }>();
  billing: Billing;
  private call: Call | null = null;
  private secondsLeft: number | null = null;
  /** The tournament that this page has seen running. Only its statue is news. */
  private witnessed = '';
  private crownedAt = -Infinity;
  private isCrowning = false;
  private shownStatue = '';
  private shownBilling = '';
  /** Null until it has been worked out again, which is too dear for every patch. */
  private champion: string | null = null;
  private isStale = true;

  constructor(private readonly sources: Sources) {
    this.billing = this.bill();
  }

  /** Most patches only move a piece or count it. */
  followPatch(changes?: Changes): void {
    this.isStale ||= !changes?.every(isMerePlay);
  }

  /** After anything else that the billing is made from. */
  readonly refresh = (): void => void (this.isStale = true);

  /** After anything that can change what somebody is called. */
  readonly rename = (): void => {
    this.champion = null;
    this.refresh();
  };

  sideOf(cabinet: number): Side | null {
    const side = this.billing.sides.findIndex((billed) => billed?.cabinet === cabinet);
    return side < 0 ? null : (side as Side);
  }

  update(now: number): void {
    if (this.isStale) this.follow(now);
    const { call } = this;
    const isWaiting = call !== null && call.endsAt > 0 && call.phase !== 'resting';
    const secondsLeft = isWaiting
      ? Math.max(0, Math.ceil((call.endsAt - this.sources.hallTime(now)) / 1000))
      : null;
    const isCrowning = now - this.crownedAt < CROWNING;
    if (!this.isStale && secondsLeft === this.secondsLeft && isCrowning === this.isCrowning) return;
    Object.assign(this, { secondsLeft, isCrowning, isStale: false });
    const [before, billing] = [this.billing, this.bill()];
    if (this.shownBilling === (this.shownBilling = JSON.stringify(billing))) return;
    this.events.emit('change', (this.billing = billing), before);
  }

  private bill(): Billing {
    const { call, secondsLeft, isCrowning } = this;
    const { statue } = this.sources.programme;
    const champion = (this.champion ??= statue ? nameOfEntrant(this.sources, statue) : '');
    return billingOf({ ...this.sources, call, champion, secondsLeft, isCrowning });
  }

  private follow(now: number): void {
    const { programme, roster, crowd } = this.sources;
    const { stage, statue, tournament, calls } = programme;
    this.call = [...calls].find(({ netId }) => netId === stage?.call) ?? null;
    if (tournament?.phase === 'running') this.witnessed = tournament.id;
    const isBlocked = statue !== null && roster.isBlocked(statue);
    if (this.shownStatue === (this.shownStatue = JSON.stringify([statue, isBlocked]))) return;
    this.champion = null;
    const isNews = statue?.tournament === this.witnessed;
    this.crownedAt = isNews ? now : -Infinity;
    if (isNews) this.witnessed = '';
    if (!statue) return crowd.showStatue(null);
    const { colour, body, face, hat, level } = statue;
    const outfit = isBlocked ? PLAIN_OUTFIT : { body, face, hat };
    crowd.showStatue({ colour, outfit, isBot: level > 0 }, this.crownedAt);
  }
}
