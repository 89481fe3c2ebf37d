import type { ActivitySource } from '../../director/activity.ts';
import type { Controls } from '../../input/controls.ts';
import type { SettingsStore } from '../../storage/store.ts';
import type { Menu, MenuSource } from '../../ui/menu.ts';
import type { Vr } from '../../xr/vr.ts';
import { exerciseActivities, type Attendance, type Play } from '../play/index.ts';
import { instructionFor } from './instruction.ts';
import type { Lesson } from './lesson.ts';
import { banner, doneMenu, keyRows, pausedMenu } from './menus.ts';

interface Parts {
  readonly settings: Pick<SettingsStore, 'value'>;
  readonly controls: Pick<Controls, 'device' | 'equipment'>;
  readonly vr: Pick<Vr, 'isOn' | 'scheme'>;
}

export function lessonActivities(
  { settings, controls, vr }: Parts,
  play: Play,
  attendance: Attendance<Lesson>,
): ActivitySource {
  const { resume, teaching } = play;
  const { leave, playForReal } = attendance;
  const restart = (): void => {
    resume();
    attendance.guide?.restart();
  };
  const strip: MenuSource = () => {
    const lesson = attendance.guide;
    if (!lesson) return { rows: [] };
    const instruction = lesson.need && instructionFor(lesson.need, controls, vr.scheme);
    return banner(lesson, instruction, { isInHeadset: vr.isOn, skip: leave });
  };
  const reminder = (): Menu['rows'] => {
    const { device, equipment } = controls;
    if (device === 'headset' || device === 'touch') return [teaching.reminder()];
    return keyRows((action) => equipment.keysOf(device, action, 1));
  };

  const done: MenuSource = () => {
    const { choice, theme } = settings.value;
    const finish = { mode: choice.mode, theme, isSeatWanted: attendance.isSeatWanted, reminder: reminder() };
    return doneMenu({ ...finish, playForReal, leave }, play.seatRow());
  };
  const paused: MenuSource = () => pausedMenu({ resume, restart, leave }, play.seatRow());
  return exerciseActivities(play, attendance, { banner: strip, paused, done, goOn: playForReal });
}
