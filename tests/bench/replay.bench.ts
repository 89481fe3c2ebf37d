import { MAX_GAME_TIME, type Button, type Input } from '../../engine/input.ts';
import type { GameOptions, Replay } from '../../engine/replay.ts';
import { runReplay } from '../../engine/run-replay.ts';
import { SelfPlay } from '../support/self-play.ts';
import type { Bench } from './run.ts';

const PIECES = 2000;
const ROUNDS = 7;

/** Pads a plan to at least four presses, with turns that cancel out. */
function padded(taps: Button[]): Button[] {
  return taps.length >= 4 ? taps : padded(['cw', 'ccw', ...taps]);
}

function record(options: GameOptions, pieces: number): Replay {
  const play = new SelfPlay(options, 'hard');
  while (play.game.tally.pieces < pieces) {
    if (play.game.status !== 'playing')
      throw new Error(`The bot lost after ${play.game.tally.pieces} pieces`);
    play.playPiece(padded);
  }
  return play.replay;
}

/** The same presses without gravity, spread evenly until `end`. */
function stretched(replay: Replay, end: number): Replay {
  const factor = Math.floor(end / replay.end);
  const events = replay.events.map(([time, ...rest]) => [time * factor, ...rest] as Input);
  return { ...replay, gravity: false, events, end };
}

/** Processor time per event of each replay, in microseconds: its best round, with the replays taking turns. */
function microsecondsAnEvent(replays: Replay[]): number[] {
  const longest = Math.max(...replays.map(({ events }) => events.length));
  // As they come from a file, which also gives each the same layout in memory.
  const parsed = replays.map((replay): Replay => JSON.parse(JSON.stringify(replay)));
  const best = replays.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    parsed.forEach((replay, index) => {
      const runs = Math.round((3 * longest) / replay.events.length);
      const start = process.cpuUsage();
      for (let run = 0; run < runs; run++) runReplay(replay);
      const { user, system } = process.cpuUsage(start);
      best[index] = Math.min(best[index], (user + system) / runs / replay.events.length);
    });
  }
  return best;
}

export default {
  name: 'replay',
  async run() {
    const marathon = record({ mode: 'marathon', seed: 1 }, PIECES);
    // Practice stays at level 1, so that a longer game is more of the same work.
    const short = record({ mode: 'practice', seed: 1 }, PIECES);
    const long = record({ mode: 'practice', seed: 1 }, 10 * PIECES);
    const [inMarathon, inShort, inLong, inBrisk, inIdle] = microsecondsAnEvent([
      marathon,
      short,
      long,
      stretched(short, short.end),
      stretched(short, MAX_GAME_TIME),
    ]);
    const eventsAPiece = marathon.events.length / PIECES;
    return [
      { what: 'runReplay, marathon from level 1', value: 1e6 / inMarathon / eventsAPiece, unit: 'pieces/s' },
      { what: 'Presses a piece in that game', value: eventsAPiece / 2, unit: 'presses' },
      { what: 'Time an event, at ten times the length', value: inLong / inShort, unit: 'x', atMost: 1.25 },
      {
        what: 'Time for the same events spread over 6 hours',
        value: inIdle / inBrisk,
        unit: 'x',
        atMost: 1.25,
      },
    ];
  },
} satisfies Bench;
