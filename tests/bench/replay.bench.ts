import { deepStrictEqual } from 'node:assert';
import { MAX_GAME_TIME, type Button, type Input } from '../../engine/input.ts';
import type { GameOptions, Replay } from '../../engine/replay.ts';
import { SelfPlay } from '../support/self-play.ts';
import { engineAt, engineNow } from './engine-copies.ts';
import type { Bench } from './run.ts';

const PIECES = 2000;
const ROUNDS = 15;
const EVENTS_A_ROUND = 400_000;
const RELEASE = '7750a60';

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
  return asRead(play.replay);
}

/** The same presses without gravity, spread evenly until `end`. */
function stretched(replay: Replay, end: number): Replay {
  const factor = Math.floor(end / replay.end);
  const events = replay.events.map(([time, ...rest]) => [time * factor, ...rest] as Input);
  return asRead({ ...replay, gravity: false, events, end });
}

/** As it comes from a file, which also gives each the same layout in memory. Version 1 is what both engines read. */
const asRead = (replay: Replay): Replay => JSON.parse(JSON.stringify({ ...replay, version: 1 }));

/** Processor time per event of each trial, in microseconds: its best round, with the trials taking turns. */
function microsecondsAnEvent(trials): number[] {
  const best = trials.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    trials.forEach(([{ runReplay }, replay], index) => {
      const runs = Math.round(EVENTS_A_ROUND / replay.events.length);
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
    const sprint = record({ mode: 'sprint', seed: 1 }, 90);
    const [now, release] = [await engineNow(), await engineAt(RELEASE)];
    const compared = { marathon, sprint, practice: short };
    for (const replay of Object.values(compared))
      deepStrictEqual(now.runReplay(replay), release.runReplay(replay));
    const pairs = Object.values(compared).flatMap((replay) => [
      [now, replay],
      [release, replay],
    ]);
    const scaled = [short, long, stretched(short, short.end), stretched(short, MAX_GAME_TIME)];
    const times = microsecondsAnEvent(pairs);
    const [inShort, inLong, inBrisk, inIdle] = microsecondsAnEvent(scaled.map((replay) => [now, replay]));
    const eventsAPiece = marathon.events.length / PIECES;
    return [
      { what: 'runReplay, marathon from level 1', value: 1e6 / times[0] / eventsAPiece, unit: 'pieces/s' },
      { what: `The same in release ${RELEASE}`, value: 1e6 / times[1] / eventsAPiece, unit: 'pieces/s' },
      ...Object.keys(compared).map((mode, index) => ({
        what: `Speed to the release's, ${mode}`,
        value: times[2 * index + 1] / times[2 * index],
        unit: 'x',
        atLeast: 1.5,
      })),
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
