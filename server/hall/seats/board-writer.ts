import type { GameEvent } from '../../../engine/game-event.ts';
import { BLANK_SNAPSHOT } from '../../../engine/snapshot.ts';
import type { Board, Player } from '../../protocol/entities.ts';
import type { GameResult } from '../../protocol/messages.ts';
import { EVEN_FOOTING } from '../../protocol/terms.ts';
import { DEFAULT_CHOICE, type BoardPhase, type Choice } from '../../protocol/vocabulary.ts';
import type { EntityRegistry } from '../core/entity-registry.ts';
import type { Referee } from '../referee/referee.ts';
import { SnapshotWriter } from './snapshot-writer.ts';

export type Outcome = GameResult['outcome'];

export const IN_NO_MATCH = {
  match: 0,
  ready: false,
  wantsRated: false,
  place: 0,
  wins: 0,
  target: -1,
  ...EVEN_FOOTING,
};

/** Jitter alone must not rewrite the clock in every patch. */
const CLOCK_TOLERANCE = 1000;

function phaseOf({ fairPlay, startsAt }: Referee, outcome: Outcome | null, now: number): BoardPhase {
  if (outcome) return outcome === 'lost' ? 'lost' : 'finished';
  if (now < startsAt) return 'countdown';
  return fairPlay.paused ? 'paused' : 'playing';
}

/** Keeps a Board entity equal to the referee's game, writing only what has changed. */
export class BoardWriter {
  readonly board: Board;
  private snapshots!: SnapshotWriter;
  private revision = -1;
  private time = 0;

  constructor(entities: EntityRegistry, owner: Player, cabinet: number) {
    this.board = entities.spawn('board', owner, (board) => {
      board.assign({ cabinet, ...IN_NO_MATCH });
      startChoosing(board, DEFAULT_CHOICE);
      this.snapshots = new SnapshotWriter(board, entities.wellAt(cabinet));
    });
  }

  showChoice(choice: Choice): void {
    startChoosing(this.board, choice);
    this.snapshots.write(BLANK_SNAPSHOT);
    this.revision = -1;
    this.time = 0;
  }

  showEvent(event: GameEvent): void {
    this.snapshots.note(event);
  }

  showGame(referee: Referee, outcome: Outcome | null, now: number): void {
    const { board } = this;
    const { game } = referee;
    if (game.revision !== this.revision) this.snapshots.write(game.snapshot());
    const phase = phaseOf(referee, outcome, now);
    if (phase === 'countdown' || (phase === 'playing' && game.time === 0)) board.clock = referee.startsAt;
    else if (phase !== 'playing') board.clock = game.time;
    else if (game.time !== this.time || board.phase !== phase) {
      const origin = now - game.time;
      if (board.phase === 'paused' || Math.abs(origin - board.clock) > CLOCK_TOLERANCE) board.clock = origin;
    }
    board.phase = phase;
    board.unranked = referee.unranked ?? '';
    this.revision = game.revision;
    this.time = game.time;
  }
}

function startChoosing(board: Board, { mode, rules, startLevel, vm }: Choice): void {
  board.assign({ phase: 'choosing', mode, rules, startLevel, vm, unranked: '', clock: 0 });
}
