import { createNanoEvents } from 'nanoevents';
import { Fault } from '../../../engine/fault.ts';
import { checkReplaySize, readReplayFile } from '../../../engine/replay-file.ts';
import type { Replay } from '../../../engine/replay.ts';
import { fetchReplay, fetchReplayPlayer } from '../../net/api.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { whyNot } from '../../net/refusals.ts';
import { explain, Explained } from '../../text/faults.ts';
import { translatedName } from '../../text/names.ts';
import { t } from '../../text/translate.ts';
import { LONG_NOTICE, type Messages } from '../../ui/messages.ts';
import type { Boards } from '../boards/index.ts';
import type { OwnSeat } from '../play/index.ts';
import { ReplayViewer, type Recording } from './replay-viewer.ts';

const MIDDLE_FIRST = [3, 4, 2, 5, 1, 6, 0, 7];

const nameless = ({ mode }: Replay): Recording['player'] => ({ name: t(`mode.${mode}`), device: 'keyboard' });

/** Opens replays, from the server or a file, and finds each a cabinet. */
export class Replays {
  readonly events = createNanoEvents<{ change(viewer: ReplayViewer | null): void }>();
  viewer: ReplayViewer | null = null;
  /** Rises with each request, so that a slow download does not replace what was asked for after it. */
  private request = 0;

  constructor(
    private readonly seat: Pick<OwnSeat, 'activity' | 'cabinet'>,
    private readonly roster: Pick<Roster, 'boards'>,
    private readonly boards: Pick<Boards, 'play'>,
    private readonly messages: Pick<Messages, 'notify'>,
  ) {}

  /** For the tab. */
  get title(): string {
    if (!this.viewer) return '';
    const { player, replay } = this.viewer.recording;
    return [...new Set([player.name, t(`mode.${replay.mode}`), t('replay.title')])].join(' · ');
  }

  openStored(id: string, known?: Recording['player']): Promise<void> {
    return this.open(async () => {
      if (!id) throw new Explained(t('refused.notFound'));
      const [replay, player] = await Promise.all([fetchReplay(id), known ?? fetchReplayPlayer(id)]).catch(
        (error: unknown) => Promise.reject(error instanceof Fault ? error : new Explained(whyNot(error))),
      );
      return { id, replay, player: player ? { ...player, name: translatedName(player) } : nameless(replay) };
    });
  }

  openFile(file: File): Promise<void> {
    return this.open(async () => {
      checkReplaySize(file.size);
      const replay = readReplayFile(new Uint8Array(await file.arrayBuffer()));
      if ('rounds' in replay) throw new Explained(t('refused.notFound'));
      return { id: null, replay, player: nameless(replay) };
    });
  }

  /** A game that the server has not stored. */
  openLocal(replay: Replay, player: Recording['player']): Promise<void> {
    return this.open(async () => ({ id: null, replay, player }));
  }

  readonly close = (): void => {
    this.request++;
    this.show(null);
  };

  private show(viewer: ReplayViewer | null): void {
    this.viewer = viewer;
    this.events.emit('change', viewer);
  }

  private async open(load: () => Promise<Recording>): Promise<void> {
    const { seat, roster, boards, messages } = this;
    const request = ++this.request;
    try {
      const recording = await load();
      if (request !== this.request) return;
      if (seat.activity === 'playing') return messages.notify(t('replay.notInPlay'));
      const free = MIDDLE_FIRST.find((cabinet) => !roster.boards[cabinet]);
      const cabinet = seat.cabinet ?? free ?? MIDDLE_FIRST[0];
      this.show(new ReplayViewer(recording, cabinet, (event) => boards.play(cabinet, event, false)));
    } catch (error) {
      messages.notify(t('replay.failed', { cause: explain(error) }), 'replay', LONG_NOTICE);
    }
  }
}
