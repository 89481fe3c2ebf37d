import { bracketOf } from '../../../server/store/tournaments/bracket.ts';
import { EMPTY_SHELF } from '../../../server/store/tournaments/tournament-keeper.ts';

/** One hall's tournaments in memory, which pass through JSON as they do in the store. */
export class FakeShelf {
  shelf = EMPTY_SHELF;
  records = new Map();
  replays = new Map();
  /** By player. */
  ratings = new Map();
  /** A real `TournamentStore` that gets each change too, and its write that is under way. */
  behind = null;
  writing = null;

  constructor(isDown) {
    this.isDown = isDown;
  }

  /** What `GET /api/tournaments/:id` would give. */
  bracket(id = this.shelf.latest?.id) {
    return this.records.has(id) ? bracketOf(this.records.get(id)) : null;
  }

  async keep(hallId, change) {
    if (this.isDown()) throw new Error('The database is down');
    if (this.behind) await (this.writing = this.behind.keep(hallId, change));
    const { record, rounds, replays } = JSON.parse(JSON.stringify(change));
    const isUnderWay = ({ replayId }) =>
      Object.values(record.results).some((result) => result.replayId === replayId && !result.decision);
    this.shelf = {
      ...this.shelf,
      latest: record,
      rounds: [...this.shelf.rounds, ...rounds].filter(isUnderWay),
    };
    this.records.set(record.id, record);
    for (const replay of replays) this.replays.set(replay.id, replay);
  }

  async shelfOf(hallId) {
    return this.behind ? (this.writing = this.behind.shelfOf(hallId)) : this.shelf;
  }

  async ratingOf(playerHash) {
    return this.ratings.get(playerHash) ?? null;
  }
}
