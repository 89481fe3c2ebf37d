import { Field } from '../../../engine/field.ts';
import { spawned } from '../../../engine/piece.ts';
import type { Move, Position } from '../../../engine/position.ts';
import { footprintOf, routesFrom } from '../../../engine/routes.ts';
import { ruleSetOf } from '../../../engine/rule-sets.ts';
import type { GameMind } from '../minds.ts';
import { FROM_BOT, moveToWire, quoted, readMessage, startMessageFor } from '../tbp/messages.ts';
import { after, objectionTo, situationOf, type Situation } from '../tbp/situation.ts';
import { GuestProgram } from './guest-program.ts';

/** In milliseconds. */
export interface Patience {
  /** From its start to `ready`. */
  readonly start: number;
  /** From `suggest` to `suggestion`. */
  readonly move: number;
  /** A bot that searches between messages gets this long before it is asked. */
  readonly ponder: number;
}

const MOST_MOVES_READ = 100;

interface Asking {
  readonly position: Position;
  readonly answer: (moves: readonly Move[]) => void;
}

/**
 * Those that the pieces can reach, in the same order. The protocol knows only T-spins, so where the rules give the
 * same cells another spin, that comes after the one which was named.
 */
function checked(moves: readonly Move[], position: Position): Move[] {
  const situation = situationOf(position);
  const allowed = moves.slice(0, MOST_MOVES_READ).filter((move) => !objectionTo(move, situation));
  const ground = { field: Field.of(position.rows), rules: ruleSetOf(position) };
  const reachable = [...new Set(allowed.map(({ piece }) => piece.type))]
    .map(spawned)
    .flatMap((from) => (ground.field.fits(from) ? [...routesFrom(ground, from, { flips: true })] : []))
    .map(({ piece, spin }) => ({ piece, spin, cells: footprintOf(piece) }));
  return allowed.flatMap(({ piece, spin }) => {
    const cells = footprintOf(piece);
    return reachable
      .filter((route) => route.cells === cells)
      .sort((a, b) => Number(b.spin === spin) - Number(a.spin === spin))
      .map((route) => ({ piece, spin: route.spin }));
  });
}

/** Whether `expected` is `real`, but for the pieces that have come into view since. */
function leadsTo(expected: Situation, real: Situation): boolean {
  const queue = real.queue.slice(0, expected.queue.length);
  const parts = (situation: Situation): string =>
    [situation.rows, situation.queue, situation.hold, situation.combo, situation.backToBack].join(' ');
  return parts(expected) === parts({ ...real, queue });
}

/** The frontend's side of the Tetris Bot Protocol, for one game. Any fault of the program ends it. */
export class GuestMind implements GameMind {
  hasFailed = false;
  private readonly program: GuestProgram;
  private phase: 'starting' | 'greeted' | 'idle' | 'pondering' | 'asked' = 'starting';
  private timer: NodeJS.Timeout | undefined;
  /** The latest piece, if the program has not been told of it. */
  private wanted: Asking | null = null;
  /** The piece that it was last told of, and the moves that it had for it. */
  private told: (Asking & { moves: readonly Move[] }) | null = null;

  constructor(
    command: string,
    private readonly patience: Patience,
    onFault: (cause: string, stderr: string) => void,
  ) {
    this.program = new GuestProgram(command, {
      line: (line) => this.hear(line),
      fault: (cause, stderr) => {
        this.hasFailed = true;
        clearTimeout(this.timer);
        onFault(cause, stderr);
      },
    });
    this.await('ready', patience.start);
  }

  readonly ask: GameMind['ask'] = (position, answer) => {
    this.wanted = { position, answer };
    this.tellIfFree();
  };

  close(): void {
    clearTimeout(this.timer);
    this.program.kill();
  }

  private await(type: string, time: number): void {
    this.timer = setTimeout(() => this.program.fail(`it sent no "${type}" within ${time} ms`), time);
  }

  private hear(line: string): void {
    const message = readMessage(line, FROM_BOT);
    if (message?.type === 'error')
      throw new Error(`it gave up: ${quoted(JSON.stringify(message.reason ?? null))}`);
    if (message?.type === 'info' && this.phase === 'starting') {
      this.phase = 'greeted';
      this.program.send({ type: 'rules' });
    } else if (message?.type === 'ready' && this.phase === 'greeted') this.becomeIdle();
    else if (message?.type === 'suggestion' && this.phase === 'asked') {
      const told = this.told!;
      told.moves = checked(message.moves, told.position);
      if (told.moves.length === 0) throw new Error('it suggested no move that can be made');
      told.answer(told.moves);
      this.becomeIdle();
    }
  }

  private becomeIdle(): void {
    clearTimeout(this.timer);
    this.phase = 'idle';
    this.tellIfFree();
  }

  private tellIfFree(): void {
    const { wanted, program, patience } = this;
    if (!wanted || this.phase !== 'idle' || this.hasFailed) return;
    this.phase = 'pondering';
    this.timer = setTimeout(() => {
      this.phase = 'asked';
      this.await('suggestion', patience.move);
      program.send({ type: 'suggest' });
    }, patience.ponder);
    for (const message of this.newsOf(situationOf(wanted.position))) program.send(message);
    this.told = { ...wanted, moves: [] };
    this.wanted = null;
  }

  /** It keeps its search where one of its moves was played. After anything else, such as garbage, it starts afresh. */
  private newsOf(real: Situation): object[] {
    if (!this.told) return [startMessageFor(real)];
    const before = situationOf(this.told.position);
    for (const move of this.told.moves) {
      const expected = after(move, before);
      if (!leadsTo(expected, real)) continue;
      const pieces = real.queue.slice(expected.queue.length).map((piece) => ({ type: 'new_piece', piece }));
      return [{ type: 'play', move: moveToWire(move) }, ...pieces];
    }
    return [{ type: 'stop' }, startMessageFor(real)];
  }
}
