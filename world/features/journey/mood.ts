import type { GameEvent } from '../../../engine/game-event.ts';
import { isBigClear } from '../../../engine/scoring.ts';
import { dangerOf } from '../../cabinet/danger.ts';
import type { CabinetDisplay } from '../../cabinet/display.ts';
import type { FlashLimit } from '../../render/flash-limit.ts';

/** Something that began `age` seconds ago. */
export interface Burst {
  age: number;
  strength: number;
}

const LONG_AGO = 60;
const FULL_REN = 6;
/** Seconds in which a calm place comes most of the way to a new colour. */
const CALM_EASE = 1.5;

const eased = (value: number, goal: number, seconds: number, within: number): number =>
  goal + (value - goal) * Math.exp(-seconds / within);

function restart(burst: Burst, strength: number): void {
  burst.age = 0;
  burst.strength = strength;
}

/** What a realm knows of the game. The figures run from 0 to 1, and none of them jumps. */
export class Mood {
  /** From calm to its height: how far the game has come here, and a little for how well it is going. */
  heat = 0;
  /** Rises at a clear, and dies away. */
  swell = 0;
  ren = 0;
  /** Back-to-back. A Tetris or a spin that may start a chain gives a part of it. */
  chain = 0;
  danger = 0;
  /** Moves and turns. */
  stir = 0;
  /** The last three clears. Each keeps its slot until the third after it. */
  readonly bursts: readonly Burst[] = [0, 1, 2].map(() => ({ age: LONG_AGO, strength: 0 }));
  /** The rings that spread from the cabinet. */
  readonly clearWave: Burst = { age: LONG_AGO, strength: 0 };
  readonly dropWave: Burst = { age: LONG_AGO, strength: 0 };
  isCalm = false;
  private clears = 0;
  private cleared = 0;
  private stirred = 0;
  private form = 0;
  private wasBig = false;
  private isSudden = false;

  hear(event: GameEvent, now: number, flashes: Pick<FlashLimit, 'allows'>): void {
    if (event.kind === 'clear') {
      this.wasBig = isBigClear(event.clear);
      const strength = this.wasBig || event.perfect ? 1 : 0.2 + 0.15 * event.clear.lines;
      this.cleared = Math.max(this.cleared, strength);
      this.form = Math.min(1, this.form + 0.3 * strength);
      this.isSudden = !this.isCalm && flashes.allows(now, true);
      if (!this.isSudden) return;
      restart(this.bursts[this.clears++ % this.bursts.length], strength);
      if (this.clearWave.age > 1 || strength > this.clearWave.strength) restart(this.clearWave, strength);
    } else if (this.isCalm) return;
    else if (event.kind === 'move' || event.kind === 'turn' || event.kind === 'hold')
      this.stirred = Math.min(1, this.stirred + 0.3);
    else if (event.kind === 'lock' && event.dropped !== null && this.dropWave.age > 0.6)
      restart(this.dropWave, 0.25);
  }

  /** `progress` is the route's heat. */
  update(seconds: number, display: CabinetDisplay | null, progress: number): void {
    const snapshot = display?.phase === 'playing' || display?.phase === 'paused' ? display.snapshot : null;
    if (!snapshot) this.wasBig = false;
    const least = this.isCalm ? CALM_EASE : 0;
    const links = snapshot?.backToBacks ?? 0;
    const chain = links > 0 ? Math.min(1, 0.7 + 0.15 * links) : this.wasBig ? 0.25 : 0;
    const ren = Math.min(1, (snapshot?.ren ?? 0) / FULL_REN);
    this.heat = eased(
      this.heat,
      snapshot ? Math.min(1, progress + 0.2 * this.form) : progress / 2,
      seconds,
      2,
    );
    this.swell = eased(this.swell, this.cleared, seconds, this.isSudden ? 0.12 : Math.max(least, 0.8));
    this.ren = eased(this.ren, ren, seconds, Math.max(least, ren > this.ren ? 0.4 : 1.5));
    this.chain = eased(this.chain, chain, seconds, Math.max(least, 1.2));
    this.danger = eased(this.danger, dangerOf(display), seconds, Math.max(least, 0.9));
    this.stir = eased(this.stir, this.stirred, seconds, 0.15);
    this.cleared = eased(this.cleared, 0, seconds, this.isCalm ? 4 : 1.4);
    this.stirred = eased(this.stirred, 0, seconds, 0.4);
    this.form = eased(this.form, 0, seconds, 20);
    for (let slot = 0; slot < this.bursts.length; slot++) this.age(this.bursts[slot], seconds);
    this.age(this.clearWave, seconds);
    this.age(this.dropWave, seconds);
  }

  private age(burst: Burst, seconds: number): void {
    burst.age = this.isCalm ? LONG_AGO : Math.min(LONG_AGO, burst.age + seconds);
  }
}
