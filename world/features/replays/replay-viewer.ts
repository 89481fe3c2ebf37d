import type { GameEvent } from '../../../engine/game-event.ts';
import { Playback } from '../../../engine/playback.ts';
import type { Replay } from '../../../engine/replay.ts';
import type { CabinetDisplay } from '../../cabinet/display.ts';

const SKIP = 10_000;
/** A frame that comes later than this, as after a hidden tab, does not skip ahead. */
const LONGEST_STEP = 1000;

export interface Recording {
  readonly replay: Replay;
  /** Null for a file. */
  readonly id: string | null;
  readonly player: CabinetDisplay['player'];
}

/** A replay running on a cabinet, for the local person alone. */
export class ReplayViewer {
  time = 0;
  speed = 1;
  paused = false;
  display: CabinetDisplay;
  private readonly playback: Playback;
  private updatedAt: number | null = null;

  constructor(
    readonly recording: Recording,
    readonly cabinet: number,
    private readonly onEvent: (event: GameEvent) => void,
  ) {
    this.playback = new Playback(recording.replay);
    this.display = this.describe();
  }

  get length(): number {
    return this.recording.replay.end;
  }

  get isAtEnd(): boolean {
    return this.time >= this.length;
  }

  togglePause(): void {
    this.paused = !this.paused && !this.isAtEnd;
    if (this.isAtEnd) this.seek(0);
  }

  /** What is skipped over makes no sound and no effect. */
  seek(time: number): void {
    this.runTo(time);
  }

  skip(direction: -1 | 1): void {
    this.seek(this.time + direction * SKIP);
  }

  update(now: number): void {
    const elapsed = Math.min(LONGEST_STEP, now - (this.updatedAt ?? now));
    this.updatedAt = now;
    if (!this.paused && !this.isAtEnd) this.runTo(this.time + elapsed * this.speed, this.onEvent);
  }

  private runTo(time: number, onEvent?: (event: GameEvent) => void): void {
    const {
      game,
      game: { revision },
    } = this.playback;
    const wasAtEnd = this.isAtEnd;
    this.time = Math.min(this.length, Math.max(0, time));
    this.playback.seek(Math.floor(this.time), onEvent);
    const changed = this.playback.game !== game || game.revision !== revision || this.isAtEnd !== wasAtEnd;
    if (changed) this.display = this.describe();
  }

  private describe(): CabinetDisplay {
    const { game } = this.playback;
    const { mode, startLevel = 1, rules = 'classic' } = game.options;
    return {
      player: this.recording.player,
      source: 'replay',
      phase: game.status === 'playing' && this.isAtEnd ? 'finished' : game.status,
      choice: { mode, startLevel, vm: false, rules },
      snapshot: game.snapshot(),
      clock: () => game.time,
      unranked: null,
      away: false,
      versus: null,
    };
  }
}
