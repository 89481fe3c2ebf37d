import { sidesOf } from '../../../engine/sets.ts';
import type { Match, MatchSet } from '../../../server/protocol/entities.ts';
import { t } from '../../text/translate.ts';
import { button, note, tabs, type Button, type Menu, type Row } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import { entrantRows } from './entrant-rows.ts';
import type { Ladder } from './ladder.ts';
import type { Leaving } from './leaving.ts';
import type { Matches } from './matches.ts';
import type { Rated } from './rated.ts';
import { roundsMenu, scoreRow, setRows } from './set-cards.ts';
import { summaryOf, termsRows } from './terms-rows.ts';

type Tab = 'result' | 'players' | 'terms';

interface Surroundings {
  readonly menus: Menus;
  ready(): void;
  ways(): Row;
  invite(): Button;
  /** What there is to do with that set's replay, or why there is none. */
  replayRow(set: number): Row;
}

/** Between sets: the last one's card, who is in, and the terms. */
export class LobbyMenu {
  /** A choice of tab holds until there is another match, or a new result. */
  private chosen = { tab: 'players' as Tab, occasion: '' };

  constructor(
    private readonly matches: Matches,
    private readonly leaving: Leaving,
    private readonly rated: Rated,
    private readonly ladder: Ladder,
    private readonly around: Surroundings,
  ) {}

  readonly source = (): Menu => {
    const { matches, leaving, around } = this;
    const { own: match, contender } = matches;
    if (!match) return { rows: [] };
    const result = matches.isSetOn ? null : matches.set;
    const occasion = `${match.netId} ${result?.netId}`;
    if (occasion !== this.chosen.occasion)
      this.chosen = { tab: result && contender ? 'result' : 'players', occasion };
    const { tab } = this.chosen;
    const choose = (tab: Tab): void => void (this.chosen = { tab, occasion });
    const shownTabs: Tab[] = result ? ['result', 'players', 'terms'] : ['players', 'terms'];
    const place = (tab === 'result' && contender?.place) || 0;
    const [wait, readiness] = [this.waitNote(match), this.readiness(match, Boolean(result && contender))];
    return {
      title: place === 0 ? t('mode.versus') : place === 1 ? t('versus.won') : t('versus.placed', { place }),
      header: [...around.ways(), leaving.button()],
      back: () => leaving.ask(),
      tabs: tabs(shownTabs, tab, (name) => t(`versus.tab.${name}`), choose),
      rows:
        tab === 'terms'
          ? termsRows(matches, match)
          : tab === 'result' && result
            ? this.resultRows(match, result)
            : [
                note(summaryOf(match), 'bright'),
                ...this.rated.choiceRows(match),
                ...entrantRows(matches, around.menus, match, [this.ladder.link(), around.invite()]),
                this.ladder.stakeRow(match),
              ],
      footer: [wait, [readiness, ...this.startButton(match)]],
      urgent: [[...(wait || note(t('doing.lobby'))), { ...readiness, weight: 0.01 }]],
    };
  };

  private resultRows(match: Match, set: MatchSet): Row[] {
    const { matches, around } = this;
    const rounds = around.menus.link(
      'rounds',
      t('versus.rounds'),
      roundsMenu(matches, around.menus),
      'blocks',
    );
    return [
      scoreRow(matches, set),
      this.ladder.resultRow(set),
      ...this.rated.resultRows(set),
      ...setRows(matches, set),
      this.ladder.climbRow(match, () => (this.chosen = { ...this.chosen, tab: 'players' })),
      [rounds],
      around.replayRow(set.netId),
    ];
  }

  private readiness(match: Match, hasPlayed: boolean): Button {
    const { matches, around } = this;
    const label = t(hasPlayed ? 'versus.rematch' : 'versus.beReady');
    return matches.ownBoard?.ready
      ? button('ready', t('versus.unready'), () => matches.ready(false), { look: 'selected', icon: 'check' })
      : button('ready', this.rated.isAgreed(match) ? t('rated.ready', { label }) : label, around.ready, {
          look: 'primary',
          icon: 'play',
        });
  }

  private startButton(match: Match): Button[] {
    const { matches } = this;
    const ready = matches.entrantsOf(match).filter((board) => matches.couldStart(board));
    const couldStart =
      !matches.isSetOn && sidesOf(ready).length > 1 && ready.length < matches.entrantsOf(match).length;
    if (!couldStart || !matches.isOwner || !matches.ownBoard?.ready) return [];
    return [button('startWithout', t('versus.startWithout'), () => matches.ask('startSet', null))];
  }

  /** What stands between this match and its next set. */
  private waitNote(match: Match): Row | false {
    const { matches } = this;
    const isReady = matches.ownBoard?.ready ?? false;
    const entrants = matches.entrantsOf(match);
    if (matches.isSetOn) return note(t(isReady ? 'versus.nextSet' : 'versus.setIsOn'));
    if (entrants.length < 2) return note(t(match.open ? 'versus.needsRival' : 'versus.needsInvited'));
    if (sidesOf(entrants).length < 2) return note(t('versus.needsBothTeams'), 'warning');
    const awaited = entrants.filter((board) => !matches.couldStart(board));
    if (!isReady)
      return (
        awaited.length === 1 &&
        entrants.some((one) => one.ready && matches.isPerson(one)) &&
        note(t('versus.waitingForYou'), 'warning')
      );
    if (awaited.length > 1) return note(t('versus.waitingForMany', { count: awaited.length }));
    return awaited.length > 0 && note(t('versus.waitingFor', { name: matches.nameOf(awaited[0].owner) }));
  }
}
