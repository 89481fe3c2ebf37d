import { setupFrom } from '../../../engine/setup-from.ts';
import type { Player } from '../../../server/protocol/entities.ts';
import type { CheerKind } from '../../../server/protocol/vocabulary.ts';
import type { Sound } from '../../audio/sound.ts';
import type { Cheers } from '../../avatar/cheers.ts';
import type { Body } from '../../body/body.ts';
import { isHiddenByPause, type CabinetDisplay } from '../../cabinet/display.ts';
import type { Activity } from '../../director/activity.ts';
import type { Director } from '../../director/director.ts';
import { isGame } from '../../floor-plan/targets.ts';
import type { Controls } from '../../input/controls.ts';
import type { Connection } from '../../net/connection.ts';
import type { Programme } from '../../net/entities/programme.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Spawner } from '../../net/entities/spawner.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import { t } from '../../text/translate.ts';
import { isSmallWindow } from '../../ui/flat/room.ts';
import type { Hints } from '../../ui/hints.ts';
import { button, type Button } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Prompter } from '../../ui/prompter.ts';
import { copyButtons, type Boards } from '../boards/index.ts';
import type { Company } from '../company/index.ts';
import type { Play } from '../play/index.ts';
import { showCheers } from './cheers.ts';
import { Spectator } from './spectator.ts';
import { watchButton } from './watch-button.ts';
import { watchMenu } from './watch-menu.ts';

interface Parts {
  readonly connection: Pick<Connection, 'events' | 'send' | 'poses'>;
  readonly spawner: Spawner;
  readonly roster: Roster;
  readonly programme: Pick<Programme, 'stage'>;
  readonly controls: Pick<Controls, 'device' | 'family'>;
  readonly body: Pick<Body, 'pose' | 'aimed'>;
  readonly eachFrame: FrameEvents;
  readonly director: Director;
  readonly menus: Pick<Menus, 'main' | 'closeAll'>;
  readonly prompter: Prompter;
  readonly messages: Messages;
  readonly hints: Pick<Hints, 'add'>;
  readonly cheers: Cheers;
  readonly sound: Sound;
}

export type Watch = Pick<Spectator, 'cabinet' | 'stop' | 'cover' | 'offers'> & {
  offerFor(player: Player): Button;
};

/** A paused ranked board is hidden from everybody, and a lost one leaves no move. */
const canPlayOn = (display: CabinetDisplay | null): display is CabinetDisplay =>
  display !== null && display.phase !== 'choosing' && display.phase !== 'lost' && !isHiddenByPause(display);

/** Watching a game close up, and cheering it. */
export function addWatch(parts: Parts, boards: Boards, play: Play, company: Company): Watch {
  const { seat } = play;
  const { connection, spawner, roster, controls, body, eachFrame } = parts;
  const { director, menus, prompter, messages, hints, cheers, sound } = parts;
  const spectator = new Spectator(boards);
  eachFrame.on('step', (now) => spectator.update(now));
  director.events.on('enter', () => seat.cabinet !== null && spectator.stop());
  connection.events.on('leaving', () => spectator.stop());

  const cheer = (kind: CheerKind): void => {
    const { aimed } = body;
    const atStage = spectator.cabinet === null && aimed?.kind === 'stage';
    const cabinet = spectator.cabinet ?? (aimed && (atStage || isGame(aimed)) ? aimed.cabinet : null);
    if (cabinet !== null && roster.boards[cabinet]) connection.send('cheer', { cabinet, kind, atStage });
    else messages.notify(t('cheer.noTarget'));
  };
  showCheers(
    spawner,
    roster,
    cheers,
    sound,
    parts.programme,
    (player) => (player === roster.me?.netId ? body.pose() : connection.poses.of(player))?.head.position,
  );
  director.commands.cheer = () => director.activity.roams && cheer('heart');
  director.commands.followLeader = () =>
    director.activity.roams && spectator.followLeader(!spectator.following);

  const playOn = (): void => {
    const display = boards.syncedAt(spectator.cabinet ?? 0);
    if (canPlayOn(display)) play.practise(setupFrom(display.snapshot), display.choice.rules);
  };
  const watching: Activity = {
    name: 'watching',
    context: 'watching',
    roams: true,
    cabinet: () => spectator.cabinet,
    commands: {
      menu: () => director.leaveOrOpenMenu(() => spectator.stop()),
      nextGame: () => spectator.step(1),
      previousGame: () => spectator.step(-1),
      playOn,
    },
    menu() {
      const cabinet = spectator.cabinet ?? 0;
      const copy = copyButtons({ prompter, messages }, () => boards.syncedAt(cabinet));
      const sit = roster.isPersonAt(cabinet) ? null : () => seat.sit(cabinet);
      const mayPlayOn = canPlayOn(boards.syncedAt(cabinet));
      return {
        ...watchMenu(spectator, { cheer, sit, playOn: mayPlayOn ? playOn : null, copy }),
        header: director.shortcuts,
      };
    },
  };
  // Beneath, so that the camera stays on the game while a seat is on its way.
  director.addBeneath(() => (spectator.cabinet === null ? null : (spectator.cover() ?? watching)));
  // A second pick goes on to the cabinet itself, whose bot then gives way.
  director.onPick((target) => {
    const { cabinet } = target;
    const isNew = isGame(target) && roster.boards[cabinet] !== null && cabinet !== spectator.cabinet;
    if (isNew) spectator.watch(cabinet);
    return isNew;
  });
  const watch = (cabinet: number): void => {
    menus.closeAll();
    spectator.watch(cabinet);
  };
  const offerFor = (player: Player): Button => watchButton(player, play, watch);
  company.cards.add('game', (player) => [[offerFor(player)]]);

  const hasKeys = (): boolean => controls.family === 'keyboard' && controls.device === 'keyboard';
  // In a small window it would reach up into the well.
  hints.add(() => (director.activity === watching && hasKeys() && !isSmallWindow() ? 'hint.watching' : null));
  const watchLeader = (): void => {
    menus.closeAll();
    spectator.followLeader(true);
  };
  menus.main.add('games', () => {
    const look = roster.boards.some(Boolean) ? null : 'disabled';
    return seat.cabinet === null && [button('watch', t('main.watch'), watchLeader, { look, icon: 'eye' })];
  });
  return Object.assign(spectator, { offerFor });
}
