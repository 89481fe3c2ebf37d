import { BOT_LEVELS, type BotLevel } from '../../engine/brain/ladder.ts';
import { RULE_SET_NAMES } from '../../engine/rule-sets.ts';
import { BotGame, duel } from '../support/bot-games.ts';
import type { Figure } from './run.ts';

const MINUTE = 60_000;
const [GAMES, LENGTH] = [2, 2 * MINUTE];
const DUELS = 10;

/** In versus with nothing coming back. */
function paceFigures(level: BotLevel): Figure[] {
  const played = RULE_SET_NAMES.map((rules) => {
    const total = { rules, attack: 0, pieces: 0, time: 0 };
    for (let seed = 0; seed < GAMES; seed++) {
      const bot = new BotGame(level, { seed, rules });
      bot.playUntil(LENGTH);
      total.attack += bot.game.tally.attack;
      total.pieces += bot.game.tally.pieces;
      total.time += bot.game.time;
    }
    return total;
  });
  return [
    { what: `level ${level}: pace`, value: (1000 * played[0].pieces) / played[0].time, unit: 'pieces/s' },
    ...played.map(({ rules, attack, time }) => ({
      what: `level ${level}: attack a minute, ${rules}`,
      value: (MINUTE * attack) / time,
      unit: 'lines',
    })),
  ];
}

/** The rule sets take turns. Upper rungs can outlast each other for half an hour, so a duel ends at a bell. */
function duelFigures(level: BotLevel, below: BotLevel): Figure[] {
  let [wins, toppedOut, wasToppedOut] = [0, 0, 0];
  for (let seed = 0; seed < DUELS; seed++) {
    const options = { seed, rules: RULE_SET_NAMES[seed % RULE_SET_NAMES.length] };
    const [upper, lower] = [new BotGame(level, options), new BotGame(below, options)];
    wins += Number(duel([upper, lower], LENGTH) === upper);
    toppedOut += Number(lower.isLost);
    wasToppedOut += Number(upper.isLost);
  }
  return [
    {
      what: `level ${level}: wins against level ${below}, of ${DUELS}`,
      value: wins,
      unit: 'duels',
      atLeast: 7,
    },
    { what: `level ${level}: topped it out`, value: toppedOut, unit: 'duels' },
    { what: `level ${level}: was topped out`, value: wasToppedOut, unit: 'duels' },
  ];
}

export const ladderFigures = (): Figure[] =>
  BOT_LEVELS.flatMap((level, index) => [
    ...paceFigures(level),
    ...(index > 0 ? duelFigures(level, BOT_LEVELS[index - 1]) : []),
  ]);
