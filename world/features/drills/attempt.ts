import { Field } from '../../../engine/field.ts';
import type { GameEvent } from '../../../engine/game-event.ts';
import type { Button } from '../../../engine/input.ts';
import type { Piece } from '../../../engine/piece.ts';
import { Playback } from '../../../engine/playback.ts';
import type { Move } from '../../../engine/position.ts';
import type { Marker } from '../../cabinet/display.ts';
import type { Guide, LocalGame } from '../play/index.ts';
import type { Drill } from './drill.ts';
import { isSolved, judge, outlinesAfter, type Verdict } from './judge.ts';
import { buttonToward, moveAfter } from './showing.ts';

/** A mistake stays in view for this long, before a drop starts again or Show me takes it back. */
const MISTAKE_TIME = 800;
const CHEER_TIME = 1300;

/** One game of a drill, through all its tries. It reads the moves from the game, so a reload cannot mislead it. */
export class Attempt implements Guide {
  readonly moves: Move[] = [];
  verdict!: Verdict;
  outlines: readonly Piece[] | null = null;
  marker: Marker | null = null;
  /** The stored solution is being shown, a move at a time. */
  isShown = false;
  /** While it is: what to press next. */
  advice: Button | null = null;
  /** The solution's next move, unless the try has left it. */
  private wanted: Move | undefined;
  private movedAt = -Infinity;
  private advisedOn: Piece | null = null;

  constructor(
    readonly local: LocalGame,
    readonly drill: Drill,
    private readonly now: () => number,
    private readonly onEnd: (outcome: 'solved' | 'failed') => void,
  ) {
    new Playback(local.replay()).seek(Infinity, (event) => this.note(event));
    this.review();
    local.takeTutor(this);
  }

  get finish(): Guide['finish'] {
    if (!isSolved(this.verdict)) return null;
    return this.now() - this.movedAt < CHEER_TIME ? 'ending' : 'done';
  }

  /** Show me is about to take a move back. */
  get isAstray(): boolean {
    return this.isShown && !this.wanted && !this.finish;
  }

  hear(event: GameEvent): void {
    if (!this.note(event)) return;
    this.movedAt = this.now();
    this.review();
    if (this.finish) this.onEnd('solved');
    else if (this.verdict.failure || this.isAstray) this.onEnd('failed');
  }

  /** Nothing is dropped on a try that is over. After a failure the drop starts again, since every device has it. */
  allows(button: Button): boolean {
    if (button !== 'hardDrop' && button !== 'hold') return true;
    if (this.finish || this.isAstray) return false;
    if (this.verdict.failure) {
      if (button === 'hardDrop' && this.hasSeenMistake) this.restart();
      return false;
    }
    return button === 'hardDrop' || !this.isShown || this.local.game.piece?.type !== this.wanted?.piece.type;
  }

  update(): void {
    if (this.isAstray && this.hasSeenMistake) this.rewind();
    this.advise();
  }

  undo(): void {
    this.local.undo(this.now());
  }

  /** By undoing, which needs neither the server nor another turn at the cabinet. */
  restart(): void {
    for (let left = Math.max(1, this.moves.length); left > 0; left--) this.undo();
  }

  show(isShown: boolean): void {
    this.isShown = isShown;
    if (isShown) this.rewind();
    this.advisedOn = null;
    this.advise();
  }

  private get hasSeenMistake(): boolean {
    return this.now() - this.movedAt >= MISTAKE_TIME;
  }

  /** True if it changes the moves. */
  private note(event: GameEvent): boolean {
    if (event.kind === 'lock') this.moves.push({ piece: event.piece, spin: event.spin });
    else if (event.kind === 'undo') this.moves.pop();
    return event.kind === 'lock' || event.kind === 'undo';
  }

  private review(): void {
    const { drill, moves } = this;
    const outlines = outlinesAfter(drill, moves);
    this.verdict = judge(drill, moves);
    this.outlines = outlines.length > 0 ? outlines : null;
    this.wanted = moveAfter(drill, moves);
    this.advisedOn = null;
  }

  /** Back to where the solution can be taken up, which it cannot with its piece shut in hold. */
  private rewind(): void {
    const { game } = this.local;
    const canGoOn = (): boolean =>
      this.wanted !== undefined && (!game.holdUsed || game.piece?.type === this.wanted.piece.type);
    for (let left = this.moves.length; left >= 0 && !canGoOn(); left--) this.undo();
  }

  private advise(): void {
    const { game } = this.local;
    if (game.piece === this.advisedOn) return;
    this.advisedOn = game.piece;
    const wanted = this.isShown ? this.wanted : undefined;
    this.advice = wanted ? buttonToward(game, wanted) : null;
    const isLinedUp = this.advice === 'hardDrop';
    if (!wanted) this.marker = null;
    else if (this.marker?.piece !== wanted.piece || this.marker.isLinedUp !== isLinedUp) {
      this.marker = { piece: wanted.piece, rows: Field.of(game.field.rows).place(wanted.piece), isLinedUp };
    }
  }
}
