import { finesseUnder } from '../../../engine/finesse.ts';
import { PIECE_TYPES } from '../../../engine/piece.ts';
import { ruleSetOf } from '../../../engine/rule-sets.ts';
import type { Sound } from '../../audio/sound.ts';
import type { ActivitySource } from '../../director/activity.ts';
import { t } from '../../text/translate.ts';
import { button, type Menu, type MenuSource } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Vr } from '../../xr/vr.ts';
import { Attendance, exerciseActivities, type AttendanceParts, type Play } from '../play/index.ts';
import type { Mastery } from './mastery.ts';
import { banner, figureRow, introRows, type Standing } from './menus.ts';
import { isTraining, TRAINING } from './signature.ts';
import { Trainer } from './trainer.ts';
import { shorterKeys, type InHand } from './words.ts';

export interface TrainingParts extends AttendanceParts {
  readonly controls: InHand;
  readonly vr: Pick<Vr, 'isOn'>;
  readonly menus: Pick<Menus, 'page' | 'closeAll' | 'driver'>;
  readonly sound: Pick<Sound, 'cue'>;
}

/** The trainer's menus, and the way in and out of it. */
export class Training {
  readonly activity: ActivitySource;
  private readonly attendance: Attendance<Trainer>;
  private hasNews = false;

  constructor(
    private readonly parts: TrainingParts,
    private readonly play: Play,
    private readonly mastery: Mastery,
  ) {
    const senses = {
      now: () => performance.now(),
      chance: () => Math.random(),
      isPointing: () => play.teaching.isPointing,
      onTry: (isRight: boolean) => {
        parts.sound.cue(isRight ? 'select' : 'refused');
        this.hasNews = true;
      },
    };
    const attendance = new Attendance(
      parts,
      play,
      isTraining,
      (local) => new Trainer(local, mastery, senses),
    );
    const pause = (): void => play.seat.pause();
    this.attendance = attendance;
    this.activity = exerciseActivities(play, attendance, {
      banner: () =>
        attendance.guide ? banner(attendance.guide, this.standing, pause, parts.vr.isOn) : { rows: [] },
      paused: () => this.pausedMenu(),
    });
  }

  readonly introMenu: MenuSource = () => {
    const { menus } = this.parts;
    const { standing } = this;
    const begin = (): void =>
      this.play.teaching.before(() => {
        menus.closeAll();
        if (this.attendance.canBegin) this.attendance.begin(TRAINING);
      });
    const start = button('train', t('action.start'), begin, { look: 'primary', icon: 'play' });
    return menus.page(t('finesse.name'), introRows(standing), standing.isPointing ? [] : [start]);
  };

  update(): void {
    this.attendance.update();
    // At its own pace the banner would be a piece behind.
    if (this.hasNews) this.parts.menus.driver.refresh();
    this.hasNews = false;
  }

  private get standing(): Standing {
    const { mastery, parts, play } = this;
    const { choice, theme } = parts.settings.value;
    const { rules } = this.attendance.guide?.local.game.options ?? choice;
    const finesse = finesseUnder(ruleSetOf({ rules }).kicks);
    return {
      ...{ mastery, theme, isPointing: play.teaching.isPointing },
      ways: PIECE_TYPES.flatMap((type) => finesse.waysOf(type)),
      keysTo: (piece) => shorterKeys(piece, rules, parts.controls),
    };
  }

  private pausedMenu(): Menu {
    const { resume } = this.play;
    const leave = button('leave', t('finesse.leave'), this.attendance.leave, { icon: 'stop' });
    return {
      title: t('finesse.name'),
      header: this.play.seatRow(),
      place: 'beside',
      back: resume,
      rows: [figureRow(this.standing)],
      footer: [[leave, button('resume', t('pause.resume'), resume, { look: 'primary', icon: 'play' })]],
    };
  }
}
