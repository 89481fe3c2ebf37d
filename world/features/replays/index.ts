import type { Cabinets } from '../../cabinet/cabinets.ts';
import type { Activity } from '../../director/activity.ts';
import type { Director } from '../../director/director.ts';
import type { Controls } from '../../input/controls.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { ADDRESS, remember } from '../../page/address.ts';
import { onFileDropped } from '../../page/files.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import { t } from '../../text/translate.ts';
import { button } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Prompter } from '../../ui/prompter.ts';
import type { TabTitle } from '../../ui/tab-title.ts';
import { copyButtons, type Boards } from '../boards/index.ts';
import type { Play } from '../play/index.ts';
import type { Versus } from '../versus/index.ts';
import { LastSet } from './last-set.ts';
import { ownReplayRow, replayMenu } from './replay-menu.ts';
import type { Happenings } from './replay-viewer.ts';
import { Replays } from './replays.ts';

export type { Replays };
export { recordingOf, type Recording } from './recording.ts';

interface Parts {
  readonly connection: Pick<Connection, 'events'>;
  readonly roster: Pick<Roster, 'me' | 'boards' | 'sets' | 'nameOf'>;
  readonly controls: Pick<Controls, 'device'>;
  readonly eachFrame: FrameEvents;
  readonly director: Director;
  readonly menus: Pick<Menus, 'main' | 'open' | 'page'>;
  readonly cabinets: Pick<Cabinets, 'attack'>;
  readonly prompter: Prompter;
  readonly messages: Messages;
  readonly title: TabTitle;
}

/** Watching a game or a match again: from the results, the scores, a link or a file. */
export function addReplays(parts: Parts, boards: Boards, play: Play, versus: Versus): Replays {
  const { connection, roster, controls, eachFrame, director, menus, prompter, messages, title, cabinets } =
    parts;
  const { seat } = play;
  const happenings: Happenings = {
    game: (cabinet, event) => boards.play(cabinet, event, false),
    attack: (from, to, lines) => cabinets.attack(from, to, lines, performance.now()),
  };
  const replays = new Replays(seat, roster, happenings, messages);
  eachFrame.on('step', (now) => replays.viewer?.update(now));
  boards.cover((cabinet) => replays.viewer?.displayAt(cabinet) ?? null);
  title.subject = () => replays.title;
  replays.events.on('change', (viewer) => {
    remember('replay', viewer?.recording.id ?? null);
    title.update();
    if (viewer) director.clearView();
  });

  const { close } = replays;
  const togglePlay = (): void => replays.viewer?.togglePause();
  const playOn = (): void => {
    const { viewer } = replays;
    if (viewer) play.practise(viewer.setup, viewer.display.choice.rules);
  };
  const activity: Activity = {
    name: 'replay',
    context: 'watching',
    cabinet: () => replays.viewer?.cabinet ?? null,
    isSeated: () => replays.viewer?.cabinet === seat.cabinet,
    commands: {
      menu: () => director.leaveOrOpenMenu(close),
      interact: togglePlay,
      togglePlay,
      nextGame: () => replays.viewer?.skip(1),
      previousGame: () => replays.viewer?.skip(-1),
      nextPiece: () => replays.viewer?.step(1),
      previousPiece: () => replays.viewer?.step(-1),
      playOn,
    },
    menu() {
      const { viewer } = replays;
      if (!viewer) return { place: 'aside', rows: [] };
      const copy = copyButtons({ prompter, messages }, () => viewer.display);
      const deeds = [
        button('playOn', t('replay.playOn'), playOn, { icon: 'blocks' }),
        ...replays.deeds.flatMap((deedFor) => deedFor(viewer) || []),
      ];
      return { ...replayMenu(viewer, { prompter, menus, close, deeds, copy }), header: director.shortcuts };
    },
  };
  director.add(() => (replays.viewer && seat.activity !== 'playing' ? activity : null));
  director.events.on('enter', () => seat.activity === 'playing' && close());
  play.events.on('playNow', close);
  connection.events.on('leaving', close);

  play.resultRows.buttons.push(({ replayId }) =>
    ownReplayRow(replays, seat.local, replayId, {
      name: roster.nameOf(roster.me?.netId ?? 0),
      device: controls.device,
    }),
  );
  const lastSet = new LastSet(connection, replays, roster, prompter, messages);
  versus.replayRow = (set) => lastSet.rowFor(set);
  menus.main.add('games', () => lastSet.buttons());
  if (ADDRESS.gamesAlone) return replays;
  onFileDropped((file) => void replays.openFile(file));
  // The hall's state says which cabinet is free for it.
  const stopWaiting = connection.events.on('state', () => {
    stopWaiting();
    // Coming back to a game that was held would call off a replay that is already on its way.
    director.update();
    if (ADDRESS.replay !== null) void replays.openStored(ADDRESS.replay);
  });
  return replays;
}
