import type { Sound } from '../../audio/sound.ts';
import type { ActivitySource } from '../../director/activity.ts';
import type { Controls } from '../../input/controls.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import { button, type Button, type Menu, type MenuSource } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Vr } from '../../xr/vr.ts';
import {
  Attendance,
  exerciseActivities,
  type AttendanceParts,
  type LocalGame,
  type Play,
} from '../play/index.ts';
import { Attempt } from './attempt.ts';
import { chapterOf, CHAPTERS, drillOf, exerciseOf, nextDrill } from './course.ts';
import type { Drill } from './drill.ts';
import { banner, courseRows, pausedMenu, solvedMenu, type Ways } from './menus.ts';
import { isDrill } from './signature.ts';

export interface DrillParts extends AttendanceParts {
  readonly settings: Pick<SettingsStore, 'value' | 'update'>;
  readonly controls: Pick<Controls, 'device' | 'equipment'>;
  readonly vr: Pick<Vr, 'isOn'>;
  readonly menus: Pick<Menus, 'open' | 'page' | 'closeAll' | 'driver'>;
  readonly sound: Pick<Sound, 'cue'>;
}

/** The course, and the person's way through it. */
export class Drills {
  readonly activity: ActivitySource;
  private readonly attendance: Attendance<Attempt>;
  private readonly ways: Ways;
  private told: unknown[] = [];

  constructor(
    private readonly parts: DrillParts,
    private readonly play: Play,
  ) {
    const { settings, controls, vr } = parts;
    const attendance = (this.attendance = new Attendance(parts, play, isDrill, (local) =>
      this.attemptAt(local),
    ));
    const ways = (this.ways = this.waysOf());
    const about =
      (menuOf: (attempt: Attempt) => Menu): MenuSource =>
      () =>
        attendance.guide ? menuOf(attendance.guide) : { rows: [] };
    const course = (): Button =>
      button('course', t('drills.course'), () => parts.menus.open(this.courseMenu()), {
        icon: 'learn',
        isLink: true,
      });
    this.activity = exerciseActivities(play, attendance, {
      banner: about((attempt) =>
        banner(attempt, ways, { isTouch: controls.device === 'touch', isInHeadset: vr.isOn }),
      ),
      paused: about((attempt) => pausedMenu(attempt, ways, play.seatRow(), course())),
      done: about((attempt) => {
        const next = nextDrill(settings.value.drills, attempt.drill);
        const { isSeatWanted } = attendance;
        const finish = { progress: settings.value, next, isSeatWanted };
        return solvedMenu(attempt, finish, ways, play.seatRow(), course());
      }),
      help: ways.toggleShowing,
    });
  }

  /** It opens at the chapter that the person is in, or has come to. */
  courseMenu(): MenuSource {
    const { settings, menus } = this.parts;
    const here = this.attendance.guide?.drill ?? nextDrill(settings.value.drills);
    let chapter = here ? chapterOf(here) : CHAPTERS[0];
    const turnTo = (chosen: typeof chapter): void => void (chapter = chosen);
    return () => ({
      ...menus.page(t('drills.name'), []),
      ...courseRows(chapter, settings.value, { turnTo, begin: this.ways.begin }),
    });
  }

  update(): void {
    this.attendance.update();
    const { guide } = this.attendance;
    if (guide?.finish) this.tick(guide.drill);
    // At its own pace the banner would go on asking for a press too many.
    const news = [guide?.verdict, guide?.advice, guide?.isShown];
    if (news.some((part, at) => part !== this.told[at])) this.parts.menus.driver.refresh();
    this.told = news;
  }

  private attemptAt(local: LocalGame): Attempt | null {
    const drill = drillOf(local.game.options);
    const cue = (outcome: string): void => this.parts.sound.cue(outcome === 'solved' ? 'praise' : 'refused');
    return drill ? new Attempt(local, drill, () => performance.now(), cue) : null;
  }

  private tick({ id }: Drill): void {
    const { settings } = this.parts;
    if (!settings.value.drills.includes(id)) settings.update({ drills: [...settings.value.drills, id] });
  }

  private waysOf(): Ways {
    const { attendance, play } = this;
    const { controls, menus } = this.parts;
    /** Whatever is done to the try, it is then in view. */
    const inPlay = (act: (attempt: Attempt) => void) => (): void => {
      play.resume();
      if (attendance.guide) act(attendance.guide);
    };
    const retry = inPlay((attempt) => {
      if (attempt.finish) attempt.show(false);
      attempt.restart();
    });
    return {
      retry,
      undo: inPlay((attempt) => attempt.undo()),
      toggleShowing: inPlay((attempt) => attempt.finish ?? attempt.show(!attempt.isShown)),
      pause: () => play.seat.pause(),
      resume: play.resume,
      leave: attendance.leave,
      keyFor: (action) =>
        controls.device === 'keyboard' ? controls.equipment.keysOf('keyboard', action, 1) : '',
      begin(drill) {
        if (drill === attendance.guide?.drill && attendance.phase !== 'waiting') return retry();
        play.teaching.before(() => {
          menus.closeAll();
          attendance.begin(exerciseOf(drill));
        });
      },
    };
  }
}
