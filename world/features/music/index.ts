import type { Sound } from '../../audio/sound.ts';
import type { Director } from '../../director/director.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { RealmName } from '../../storage/settings.ts';
import type { Boards } from '../boards/index.ts';
import { Conductor } from './conductor.ts';

interface Parts {
  readonly eachFrame: FrameEvents;
  readonly director: Pick<Director, 'cabinet'>;
  readonly sound: Pick<Sound, 'audio'>;
}

export interface Music {
  /** Where the person's game is, whose tune they play; null in the hall. */
  realm: () => RealmName | null;
  /** Where it will be next, so that its tune is ready by then. */
  nextRealm: () => RealmName | null;
}

/** Music that follows the game. */
export function addMusic({ eachFrame, director, sound }: Parts, boards: Pick<Boards, 'shownAt'>): Music {
  const music: Music = { realm: () => null, nextRealm: () => null };
  const conductor = new Conductor();
  eachFrame.on('show', () => {
    const { cabinet } = director;
    const game = cabinet === null ? null : boards.shownAt(cabinet);
    if (sound.audio) conductor.conduct(sound.audio, game, music.realm(), music.nextRealm());
  });
  return music;
}
