import { MODES } from '../../../engine/modes.ts';
import { Refusal } from '../core/refusal.ts';
import type { Handlers } from '../people/person.ts';
import type { Cabinets } from '../seats/cabinets.ts';
import type { Seat } from '../seats/seat.ts';

interface GameNeeds {
  readonly cabinets: Pick<Cabinets, 'seats' | 'seatOf'>;
  newSeed(): number;
  leaveMatch(seat: Seat): void;
  /** A tournament's call has it. */
  isCalled(seat: Seat): boolean;
  /** False if the seat is owed to somebody who waits. */
  grantsAnother(seat: Seat): boolean;
}

function refuseIf(isCalled: boolean): void {
  if (isCalled) throw new Refusal('this seat plays for the tournament just now', 'cabinetKept');
}

export const gameRequests = ({
  cabinets,
  newSeed,
  leaveMatch,
  isCalled,
  grantsAnother,
}: GameNeeds): Handlers<'choose' | 'start' | 'report' | 'quit' | 'resync'> => ({
  choose(person, choice) {
    const seat = cabinets.seatOf(person);
    // It crossed with the start of a game, which the client may have forgotten on sending it.
    if (seat.running) return void seat.handOverAgain();
    refuseIf(isCalled(seat));
    if (!MODES[choice.mode].attacks) leaveMatch(seat);
    seat.choose(choice);
  },
  start(person, { handling, setup, gravity, sweep, seed, ...choice }) {
    const seat = cabinets.seatOf(person);
    refuseIf(isCalled(seat));
    const { attacks, rankedBy, undo } = MODES[choice.mode];
    if (attacks) throw new Refusal(`start: ${choice.mode} starts when everybody is ready`);
    if (rankedBy && seed !== undefined) throw new Refusal("start: a ranked game's seed is the server's");
    if (sweep && !undo) throw new Refusal('start: only practice may be swept');
    leaveMatch(seat);
    seat.end('stopped');
    if (!grantsAnother(seat)) return;
    seat.start(choice, {
      seed: seed ?? newSeed(),
      handling,
      ...(setup && { setup }),
      ...(gravity === false && { gravity }),
      ...(sweep && { sweep }),
      ...(undo && { undoLoss: true }),
    });
  },
  report(person, report) {
    const seat = cabinets.seats.get(person);
    if (seat?.board.netId === report.board) {
      if (seat.report(report) === 'gap') seat.handOverAgain();
      return;
    }
    // Reports for a board that is gone are normal: they were on their way when it went.
    for (const { board } of cabinets.seats.values()) {
      if (board.netId === report.board) throw new Refusal("report: that is somebody else's board");
    }
  },
  quit: (person) => cabinets.seatOf(person).end('stopped'),
  resync(person) {
    if (cabinets.seats.get(person)?.handOverAgain() === false)
      throw new Refusal('resync: too many', 'tooFast');
  },
});
