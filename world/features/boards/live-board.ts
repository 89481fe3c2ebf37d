import type { GameEvent } from '../../../engine/game-event.ts';
import type { ModeName } from '../../../engine/modes.ts';
import type { RuleSetName } from '../../../engine/rule-sets.ts';
import { SHOWN_ROWS, type Snapshot } from '../../../engine/snapshot.ts';
import { COUNTS, readClear, readLock, readRoom, readSnapshot } from '../../../server/protocol/board-sync.ts';
import type { Board } from '../../../server/protocol/entities.ts';
import { guestBotIn } from '../../../server/protocol/names.ts';
import type { BoardPhase, Device, Unranked } from '../../../server/protocol/vocabulary.ts';
import { sameVersus } from '../../cabinet/changes.ts';
import type { CabinetDisplay } from '../../cabinet/display.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { watchFields } from '../../net/entities/watch-fields.ts';
import { versusOf } from './versus-of.ts';

const SNAPSHOT_FIELDS = ['piece', 'upcoming', ...COUNTS] as const;
const STATUS_FIELDS = ['phase', 'mode', 'rules', 'startLevel', 'vm', 'unranked'] as const;
const ROW_INDEXES = Array.from({ length: SHOWN_ROWS }, (_, y) => y);

/** A synced board as a cabinet shows it, and the events that its patches imply. */
export class LiveBoard {
  display: CabinetDisplay;
  private readonly changed: Record<'rows' | 'snapshot' | 'status' | 'lock' | 'clear' | 'room', () => boolean>;

  constructor(
    private readonly board: Board,
    private readonly roster: Pick<Roster, 'players' | 'me' | 'nameOf' | 'matches' | 'sets'>,
    private readonly hallTime: () => number,
    private readonly onEvent: (event: GameEvent) => void,
  ) {
    this.changed = {
      rows: watchFields(board.rows, ROW_INDEXES),
      snapshot: watchFields(board, SNAPSHOT_FIELDS),
      status: watchFields(board, STATUS_FIELDS),
      lock: watchFields(board, ['lastLock']),
      clear: watchFields(board, ['lastClear']),
      room: watchFields(board, ['lastRoom']),
    };
    this.display = this.describe(readSnapshot(board));
  }

  update(): void {
    const { board, changed, display: before } = this;
    const rowsChanged = changed.rows();
    const snapshot = changed.snapshot() || rowsChanged ? readSnapshot(board) : before.snapshot;
    const isSame = !changed.status() && snapshot === before.snapshot && !this.playerChanged();
    if (isSame && sameVersus(before.versus, versusOf(board, this.roster))) return;
    this.display = this.describe(snapshot);

    const lock = changed.lock() && readLock(board);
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
    if (after.holdUsed && !before.holdUsed) this.onEvent({ kind: 'hold' });
    else if (!before.piece || !after.piece) return;
    else if (after.piece.rotation !== before.piece.rotation) this.onEvent({ kind: 'turn' });
    else if (after.piece.x !== before.piece.x) this.onEvent({ kind: 'move' });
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

  private describe(snapshot: Snapshot): CabinetDisplay {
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
      versus: versusOf(board, roster),
    };
  }
}
