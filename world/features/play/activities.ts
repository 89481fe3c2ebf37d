import type { Activity, ActivitySource } from '../../director/activity.ts';
import { t } from '../../text/translate.ts';
import { button, type MenuSource } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { OwnSeat, SeatActivity } from './own-seat.ts';
import type { Play } from './play.ts';

/** For every activity that happens at the person's own cabinet. */
export function atSeat(seat: Pick<OwnSeat, 'cabinet'>): Pick<Activity, 'cabinet' | 'isSeated'> {
  return { cabinet: () => seat.cabinet, isSeated: () => true };
}

export function seatActivities(
  { seat, start, resume, teaching }: Pick<Play, 'seat' | 'start' | 'resume' | 'teaching'>,
  seatMenus: Record<'choosing' | 'paused' | 'results', MenuSource>,
  menus: Pick<Menus, 'open' | 'hasControls'>,
): ActivitySource {
  const seated = atSeat(seat);
  const retry = (): void => void (seat.isInMatch || seat.isKept() || start());
  const undo = (): void => seat.undo();
  /** Pauses a game that can, and otherwise asks what to do with it. */
  const interrupt = (): void => {
    seat.pause();
    if (seat.activity === 'playing' && !menus.hasControls) menus.open(seatMenus.paused);
  };
  /** For those with no buttons in hand. A match has its captions under the first row. */
  const sideButtons: MenuSource = () => {
    const mode = seat.local?.game.mode;
    const pause = button('pause', t('action.pause'), interrupt, { icon: 'pause' });
    const flip = button('flip', t('action.flip'), () => seat.tap('flip'), { icon: 'flip' });
    return {
      place: 'aside',
      width: mode?.flip ? 440 : 240,
      rows: [
        mode?.flip ? [pause, flip] : [pause],
        Boolean(mode?.undo) && [button('undo', t('action.undo'), undo, { icon: 'undo' })],
      ],
    };
  };

  const activities: Record<SeatActivity, Activity> = {
    arriving: {
      name: 'arriving',
      context: 'menu',
      commands: { start, confirm: start, back: () => seat.stand() },
    },
    choosing: { name: 'choosing', context: 'menu', ...seated, menu: seatMenus.choosing, commands: { start } },
    playing: {
      name: 'playing',
      context: 'playing',
      ...seated,
      commands: { menu: interrupt, pause: interrupt, retry, undo },
      underMenu: { pause: resume },
      get menu() {
        return teaching.lacksPause ? sideButtons : null;
      },
    },
    paused: {
      name: 'paused',
      context: 'menu',
      ...seated,
      menu: seatMenus.paused,
      commands: { pause: resume, retry, undo },
    },
    ending: { name: 'ending', context: 'playing', ...seated, commands: { start: retry, retry, undo } },
    results: {
      name: 'results',
      context: 'menu',
      ...seated,
      menu: seatMenus.results,
      commands: { start, retry, undo },
    },
  };
  return () => {
    const name = seat.activity;
    return name && activities[name];
  };
}
