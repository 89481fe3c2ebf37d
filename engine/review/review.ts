import { weigh } from '../brain/weigh.ts';
import { MODES } from '../modes.ts';
import { momentsOf } from '../moments.ts';
import { positionOf, type Move, type Position } from '../position.ts';
import type { Replay, Setup } from '../replay.ts';
import { setupContinuing } from '../setup-from.ts';
import { reasonAgainst, type Reason } from './reasons.ts';

const MISTAKES_SHOWN = 3;
/** Of a longer game or set, the last so many are weighed. */
const MOST_WEIGHED = 600;
/** In lines of attack. A smaller loss is a matter of taste, but the bot mends a hole more cheaply than a person does. */
const REAL_MISTAKE = { any: 1.5, hole: 0.5 };
/** Pieces that are closer than this mostly tell of one mistake. */
const APART = 3;
/** Nobody need stack well with a race's last pieces. */
const FINAL_PIECES = 3;

export interface Mistake {
  /** Which of the games. */
  readonly game: number;
  /** The piece's, from 1. */
  readonly number: number;
  /** When it came into play. */
  readonly time: number;
  readonly position: Position;
  /** To try it again. */
  readonly setup: Setup;
  readonly played: Move;
  readonly best: Move;
  readonly loss: number;
  readonly reason: Reason;
}

export interface Review {
  /** The costliest first. */
  readonly mistakes: readonly Mistake[];
  readonly weighed: number;
  /** Of those, the placements that the bot finds nothing much wrong with. */
  readonly sound: number;
}

function placementsIn(replay: Replay, game: number): Omit<Mistake, 'best' | 'loss' | 'reason'>[] {
  const { goal } = MODES[replay.mode];
  const all = momentsOf(replay, (now) => ({
    before: now.tally.pieces,
    position: positionOf(now)!,
    setup: setupContinuing(now),
    linesLeft: now.snapshot().linesLeft,
  }));
  // A placement that was taken back gives way to the next in its place.
  const moments: typeof all = [];
  for (const moment of all) moments.splice(moment.seen.before, Infinity, moment);
  const last = moments.at(-1);
  const wasFinished = goal !== null && last !== undefined && last.lines >= last.seen.linesLeft;
  return moments
    .slice(0, wasFinished ? -FINAL_PIECES : undefined)
    .map(({ start, piece, spin, seen }, index) => ({
      ...{ game, number: index + 1, time: start, played: { piece, spin } },
      ...{ position: seen.position, setup: seen.setup },
    }));
}

/** One player's games, against the best bot's choices. `onProgress` is told the share that is done. */
export function reviewOf(games: readonly Replay[], onProgress: (share: number) => void = () => {}): Review {
  const placements = games.flatMap(placementsIn).slice(-MOST_WEIGHED);
  const weighed = placements.map((placement, index) => {
    const { goal, endless } = MODES[games[placement.game].mode];
    onProgress(index / placements.length);
    return {
      ...placement,
      ...weigh(placement.position, placement.played, { aim: goal || endless ? 'lines' : 'attack' }),
    };
  });
  const costly = weighed
    .filter(({ loss }) => loss >= REAL_MISTAKE.hole)
    .map((one) => ({ ...one, reason: reasonAgainst(one.position, one.played, one.best) }))
    .filter(({ loss, reason }) => loss >= REAL_MISTAKE.any || reason === 'makesHole')
    .sort((a, b) => b.loss - a.loss);
  const mistakes: Mistake[] = [];
  for (const one of costly) {
    const isNear = mistakes.some(
      ({ game, number }) => game === one.game && Math.abs(number - one.number) < APART,
    );
    if (!isNear && mistakes.length < MISTAKES_SHOWN) mistakes.push(one);
  }
  return { mistakes, weighed: weighed.length, sound: weighed.length - costly.length };
}
