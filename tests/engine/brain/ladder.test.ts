import { describe, expect, test } from 'vitest';
import { BOT_LEVELS, LADDER } from '../../../engine/brain/ladder.ts';
import en from '../../../assets/text/en/ladder.json';
import { BotGame, duel } from '../../support/bot-games.ts';

const MINUTE = 60_000;
/** The upper rungs think less here, to be quick. */
const botAt = (level, options) => new BotGame(level, options, Math.min(1, 1500 / LADDER[level].nodes));

describe('the ladder, played by buttons', () => {
  const bots = BOT_LEVELS.map((level) => botAt(level, { seed: 4 }));
  const after = (level) => (bots[level - 1].playUntil(1.5 * MINUTE), bots[level - 1]);
  const count = (level, isCounted) => after(level).events.filter(isCounted).length;

  test('has a name and a manner for each rung', () => {
    expect(new Set(BOT_LEVELS.map((level) => LADDER[level].name)).size).toBe(10);
    expect(Object.keys(en)).toEqual(BOT_LEVELS.map((level) => `bot.manner.${level}`));
  });

  test('is faster at each rung, and sends more than two rungs below', () => {
    const tallies = BOT_LEVELS.map((level) => after(level).game.tally);
    tallies.slice(1).forEach(({ pieces }, below) => expect(pieces).toBeGreaterThan(tallies[below].pieces));
    tallies.slice(2).forEach(({ attack }, below) => expect(attack).toBeGreaterThan(tallies[below].attack));
    expect(tallies[0].attack).toBeLessThan(8);
    expect(tallies[9].attack).toBeGreaterThan(170);
  });

  test.each(BOT_LEVELS)('rung %i holds and spins as it is said to', (level) => {
    const { usesHold, spins } = LADDER[level];
    expect(count(level, ({ kind }) => kind === 'hold') > 0).toBe(usesHold);
    expect(count(level, ({ clear }) => clear?.spin === 'full') > 5).toBe(spins);
  });

  test.each([
    [3, 1, 'classic'],
    [6, 3, 'league'],
    [10, 5, 'classic'],
  ])('rung %i tops out rung %i under %s rules', (upper, lower, rules) => {
    const sides = [lower, upper].map((level) => botAt(level, { seed: 2, rules }));
    duel(sides, 5 * MINUTE);
    expect(sides.map(({ isLost }) => isLost)).toEqual([true, false]);
  });

  test('the top rung plays on under instant gravity', () => {
    const bot = botAt(10, { mode: 'marathon', startLevel: 20, seed: 1 });
    bot.playUntil(MINUTE);
    expect(bot.isLost).toBe(false);
    expect(bot.game.tally.lines).toBeGreaterThan(30);
  });
});
