import { BOT_LEVELS, type BotLevel } from '../../../engine/brain/ladder.ts';
import { nameOfRung } from '../../text/names.ts';

/** What the texts about a rung are filled in with. */
export const rungWords = (level: BotLevel): { name: string; level: number } => ({
  name: nameOfRung(level),
  level,
});

export const rungAbove = (level: number): BotLevel | undefined => BOT_LEVELS.find((other) => other > level);
