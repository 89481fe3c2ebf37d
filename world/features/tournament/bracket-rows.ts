import type { Fixture } from '../../../server/protocol/tournaments.ts';
import { nameOfRound } from '../../text/brackets.ts';
import { t } from '../../text/translate.ts';
import { inRows, note, picker, slider, type Row } from '../../ui/menu.ts';
import type { Cards } from './cards.ts';
import type { Draw } from './draw.ts';

/** More than this are too many to step through. */
const MOST_STEPS = 16;

/** Where the reader would look first: at their own next set, at the sets that are due, or at the last. */
function liveliest(draw: Draw, rounds: readonly Fixture[][]): number {
  const own = draw.own?.id ?? -1;
  const having = (holds: (fixture: Fixture) => boolean): number =>
    rounds.findIndex((round) => round.some(holds));
  const found = [
    having(({ state, sides }) => (state === 'ready' || state === 'waiting') && sides.includes(own)),
    having(({ state }) => state === 'ready'),
  ];
  return found.find((index) => index >= 0) ?? rounds.length - 1;
}

/** The draw, a round at a time; or a contest, a try at a time. It is for one opening of the menu. */
export class BracketRows {
  /** From 0. It is settled at the first look, so that the page does not turn under the reader. */
  private shown: number | null = null;

  rows(cards: Cards): Row[] {
    return cards.draw.isContest ? this.tryRows(cards) : this.roundRows(cards);
  }

  /** Whoever comes back to the tab starts again from what is on. */
  forget(): void {
    this.shown = null;
  }

  private dialRow(names: readonly string[], shown: number): Row {
    const show = (index: number): void => void (this.shown = index);
    const [label, nameOf] = [t('tournament.round'), (index: number): string => names[index]];
    const dial =
      names.length > MOST_STEPS
        ? slider('round', label, { min: 0, max: names.length - 1, step: 1 }, shown, nameOf, show)
        : picker('round', label, [...names.keys()], shown, nameOf, show);
    return [{ ...dial, isBare: true }];
  }

  private roundRows(cards: Cards): Row[] {
    const { draw } = cards;
    const { rounds } = draw;
    if (rounds.length === 0) return [];
    const shown = (this.shown = Math.min(this.shown ?? liveliest(draw, rounds), rounds.length - 1));
    const sets = rounds[shown].filter(({ state }) => state !== 'skipped');
    const byes = rounds[shown].flatMap(({ state, sides }) =>
      state === 'skipped' ? sides.filter((side) => side !== null) : [],
    );
    return [
      this.dialRow(
        rounds.map(([first]) => nameOfRound(first)),
        shown,
      ),
      ...inRows(
        sets.map((fixture) => cards.ofFixture(fixture)),
        2,
      ),
      byes.length > 0 ? note(t('fixture.byes', { names: byes.map((id) => draw.nameOf(id)).join(', ') })) : [],
    ];
  }

  private tryRows(cards: Cards): Row[] {
    const { tries, plan } = cards.draw.bracket;
    const shown = (this.shown ??= Math.max(1, ...tries.map(({ number }) => number)) - 1);
    const sign = plan.format === 'sprint' ? 1 : -1;
    const badness = (mark: number | null): number => (mark === null ? Number.MAX_SAFE_INTEGER : sign * mark);
    const played = tries
      .filter(({ number }) => number === shown + 1)
      .sort((a, b) => badness(a.mark) - badness(b.mark));
    const names = Array.from({ length: plan.tries }, (_, index) => t('bracket.try', { round: index + 1 }));
    const rankOf = (wanted: number | null): number => played.findIndex(({ mark }) => mark === wanted) + 1;
    const rows = played.map((one) => [cards.ofTry(one, rankOf(one.mark))]);
    return [this.dialRow(names, shown), ...(rows.length > 0 ? rows : [note(t('fixture.noTries'))])];
  }
}
