import { stringify } from 'csv-stringify/sync';
import { Router, type Request, type Response } from 'express';
import { isContest, type Bracket } from '../protocol/tournaments.ts';
import type { Share } from '../shares/shares.ts';
import { bracketOf, bytesOf } from '../store/tournaments/bracket.ts';
import type { TournamentStore } from '../store/tournaments/tournament-store.ts';
import { Refused } from './refusal.ts';

function standingsCsv({ plan, competitors, standings }: Bracket): string {
  const rows = standings.map(({ competitor, place, setsWon, setsLost, roundsWon, roundsLost, best }) => {
    const seed = 1 + competitors.findIndex(({ id }) => id === competitor);
    const { name, level, withdrawn } = competitors[seed - 1];
    const figures = {
      sets_won: setsWon,
      sets_lost: setsLost,
      rounds_won: roundsWon,
      rounds_lost: roundsLost,
    };
    return {
      place,
      name,
      seed,
      ...figures,
      best_seconds: best && best / 1000,
      best_score: best,
      bot_level: level || null,
      withdrawn,
    };
  });
  const figures = isContest(plan.format)
    ? [plan.format === 'sprint' ? 'best_seconds' : 'best_score']
    : ['sets_won', 'sets_lost', 'rounds_won', 'rounds_lost'];
  return stringify(rows, {
    columns: ['place', 'name', 'seed', ...figures, 'bot_level', 'withdrawn'],
    header: true,
    // Excel reads UTF-8 only with a byte order mark.
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    // Where a semicolon parts the cells, one in a name would start a new cell.
    quoted_string: true,
  });
}

/** Under `/api/tournaments`. */
export function tournamentRoutes(tournaments: TournamentStore, shareOf: (request: Request) => Share): Router {
  async function bracketFor(request: Request, response: Response): Promise<Bracket> {
    if (!shareOf(request).spend('recordBytes', 0)) {
      response.set('Retry-After', '5');
      throw new Refused('tooFast', 'This address has downloaded its share of brackets for the moment.');
    }
    const id = String(request.params.id).toLowerCase();
    if (!/^[0-9a-f]{24}$/.test(id))
      throw new Refused('notFound', "There is no such tournament. A tournament's id is 24 hex digits.");
    const record = await tournaments.recordOf(id);
    if (!record) throw new Refused('notFound', 'There is no such tournament. It may have been removed.');
    const bracket = bracketOf(record);
    shareOf(request).charge('recordBytes', bytesOf(bracket));
    return bracket;
  }

  return Router()
    .get('/:id', async (request, response) => void response.json(await bracketFor(request, response)))
    .get('/:id/standings.csv', async (request, response) => {
      const bracket = await bracketFor(request, response);
      response.attachment(`minohall-${bracket.id}.csv`).send(standingsCsv(bracket));
    });
}
