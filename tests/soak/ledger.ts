import { isDeepStrictEqual } from 'node:util';
import { runReplay } from '../../engine/index.ts';
import { parseMatchReplay, winsAfter } from '../../engine/match-replay.ts';
import { send } from '../support/join.ts';
import { asDevice } from '../support/own-api.ts';

/** What the servers have acknowledged, what has been done to them, and what has gone wrong. */
export class Ledger {
  faults = [];
  counts = { joins: 0, badMessages: 0, boards: 0, framesSpoken: 0, framesHeard: 0 };
  /** Results, by replay id. */
  games = new Map();
  /** Replay ids, each with the secrets of those who were told of it. */
  sets = new Map();
  /** By secret: every rating that its player was told of, by the set's replay id. */
  ratings = new Map();
  /** The latest that anybody has heard of each, by id. */
  brackets = new Map();
  /** Pairs of secrets. */
  links = [];

  /** Notes any message that acknowledges something. */
  hear({ secret }, type, payload) {
    if (type !== 'result' && type !== 'setStored') return;
    const { storage, replayId, ratings } = payload;
    if (storage === 'failed') this.faults.push(`A ${type} was not saved`);
    if (storage !== 'saved' || !replayId) return;
    if (type === 'result') return void this.games.set(replayId, payload);
    this.sets.set(replayId, new Set(this.sets.get(replayId)).add(secret));
    if (ratings) this.ratings.set(secret, new Map(this.ratings.get(secret)).set(replayId, ratings.own.after));
  }

  /** Each must keep rising, or the soak has stopped covering it. */
  get activity() {
    const brackets = [...this.brackets.values()];
    return {
      ...this.counts,
      games: this.games.size,
      sets: this.sets.size,
      ratings: [...this.ratings.values()].reduce((sum, { size }) => sum + size, 0),
      fixtures: brackets.flatMap(({ fixtures }) => fixtures).filter(({ replayId }) => replayId).length,
      links: this.links.length,
    };
  }

  get champions() {
    return [...this.brackets.values()].filter(({ champion }) => champion).length;
  }

  /** Asks the server at `url` for all of it. */
  async audit(url) {
    const read = async (path) => (await send(`${url}/api${path}`)).json;
    const check = async (what, isRight) => {
      if (!(await isRight().catch(() => false))) this.faults.push(`Missing or wrong: ${what}`);
    };
    for (const [id, { score, pieces }] of this.games) {
      await check(`game ${id}`, async () => {
        const replayed = runReplay(await read(`/replays/${id}`));
        return replayed.score === score && replayed.pieces === pieces;
      });
    }
    for (const [id, secrets] of this.sets) {
      for (const secret of secrets) {
        await check(`set ${id}`, async () => {
          parseMatchReplay(await read(`/replays/${id}`));
          const { players, own } = (await recordOf(url, secret)).find(({ replayId }) => replayId === id);
          const told = this.ratings.get(secret)?.get(id);
          return told === undefined || players[own].rating.after === told;
        });
      }
    }
    for (const heard of this.brackets.values()) {
      const stored = await read(`/tournaments/${heard.id}`);
      await check(`tournament ${heard.id}`, async () =>
        stored.revision > heard.revision ? true : isDeepStrictEqual(stored, heard),
      );
      for (const { id, replayId, wins } of heard.fixtures.filter(({ replayId }) => replayId)) {
        await check(`fixture ${id} of ${heard.id}`, async () => {
          const replayed = winsAfter(parseMatchReplay(await read(`/replays/${replayId}`)));
          return stored.fixtures[id - 1].replayId === replayId && isDeepStrictEqual(replayed, wins);
        });
      }
    }
    for (const secrets of this.links) {
      await check('a link', async () => {
        const [first, second] = await Promise.all(secrets.map((secret) => playerIdOf(url, secret)));
        return first && first === second;
      });
    }
  }
}

const playerIdOf = async (url, secret) => (await asDevice(url, secret)('/me')).json.playerId;

/** Every game and set of the player whom that secret stands for by now. */
async function recordOf(url, secret) {
  const path = `${url}/api/players/${await playerIdOf(url, secret)}/games`;
  let page = (await send(path)).json;
  const games = [...page.games];
  while (page.next) {
    page = (await send(`${path}?cursor=${encodeURIComponent(page.next)}`)).json;
    games.push(...page.games);
  }
  return games;
}
