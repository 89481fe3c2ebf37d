import { MODES } from '../../../engine/modes.ts';
import type { HallAudio } from '../../audio/hall-audio.ts';
import type { TuneName } from '../../audio/music/library.ts';
import { AT_REST, type Mood } from '../../audio/music/mood.ts';
import { dangerOf } from '../../cabinet/danger.ts';
import type { CabinetDisplay } from '../../cabinet/display.ts';
import type { RealmName } from '../../storage/settings.ts';

type Audio = Pick<HallAudio, 'setMusic' | 'setMood' | 'restartMusic'>;

/** A layer comes in at each of these many lines in a place, as well as at each level gained there. */
const LINES_FOR_LAYERS = [4, 12, 24, 40];
/** A game that arrives at each of these levels or above starts with another layer. */
const LEVELS_FOR_LAYERS = [3, 11];
/** A game without end would tire at its height. Every so many lines it falls back, and builds again. */
const BREATH = { every: 80, backTo: 4 };

const reached = (marks: readonly number[], value: number): number =>
  marks.filter((mark) => value >= mark).length;
const isVm = ({ choice }: CabinetDisplay): boolean => choice.vm && MODES[choice.mode].levelsByLines;

/** It has begun and not ended. A game that is picked up again has a countdown in its middle. */
const isUnderWay = ({ phase, snapshot }: CabinetDisplay): boolean =>
  phase === 'playing' || phase === 'paused' || (phase === 'countdown' && snapshot.pieces > 0);

/** Tells the music how the game that is played or watched stands. */
export class Conductor {
  private tune: TuneName = 'hall';
  private game: CabinetDisplay | null = null;
  private mood = AT_REST;
  /** How far the game had come when its present tune began. */
  private arrival = { lines: 0, level: 1 };
  /** A piece has fallen in this game; and in any, before which no place's tune is fetched ahead. */
  private hasPlayed = false;
  private hasEverPlayed = false;

  /** For each frame. */
  conduct(
    audio: Audio,
    game: CabinetDisplay | null,
    realm: RealmName | null,
    nextRealm: RealmName | null,
  ): void {
    const vm = game !== null && isVm(game);
    const tune = vm ? (isUnderWay(game) ? 'vm' : 'hall') : (realm ?? 'hall');
    if (game?.snapshot.pieces) this.hasEverPlayed = true;
    audio.setMusic(tune, vm ? 'vm' : this.hasEverPlayed ? nextRealm : null);
    if (game !== this.game || tune !== this.tune) {
      if (game) this.follow(audio, game, tune);
      else this.hasPlayed = false;
      this.mood = game ? this.moodOf(game) : AT_REST;
      [this.game, this.tune] = [game, tune];
    }
    audio.setMood(this.mood);
  }

  private follow(audio: Audio, game: CabinetDisplay, tune: TuneName): void {
    const { lines, level, pieces } = game.snapshot;
    if (tune !== this.tune || pieces === 0 || lines < this.arrival.lines) this.arrival = { lines, level };
    if (pieces > 0) this.hasPlayed = true;
    else if (this.hasPlayed && game.phase !== 'choosing') {
      this.hasPlayed = false;
      if (tune === this.tune) audio.restartMusic();
    }
  }

  private moodOf(game: CabinetDisplay): Mood {
    const { phase, snapshot, source } = game;
    if (phase === 'lost') return { ...AT_REST, state: 'lost' };
    if (!isUnderWay(game)) return AT_REST;
    // Somebody else's pause is no reason to muffle a watcher's music.
    if (phase !== 'playing') return source === 'live' ? AT_REST : { ...AT_REST, state: 'paused' };
    const { ren, backToBacks } = snapshot;
    return { state: 'playing', build: this.buildOf(game), ren, backToBacks, danger: dangerOf(game) };
  }

  private buildOf({ choice, snapshot: { lines, level } }: CabinetDisplay): number {
    const { every, backTo } = BREATH;
    if (MODES[choice.mode].endless)
      return reached(LINES_FOR_LAYERS, lines < every ? lines : backTo + (lines % every));
    const { arrival } = this;
    // The first levels are over in moments. Later ones are long, and lines leave the rest of the layers to them.
    const byLines = Math.min(
      reached(LINES_FOR_LAYERS, lines - arrival.lines),
      Math.max(1, 5 - arrival.level),
    );
    return reached(LEVELS_FOR_LAYERS, arrival.level) + level - arrival.level + byLines;
  }
}
