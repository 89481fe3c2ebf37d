import type { Sound } from '../../audio/sound.ts';
import type { Director } from '../../director/director.ts';
import type { Controls } from '../../input/controls.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Vr } from '../../xr/vr.ts';
import { Attendance, type Play } from '../play/index.ts';
import { lessonActivities } from './activities.ts';
import { isLesson } from './course.ts';
import { lightTouchButton } from './instruction.ts';
import { Lesson, type Remark } from './lesson.ts';
import type { Need } from './need.ts';
import { offerLesson, type OfferParts } from './offers.ts';

interface Parts extends OfferParts {
  readonly connection: Pick<Connection, 'events' | 'online'>;
  readonly roster: Roster;
  readonly controls: Pick<Controls, 'device' | 'equipment'>;
  readonly vr: Pick<Vr, 'isOn' | 'scheme'>;
  readonly eachFrame: FrameEvents;
  readonly director: Pick<Director, 'add' | 'update'>;
  readonly menus: Pick<Menus, 'main' | 'closeAll' | 'driver'>;
  readonly sound: Pick<Sound, 'cue'>;
}

/** Learning to play, in one short game at a cabinet. */
export function addLesson(parts: Parts, play: Play): Attendance<Lesson> {
  const { eachFrame, director, menus, sound } = parts;
  const hear = (remark: Remark): void => {
    if (remark !== 'missed') sound.cue(remark === 'holdLater' ? 'refused' : 'praise');
    if (!attendance.guide?.step) markDone();
  };
  play.seat.practice.exercises.push(isLesson);
  const attendance = new Attendance(
    parts,
    play,
    isLesson,
    (local) => new Lesson(local, () => performance.now(), hear),
  );
  const markDone = offerLesson(parts, play, attendance);
  director.add(lessonActivities(parts, play, attendance));
  let told: Need | null = null;
  eachFrame.on('step', () => {
    attendance.update();
    const need = attendance.guide?.need ?? null;
    if (need === told) return;
    told = need;
    lightTouchButton(need);
    // At its own pace the banner would go on asking for a press too many.
    menus.driver.refresh();
  });
  return attendance;
}
