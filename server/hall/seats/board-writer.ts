import type { GameEvent } from '../../../engine/game-event.ts';
import { BLANK_SNAPSHOT } from '../../../engine/snapshot.ts';
import { writeClear, writeLock, writeRoom, writeSnapshot } from '../../protocol/board-sync.ts';
import type { Board, Player } from '../../protocol/entities.ts';
import type { GameResult } from '../../protocol/messages.ts';
import { EVEN_FOOTING } from '../../protocol/terms.ts';
import { DEFAULT_CHOICE, type BoardPhase, type Choice } from '../../protocol/vocabulary.ts';
import type { EntityRegistry } from '../core/entity-registry.ts';
import type { Referee } from '../referee/referee.ts';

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
  private revision = -1;
  private time = 0;

  constructor(entities: EntityRegistry, owner: Player, cabinet: number) {
    this.board = entities.spawn('board', owner, (board) => {
      board.assign({ cabinet, lastLock: 0, lastClear: 0, lastPoints: 0, lastWorth: 0, lastRoom: 0 });
      board.assign(IN_NO_MATCH);
      clear(board, DEFAULT_CHOICE);
    });
  }

  showChoice(choice: Choice): void {
    clear(this.board, choice);
    this.revision = -1;
    this.time = 0;
  }

  showEvent(event: GameEvent): void {
    if (event.kind === 'lock') writeLock(this.board, event);
    else if (event.kind === 'clear') writeClear(this.board, event);
    else if (event.kind === 'makingRoom') writeRoom(this.board, event.lines);
  }

  showGame(referee: Referee, outcome: Outcome | null, now: number): void {
    const { board } = this;
    const { game } = referee;
    if (game.revision !== this.revision) writeSnapshot(board, game.snapshot());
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

function clear(board: Board, { mode, rules, startLevel, vm }: Choice): void {
  board.assign({ phase: 'choosing', mode, rules, startLevel, vm, unranked: '', clock: 0 });
  writeSnapshot(board, BLANK_SNAPSHOT);
}
