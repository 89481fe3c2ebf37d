import { Analyst } from '../../engine/analyst.ts';
import { Game } from '../../engine/game.ts';
import { packInput } from '../../engine/input.ts';
import { Random } from '../../engine/random.ts';
import { figuresOf } from '../../engine/record.ts';
import { planPiece } from './planner/plan.ts';
import { openDatabase } from '../../server/store/database.ts';
import { workingsOf } from '../../server/store/score-keeper.ts';
import { ScoreStore } from '../../server/store/score-store.ts';
import { match } from '../server/store/games.ts';

const HOUR = 3_600_000;

/** A `FinishedGame` that the tests' planner has played, at about `interval` ms a piece. */
function playedGame(mode, seed, interval, mostPieces = 150) {
  const game = new Game({ mode, seed });
  const [analyst, random, log] = [new Analyst(game), new Random(seed), []];
  game.onEvent = analyst.hear;
  while (game.status === 'playing' && game.tally.pieces < mostPieces) {
    game.advanceTo(game.time + Math.round(interval * (0.6 + random.below(80) / 100)));
    for (const button of game.piece ? planPiece(game, 'hard', random) : [])
      for (const way of ['down', 'up']) {
        log.push(packInput([game.time, button, way]));
        analyst.apply([game.time, button, way]);
      }
  }
  return { options: game.options, log, ...figuresOf(game), workings: workingsOf(analyst) };
}

/** Gives each of `players`, a `{ deviceHash, name, device }`, sprints that get quicker, and rated sets with the next. */
export async function storeRecords(data, players, gamesOf) {
  let now = new Date();
  const store = new ScoreStore(await openDatabase({ data }), () => now);
  const random = new Random(16);
  for (const [index, player] of players.entries()) {
    const rival = players[(index + 1) % players.length];
    await store.rename({ ...player, at: 1 });
    for (let left = gamesOf(index) - 1; left >= 0; left--) {
      now = new Date(Date.now() - left * 30 * HOUR - index * 1000);
      const interval = 1100 - 45 * index + 14 * left + random.below(160);
      await store.save({
        ...player,
        ...playedGame(left % 7 === 3 ? 'marathon' : 'sprint', 100 * index + left, interval),
      });
      const pair = random.below(3) ? [player, rival] : [rival, player];
      const { recorded } = match({ devices: pair.map(({ deviceHash }) => deviceHash), rated: true });
      for (const contender of recorded.contenders)
        contender.effort = { ...contender.effort, attack: 70 - left + random.below(20) };
      if (left % 2 === 0) await store.saveSet(recorded);
    }
  }
  await store.close();
}
