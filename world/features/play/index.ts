import type { Sound } from '../../audio/sound.ts';
import type { Appearance } from '../../body/appearance.ts';
import type { Body } from '../../body/body.ts';
import type { Director } from '../../director/director.ts';
import { isGame } from '../../floor-plan/targets.ts';
import type { Action } from '../../input/actions.ts';
import type { Controls } from '../../input/controls.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { onClick } from '../../page/elements.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import type { Hints } from '../../ui/hints.ts';
import { button, type Row } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Prompter } from '../../ui/prompter.ts';
import type { TabTitle } from '../../ui/tab-title.ts';
import type { Vr } from '../../xr/vr.ts';
import { copyButtons, type Boards } from '../boards/index.ts';
import { seatActivities } from './activities.ts';
import { cabinetMenu } from './cabinet-menu.ts';
import { feedGame } from './feed-game.ts';
import { levelRows } from './level-rows.ts';
import { callToSeat, sayWhatHappens } from './notices.ts';
import { OwnSeat } from './own-seat.ts';
import { Pace } from './pace.ts';
import { pauseMenu } from './pause-menu.ts';
import { Play } from './play.ts';
import { practiceRows } from './practice-rows.ts';
import { resultsMenu } from './results-menu.ts';
import { rulesRows } from './rules-rows.ts';
import { Teaching } from './teaching.ts';

export type { OwnSeat, Play };
export { atSeat } from './activities.ts';
export { Attendance, isBetweenGames, type AttendanceParts, type Guide } from './attendance.ts';
export { exerciseActivities, exerciseLoadedBy, type LoadingParts } from './exercises.ts';
export { formFigures, splitRow } from './form-rows.ts';
export type { LocalGame, Tutor } from './local-game.ts';
export { themedBlocks } from './themed-blocks.ts';
export type { Summary } from './own-game.ts';

interface Parts {
  readonly connection: Connection;
  readonly roster: Roster;
  readonly settings: SettingsStore;
  readonly controls: Controls;
  readonly body: Pick<Body, 'setGame'>;
  readonly vr: Pick<Vr, 'isOn' | 'scheme'>;
  readonly appearance: Pick<Appearance, 'events' | 'isAway'>;
  readonly eachFrame: FrameEvents;
  readonly director: Director;
  readonly menus: Menus;
  readonly prompter: Prompter;
  readonly messages: Messages;
  readonly hints: Hints;
  readonly title: TabTitle;
  readonly sound: Sound;
}

function addMenus(parts: Parts, play: Play): void {
  const { connection, settings, controls, director, menus, prompter, messages } = parts;
  const { seat } = play;
  const copy = (): Row => copyButtons({ prompter, messages }, () => seat.display);
  const pace = new Pace();
  play.modeRows.push(
    (choice) => levelRows(choice, seat),
    (choice) => rulesRows(choice, seat),
    (choice) => practiceRows(choice, seat.practice, { menus, prompter, messages }),
  );
  const keyFor = (action: Action): string =>
    controls.device === 'keyboard' ? controls.equipment.keysOf(controls.family, action, 1) : '';
  const seatMenus = {
    choosing: () => cabinetMenu(play, settings.value),
    paused: () => pauseMenu(play, copy(), keyFor),
    results: () =>
      resultsMenu(play, { choice: settings.value.choice, isOnline: connection.online, keyFor, pace }, copy()),
  };
  director.add(seatActivities(play, seatMenus, menus));
}

/** Sitting at a cabinet and playing alone. */
export function addPlay(parts: Parts, boards: Boards): Play {
  const { connection, roster, settings, controls, body, vr, appearance, eachFrame } = parts;
  const { director, menus, messages, hints, title, sound } = parts;
  const seat = new OwnSeat(connection, roster, boards, settings, appearance, () => performance.now());
  const play = new Play(seat, menus, new Teaching(vr, controls, menus, hints), () => director.shortcuts);
  director.events.on('suspend', () => seat.pause());
  seat.events.on('began', () => director.clearView());
  feedGame(play, { controls, body, eachFrame, menus, boards });
  sayWhatHappens(seat, connection, messages, sound);
  callToSeat(seat, title);
  addMenus(parts, play);

  director.onPick((target) => {
    const isFree = isGame(target) && !roster.isPersonAt(target.cabinet);
    if (isFree) seat.sit(target.cabinet);
    return isFree;
  });
  hints.status = () => (roster.me?.queuePlace ? t('queue.place', { place: roster.me.queuePlace }) : '');
  menus.main.add('games', () => {
    if (seat.cabinet !== null) return false;
    if (roster.me?.queuePlace)
      return [button('play', t('main.leaveQueue'), () => seat.stand(), { icon: 'leave' })];
    return [button('play', t('page.playNow'), () => play.playNow(), { look: 'primary', icon: 'play' })];
  });
  onClick('#play-now', () => {
    play.playNow();
    director.update();
  });
  return play;
}
