import type { Activity, ActivitySource } from '../../director/activity.ts';
import type { Controls } from '../../input/controls.ts';
import type { SettingsStore } from '../../storage/store.ts';
import type { Menu, MenuSource } from '../../ui/menu.ts';
import type { Vr } from '../../xr/vr.ts';
import { atSeat, type Play } from '../play/index.ts';
import type { Attendance, Phase } from './attendance.ts';
import { instructionFor } from './instruction.ts';
import { banner, doneMenu, keyRows, pausedMenu } from './menus.ts';

interface Parts {
  readonly settings: Pick<SettingsStore, 'value'>;
  readonly controls: Pick<Controls, 'device' | 'equipment'>;
  readonly vr: Pick<Vr, 'isOn' | 'scheme'>;
}

/** They cover the seat's own, whose names they bear, so that the page is laid out as for any game. */
export function lessonActivities(
  { settings, controls, vr }: Parts,
  play: Play,
  attendance: Attendance,
): ActivitySource {
  const { seat, resume, teaching } = play;
  const { leave, playForReal } = attendance;
  const seated = atSeat(seat);
  const pause = (): void => seat.pause();
  const undo = (): void => attendance.lesson?.undo();
  const restart = (): void => {
    resume();
    attendance.lesson?.restart();
  };
  const strip: MenuSource = () => {
    const { lesson } = attendance;
    if (!lesson) return { rows: [] };
    const instruction = lesson.need && instructionFor(lesson.need, controls, vr.scheme);
    return banner(lesson, instruction, { isInHeadset: vr.isOn, skip: leave });
  };
  const reminder = (): Menu['rows'] => {
    const { device, equipment } = controls;
    if (device === 'headset' || device === 'touch') return [teaching.reminder()];
    return keyRows((action) => equipment.keysOf(device, action, 1));
  };

  const activities: Record<Phase, Activity> = {
    waiting: { name: 'arriving', context: 'menu', ...seated, commands: { back: () => seat.stand() } },
    playing: {
      name: 'playing',
      context: 'playing',
      ...seated,
      menu: strip,
      commands: { menu: pause, pause, retry: restart, undo },
    },
    paused: {
      name: 'paused',
      context: 'menu',
      ...seated,
      menu: () => pausedMenu({ resume, restart, leave }, play.seatRow()),
      commands: { pause: resume, retry: restart },
    },
    ending: { name: 'ending', context: 'playing', ...seated, menu: strip },
    done: {
      name: 'results',
      context: 'menu',
      ...seated,
      commands: { start: playForReal },
      menu() {
        const { choice, theme } = settings.value;
        const finish = {
          mode: choice.mode,
          theme,
          isSeatWanted: attendance.isSeatWanted,
          reminder: reminder(),
        };
        return doneMenu({ ...finish, playForReal, leave }, play.seatRow());
      },
    },
  };
  return () => {
    const { phase } = attendance;
    return phase && activities[phase];
  };
}
