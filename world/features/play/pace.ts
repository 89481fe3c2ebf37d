import { Playback } from '../../../engine/playback.ts';
import type { Replay } from '../../../engine/replay.ts';
import { fetchReplay } from '../../net/api.ts';
import type { Summary } from './own-game.ts';

const SAMPLES = 40;
/** Each sample is the mean over at least this many pieces' time, or the curve would only count single locks. */
const PIECES_A_SAMPLE = 5;

/** Pieces a second at even steps from a game's start to its end. A game of a few pieces has none. */
export function paceOf(replay: Replay): number[] {
  const playback = new Playback(replay);
  const locks: number[] = [];
  playback.seek(replay.end, ({ kind }) => kind === 'lock' && locks.push(playback.game.time));
  const length = playback.game.time;
  if (locks.length < PIECES_A_SAMPLE || length === 0) return [];
  const span = Math.min(length, Math.max((2 * length) / SAMPLES, (PIECES_A_SAMPLE * length) / locks.length));
  // Each piece is spread over the time that it took.
  const placedBy = (time: number): number => {
    const next = locks.findIndex((lock) => lock > time);
    if (next < 0) return locks.length;
    const from = locks[next - 1] ?? 0;
    return next + (time - from) / (locks[next] - from);
  };
  return Array.from({ length: SAMPLES + 1 }, (_, sample) => {
    const middle = (sample * length) / SAMPLES;
    const [from, to] = [Math.max(0, middle - span / 2), Math.min(length, middle + span / 2)];
    return (1000 * (placedBy(to) - placedBy(from))) / (to - from);
  });
}

/** The pace of the game whose results are up, worked out once. */
export class Pace {
  private known = { game: '', samples: [] as number[] };

  /** After a reload the page has no record of its own, and the stored one takes a moment. */
  of({ options, time, replayId }: Summary, local: { replay(): Replay } | null): readonly number[] {
    const game = `${options.seed} ${time}`;
    if (game !== this.known.game && (local || replayId)) {
      const known = (this.known = { game, samples: local ? paceOf(local.replay()) : [] });
      if (!local)
        fetchReplay(replayId!).then(
          (replay) => (known.samples = 'rounds' in replay ? [] : paceOf(replay)),
          () => {},
        );
    }
    return game === this.known.game ? this.known.samples : [];
  }
}
