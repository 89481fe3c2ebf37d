import type { Logger } from 'pino';
import type { GameMind, Guest, Guests } from '../minds.ts';
import { GuestMind, type Patience } from './guest-mind.ts';

/** In all of a process's halls. Each has one program running at most. */
export const MOST_GUESTS = 8;
const PATIENCE: Patience = { start: 15_000, move: 5000, ponder: 150 };

/** The operator's outside bots, and every program that is running for them. */
export class GuestBots implements Guests {
  private readonly playing = new Set<GameMind>();
  private seated = 0;

  /** `commands` are by name. */
  constructor(
    private readonly commands: ReadonlyMap<string, string>,
    private readonly log: Pick<Logger, 'warn'>,
    private readonly patience = PATIENCE,
  ) {
    // Their programs are in groups of their own, which would outlive a server that has to leave in a hurry.
    if (commands.size > 0) process.on('exit', this.close);
  }

  get names(): string[] {
    return [...this.commands.keys()];
  }

  admit(name: string): Guest | null {
    const command = this.commands.get(name);
    if (command === undefined || this.seated >= MOST_GUESTS) return null;
    this.seated++;
    let mind: GameMind | null = null;
    const endGame = (): void => {
      if (mind && this.playing.delete(mind)) mind.close();
    };
    return {
      newMind: () => {
        endGame();
        mind = new GuestMind(command, this.patience, (cause, stderr) =>
          this.log.warn({ bot: name, cause, stderr }, 'a guest bot lost its game by a fault'),
        );
        this.playing.add(mind);
        return mind;
      },
      leave: () => {
        endGame();
        this.seated--;
      },
    };
  }

  readonly close = (): void => {
    process.off('exit', this.close);
    for (const mind of this.playing) mind.close();
  };
}
