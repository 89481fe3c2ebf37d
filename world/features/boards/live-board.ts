import type { GameEvent } from '../../../engine/game-event.ts';
import type { ModeName } from '../../../engine/modes.ts';
import type { RuleSetName } from '../../../engine/rule-sets.ts';
import type { Snapshot } from '../../../engine/snapshot.ts';
import { BoardReader } from '../../../server/protocol/board-reader.ts';
import { readClear, readRoom } from '../../../server/protocol/board-sync.ts';
import type { Board } from '../../../server/protocol/entities.ts';
import { guestBotIn } from '../../../server/protocol/names.ts';
import type { BoardPhase, Device, Unranked } from '../../../server/protocol/vocabulary.ts';
import { sameVersus } from '../../cabinet/changes.ts';
import type { CabinetDisplay, Versus } from '../../cabinet/display.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { watchFields } from '../../net/entities/watch-fields.ts';
import { versusOf } from './versus-of.ts';

const STATUS_FIELDS = ['phase', 'mode', 'rules', 'startLevel', 'vm', 'unranked'] as const;
const [HOLD, TURN, MOVE] = [{ kind: 'hold' }, { kind: 'turn' }, { kind: 'move' }] as const;

/** A synced board as a cabinet shows it, and the events that its patches imply. */
export class LiveBoard {
  display: CabinetDisplay;
  private readonly changed: Record<'status' | 'clear' | 'room', () => boolean>;
  private readonly reader: BoardReader;

  constructor(
    private readonly board: Board,
    private readonly roster: Pick<Roster, 'players' | 'me' | 'nameOf' | 'matches' | 'sets'>,
    private readonly hallTime: () => number,
    private readonly onEvent: (event: GameEvent) => void,
  ) {
    this.changed = {
      status: watchFields(board, STATUS_FIELDS),
      clear: watchFields(board, ['lastClear']),
      room: watchFields(board, ['lastRoom']),
    };
    this.reader = new BoardReader(board);
    this.display = this.describe(this.reader.snapshot, versusOf(board, roster));
  }

  update(): void {
    const { board, changed, display: before } = this;
    const snapshot = this.reader.read();
    const versus = versusOf(board, this.roster);
    const isRestSame = !changed.status() && !this.playerChanged() && sameVersus(before.versus, versus);
    if (isRestSame && snapshot === before.snapshot) return;
    this.display = isRestSame ? { ...before, snapshot } : this.describe(snapshot, versus);

    const lock = this.reader.takeLock();
    const clear = changed.clear() && readClear(board);
    if (lock) this.onEvent(lock);
    if (clear) this.onEvent(clear);
    if (changed.room()) this.onEvent(readRoom(board));
    if (before.phase !== 'playing') return;
    if (!lock) this.announceMove(before.snapshot, snapshot);
    const garbage = snapshot.pendingGarbage - before.snapshot.pendingGarbage;
    if (garbage > 0) this.onEvent({ kind: 'garbageArrived', lines: garbage });
    else if (garbage < 0 && lock && !clear) this.onEvent({ kind: 'garbageRose', lines: -garbage });
    if (board.phase === 'lost' || board.phase === 'finished') this.onEvent({ kind: board.phase });
  }

  private announceMove(before: Snapshot, after: Snapshot): void {
    if (after.holdUsed && !before.holdUsed) this.onEvent(HOLD);
    else if (!before.piece || !after.piece) return;
    else if (after.piece.rotation !== before.piece.rotation) this.onEvent(TURN);
    else if (after.piece.x !== before.piece.x) this.onEvent(MOVE);
  }

  private playerChanged(): boolean {
    const owner = this.roster.players.get(this.board.owner);
    const { player, away } = this.display;
    return (
      this.roster.nameOf(this.board.owner) !== player.name ||
      owner?.device !== player.device ||
      owner.away !== away
    );
  }

  private readonly clock = (): number => {
    const { phase, clock } = this.board;
    return phase === 'playing' || phase === 'countdown' ? this.hallTime() - clock : clock;
  };

  private describe(snapshot: Snapshot, versus: Versus | null): CabinetDisplay {
    const { board, roster } = this;
    const owner = roster.players.get(board.owner);
    // A cabinet has little room for a name, so its badge does the labelling.
    const guest = owner?.device === 'bot' && guestBotIn(owner.name);
    return {
      player: guest
        ? { name: guest, device: 'bot', isGuestBot: true }
        : { name: roster.nameOf(board.owner), device: (owner?.device ?? 'bot') as Device },
      source: owner === roster.me ? 'own' : 'live',
      phase: board.phase as BoardPhase,
      choice: {
        mode: board.mode as ModeName,
        rules: board.rules as RuleSetName,
        startLevel: board.startLevel,
        vm: board.vm,
      },
      snapshot,
      clock: this.clock,
      unranked: (board.unranked as Unranked) || null,
      away: owner?.away ?? false,
      versus,
    };
  }
}
