import { MODES, type ModeName } from '../../../engine/modes.ts';
import { COLUMNS } from '../../../engine/row.ts';
import { packPiece, unpackPiece } from '../../protocol/well.ts';
import { SPOT_LIFE, type Shoulder } from '../../protocol/entities.ts';
import type { HallContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import type { People } from '../people/people.ts';
import type { Handlers, Person } from '../people/person.ts';
import type { Cabinets } from '../seats/cabinets.ts';
import type { Seat } from '../seats/seat.ts';

interface Allowance {
  readonly entity: Shoulder;
  readonly friend: Person;
  spotUntil: number;
  /** The board as it was when the outline was left. A clear moves the rows from under it. */
  outlined: { readonly epoch: number; readonly lines: number };
}

const isInPractice = (seat: Seat | undefined): seat is Seat =>
  MODES[seat?.board.mode as ModeName]?.undo ?? false;

/** Friends who may mark somebody's well. It lasts while both are here and that seat stays in practice. */
export class Shoulders {
  /** By the person whose well it is. */
  private readonly allowances = new Map<Person, Allowance>();

  constructor(
    private readonly context: Pick<HallContext, 'entities' | 'now'>,
    private readonly people: Pick<People, 'persons'>,
    private readonly cabinets: Pick<Cabinets, 'seats'>,
  ) {}

  readonly requests: Handlers<'allowFriend' | 'pointAt' | 'leaveOutline'> = {
    allowFriend: (person, { player }) => {
      if (player === null) return this.end(person);
      if (!isInPractice(this.cabinets.seats.get(person))) throw new Refusal('allowFriend: only in practice');
      const friend = this.people.persons().find((other) => other.player.netId === player && other !== person);
      if (!friend) throw new Refusal('allowFriend: there is no such other person', 'personGone');
      if (this.allowances.get(person)?.friend === friend) return;
      // The friend is told, so it counts as an invitation does.
      if (!person.share.spend('challenges')) throw new Refusal('allowFriend: too many', 'tooFast');
      this.end(person);
      const entity = this.context.entities.spawn('shoulder', person.player, (shoulder) =>
        shoulder.assign({ friend: player, spot: -1, outline: 0 }),
      );
      this.allowances.set(person, { entity, friend, spotUntil: 0, outlined: { epoch: 0, lines: 0 } });
    },
    pointAt: (friend, { player, cell }) =>
      this.mark(friend, player, (allowance) => {
        allowance.entity.spot = cell ? cell.y * COLUMNS + cell.x : -1;
        allowance.spotUntil = this.context.now() + SPOT_LIFE;
      }),
    leaveOutline: (friend, { player, piece }) =>
      this.mark(friend, player, (allowance, { running, ref, board }) => {
        allowance.entity.outline = piece && running?.game.field.fits(piece) ? packPiece(piece) : 0;
        allowance.outlined = { epoch: ref.epoch, lines: board.lines };
      }),
  };

  /** For somebody who leaves the hall. */
  forget(person: Person): void {
    for (const [owner, { friend }] of this.allowances)
      if (friend === person || owner === person) this.end(owner);
  }

  tick(now: number): void {
    for (const [owner, { entity, spotUntil, outlined }] of this.allowances) {
      const seat = this.cabinets.seats.get(owner);
      if (!isInPractice(seat)) {
        this.end(owner);
        continue;
      }
      if (now >= spotUntil) entity.spot = -1;
      const outline = unpackPiece(entity.outline);
      const isSameBoard = outlined.epoch === seat.ref.epoch && outlined.lines === seat.board.lines;
      if (outline && !(isSameBoard && seat.running?.game.field.fits(outline))) entity.outline = 0;
    }
  }

  /** Marks that are not allowed are dropped in silence: they are normal for a moment after an allowance has ended. */
  private mark(friend: Person, player: number, change: (allowance: Allowance, seat: Seat) => void): void {
    for (const [owner, allowance] of this.allowances) {
      const seat = this.cabinets.seats.get(owner);
      if (owner.player.netId === player && allowance.friend === friend && isInPractice(seat))
        change(allowance, seat);
    }
  }

  private end(owner: Person): void {
    const allowance = this.allowances.get(owner);
    if (allowance) this.context.entities.destroy(allowance.entity);
    this.allowances.delete(owner);
  }
}
