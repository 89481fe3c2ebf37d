import type { Call } from '../../../server/protocol/entities.ts';
import { nameOfRound } from '../../text/brackets.ts';
import { t } from '../../text/translate.ts';
import { button, figure, note, text, type Button, type Menu, type Row } from '../../ui/menu.ts';
import { Cards, type Ways } from './cards.ts';
import type { Draw } from './draw.ts';
import { competitorRows } from './host/competitor-rows.ts';
import { fixtureRow } from './host/set-corrections.ts';
import { tryRows } from './host/try-corrections.ts';
import type { Subject } from './subject.ts';
import { cabinetsOf } from './words.ts';

/** The pages that a card opens: one set, one competitor, one try. */
export class Details implements Ways {
  constructor(
    private readonly subject: Subject,
    private readonly watchReplay: (id: string) => void,
  ) {}

  toFixture(id: number): void {
    const { subject } = this;
    this.open((draw) => {
      const fixture = draw.fixture(id);
      if (!fixture || fixture.state === 'skipped') return null;
      const call = subject.calls.find((one) => one.fixture === id);
      const awaited = call?.phase === 'calling' ? call.sides.filter(({ answered }) => !answered) : [];
      const players = fixture.sides.filter((side) => side !== null);
      const rows = [
        [{ ...new Cards(subject, draw, this).ofFixture(fixture), look: 'plain' as const }],
        ...awaited.map(({ competitor }) =>
          note(t('call.waitingFor', { name: draw.nameOf(competitor) }), 'warning'),
        ),
        players.map((side) =>
          button(`competitor.${side}`, draw.nameOf(side), () => this.toCompetitor(side), { icon: 'person' }),
        ),
        subject.mayRun && fixtureRow(subject.attendee, draw, fixture),
      ];
      return this.page(nameOfRound(fixture), rows, [
        ...this.watchButtons(call),
        ...this.replayButtons(fixture),
      ]);
    });
  }

  toCompetitor(id: number): void {
    const { subject } = this;
    const hostRows = competitorRows(subject.attendee, id);
    this.open((draw) => {
      const competitor = draw.competitor(id);
      if (!competitor) return null;
      const cards = new Cards(subject, draw, this);
      const { level, withdrawn } = competitor;
      const call = subject.calls.find(({ sides }) => sides.some((side) => side.competitor === id));
      const rows = [
        !(subject.mayRun && draw.isGathering) && this.figuresOf(draw, id),
        level > 0 && note(t('tournament.bot', { level })),
        withdrawn && note(t(`tournament.${withdrawn}`), 'warning'),
        call !== undefined && note(`${nameOfRound(call)} · ${cabinetsOf(call)}`, 'bright'),
        ...(subject.mayRun ? hostRows(draw) : []),
        ...draw.pathOf(id).map((fixture) => [cards.ofFixture(fixture, true)]),
        ...draw.triesOf(id).map((one) => [cards.ofTry(one)]),
      ];
      return this.page(draw.nameOf(id), rows, this.watchButtons(call, id));
    });
  }

  toTry(competitor: number, number: number): void {
    const { subject } = this;
    this.open((draw) => {
      const one = draw.triesOf(competitor).find((other) => other.number === number);
      if (!one) return null;
      const rows = [
        [figure(t('bracket.try', { round: number }), draw.markText(one.mark), { tone: 'bright' })],
        one.decision !== 'played' && note(t(`fixture.${one.decision}`)),
        ...(subject.mayRun ? tryRows(subject.attendee, draw, one) : []),
      ];
      return this.page(draw.nameOf(competitor), rows, this.replayButtons(one));
    });
  }

  /** `pageOf` gives null once what it is about has gone. */
  private open(pageOf: (draw: Draw) => Menu | null): void {
    const { subject } = this;
    // Its ids mean something else in the hall's next tournament.
    const tournament = subject.draw?.bracket.id;
    subject.attendee.parts.menus.open(() => {
      const { draw } = subject;
      const page = draw && draw.bracket.id === tournament && pageOf(draw);
      return page || this.page(t('tournament.menu'), [[text(t('tournament.gone'))]], []);
    });
  }

  private page(title: string, rows: Menu['rows'], actions: Row): Menu {
    return { ...this.subject.attendee.parts.menus.page(title, rows, actions), keepsSize: true };
  }

  private figuresOf(draw: Draw, id: number): Row {
    const placing = draw.placingOf(id);
    const isUndrawn = draw.isGathering && draw.bracket.plan.seeding === 'lot';
    const seed = figure(t('tournament.seed'), isUndrawn ? t('plan.seeding.lot') : String(draw.seedOf(id)));
    if (!placing) return [seed];
    const { place, best, setsWon, setsLost } = placing;
    return [
      figure(t('tournament.place'), place === null ? '–' : String(place), {
        tone: place === 1 ? 'bright' : 'plain',
      }),
      draw.isContest
        ? figure(t('tournament.best'), best === null ? '–' : draw.markText(best))
        : figure(t('tournament.sets'), `${setsWon}–${setsLost}`),
      seed,
    ];
  }

  private replayButtons({ replayId }: { readonly replayId: string | null }): Button[] {
    const watch = (): void => this.watchReplay(replayId!);
    return replayId ? [button('replay', t('profile.watch'), watch, { look: 'primary', icon: 'play' })] : [];
  }

  private watchButtons(call: Call | undefined, competitor?: number): Button[] {
    const { parts, neighbours, called } = this.subject.attendee;
    const { boards, players } = parts.roster;
    if (!call || call === called?.call) return [];
    const seated = call.sides.filter(({ cabinet, answered }) => answered && boards[cabinet]);
    const side = seated.find((one) => one.competitor === competitor) ?? seated[0];
    const player = side && players.get(boards[side.cabinet]!.owner);
    if (!player) return [];
    const offer = neighbours.watch.offerFor(player);
    return [
      neighbours.play.seat.cabinet === null
        ? { ...offer, label: t('fixture.watch'), look: 'primary' }
        : offer,
    ];
  }
}
