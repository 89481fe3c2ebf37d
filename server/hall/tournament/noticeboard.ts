import { isDeepStrictEqual } from 'node:util';
import type { Statue, Tournament } from '../../protocol/entities.ts';
import {
  keyOfTry,
  type Bracket,
  type PastTournament,
  type TournamentNews,
} from '../../protocol/tournaments.ts';
import { tagOf } from '../../store/tag.ts';
import { bracketOf, bytesOf } from '../../store/tournaments/bracket.ts';
import { PAST_SHOWN, type Champion, type Shelf } from '../../store/tournaments/tournament-keeper.ts';
import { entryOf, hasStarted, type TournamentRecord } from '../../tournament/record.ts';
import { championOf } from '../../tournament/standings.ts';
import type { HallContext } from '../core/context.ts';
import type { Person } from '../people/person.ts';

const inTheList = ({ id, plan, createdAt }: TournamentRecord): PastTournament => ({
  id,
  title: plan.title,
  createdAt,
});

function championIn(record: TournamentRecord | null): Champion | null {
  const entry = record && entryOf(record, championOf(record));
  return entry ? { entry, tournament: inTheList(record) } : null;
}

/** A round robin of 64 has 2,016 fixtures, of which a round changes one. */
function newsOf(before: Bracket | null, bracket: Bracket): TournamentNews['bracket'] {
  const tries = new Map(before?.tries.map((one) => [keyOfTry(one), one]));
  const keepsAll = bracket.tries.filter((one) => tries.has(keyOfTry(one))).length === tries.size;
  if (before?.id !== bracket.id || !keepsAll) return { bracket, isWhole: true };
  const fixtures = bracket.fixtures.filter((one, index) => !isDeepStrictEqual(one, before.fixtures[index]));
  const changedTries = bracket.tries.filter((one) => !isDeepStrictEqual(one, tries.get(keyOfTry(one))));
  return { bracket: { ...bracket, fixtures, tries: changedTries }, isWhole: false };
}

/** Shows the hall what the store has: the bracket, the tournament's entity and the statue. */
export class Noticeboard {
  private shown: TournamentRecord | null = null;
  /** One object for all who are sent it, so that it is encoded once. */
  private whole: TournamentNews['bracket'] | null = null;
  private entity: Tournament | null = null;
  private statue: { readonly entity: Statue; readonly of: Champion } | null = null;
  /** Newcomers, and those who come back too often for their share to have the whole bracket at once. */
  private readonly owed = new Set<Person>();

  constructor(
    private readonly context: HallContext,
    private readonly everybody: () => Iterable<Person>,
    private earlier: Pick<Shelf, 'past' | 'champion'>,
  ) {}

  greet(person: Person): void {
    if (this.earlier.past.length > 0) person.send('pastTournaments', this.earlier.past);
    if (this.whole) this.owed.add(person);
    this.sendOwed();
  }

  show(record: TournamentRecord | null, isDelayed: boolean): void {
    if (record && record !== this.shown) this.announce(record);
    if (this.entity) this.entity.delayed = isDelayed;
    this.sendOwed();
  }

  /** A player may have been deleted since the hall opened. */
  recall({ latest, champion }: Shelf): void {
    if (latest?.id !== this.shown?.id) return;
    this.earlier = { ...this.earlier, champion };
    this.raiseStatue();
  }

  private announce(record: TournamentRecord): void {
    if (this.shown && this.shown.id !== record.id) this.shelve(this.shown);
    const { id, phase, paused } = record;
    const fill = (entity: Tournament): unknown => entity.assign({ id, phase, paused, delayed: false });
    if (this.entity) fill(this.entity);
    else this.entity = this.context.entities.spawn('tournament', null, fill);
    const bracket = bracketOf(record);
    const news = newsOf(this.whole?.bracket ?? null, bracket);
    for (const person of this.everybody()) if (!this.owed.has(person)) person.post('bracket', news);
    [this.shown, this.whole] = [record, { bracket, isWhole: true }];
    this.raiseStatue();
  }

  private shelve(record: TournamentRecord): void {
    const { past, champion } = this.earlier;
    this.context.entities.destroy(this.entity!);
    this.entity = null;
    if (!hasStarted(record)) return;
    this.earlier = {
      past: [inTheList(record), ...past].slice(0, PAST_SHOWN),
      champion: championIn(record) ?? champion,
    };
    this.context.broadcast('pastTournaments', this.earlier.past);
  }

  private raiseStatue(): void {
    const { entities } = this.context;
    const champion = championIn(this.shown) ?? this.earlier.champion;
    if (isDeepStrictEqual(champion, this.statue?.of ?? null)) return;
    if (this.statue) entities.destroy(this.statue.entity);
    this.statue = champion && {
      of: champion,
      entity: entities.spawn('statue', null, (statue) => {
        const { name, playerHash, level, look } = champion.entry;
        const { id, title } = champion.tournament;
        statue.assign({
          name,
          tag: playerHash ? tagOf(playerHash) : '',
          level,
          ...look,
          tournament: id,
          title,
        });
      }),
    };
  }

  private sendOwed(): void {
    for (const person of this.owed) {
      if (person.link && !person.share.spend('recordBytes', bytesOf(this.whole!.bracket))) continue;
      this.owed.delete(person);
      person.post('bracket', this.whole!);
    }
  }
}
