import type { Activity, ActivitySource } from '../../director/activity.ts';
import { nameOfFormat, nameOfRound } from '../../text/brackets.ts';
import { t } from '../../text/translate.ts';
import { button, figure, note, text, type Menu, type Row } from '../../ui/menu.ts';
import { askFirst, type Question } from '../../ui/question.ts';
import { atSeat } from '../play/index.ts';
import type { Attendee } from './attendee.ts';
import { isToCome, type Draw } from './draw.ts';
import type { OwnCall } from './own-call.ts';
import type { Summons } from './summons.ts';
import { billingRows, standingOf } from './words.ts';

type Card = 'waiting' | 'paused' | 'result' | 'try';

/** What a competitor sees at their cabinet between games, in place of versus's lobby and a game's results. */
export class SeatCards {
  /** The contest's try that the seat's game is or was. */
  private played: { readonly number: number; readonly game: string } | null = null;
  private readonly activities: Record<Card, Activity>;

  constructor(
    private readonly attendee: Attendee,
    private readonly summons: Summons,
  ) {
    const { play } = attendee.neighbours;
    const { menus } = attendee.parts;
    const { beforeStanding } = play;
    const question = (): Question => ({
      title: t('pause.endQuestion'),
      warning: t('pause.endsTry'),
      deed: t('cabinet.stand'),
    });
    play.beforeStanding = (stand) => {
      const { call, isSeated } = attendee.called ?? {};
      if (isSeated && call?.match === 0 && call.phase === 'playing') askFirst(menus, question, stand);
      else beforeStanding(stand);
    };
    const activityOf = (name: string, card: () => Menu | null, continues?: string): Activity => ({
      ...{ name, continues, context: 'menu', ...atSeat(play.seat) },
      // Esc, pressed from habit, must not cost a set.
      menu: () => ({
        header: play.seatRow(),
        back: () => menus.open(menus.main.source),
        // The hands are on the game's buttons, which must press nothing here.
        takesButtons: ['settling', 'resting'].includes(attendee.called?.call.phase ?? ''),
        rows: [],
        ...card(),
      }),
    });
    const ofCall = (card: (called: OwnCall, draw: Draw) => Menu) => (): Menu | null => {
      const { called, draw } = attendee;
      return called && draw && card(called, draw);
    };
    this.activities = {
      waiting: activityOf(
        'lobby',
        ofCall((called, draw) => this.waitingCard(called, draw)),
      ),
      paused: activityOf(
        'lobby',
        ofCall((called, draw) => this.pausedCard([this.scoreOf(called, draw).row])),
        'breather',
      ),
      result: activityOf(
        'lobby',
        ofCall((called, draw) => this.resultCard(called, draw)),
      ),
      try: activityOf('results', () => attendee.draw && this.tryCard(attendee.draw)),
    };
  }

  readonly activity: ActivitySource = () => {
    const card = this.card();
    return card && this.activities[card];
  };

  /** Tells one game at one seat from the next. */
  private get game(): string {
    const { own } = this.attendee.neighbours.play.seat;
    return `${this.attendee.parts.roster.myBoard?.netId} ${own.options?.seed}`;
  }

  private card(): Card | null {
    const { parts, neighbours } = this.attendee;
    const { seat } = neighbours.play;
    const { activity } = seat;
    if (!activity || seat.own.cutOff) return null;
    const { called } = this.attendee;
    const call = called?.isSeated ? called.call : null;
    const isInTry = call?.match === 0 && (call.phase === 'playing' || call.phase === 'resting');
    if (isInTry && seat.own.options) this.played = { number: call.round, game: this.game };
    if ((activity !== 'choosing' && activity !== 'results') || neighbours.replays.viewer) return null;
    if (call?.phase === 'calling' || call?.phase === 'settling') return 'waiting';
    if (!call?.match) return isInTry || this.played?.game === this.game ? 'try' : null;
    const set = parts.roster.sets.get(call.match);
    if (call.phase === 'resting' || set?.phase === 'over') return 'result';
    if (!set) return 'waiting';
    return set.phase === 'breather' && parts.programme.tournament?.paused ? 'paused' : null;
  }

  private answerRows(due: OwnCall): Row[] {
    return [note(this.summons.timeNote(due), 'warning'), [this.summons.button()]];
  }

  private termsRows(called: OwnCall, draw: Draw): Row[] {
    const { call } = called;
    const { rules, format } = draw.bracket.plan;
    const fixture = draw.fixture(call.fixture);
    const terms = fixture
      ? `${t(`rules.${rules}`)} · ${t('versus.firstTo', { wins: fixture.firstTo })}`
      : t(`plan.about.${format}`);
    const ownFirst =
      fixture?.sides[0] === called.side.competitor ? fixture.wins : [...(fixture?.wins ?? [])].reverse();
    const soFar = ownFirst.some(Boolean)
      ? note(t('call.resumes', { score: ownFirst.join('–') }), 'bright')
      : [];
    return [...billingRows(draw, called), note(terms), soFar];
  }

