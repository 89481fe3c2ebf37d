import type { GameEvent } from '../../../engine/game-event.ts';
import { CABINETS } from '../../../server/protocol/limits.ts';
import type { Sound } from '../../audio/sound.ts';
import type { Cabinets } from '../../cabinet/cabinets.ts';
import { countOf, type CabinetDisplay } from '../../cabinet/display.ts';
import type { Interior } from '../../hall/interior.ts';
import type { Boards } from './boards.ts';

/** Makes pictures and sounds of the games. */
export class Spectacle {
  /** What each cabinet last sounded for: its phase, or the second of its countdown. */
  private readonly beats = Array<string | number | null>(CABINETS).fill(null);

  constructor(
    private readonly cabinets: Pick<Cabinets, 'play' | 'show'>,
    private readonly interior: Pick<Interior, 'celebrate'>,
    private readonly sound: Pick<Sound, 'audio' | 'cue'>,
  ) {}

  play(cabinet: number, event: GameEvent, forAll: boolean): void {
    const now = performance.now();
    this.cabinets.play(cabinet, event, now);
    this.sound.audio?.game(cabinet, event);
    if (event.kind !== 'clear' || !forAll) return;
    if (event.clear.spin === 'full') this.interior.celebrate(cabinet, 'tSpin', now);
    else if (event.clear.lines === 4) this.interior.celebrate(cabinet, 'tetris', now);
  }

  show(boards: Pick<Boards, 'shownAt'>): void {
    for (let cabinet = 0; cabinet < CABINETS; cabinet++) {
      const display = boards.shownAt(cabinet);
      this.cabinets.show(cabinet, display);
      this.soundBeat(cabinet, display);
    }
  }

  private soundBeat(cabinet: number, display: CabinetDisplay | null): void {
    const beat =
      display?.phase === 'countdown' ? countOf(display, display.clock()) : (display?.phase ?? null);
    const last = this.beats[cabinet];
    this.beats[cabinet] = beat;
    if (beat === last || last === null) return;
    if (beat === 'playing') this.sound.cue('start', cabinet);
    else if (beat === 'paused') this.sound.cue('pause', cabinet);
    else if (typeof beat === 'number') this.sound.cue('countdown', cabinet);
  }
}
