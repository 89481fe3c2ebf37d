import type { GameEvent } from '../../../engine/game-event.ts';
import { Playback } from '../../../engine/playback.ts';
import { figuresOf, type Figures } from '../../../engine/record.ts';
import type { Replay } from '../../../engine/replay.ts';
import type { CabinetDisplay } from '../../cabinet/display.ts';
import { formatNumber, formatSpan, withSign } from '../../text/format.ts';
import type { LocalGame } from '../play/index.ts';
import { noteProgress, progressIn, timeLead, type Progress } from './lead.ts';

export interface Ghost {
  readonly replay: Replay;
  readonly player: CabinetDisplay['player'];
  /** At its end. */
  readonly figures: Figures;
  readonly progress: Progress;
}

export function ghostOf(replay: Replay, player: Ghost['player']): Ghost {
  const whole = new Playback(replay);
  whole.seek(replay.end);
  return { replay, player, figures: figuresOf(whole.game), progress: progressIn(replay) };
}

/** One game against one ghost, which is always at the game's own time. */
export class Race {
  display: CabinetDisplay | null = null;
  private readonly playback: Playback;
  private readonly own: Progress;
  private readonly seen = { ghost: -1, lead: NaN };

  constructor(
    readonly local: LocalGame,
    readonly ghost: Ghost,
  ) {
    this.playback = new Playback(ghost.replay);
    // After a reload the game has a past.
    this.own = progressIn(local.replay());
  }

  /** In milliseconds or in points, whichever ranks the mode. */
  private get lead(): number {
    const { game } = this.local;
    if (!game.mode.goal) return game.tally.score - this.playback.game.tally.score;
    const lead = timeLead(this.own, this.ghost.progress, game.time);
    return this.local.outcome ? lead : Math.round(lead / 100) * 100;
  }

  hear({ kind }: GameEvent): void {
    if (kind === 'clear') noteProgress(this.own, this.local.game);
  }

  /** Each frame. */
  update(): void {
    const { local, playback, seen, ghost } = this;
    playback.seek(local.game.time);
    const { lead } = this;
    const { game } = playback;
    const isSamePicture = game.revision === seen.ghost;
    if (isSamePicture && lead === seen.lead) return;
    [seen.ghost, seen.lead] = [game.revision, lead];
    const { startLevel = 1 } = game.options;
    this.display = {
      ...{
        player: ghost.player,
        source: 'replay',
        phase: game.status,
        versus: null,
        unranked: null,
        away: false,
      },
      choice: { mode: game.options.mode, rules: 'classic', startLevel, vm: false },
      snapshot: isSamePicture ? this.display!.snapshot : game.snapshot(),
      clock: () => game.time,
      lead: this.wordsFor(lead),
    };
  }

  /** Against the ghost's whole game. Null for a race that was not run to its end. */
  get margin(): { readonly lead: number; readonly words: string } | null {
    const { game, outcome } = this.local;
    if (game.mode.goal && outcome !== 'finished') return null;
    const { time, score } = this.ghost.figures;
    const lead = game.mode.goal ? time - game.time : game.tally.score - score;
    return { lead, words: game.mode.goal ? formatSpan(Math.abs(lead)) : formatNumber(Math.abs(lead)) };
  }

  private wordsFor(lead: number): string {
    const size = Math.abs(lead);
    return withSign(lead, this.local.game.mode.goal ? (size / 1000).toFixed(1) : formatNumber(size));
  }
}
