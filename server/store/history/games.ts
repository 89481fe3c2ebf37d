import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { formOf } from '../../../engine/effort.ts';
import type { ModeName } from '../../../engine/modes.ts';
import type { GamesPage, PlayedSet, SetPlayer, SoloGame } from '../../protocol/players.ts';
import type { Database } from '../database.ts';
import type { Tables } from '../schema.ts';
import type { Workings } from '../score-keeper.ts';
import { inPublic } from '../tag.ts';

type Score = Tables['scores'];

/** A place in a player's history, which stays where it is while games come and go. */
export interface Cursor {
  readonly at: number;
  readonly id: string;
}

export interface GamesRequest {
  readonly mode?: ModeName;
  readonly before?: Cursor | null;
  readonly limit: number;
}

/** A page whose solo games are still rows, since they may have figures to be worked out. */
interface FoundGames {
  readonly games: readonly (Score | PlayedSet)[];
  readonly next: Cursor | null;
}

export function readCursor(text: string): Cursor | null {
  const [, at, id] = /^(\d{1,15})-([0-9a-f]{24})$/.exec(text) ?? [];
  return id ? { at: Number(at), id } : null;
}

export function soloGameOf(game: Score): SoloGame {
  const { replay_id: replayId, mode, device, score, time, lines, level, pieces } = game;
  const workings = game.workings === null ? null : (JSON.parse(game.workings) as Workings);
  const figures = workings && { ...formOf({ ...workings, time, pieces }), splits: workings.splits };
  const playedAt = new Date(game.played_at).toISOString();
  return { kind: 'game', replayId, mode, playedAt, device, score, time, lines, level, pieces, figures };
}

export const isScore = (game: Score | PlayedSet): game is Score => 'replay_id' in game;

export const pageOf = ({ games, next }: FoundGames): GamesPage => ({
  games: games.map((game) => (isScore(game) ? soloGameOf(game) : game)),
  next: next && `${next.at}-${next.id}`,
});

function setPlayerOf(row: Tables['contenders'] & { givenName: string | null }): SetPlayer {
  const { player_hash, device, team, place, wins, rating_before: before, rating_after: after } = row;
  return {
    ...(player_hash ? inPublic(player_hash) : { playerId: null, tag: '' }),
    ...{ name: row.givenName ?? row.name, device, team, place, wins, figures: formOf(row) },
    rating: before === null || after === null ? null : { before, after },
  };
}

async function setsWith(
  db: Database,
  playerHash: string,
  ids: readonly string[],
): Promise<Map<string, PlayedSet>> {
  if (ids.length === 0) return new Map();
  const rows = await db
    .selectFrom('sets')
    .innerJoin('contenders', 'contenders.set_id', 'sets.id')
    .leftJoin('names', 'names.player_hash', 'contenders.player_hash')
    .leftJoin('replays', 'replays.id', 'sets.id')
    .selectAll('contenders')
    .select(['rules', 'first_to', 'rated', 'names.name as givenName', 'replays.id as replayId'])
    .where('sets.id', 'in', ids)
    .orderBy('position')
    .execute();
  const sets = rows
    .filter(({ position }) => position === 0)
    .map(({ set_id, replayId, played_at, rules, first_to: firstTo, rated }): [string, PlayedSet] => {
      const contenders = rows.filter((row) => row.set_id === set_id);
      const own = contenders.findIndex((row) => row.player_hash === playerHash);
      const playedAt = new Date(played_at).toISOString();
      const players = contenders.map(setPlayerOf);
      return [
        set_id,
        { kind: 'set', replayId, mode: 'versus', playedAt, rules, firstTo, rated: rated === 1, players, own },
      ];
    });
  return new Map(sets);
}

/** Newest first. Each kind is read from an index of its own, and no further than the page. */
export async function findGames(
  db: Database,
  playerHash: string,
  { mode, before, limit }: GamesRequest,
): Promise<FoundGames> {
  const isEarlier = (id: string): RawBuilder<SqlBool> =>
    sql`(played_at, ${sql.ref(id)}) < (${before?.at ?? Number.MAX_SAFE_INTEGER}, ${before?.id ?? ''})`;
  const soloGames = db
    .selectFrom('scores')
    .selectAll()
    .where('player_hash', '=', playerHash)
    .$if(mode !== undefined, (games) => games.where('mode', '=', mode!))
    .where(isEarlier('replay_id'))
    .orderBy('played_at', 'desc')
    .orderBy('replay_id', 'desc')
    .limit(limit + 1);
  const sets = db
    .selectFrom('contenders')
    .select(['played_at as at', 'set_id as id'])
    .distinct()
    .where('player_hash', '=', playerHash)
    .where(isEarlier('set_id'))
    .orderBy('played_at', 'desc')
    .orderBy('set_id', 'desc')
    .limit(limit + 1);
  const found: (Cursor & { score?: Score })[] = [
    ...(await soloGames.execute()).map((score) => ({ at: score.played_at, id: score.replay_id, score })),
    ...((mode ?? 'versus') === 'versus' ? await sets.execute() : []),
  ];
  const page = found.sort((a, b) => b.at - a.at || (a.id < b.id ? 1 : -1)).slice(0, limit);
  const played = await setsWith(
    db,
    playerHash,
    page.filter(({ score }) => !score).map(({ id }) => id),
  );
  return {
    games: page.flatMap(({ id, score }) => score ?? played.get(id) ?? []),
    next: found.length > limit ? page.at(-1)! : null,
  };
}
