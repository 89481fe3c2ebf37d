import type { BotLevel } from '../../engine/brain/ladder.ts';
import type { Board, Player } from './entities.ts';
import { speedCapOf, type Terms } from './terms.ts';

export const BOT_STRENGTHS = ['easy', 'medium', 'hard'] as const;
type BotStrength = (typeof BOT_STRENGTHS)[number];

/** The rungs that play most like the three bots of the first release. */
export const LEVEL_OF_STRENGTH: Record<BotStrength, BotLevel> = { easy: 2, medium: 3, hard: 7 };

/** A rung of the ladder, or one of the names in `welcome.guestBots`. */
export type BotChoice =
  { readonly level: BotLevel } | { readonly strength: BotStrength } | { readonly guest: string };

interface Entrant {
  readonly board: Pick<Board, 'multiplier' | 'speedCap'>;
  readonly player: Pick<Player, 'level'>;
}

/**
 * The level that a win of a set between these would count as, or else why none. It takes a duel: in a crowd,
 * somebody else may be the one who beats the bot.
 */
export function levelAtStake(
  terms: Pick<Terms, 'speedCap'>,
  entrants: readonly Entrant[],
): BotLevel | 'noRung' | 'crowd' | 'handicap' {
  const bot = entrants.find(({ player }) => player.level > 0);
  if (!bot) return 'noRung';
  if (entrants.length !== 2) return 'crowd';
  const rival = entrants.find((entrant) => entrant !== bot)!;
  const isHelped = rival.board.multiplier > 1 || bot.board.multiplier < 1 || speedCapOf(terms, bot.board) > 0;
  return isHelped ? 'handicap' : (bot.player.level as BotLevel);
}
