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
import type { Button } from '../../ui/menu.ts';
import { LONG_NOTICE, type Messages } from '../../ui/messages.ts';
import type { OwnSeat } from '../play/index.ts';
import { recordingOf, titleOf, type Recording } from './recording.ts';
import { ReplayViewer, type Happenings } from './replay-viewer.ts';

const MIDDLE_FIRST = [3, 4, 2, 5, 1, 6, 0, 7];

export type Player = Recording['players'][number];

type Spot = Readonly<Record<'round' | 'player' | 'time', number>>;

/** Opens replays, from the server or a file, and finds each a cabinet. */
export class Replays {
  readonly events = createNanoEvents<{ change(viewer: ReplayViewer | null): void }>();
  viewer: ReplayViewer | null = null;
  /** What other features offer to do with a replay: the one that is shown, or that of a game or a set just played. */
  readonly deeds: ((viewer: ReplayViewer) => Button | false)[] = [];
  readonly resultDeeds: (() => Button | false)[] = [];
  readonly setDeeds: ((id: string, player: number) => Button)[] = [];
  /** Rises with each request, so that a slow download does not replace what was asked for after it. */
  private request = 0;

  constructor(
    private readonly seat: Pick<OwnSeat, 'activity' | 'cabinet'>,
    private readonly roster: Pick<Roster, 'boards' | 'me'>,
    private readonly happenings: Happenings,
    private readonly messages: Pick<Messages, 'notify'>,
  ) {}

  /** For the tab. */
  get title(): string {
    return this.viewer ? titleOf(this.viewer.recording) : '';
  }

  openStored(id: string, known?: Player): Promise<void> {
    return this.open(async () => {
      if (!id) throw new Explained(t('refused.notFound'));
      const [replay, player] = await Promise.all([fetchReplay(id), known ?? fetchReplayPlayer(id)]).catch(
        (error: unknown) => Promise.reject(error instanceof Fault ? error : new Explained(whyNot(error))),
      );
      return recordingOf(replay, id, player && { ...player, name: translatedName(player) });
    });
  }

  openFile(file: File): Promise<void> {
    return this.open(async () => {
      checkReplaySize(file.size);
      return recordingOf(readReplayFile(new Uint8Array(await file.arrayBuffer())), null);
    });
  }

  /** A game that the server has not stored. */
  openLocal(replay: Replay, player: Player): Promise<void> {
    return this.open(async () => recordingOf(replay, null, player));
  }

  /** Paused at one moment of one board. */
  async openAt(recording: Recording, { round, player, time }: Spot): Promise<void> {
    await this.open(async () => recording);
    if (this.viewer?.recording !== recording) return;
    this.viewer.showRound(round);
    this.viewer.bringToFront(player);
    this.viewer.pauseAt(time);
  }

  /** Whose board the person will want in front: their own, by its name, or else -1. */
  private ownIn({ players }: Recording): number {
    const { me } = this.roster;
    return players.findIndex(({ name }) => me && name === translatedName(me));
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
    const { seat, roster, messages } = this;
    const request = ++this.request;
    try {
      const recording = await load();
      if (request !== this.request) return;
      if (seat.activity === 'playing') return messages.notify(t('replay.notInPlay'));
      const rankOf = (cabinet: number): number =>
        cabinet === seat.cabinet ? 0 : roster.boards[cabinet] ? 2 : 1;
      const cabinets = [...MIDDLE_FIRST].sort((a, b) => rankOf(a) - rankOf(b));
      const viewer = new ReplayViewer(recording, cabinets, this.happenings);
      viewer.bringToFront(this.ownIn(recording));
      this.show(viewer);
    } catch (error) {
      messages.notify(t('replay.failed', { cause: explain(error) }), 'replay', LONG_NOTICE);
    }
  }
}
