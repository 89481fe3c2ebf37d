import { afterAll, beforeAll, describe } from 'vitest';
import { initdbPath, startPostgres } from '../../support/backends.ts';
import { keepsTournaments } from './tournaments-suite.ts';
import { keepsBotWins } from './bot-wins-suite.ts';
import { keepsHalls } from './halls-suite.ts';
import { keepsNames } from './names-suite.ts';
import { keepsPlayers } from './players-suite.ts';
import { keepsProfiles } from './profiles-suite.ts';
import { keepsRatings } from './ratings-suite.ts';
import { answersStatements } from './statement-suite.ts';
import { behavesAsAStore } from './store-suite.ts';

describe.skipIf(!initdbPath)('on PostgreSQL', () => {
  let postgres;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres.remove());
  const newPlace = async () => ({ databaseUrl: await postgres.newDatabase() });

  behavesAsAStore(newPlace);
  keepsNames(newPlace);
  keepsHalls(newPlace);
  keepsPlayers(newPlace);
  keepsProfiles(newPlace);
  keepsRatings(newPlace);
  keepsBotWins(newPlace);
  keepsTournaments(newPlace);
  answersStatements(newPlace);
});
