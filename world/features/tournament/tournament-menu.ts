import { linkTo, remember } from '../../page/address.ts';
import { saveFrom } from '../../page/files.ts';
import { titleOf } from '../../text/brackets.ts';
import { formatDate } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import { button, card, heading, note, tabs, text, type Menu, type Row } from '../../ui/menu.ts';
import { LONG_NOTICE } from '../../ui/messages.ts';
import { waitingRows } from '../../ui/waiting.ts';
import type { Attendee } from './attendee.ts';
import { BracketRows } from './bracket-rows.ts';
import { Cards } from './cards.ts';
import { Details } from './details.ts';
import type { Draw } from './draw.ts';
import type { Entering } from './entering.ts';
import { hostRows, nextStep } from './host/host-rows.ts';
import { planButton } from './host/plan-menu.ts';
import { nowRows } from './now-rows.ts';
import { routeOf, Subject } from './subject.ts';

type Tab = 'now' | 'bracket' | 'standings' | 'host';

export interface Surroundings {
  readonly attendee: Attendee;
  readonly entering: Entering;
  /** `back` is called once the person has left the replay for what they were doing before. */
  watchReplay(id: string, back: () => void): void;
}

/** One tournament's menu, or the way to the hall's first. */
export class TournamentMenu {
  private readonly subject: Subject;
  private readonly details: Details;
  private readonly bracket = new BracketRows();
  private tab: Tab = 'now';

  constructor(
    private readonly around: Surroundings,
    id: string | null,
  ) {
    this.subject = new Subject(around.attendee, id);
    this.details = new Details(this.subject, (replay) => around.watchReplay(replay, () => this.open()));
  }

  readonly source = (): Menu => {
    const { subject } = this;
    const { menus } = subject.attendee.parts;
    const { draw } = subject;
    if (!draw && subject.isHere) return this.withNone();
    if (!draw) {
      const rows = waitingRows(subject.fetched, t('tournament.unknown'));
      return {
        ...menus.page(t('tournament.menu'), rows),
        keepsSize: true,
        isWaiting: subject.fetched.isAwaited,
      };
    }
    const hasDraw = draw.bracket.standings.length > 0;
    const shown = (['now', 'bracket', 'standings', 'host'] as const).filter(
      (tab) => (tab !== 'bracket' || hasDraw) && (tab !== 'host' || subject.mayRun),
    );
    const tab = shown.includes(this.tab) ? this.tab : 'now';
    const labelOf = (name: Tab): string =>
      t(
        `tournament.tab.${name === 'bracket' && draw.isContest ? 'tries' : name === 'standings' && !hasDraw ? 'players' : name}`,
      );
    const choose = (name: Tab): void => {
      if (name !== tab) this.bracket.forget();
      this.tab = name;
    };
    const isStale = !subject.isHere && subject.fetched.error !== null;
    const rows = [isStale && note(t('tournament.stale'), 'warning'), ...this.rowsOf(tab, draw)];
    return {
      ...menus.page(titleOf(draw.bracket), rows, this.actions(draw)),
      tabs: tabs(shown, tab, labelOf, choose),
    };
  };

  /** One that is opened by its id is in the address while it is up. `below` is what was there before. */
  private open(below: string | null = null): void {
    remember('tournament', this.subject.id);
    this.around.attendee.parts.menus.open(this.source, () => remember('tournament', below));
  }

  private rowsOf(tab: Tab, draw: Draw): Menu['rows'] {
    const { subject } = this;
    const cards = new Cards(subject, draw, this.details);
    if (tab === 'host') return hostRows(subject.attendee, draw);
    if (tab === 'bracket') return this.bracket.rows(cards);
    if (tab === 'now')
      return [
        ...nowRows(subject, cards),
        this.ownRow(draw),
        this.inviteRow(draw),
        this.shareRow(draw),
        ...this.pastRows(),
      ];
    const { standings, competitors } = draw.bracket;
    const ranked = standings.flatMap(({ competitor }) => draw.competitor(competitor) ?? []);
    const rows = (ranked.length > 0 ? ranked : competitors).map((competitor) => [
      cards.ofCompetitor(competitor),
    ]);
    return rows.length > 0 ? rows : [note(t('tournament.nobody'))];
  }

  private actions(draw: Draw): Row {
    const { isHere, mayRun, attendee } = this.subject;
    return [
      ...(isHere && draw.isGathering ? [this.around.entering.button()] : []),
      ...(mayRun ? nextStep(attendee, draw) : []),
    ];
  }

  private ownRow(draw: Draw): Row {
    const { own } = draw;
    if (!own) return [];
    const results = button('ownPath', t('tournament.ownPath'), () => this.details.toCompetitor(own.id), {
      icon: 'person',
    });
    const isOut = own.withdrawn !== null || (draw.isElimination && Boolean(draw.placingOf(own.id)?.place));
    const mayWithdraw = this.subject.isHere && draw.isOn && !isOut;
    return [
      ...(draw.isGathering ? [] : [results]),
      ...(mayWithdraw ? [this.around.entering.withdrawButton()] : []),
    ];
  }

  /** The bracket's link names no hall, and so brings nobody to it. */
  private inviteRow({ isGathering }: Draw): Row {
    const { parts, neighbours } = this.around.attendee;
    const open = (): void => parts.menus.open(neighbours.halls.menu);
    return isGathering && this.subject.isHere
      ? [button('invite', t('tournament.invite'), open, { icon: 'people' })]
      : [];
  }

  private shareRow({ bracket: { id, standings } }: Draw): Row {
    const copy = (): void => void this.around.attendee.parts.prompter.copy(linkTo('tournament', id));
    const save = (): void => saveFrom(`minohall-${id}.csv`, `${routeOf(id)}/standings.csv`);
    return [
      button('link', t('tournament.link'), copy, { icon: 'link' }),
      ...(standings.length > 0 ? [button('csv', t('tournament.csv'), save, { icon: 'download' })] : []),
    ];
  }

  private pastRows(): Row[] {
    const { subject, around } = this;
    const past = subject.isHere ? around.attendee.parts.programme.past : [];
    const rows = past.map(({ id, title, createdAt }, index) => [
      card(
        `past.${index}`,
        title || t('bracket.untitled'),
        () => new TournamentMenu(around, id).open(subject.id),
        {
          line: formatDate(new Date(createdAt).toISOString()),
          icon: 'right',
        },
      ),
    ]);
    return rows.length > 0 ? [heading(t('tournament.past')), ...rows] : [];
  }

  private withNone(): Menu {
    const { attendee } = this.around;
    const { menus, connection } = attendee.parts;
    const isPrivate = connection.welcome?.private ?? false;
    const goPrivate = button('newPrivate', t('hall.newPrivate'), () => void this.goPrivate(), {
      look: 'primary',
      icon: 'lock',
    });
    const rows = [
      [text(t('tournament.about'))],
      note(t(isPrivate ? 'tournament.none' : 'tournament.needsPrivate'), 'bright'),
      ...this.pastRows(),
    ];
    return menus.page(
      t('tournament.menu'),
      rows,
      !isPrivate ? [goPrivate] : attendee.isHost ? [planButton(attendee, null)] : [],
    );
  }

  private async goPrivate(): Promise<void> {
    const { parts, neighbours } = this.around.attendee;
    const why = await neighbours.halls.move('newPrivate');
    if (why) return parts.messages.notify(why, 'hall', LONG_NOTICE);
    parts.director.update();
    if (!parts.menus.isOpen(this.source)) this.open();
  }
}