  private waitingCard(called: OwnCall, draw: Draw): Menu {
    const { call } = called;
    const rows = this.termsRows(called, draw);
    if (this.attendee.due) return { title: t('call.title'), rows, footer: this.answerRows(called) };
    const awaited = call.sides.find(({ answered }) => !answered);
    const time = this.attendee.countdown(call);
    if (call.phase !== 'calling' || !awaited) {
      const seconds = call.phase === 'settling' && time && Math.ceil(this.attendee.timeLeft(call) / 1000);
      const count = seconds ? [figure(t('call.startsIn'), String(seconds), { isHeadline: true })] : [];
      return {
        title: t('call.starting'),
        rows: [...rows, count],
        urgent: [note(t('call.starting'), 'bright')],
      };
    }
    const waiting = t('call.waitingFor', { name: draw.nameOf(awaited.competitor) });
    return {
      title: t('call.waiting'),
      rows: [
        ...rows,
        time ? [figure(t('call.theyForfeitIn'), time, { isHeadline: true })] : note(t('call.stands')),
        note(t('call.standingUp')),
      ],
      urgent: [note(`${waiting} ${time}`)],
    };
  }

  /** The local person's rounds first. The set knows them before the bracket does. */
  private scoreOf({ call, side }: OwnCall, draw: Draw): { row: Row; hasWon: boolean; rival: string } {
    const { roster } = this.attendee.parts;
    const contenders = [...(roster.sets.get(call.match)?.contenders ?? [])];
    const own = contenders.find(({ tag }) => tag === side.tag);
    const theirs = contenders.find((other) => other !== own);
    const rival = draw.nameOf(call.sides.find((other) => other !== side)?.competitor ?? null);
    const [names, score] = [
      `${draw.nameOf(side.competitor)} – ${rival}`,
      `${own?.wins ?? 0} – ${theirs?.wins ?? 0}`,
    ];
    const winner = draw.fixture(call.fixture)?.winner;
    const hasWon = winner ? winner === side.competitor : own?.place === 1;
    return { row: [figure(names, score, { isHeadline: true })], hasWon, rival };
  }

  private pausedCard(rows: readonly Row[]): Menu {
    const resume = (): void => this.attendee.ask('pauseTournament', { paused: false });
    const footer = [
      this.attendee.isHost && [button('resumeTournament', t('run.resume'), resume, { icon: 'play' })],
    ];
    return { title: t('tournament.paused'), rows: [...rows, note(t('call.pausedNote'))], footer };
  }

  private resultCard(called: OwnCall, draw: Draw): Menu {
    const { row, hasWon, rival } = this.scoreOf(called, draw);
    const fixture = draw.fixture(called.call.fixture);
    const isRecorded = fixture !== undefined && !isToCome(fixture);
    return {
      title: hasWon ? t('versus.won') : nameOfRound(called.call),
      rows: [
        note(hasWon ? nameOfRound(called.call) : t('call.lost', { name: rival }), 'plain'),
        fixture?.decision === 'noShow' ? [text(t('fixture.noShow'), { size: 'large' })] : row,
        [text(isRecorded ? standingOf(draw) : t('standing.recording'), { tone: 'bright' })],
      ],
    };
  }

  private tryCard(draw: Draw): Menu | null {
    const { attendee } = this;
    const { seat } = attendee.neighbours.play;
    const { own, bracket } = draw;
    const { due, called } = attendee;
    const number = this.played?.number ?? called?.call.round;
    if (!own || !number) return null;
    const result = draw.triesOf(own.id).find((one) => one.number === number);
    const { best = null, place = null } = draw.placingOf(own.id) ?? {};
    const round = t('bracket.try', { round: number });
    const ownGames = (): void => seat.choose(attendee.parts.settings.value.choice);
    const hasMore = draw.isOn && !own.withdrawn && draw.triesOf(own.id).length < bracket.plan.tries;
    const next = result ? standingOf(draw) : t('standing.recording');
    return {
      title: `${nameOfFormat(bracket.plan.format)} · ${round}`,
      rows: [
        [
          figure(round, result ? (result.mark === null ? '–' : draw.markText(result.mark)) : '…', {
            isHeadline: true,
          }),
        ],
        result?.mark === null && note(t('fixture.noMark')),
        [
          figure(t('tournament.best'), best === null ? '–' : draw.markText(best)),
          figure(
            t('tournament.place'),
            place && best !== null ? `${place} / ${bracket.competitors.length}` : '–',
          ),
        ],
        [text(next, { tone: 'bright' })],
        bracket.paused && note(t('call.pausedNote')),
      ],
      footer: due
        ? this.answerRows(due)
        : [!called && !hasMore && [button('ownGames', t('call.ownGames'), ownGames, { icon: 'blocks' })]],
    };
  }
}
