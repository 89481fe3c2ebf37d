import type { Match, MatchSet } from '../../../server/protocol/entities.ts';
import { ratedEntrantOf, whyUnrated, type RatingChange } from '../../../server/protocol/ratings.ts';
import type { SetStored } from '../../../server/protocol/versus.ts';
import { formatRating, formatRatingChange } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import { figure, note, toggle, type Item, type Row } from '../../ui/menu.ts';
import { LONG_NOTICE } from '../../ui/messages.ts';
import type { Matches } from './matches.ts';
import type { Parts } from './parts.ts';

const PATCH_TIME = 300;
const WHY_NO_CHANGE = {
  failed: 'rated.notSaved',
  refused: 'rated.notSaved',
  unknown: 'rated.maybeSaved',
} as const;

const ratingAfter = ({ after, provisional }: RatingChange): string =>
  formatRating({ rating: after, provisional });

function changeFigure(name: string, change: RatingChange): Item {
  const gain = Math.round(change.after) - Math.round(change.before);
  const tone = gain > 0 ? 'good' : gain < 0 ? 'warning' : 'plain';
  return figure(name, `${ratingAfter(change)} (${formatRatingChange(change)})`, { tone });
}

/** Choosing a rated set, and learning what it did to both ratings. */
export class Rated {
  private stored: SetStored | null = null;

  constructor(
    { connection, messages }: Pick<Parts, 'connection' | 'messages'>,
    private readonly matches: Matches,
  ) {
    connection.events.on('leaving', () => (this.stored = null));
    connection.events.on('setStored', (stored) => {
      const isNews = JSON.stringify(stored) !== JSON.stringify(this.stored);
      this.stored = stored;
      const own = stored.ratings?.own;
      // Somebody who has left sees no card. The patch that says so may be on its way still.
      if (own && isNews)
        setTimeout(() => {
          if (matches.set?.netId === stored.set) return;
          messages.notify(
            t('rated.changed', { rating: ratingAfter(own), change: formatRatingChange(own) }),
            'rated',
            LONG_NOTICE,
          );
        }, PATCH_TIME);
    });
  }

  /** Whether the next set would be. */
  isAgreed(match: Match): boolean {
    return this.whyNot(match) === null;
  }

  choiceRows(match: Match): Row[] {
    const { matches } = this;
    const isWanted = matches.ownBoard?.wantsRated ?? false;
    const choose = (rated: boolean): void => matches.ask('chooseRated', { rated });
    const rival = matches.entrantsOf(match).find((board) => board !== matches.ownBoard && board.wantsRated);
    const why = this.whyNot(match);
    const state = isWanted
      ? note(t(why ? `rated.why.${why}` : 'rated.agreed'), why ? 'warning' : 'good')
      : rival &&
        why === 'notChosen' &&
        note(t('rated.offered', { name: matches.nameOf(rival.owner) }), 'bright');
    return [[toggle('rated', t('rated.choice'), isWanted, choose)], state || []];
  }

  resultRows({ netId, rated, contenders }: MatchSet): Row[] {
    const { matches } = this;
    const rival = contenders.find((one) => one !== matches.contender);
    if (!rated || !matches.contender || !rival) return [];
    const { storage, ratings } =
      this.stored?.set === netId ? this.stored : ({ storage: 'pending', ratings: null } as const);
    if (storage === 'pending') return [note(t('rated.saving'))];
    if (!ratings)
      return [
        note(
          t(storage === 'saved' || storage === 'skipped' ? 'rated.void' : WHY_NO_CHANGE[storage]),
          'warning',
        ),
      ];
    const { weight } = ratings.own;
    return [
      [
        changeFigure(t('rated.own'), ratings.own),
        changeFigure(matches.nameOfContender(rival), ratings.rival),
      ],
      weight < 1 ? note(t(weight > 0 ? 'rated.repeated' : 'rated.spent')) : [],
    ];
  }

  private whyNot(match: Match): ReturnType<typeof whyUnrated> {
    const entrants = this.matches.playersIn(match).map(({ board, player }) => ratedEntrantOf(board, player));
    return whyUnrated(match, entrants);
  }
}
