import type { MatchReplay } from '../../../engine/match-replay.ts';
import type { Replay } from '../../../engine/replay.ts';
import { linkTo } from '../../page/address.ts';
import { download } from '../../page/files.ts';
import { t } from '../../text/translate.ts';
import { button, picker, type Button, type Menu, type Row } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Prompter } from '../../ui/prompter.ts';
import { figuresMenu } from './figures-menu.ts';
import { fileNameOf } from './recording.ts';
import type { ReplayViewer } from './replay-viewer.ts';
import type { Player, Replays } from './replays.ts';
import { timelineRows } from './timeline-rows.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 10];

function downloadButton(replayNow: () => Replay | MatchReplay, id: string | null): Button {
  return button(
    'download',
    t('replay.download'),
    () => {
      const replay = replayNow();
      download(fileNameOf(replay, id), replay);
    },
    { icon: 'download' },
  );
}

/** Which round of a match is shown, and whose board is in front. */
function matchRow(viewer: ReplayViewer): Row {
  const { replay, rounds, players } = viewer.recording;
  if (!('rounds' in replay)) return [];
  const nameOfRound = (round: number): string => `${t('replay.round')} ${round + 1} / ${rounds.length}`;
  const [front] = viewer.players;
  const inOrder = viewer.players.sort((a, b) => a - b);
  return [
    picker('round', t('replay.round'), [...rounds.keys()], viewer.round, nameOfRound, (round) =>
      viewer.showRound(round),
    ),
    picker(
      'board',
      t('replay.board'),
      inOrder,
      front,
      (one) => players[one].name,
      (one) => viewer.bringToFront(one),
    ),
  ].map((dial) => ({ ...dial, isBare: true }));
}

interface Ways {
  readonly prompter: Pick<Prompter, 'copy'>;
  readonly menus: Pick<Menus, 'open' | 'page'>;
  readonly close: () => void;
  /** Playing on from here, and what other features offer. */
  readonly deeds: Row;
  readonly copy: Row;
}

export function replayMenu(viewer: ReplayViewer, { prompter, menus, close, deeds, copy }: Ways): Menu {
  const { id, replay } = viewer.recording;
  const playing = !viewer.paused && !viewer.isAtEnd;
  const setSpeed = (speed: number): void => void (viewer.speed = speed);
  const copyLink = (): void => void prompter.copy(linkTo('replay', id ?? ''));
  return {
    place: 'aside',
    rows: [
      ...timelineRows(viewer),
      [
        button('back', t('menu.back'), close, { icon: 'leave', shape: 'mark', weight: 0.01 }),
        button('pause', t(playing ? 'action.pause' : 'replay.play'), () => viewer.togglePause(), {
          look: 'primary',
          icon: playing ? 'pause' : 'play',
          shape: 'mark',
          weight: 0.4,
        }),
        {
          ...picker('speed', t('replay.speed'), SPEEDS, viewer.speed, (speed) => `${speed}×`, setSpeed),
          isBare: true,
        },
      ],
      matchRow(viewer),
      deeds,
      [
        button('link', t('replay.link'), copyLink, { look: id ? null : 'disabled', icon: 'link' }),
        downloadButton(() => replay, id),
        button('figures', t('replay.figures'), () => menus.open(figuresMenu(menus, viewer.replay)), {
          icon: 'gauge',
          isLink: true,
        }),
      ],
      copy,
    ],
  };
}

/** For the results. The page has its own record of any game that it played, whether or not the server has stored it. */
export function ownReplayRow(
  replays: Pick<Replays, 'openStored' | 'openLocal' | 'resultDeeds'>,
  local: { replay(): Replay } | null,
  id: string | null,
  player: Player,
): Row {
  const watch = (): void =>
    void (id ? replays.openStored(id, player) : replays.openLocal(local!.replay(), player));
  return [
    ...(id || local ? [button('replay', t('results.replay'), watch, { icon: 'eye' })] : []),
    ...replays.resultDeeds.flatMap((deedOf) => deedOf() || []),
    ...(local ? [downloadButton(() => local.replay(), id)] : []),
  ];
}
