import { LADDER, type BotLevel } from '../../../engine/brain/ladder.ts';
import { think } from '../../../engine/brain/think.ts';
import { moveToWire, readMessage, TO_BOT } from './messages.ts';
import { after, objectionTo, positionIn, type Situation } from './situation.ts';

/** A rung of the ladder as a bot of the Tetris Bot Protocol: lines in, messages out. */
export class BotSide {
  hasQuit = false;
  /** Null while it is stopped. */
  private situation: Situation | null = null;
  private suggestions = 0;

  constructor(
    private readonly level: BotLevel,
    version: string,
    private readonly send: (message: object) => void,
  ) {
    const name = `Minohall ${LADDER[level].name} (level ${level})`;
    send({ type: 'info', name, version, author: 'Minohall', features: [] });
  }

  /** Throws an error that names what is wrong with the line. */
  hear(line: string): void {
    const message = readMessage(line, TO_BOT);
    switch (message?.type) {
      case 'rules':
        return this.send({ type: 'ready' });
      case 'start': {
        const { board: rows, queue, hold, combo, back_to_back: backToBack } = message;
        this.situation = { rows, queue, hold, combo, backToBack };
        return;
      }
      case 'suggest': {
        const position = positionIn(this.started('suggest'));
        const moves = position ? think(position, this.level, { seed: ++this.suggestions }) : [];
        return this.send({ type: 'suggestion', moves: moves.map(moveToWire) });
      }
      case 'play': {
        const situation = this.started('play');
        const objection = objectionTo(message.move, situation);
        if (objection) throw new Error(`in "play", ${objection}`);
        this.situation = after(message.move, situation);
        return;
      }
      case 'new_piece':
        this.situation &&= { ...this.situation, queue: [...this.situation.queue, message.piece] };
        return;
      case 'stop':
        this.situation = null;
        return;
      case 'quit':
        this.hasQuit = true;
    }
  }

  private started(type: string): Situation {
    if (!this.situation) throw new Error(`"${type}" needs a "start" before it`);
    return this.situation;
  }
}
