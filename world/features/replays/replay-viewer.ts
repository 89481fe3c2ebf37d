import type { GameEvent } from '../../../engine/game-event.ts';
import type { MatchRound } from '../../../engine/match-replay.ts';
import type { Moment } from '../../../engine/moments.ts';
import { Playback } from '../../../engine/playback.ts';
import type { Replay, Setup } from '../../../engine/replay.ts';
import { setupContinuing } from '../../../engine/setup-from.ts';
import type { CabinetDisplay, Versus } from '../../cabinet/display.ts';
import { versusIn, type Recording } from './recording.ts';
import { Timeline } from './timeline.ts';

const SKIP = 10_000;
/** A frame that comes later than this, as after a hidden tab, does not skip ahead. */
const LONGEST_STEP = 1000;
/** How long a round's end is shown before the next begins. */
export const BETWEEN_ROUNDS = 2500;

export interface Happenings {
  game(cabinet: number, event: GameEvent): void;
  attack(from: number, to: number, lines: number): void;
}

interface Showing {
  readonly board: MatchRound['boards'][number];
  readonly playback: Playback;
  /** Its part in the match during the round, and after it. */
  readonly standings: readonly (Versus | null)[];
  display: CabinetDisplay | null;
  /** Worked out when the board first comes to the front. */
  timeline?: Timeline;
}

/** A replay running on the cabinets, all its boards in step, for the local person alone. */
export class ReplayViewer {
  /** From 0. */
  round = 0;
  time = 0;
  length = 0;
  speed = 1;
  paused = false;
  /** The player whose board is asked for at the first cabinet. */
  private wanted = 0;
  /** In the order of `cabinets`. */
  private showings: Showing[] = [];
  private updatedAt: number | null = null;
  private restedFor = 0;

  /** The person looks at the first of the `cabinets`. There is one for each player. */
  constructor(
    readonly recording: Recording,
    private readonly cabinets: readonly number[],
    private readonly happenings: Happenings,
  ) {
    this.showRound(0);
  }

  get cabinet(): number {
    return this.cabinets[0];
  }

  get display(): CabinetDisplay {
    return this.showings[0].display!;
  }

  /** Of the board in front. */
  get replay(): Replay {
    return this.showings[0].board.replay;
  }

  get timeline(): Timeline {
    return (this.showings[0].timeline ??= new Timeline(this.replay, this.length));
  }

  /** In a pause, the piece in play. */
  get studied(): Moment | undefined {
    return this.paused ? this.timeline.inPlayAt(this.time) : undefined;
  }

  /** To play on from here. A game that was lost goes back to before its last piece. */
  get setup(): Setup {
    const { game } = this.showings[0].playback;
    if (game.status !== 'lost') return setupContinuing(game);
    const earlier = new Playback(this.replay);
    earlier.seek(Math.min(this.timeline.stepFrom(game.time, -1), game.time - 1));
    return setupContinuing(earlier.game);
  }

  /** Those of this round, the one in front first. */
  get players(): number[] {
    return this.showings.map(({ board }) => board.player);
  }

  get isAtEnd(): boolean {
    return this.isRoundOver && this.round === this.recording.rounds.length - 1;
  }

  displayAt(cabinet: number): CabinetDisplay | null {
    return this.showings[this.cabinets.indexOf(cabinet)]?.display ?? null;
  }

  showRound(round: number): void {
    const { boards } = this.recording.rounds[round];
    this.round = round;
    this.length = Math.max(...boards.map(({ replay }) => replay.end));
    this.showings = boards.map((board) => ({
      board,
      playback: new Playback(board.replay),
      standings: [false, true].map((isOver) => versusIn(this.recording, round, board, isOver)),
      display: null,
    }));
    this.time = 0;
    this.bringToFront(this.wanted);
  }

  bringToFront(player: number): void {
    const rankOf = ({ board }: Showing): number => (board.player === player ? -1 : board.player);
    this.wanted = player;
    this.showings.sort((a, b) => rankOf(a) - rankOf(b));
    this.seek(this.time);
  }

  togglePause(): void {
    this.paused = !this.paused && !this.isAtEnd;
    if (this.isAtEnd) this.showRound(0);
    else this.seek(this.time);
  }

  /** To the start of the next piece or the last, and pauses there. */
  step(direction: -1 | 1): void {
    this.pauseAt(this.timeline.stepFrom(this.time, direction));
  }

  pauseAt(time: number): void {
    this.paused = true;
    this.seek(time);
  }

  /** What is skipped over makes no sound and no effect. */
  seek(time: number): void {
    this.restedFor = 0;
    this.runTo(time, null);
  }

  skip(direction: -1 | 1): void {
    const round = this.round + direction;
    const isAtEdge = direction > 0 ? this.isRoundOver : this.time < LONGEST_STEP;
    if (isAtEdge && this.recording.rounds[round]) this.showRound(round);
    else this.seek(this.time + direction * SKIP);
  }

  update(now: number): void {
    const elapsed = this.speed * Math.min(LONGEST_STEP, now - (this.updatedAt ?? now));
    this.updatedAt = now;
    if (this.paused || this.isAtEnd) return;
    if (!this.isRoundOver) this.runTo(this.time + elapsed, this.happenings);
    else if ((this.restedFor += elapsed) >= BETWEEN_ROUNDS) this.showRound(this.round + 1);
  }

  private get isRoundOver(): boolean {
    return this.time >= this.length;
  }

  /** -1 for a player who is not in this round. */
  private cabinetOf(player: number | undefined): number {
    return this.cabinets[this.showings.findIndex(({ board }) => board.player === player)] ?? -1;
  }

  private runTo(time: number, happenings: Happenings | null): void {
    const { recording, round, time: before } = this;
    const { attacks } = recording.rounds[round];
    this.time = Math.min(this.length, Math.max(0, time));
    const hasTurned = before >= this.length !== this.isRoundOver;
    this.showings.forEach((showing, index) => {
      const { board, playback, standings, display } = showing;
      const {
        game: was,
        game: { revision },
      } = playback;
      const hear = happenings && ((event: GameEvent): void => happenings.game(this.cabinets[index], event));
      playback.seek(Math.min(board.replay.end, Math.floor(this.time)), hear ?? undefined);
      const { game } = playback;
      const next = attacks.find(([at, from]) => at > this.time && from === board.player);
      const [standing, target] = [standings[Number(this.isRoundOver)], this.cabinetOf(next?.[2])];
      const phase = game.status === 'playing' && this.time >= board.replay.end ? 'finished' : game.status;
      const isSame = game === was && game.revision === revision && display?.phase === phase;
      const placed = index === 0 ? this.studied?.piece : undefined;
      const isMarkedSame = display?.outlines?.[0] === placed;
      if (isSame && isMarkedSame && !hasTurned && (display.versus?.target ?? -1) === target) return;
      const versus = standing && { ...standing, target };
      const { mode, startLevel = 1, rules = 'classic' } = game.options;
      showing.display = {
        ...{ player: recording.players[board.player], source: 'replay', phase, versus },
        ...{ choice: { mode, startLevel, vm: false, rules }, snapshot: game.snapshot() },
        ...{ clock: () => game.time, unranked: null, away: false, outlines: placed && [placed] },
      };
    });
    for (const [at, ...ends] of happenings ? attacks : []) {
      const [from, to] = [this.cabinetOf(ends[0]), this.cabinetOf(ends[1])];
      if (at > before && at <= this.time && from >= 0 && to >= 0) happenings?.attack(from, to, ends[2]);
    }
  }
}
