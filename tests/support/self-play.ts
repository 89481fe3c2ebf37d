import { Game } from '../../engine/game.ts';
import type { Button, Input } from '../../engine/input.ts';
import { Random } from '../../engine/random.ts';
import type { GameOptions, Replay } from '../../engine/replay.ts';
import type { Clear } from '../../engine/scoring.ts';
import { planPiece } from './planner/plan.ts';

const PACE = { medium: { tap: 110, think: 450 }, hard: { tap: 60, think: 150 } };

/** The tests' planner at a game of its own, pressing buttons at its pace and keeping the log. */
export class SelfPlay {
  readonly game: Game;
  readonly clears: Clear[] = [];
  private readonly events: Input[] = [];
  private readonly random: Random;

  constructor(
    options: GameOptions,
    private readonly style: keyof typeof PACE,
  ) {
    this.random = new Random(options.seed);
    this.game = new Game(options, (event) => {
      if (event.kind === 'clear') this.clears.push(event.clear);
    });
  }

  get replay(): Replay {
    return { version: 1, ...this.game.options, events: this.events, end: this.game.time };
  }

  send(input: Input): void {
    if (this.game.status !== 'playing') return;
    this.events.push(input);
    this.game.apply(input);
  }

  /** `revise` may change the plan's taps. */
  playPiece(revise = (taps: Button[]) => taps): void {
    const { game, style } = this;
    while (!game.piece && game.status === 'playing') game.advanceTo(game.nextTimerAt());
    const { pieces } = game.tally;
    let time = game.time + PACE[style].think;
    for (const button of revise(planPiece(game, style, this.random))) {
      game.advanceTo(time);
      if (game.tally.pieces !== pieces) return;
      this.send([time, button, 'down']);
      this.send([time, button, 'up']);
      time += PACE[style].tap;
    }
  }

  playUntil(done: (game: Game) => boolean): this {
    while (this.game.status === 'playing' && !done(this.game)) this.playPiece();
    return this;
  }
}
