import type { GameEvent } from '../../../engine/game-event.ts';
import { figuresOf } from '../../../engine/record.ts';
import type { GameOptions } from '../../../engine/replay.ts';
import type { GameMessage, GameRef, GameResult } from '../../../server/protocol/messages.ts';
import { hasPausedTooOften } from '../../../server/protocol/pauses.ts';
import type { CutOff, Unranked } from '../../../server/protocol/vocabulary.ts';
import type { Send } from '../../net/socket.ts';
import { LocalGame } from './local-game.ts';

/** The board gets this long to show how the game ended before a menu covers it. */
const ENDING = 1300;

/** How a game ended: the referee's word, or the page's own count until there is one. */
export interface Summary extends Omit<GameResult, keyof GameRef | 'unranked' | 'storage'> {
  readonly unranked: Unranked | CutOff | null;
  readonly storage: GameResult['storage'] | 'awaited';
}

/** The local person's game, and how it stands with the referee. */
export class OwnGame {
  local: LocalGame | null = null;
  /** The referee's word on the game that the board shows. */
  result: GameResult | null = null;
  /** Why the game goes on with no referee. */
  cutOff: CutOff | null = null;
  /** The referee knows where the log stands, so reports make sense to it. */
  linked = false;
  private endedAt = -Infinity;

  constructor(
    private readonly send: Send,
    private readonly now: () => number,
    private readonly onEvent: (event: GameEvent) => void,
  ) {}

  get options(): GameOptions | null {
    return this.local?.game.options ?? this.result?.options ?? null;
  }

  get isEnding(): boolean {
    return this.now() - this.endedAt < ENDING;
  }

  /** What the page can tell by itself, with or without a link. */
  get unranked(): Unranked | CutOff | null {
    if (!this.local?.game.mode.rankedBy) return null;
    return this.cutOff ?? (hasPausedTooOften(this.local.progress) ? 'pauses' : null);
  }

  /** Null until the game is over. */
  get summary(): Summary | null {
    const { local, result, cutOff, unranked } = this;
    if (result || !local?.outcome) return result;
    const { options, mode } = local.game;
    const mayBeStored = !cutOff && mode.rankedBy !== null;
    return {
      ...{ mode: options.mode, options, outcome: local.outcome, ...figuresOf(local.game), unranked },
      analysis: local.analyst.analysis,
      ...{
        storage: mayBeStored ? 'awaited' : 'skipped',
        replayId: null,
        personalBest: false,
        standing: null,
      },
    };
  }

  /** Runs the game up to now, and tells the referee if there is anything to tell. */
  tick(): void {
    if (!this.local || this.result) return;
    const now = this.now();
    this.local.advance(now);
    if (this.local.isReportDue(now)) this.report();
  }

  report(): void {
    if (!this.linked || !this.local || this.result) return;
    for (const report of this.local.takeReports(this.now())) this.send('report', report);
  }

  /** The game ends here at once. The referee hears of it now, or when the link is back. */
  quit(): void {
    this.local?.stop(this.now());
    this.report();
    if (!this.cutOff && (this.linked || !this.local)) this.send('quit', null);
  }

  /** False if there is no game for the referee to let go of. */
  cut(why: CutOff): boolean {
    if (!this.local || this.result || this.cutOff) return false;
    this.cutOff = why;
    this.linked = false;
    return true;
  }

  clear(): void {
    this.local = this.result = this.cutOff = null;
    this.endedAt = -Infinity;
  }

  /** True for a new game, or one rebuilt from the referee's log. */
  takeGame(message: GameMessage): boolean {
    const now = this.now();
    const { local: before } = this;
    const isSame = before?.is(message) ?? false;
    // A takeover gives a versus game a new epoch, but it is still the game that was given up.
    const isTakenOver = before?.game.mode.attacks && before.game.options.seed === message.options.seed;
    const wasQuit = before?.outcome === 'stopped' && (isSame || isTakenOver);
    this.linked = true;
    this.cutOff = null;
    if (isSame) before!.relink(message, now);
    else {
      this.clear();
      this.local = new LocalGame(message, now, (event) => this.hear(event));
      // Nobody is ready for a game that comes back in mid-fall after a reload.
      if (message.time > 0) this.local.pause(now);
    }
    message.garbage.forEach((lines, index) => this.local?.receiveGarbage(index, lines, now));
    if (wasQuit) this.quit();
    return !isSame;
  }

  /** Whether the referee stopped this game while the link was down, so that its word is not on the whole of it. */
  hasOutlived({ outcome, time }: GameResult): boolean {
    const { local } = this;
    if (!local || this.linked || outcome !== 'stopped') return false;
    return this.cutOff !== null || local.outcome !== 'stopped' || time !== local.game.time;
  }

  takeResult(result: GameResult): void {
    // A loss that an undo takes back is not the last word: the game may be going on again by now.
    if (result.outcome === 'lost' && result.options.undoLoss) return;
    this.result = result;
    this.cutOff = null;
    // The last one standing learns that their game is over only from the referee.
    if (this.local?.phase === 'playing' && result.outcome !== 'stopped') this.hear({ kind: result.outcome });
    this.local?.stop(this.now());
  }

  private hear(event: GameEvent): void {
    if (event.kind === 'lost' || event.kind === 'finished') this.endedAt = this.now();
    this.onEvent(event);
  }
}
