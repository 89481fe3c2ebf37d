import { MODES } from '../../../engine/modes.ts';
import type { HallAudio } from '../../audio/hall-audio.ts';
import type { TuneName } from '../../audio/music/library.ts';
import { AT_REST, isSame, type Dynamics } from '../../audio/music/dynamics.ts';
import { dangerOf } from '../../cabinet/danger.ts';
import type { CabinetDisplay } from '../../cabinet/display.ts';
import type { RealmName } from '../../storage/settings.ts';

type Audio = Pick<HallAudio, 'setMusic' | 'setDynamics' | 'restartMusic'>;

/** A layer comes in at each of these many lines in a place, as well as at each level gained there. */
const LINES_FOR_LAYERS = [4, 12, 24, 40];
/** A game that arrives at each of these levels or above starts with another layer. */
const LEVELS_FOR_LAYERS = [3, 11];
/** A game without end would tire at its height. Every so many lines it falls back, and builds again. */
const BREATH = { every: 80, backTo: 4 };

const LOST: Dynamics = { ...AT_REST, state: 'lost' };
const PAUSED: Dynamics = { ...AT_REST, state: 'paused' };

function reached(marks: readonly number[], value: number): number {
  let count = 0;
  while (count < marks.length && value >= marks[count]) count++;
  return count;
}

const isStarting = ({ phase, snapshot }: CabinetDisplay): boolean =>
  snapshot.pieces === 0 && phase !== 'choosing';
const isOver = ({ phase }: CabinetDisplay): boolean => phase === 'lost' || phase === 'finished';
const isVm = ({ choice }: CabinetDisplay): boolean => choice.vm && MODES[choice.mode].levelsByLines;

/** It has begun and not ended. A game that is picked up again has a countdown in its middle. */
const isUnderWay = ({ phase, snapshot }: CabinetDisplay): boolean =>
  phase === 'playing' || phase === 'paused' || (phase === 'countdown' && snapshot.pieces > 0);

/** Tells the music how the game that is played or watched stands. */
export class Conductor {
  private tune: TuneName = 'hall';
  private game: CabinetDisplay | null = null;
  private dynamics = AT_REST;
  /** How far the game had come when its present tune began. */
  private readonly arrival = { lines: 0, level: 1 };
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
    const wasTune = this.tune;
    const isRetry = this.hasPlayed && game !== null && isStarting(game);
    if (game !== this.game || tune !== wasTune) this.follow(game, tune);
    // First, so that a tune does not begin with the layers of the one before.
    audio.setDynamics(this.dynamics);
    audio.setMusic(tune, vm ? 'vm' : this.hasEverPlayed && !(game && isOver(game)) ? nextRealm : null);
    if (isRetry && tune === wasTune) audio.restartMusic();
  }

  private follow(game: CabinetDisplay | null, tune: TuneName): void {
    if (!game || isStarting(game)) this.hasPlayed = false;
    if (game) {
      const { arrival } = this;
      const { lines, level, pieces } = game.snapshot;
      if (pieces > 0) this.hasPlayed = this.hasEverPlayed = true;
      if (tune !== this.tune || pieces === 0 || lines < arrival.lines) {
        arrival.lines = lines;
        arrival.level = level;
      }
    }
    const dynamics = game ? this.dynamicsOf(game) : AT_REST;
    if (!isSame(dynamics, this.dynamics)) this.dynamics = dynamics;
    this.game = game;
    this.tune = tune;
  }

  private dynamicsOf(game: CabinetDisplay): Dynamics {
    const { phase, snapshot, source } = game;
    if (phase === 'lost') return LOST;
    if (!isUnderWay(game)) return AT_REST;
    // Somebody else's pause is no reason to muffle a watcher's music.
    if (phase !== 'playing') return source === 'live' ? AT_REST : PAUSED;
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
