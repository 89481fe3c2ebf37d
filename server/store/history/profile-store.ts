import { RANKED_MODES, type ModeName } from '../../../engine/modes.ts';
import type { GamesPage, PlayerProfile } from '../../protocol/players.ts';
import type { Database } from '../database.ts';
import { Declined } from '../declined.ts';
import { nameOf, playerHashOf } from '../players/identity.ts';
import type { Reads } from '../reads.ts';
import type { Tables } from '../schema.ts';
import { botWinsOf } from '../sets/bot-wins.ts';
import { placedRating } from '../sets/ratings.ts';
import { ALL_TIME } from '../tables/periods.ts';
import { placedBests } from '../tables/standing.ts';
import { inPublic, playerIdOf } from '../tag.ts';
import { findGames, isScore, pageOf, soloGameOf, type GamesRequest } from './games.ts';
import { progressOf } from './progress.ts';
import { totalsOf } from './totals.ts';
import type { OldGames } from './workings.ts';

const RECENT_GAMES = 5;

type Shown = Pick<Tables['players'], 'player_hash' | 'is_private'> & { first_at: number | null };

/** By their id or a former one, if the asker may see them. One's own is there before anything is stored. */
async function findPlayer(db: Database, id: string, asker?: string): Promise<Shown> {
  const own = asker && (await playerHashOf(db, asker));
  const players = db.selectFrom('players').select(['player_hash', 'is_private', 'first_at']);
  const heir = db.selectFrom('aliases').select('player_hash').where('id', '=', id);
  const player =
    (await players.where('id', '=', id).executeTakeFirst()) ??
    (await players.where('player_hash', 'in', heir).executeTakeFirst());
  if (player?.is_private && player.player_hash !== own)
    throw new Declined('private', 'This player keeps their profile private.');
  if (player) return player;
  if (own && playerIdOf(own) === id) return { player_hash: own, is_private: 0, first_at: null };
  throw new Declined(
    'notFound',
    'There is no such player. They may have stored no game yet, or have been deleted.',
  );
}

/** What each player has played. An `asker` is a device's hash: a private profile is for its own player alone. */
export class ProfileStore {
  constructor(
    private readonly reads: Reads,
    private readonly oldGames: OldGames,
  ) {}

  async profile(id: string, asker?: string): Promise<PlayerProfile> {
    const { bests, recent, ...profile } = await this.reads.run('profiles', async (db) => {
      const { player_hash: player, is_private, first_at } = await findPlayer(db, id, asker);
      const totals = await totalsOf(db, player);
      const rated = totals.versus && (await placedRating(db, player));
      const botWins = totals.versus ? await botWinsOf(db, player) : [];
      return {
        ...inPublic(player),
        name: await nameOf(db, player),
        isPrivate: is_private === 1,
        since: first_at === null ? null : new Date(first_at).toISOString(),
        rating: rated ?? null,
        highestWin: botWins.at(-1) ?? null,
        botWins,
        bests: await placedBests(db, player, { modes: RANKED_MODES, periods: [ALL_TIME], device: '' }),
        totals,
        recent: await findGames(db, player, { limit: RECENT_GAMES }),
        ...(await progressOf(db, player, Object.keys(totals) as ModeName[])),
      };
    });
    await this.oldGames.complete([...bests, ...recent.games.filter(isScore)]);
    bests.sort((a, b) => RANKED_MODES.indexOf(a.mode) - RANKED_MODES.indexOf(b.mode));
    return {
      ...profile,
      bests: bests.map((best) => ({ ...soloGameOf(best), place: best.place, players: best.players })),
      recent: pageOf(recent).games,
    };
  }

  async games(id: string, request: GamesRequest, asker?: string): Promise<GamesPage> {
    const found = await this.reads.run('profiles', async (db) =>
      findGames(db, (await findPlayer(db, id, asker)).player_hash, request),
    );
    await this.oldGames.complete(found.games.filter(isScore));
    return pageOf(found);
  }
}
