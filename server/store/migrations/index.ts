import type { Migration } from 'kysely';
import * as scoresAndReplays from './0001-scores-and-replays.ts';
import * as names from './0002-names.ts';
import * as halls from './0003-halls.ts';
import * as players from './0004-players.ts';
import * as botWins from './0005-bot-wins.ts';
import * as tournaments from './0006-tournaments.ts';

/** Run in order of name and in one transaction, on SQLite and PostgreSQL alike. A released one never changes. */
export const MIGRATIONS: Record<string, Migration> = {
  '0001-scores-and-replays': scoresAndReplays,
  '0002-names': names,
  '0003-halls': halls,
  '0004-players': players,
  '0005-bot-wins': botWins,
  '0006-tournaments': tournaments,
};
