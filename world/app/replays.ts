import type { GameEvent } from '../../engine/game-event.ts';
import { checkReplaySize, readReplayFile } from '../../engine/replay-file.ts';
import { fetchReplay } from '../net/api.ts';
import { ReplayViewer, type Recording } from '../play/replay-viewer.ts';
import { t } from '../text/translate.ts';
import type { Visit } from './visit.ts';

const SKIP = 10_000;
const MIDDLE_FIRST = [3, 4, 2, 5, 1, 6, 0, 7];

/** Opens replays, from the server or a file, and finds each a cabinet. */
export class Replays {
  viewer: ReplayViewer | null = null;

  constructor(
    private readonly visitOf: () => Visit,
    private readonly onEvent: (cabinet: number, event: GameEvent) => void,
  ) {}

  /** A link names no player, unless the game is in a table. */
  openStored(id: string, player?: Recording['player']): Promise<void> {
    return this.open(async () => {
      const replay = await fetchReplay(id);
      const table = this.visitOf().scoreboard.tables[replay.mode];
      const row = table && [...table.allTime, ...table.today].find(({ replayId }) => replayId === id);
      return { id, replay, player: player ?? row ?? this.nobody() };
    });
  }

  openFile(file: File): Promise<void> {
    return this.open(async () => {
      checkReplaySize(file.size);
      return {
        id: null,
        replay: readReplayFile(new Uint8Array(await file.arrayBuffer())),
        player: this.nobody(),
      };
    });
  }

  skip(direction: -1 | 1): void {
    this.viewer?.seek(this.viewer.time + direction * SKIP);
  }

  close(): void {
    this.viewer = null;
  }

  private nobody(): Recording['player'] {
    return { name: t('replay.title'), device: 'keyboard' };
  }

  private async open(load: () => Promise<Recording>): Promise<void> {
    const { seat, roster, director, messages } = this.visitOf();
    try {
      const recording = await load();
      if (director.stage === 'playing') return messages.notify(t('replay.notInPlay'));
      const free = MIDDLE_FIRST.find((cabinet) => !roster.boards[cabinet]);
      const cabinet = seat.cabinet ?? free ?? MIDDLE_FIRST[0];
      this.viewer = new ReplayViewer(recording, cabinet, (event) => this.onEvent(cabinet, event));
      director.clearView();
    } catch (error) {
      messages.notify(t('replay.failed', { cause: (error as Error).message }), 'replay', 15_000);
    }
  }
}
