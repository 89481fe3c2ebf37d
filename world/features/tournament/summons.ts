import { isGame } from '../../floor-plan/targets.ts';
import { isPrompting } from '../../page/prompt.ts';
import { t } from '../../text/translate.ts';
import { BarQuestion, type QuestionWords } from '../../ui/bar-question.ts';
import { isSmallWindow } from '../../ui/flat/room.ts';
import { button, figure, note, rowsOf, text, type Button, type Menu, type Row } from '../../ui/menu.ts';
import type { Attendee } from './attendee.ts';
import type { OwnCall } from './own-call.ts';
import { billingOf, billingRows } from './words.ts';

/** The sound comes once more when this much of the wait is left. */
const LAST_CALL = 15_000;
/** Of a headset's panel that has the call on it. */
const LEAST_WIDTH = 480;

const cabinetOf = ({ side }: OwnCall): string => t('call.cabinet', { cabinet: side.cabinet + 1 });

/** Brings a call to the local person, wherever they are, with a way to answer it in one press. */
export class Summons {
  private announced = 0;
  private wasUrgent = false;

  constructor(private readonly attendee: Attendee) {
    const { connection, programme, eachFrame, director, menus, title } = attendee.parts;
    const answerIf = (isAnswer: boolean): boolean => (isAnswer && attendee.answer(), isAnswer);
    attendee.neighbours.play.takesPlayNow = () => answerIf(attendee.due !== null);
    director.onPick((target) =>
      answerIf(
        isGame(target) && Boolean(attendee.due?.call.sides.some(({ cabinet }) => cabinet === target.cabinet)),
      ),
    );
    const strip = new BarQuestion('call', attendee.answer);
    eachFrame.on('show', () => {
      this.follow();
      strip.show(this.question());
    });
    // A hidden tab has no frames.
    connection.events.on('state', () => this.follow());
    programme.events.on('bracket', () => this.follow());
    title.calls.unshift(() => (attendee.due ? 'title.call' : null));
    menus.driver.amend = (menu) => this.amended(menu);
    this.follow();
  }

  button(): Button {
    return button('answerCall', t('call.answer'), this.attendee.answer, { look: 'primary', icon: 'play' });
  }

  /** As `Forfeit in 1:12`. */
  timeNote({ call }: OwnCall): string {
    const time = this.attendee.countdown(call);
    return time ? t('call.left', { time }) : t('call.stands');
  }

  private follow(): void {
    const { attendee } = this;
    const { sound, menus, vr } = attendee.parts;
    const { due } = attendee;
    if (!due) return void (this.announced && this.withdraw());
    const left = attendee.timeLeft(due.call);
    const isUrgent = left <= LAST_CALL;
    if (this.announced !== due.call.netId) this.announce(due);
    else if (isUrgent && !this.wasUrgent) sound.cue('call');
    this.wasUrgent = isUrgent;
    // A headset has no bar.
    if (!vr.isOn) menus.dropAside(this.aside);
    else if (!menus.driver.source) menus.setAside(this.aside);
  }

  private announce(due: OwnCall): void {
    const { parts, draw } = this.attendee;
    const { messages, sound, menus, director } = parts;
    this.announced = due.call.netId;
    const values = { what: billingOf(draw, due), cabinet: due.side.cabinet + 1 };
    messages.notify(t('call.notice', values), 'call');
    sound.cue('call');
    director.update();
    // Somebody who walks may have the mouse captured, or no pointer at all.
    const { context } = director.activity;
    if (context === 'playing' || menus.hasControls || isPrompting()) return;
    menus.open(this.card);
    director.update();
  }

  private withdraw(): void {
    const { messages, menus } = this.attendee.parts;
    this.announced = 0;
    messages.notices.remove('call');
    if (menus.driver.source === this.card) menus.close();
    menus.dropAside(this.aside);
  }

  private question(): QuestionWords | null {
    const { attendee } = this;
    const { called } = attendee;
    if (called?.call.phase !== 'calling' || called.isSeated) return null;
    const { answered, cabinet, tag } = called.side;
    const { boards, players } = attendee.parts.roster;
    const isInOtherTab = players.get(boards[cabinet]?.owner ?? 0)?.tag === tag;
    if (answered && isInOtherTab) return null;
    const time = answered ? '' : attendee.countdown(called.call);
    return {
      question: billingOf(attendee.draw, called),
      detail: `${cabinetOf(called)} · ${answered ? t('call.clearing') : this.timeNote(called)}`,
      yes: `${t('call.answer')} ${time}`.trim(),
      no: '',
      mayAnswer: !answered,
    };
  }

  private readonly card = (): Menu => {
    const { attendee } = this;
    const { due, draw } = attendee;
    if (!due) return attendee.parts.menus.page(t('call.title'), [note(t('notice.callGone'))]);
    const time = attendee.countdown(due.call);
    const rows = [
      ...billingRows(draw, due),
      note(cabinetOf(due), 'plain'),
      time ? [figure(t('call.forfeitIn'), time, { isHeadline: true })] : note(t('call.stands')),
    ];
    return attendee.parts.menus.page(t('call.title'), rows, [this.button()]);
  };

  private readonly aside = (): Menu => ({ place: 'aside', title: t('call.title'), rows: [] });

  /** Where the bar is out of sight or out of reach, the call is in every menu. */
  private amended(menu: Menu): Menu {
    const { attendee } = this;
    const { controls, menus, vr } = attendee.parts;
    const { due } = attendee;
    if (!due || rowsOf(menu).some((row) => row.some((item) => 'id' in item && item.id === 'answerCall')))
      return menu;
    const takesBar = menu.place === 'banner' && !vr.isOn && isSmallWindow();
    const hasBar = !takesBar && !vr.isOn && controls.family === 'keyboard';
    // The main menu has it anyway, for somebody with keys alone.
    if (hasBar && menus.driver.source !== menus.main.source) return menu;
    const words = `${billingOf(attendee.draw, due)}\n${cabinetOf(due)} · ${this.timeNote(due)}`;
    // Not primary: the focus stays where the person has it.
    const row: Row = [
      text(words, { size: 'small', tone: 'bright', weight: 3 }),
      { ...this.button(), look: 'selected' },
    ];
    if (takesBar) return { place: 'banner', rows: [[row[0]]], footer: [[row[1]]] };
    const width = menu.width && Math.max(menu.width, LEAST_WIDTH);
    return { ...menu, width, footer: [row, ...(menu.footer ?? [])] };
  }
}
