import type { BotLevel } from '../../engine/brain/ladder.ts';
import { BotSide } from '../bots/tbp/bot-side.ts';
import { LineCutter } from '../bots/tbp/lines.ts';

async function* linesOf(stream: AsyncIterable<string>): AsyncGenerator<string> {
  const cutter = new LineCutter();
  for await (const text of stream) yield* cutter.cut(text);
  yield cutter.rest;
}

/** Speaks the Tetris Bot Protocol on standard input and output, until `quit` or the end of either. */
export async function runBot(level: BotLevel, version: string): Promise<void> {
  process.stdout.on('error', () => process.exit());
  const bot = new BotSide(level, version, (message) => process.stdout.write(`${JSON.stringify(message)}\n`));
  let number = 1;
  try {
    for await (const line of linesOf(process.stdin.setEncoding('utf8'))) {
      bot.hear(line);
      if (bot.hasQuit) return;
      number++;
    }
  } catch (error) {
    throw new Error(`Line ${number}: ${(error as Error).message}.`, { cause: error });
  }
}
