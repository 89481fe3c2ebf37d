import { winsAfter, type MatchPlayer, type MatchReplay } from './match-replay.ts';
import { Playback } from './playback.ts';
import { ratesOf, sumOf, type Rates, type Totals } from './rates.ts';
import type { Replay } from './replay.ts';
import { runReplay, type ReplayResult } from './run-replay.ts';
import type { SetLength } from './sets.ts';

interface MatchResult extends SetLength {
  players: (MatchPlayer & Rates & { wins: number })[];
  rounds: { boards: ({ player: number; place: number; result: ReplayResult } & Rates)[] }[];
}

function totalsOf(replay: Replay): Totals {
  const playback = new Playback(replay);
  playback.seek(Infinity);
  return { ...playback.game.tally, time: playback.game.time };
}

/** Plays every game of a match. */
export function runMatch(match: MatchReplay): MatchResult {
  const { firstTo, byTwo } = match;
  const wins = winsAfter(match);
  const played = match.players.map((): Totals[] => []);
  const rounds = match.rounds.map(({ boards }) => ({
    boards: boards.map(({ player, place, replay }) => {
      const totals = totalsOf(replay);
      played[player].push(totals);
      return { player, place, ...ratesOf(totals), result: runReplay(replay) };
    }),
  }));
  const players = match.players.map((player, index) => ({
    ...player,
    wins: wins[index],
    ...ratesOf(sumOf(played[index])),
  }));
  return { firstTo, byTwo, players, rounds };
}
