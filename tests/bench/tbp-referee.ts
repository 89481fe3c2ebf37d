// Referees programs that speak the Tetris Bot Protocol, move by move: classic rules, the hold and four previews.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { spawned } from '../../engine/piece.ts';
import type { Move, Position } from '../../engine/position.ts';
import { routeTo } from '../../engine/routes.ts';
import { ruleSetOf } from '../../engine/rule-sets.ts';
import { Field } from '../../engine/field.ts';
import { FROM_BOT, readMessage, startMessageFor } from '../../server/bots/tbp/messages.ts';
import { objectionTo, situationOf } from '../../server/bots/tbp/situation.ts';
import { PlacingGame } from '../support/placing-game.ts';

const PREVIEWS = 4;
const LONGEST_DUEL = 1000;

export class Program {
  /** Milliseconds from each `start` to its `suggestion`. */
  readonly times: number[] = [];
  private readonly child;
  private readonly lines;

  private constructor(private readonly command: string) {
    this.child = spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
    this.child.stdin.on('error', () => {});
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  static async start(command: string): Promise<Program> {
    const program = new Program(command);
    await program.expect('info');
    program.send({ type: 'rules' });
    await program.expect('ready');
    return program;
  }

  /** Every move is a fresh `start`, so that no program gains from a kept search. */
  async suggest(position: Position): Promise<Move[]> {
    const began = performance.now();
    this.send(startMessageFor(situationOf(position)));
    this.send({ type: 'suggest' });
    const { moves } = await this.expect('suggestion');
    this.times.push(performance.now() - began);
    this.send({ type: 'stop' });
    return moves;
  }

  close(): void {
    this.send({ type: 'quit' });
    this.child.stdin.end();
    this.child.kill();
  }

  private send(message: object): void {
    this.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  private async expect(type: keyof typeof FROM_BOT) {
    for (;;) {
      const { value, done } = await this.lines.next();
      if (done) throw new Error(`No "${type}" came from: ${this.command}`);
      const message = readMessage(value, FROM_BOT);
      if (message?.type === type) return message as { moves: Move[] };
    }
  }
}

/** The first that the piece can reach, with the best spin that gets there: not every program names its spins. */
function firstLegal(moves: readonly Move[], position: Position): Move | undefined {
  const ground = { field: Field.of(position.rows), rules: ruleSetOf(position) };
  for (const move of moves.filter((move) => !objectionTo(move, situationOf(position)))) {
    const { piece } = move;
    const spins = piece.type === 'T' ? (['full', 'mini', 'none'] as const) : (['none'] as const);
    const spin = spins.find((spin) => routeTo(ground, spawned(piece.type), { piece, spin }));
    if (spin) return { piece, spin };
  }
}

export const newGame = (seed: number) => new PlacingGame({ seed }, PREVIEWS);

/** Returns the lines sent. A program with no legal move has lost. */
export async function playTurn(program: Program, game: PlacingGame): Promise<number> {
  const { position } = game;
  const move = firstLegal(await program.suggest(position), position);
  if (move) return game.play(move);
  game.isLost = true;
  return 0;
}

/** Turn and turn about, on the same pieces; the seed decides who begins. Undefined if neither loses. */
export async function winnerOf(programs: readonly Program[], seed: number): Promise<Program | undefined> {
  const games = programs.map(() => newGame(seed));
  for (let turn = seed % 2; turn < 2 * LONGEST_DUEL; turn++) {
    const [own, other] = [turn % 2, 1 - (turn % 2)];
    games[other].receive(await playTurn(programs[own], games[own]));
    if (games[own].isLost) return programs[other];
  }
}
