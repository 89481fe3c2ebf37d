import type { Cheer } from '../../../server/protocol/entities.ts';
import type { CheerKind } from '../../../server/protocol/vocabulary.ts';
import type { Sound } from '../../audio/sound.ts';
import type { Cheers } from '../../avatar/cheers.ts';
import { CABINET_LAYOUTS } from '../../floor-plan/layout.ts';
import type { Point } from '../../geometry/space.ts';
import type { Programme } from '../../net/entities/programme.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Spawner } from '../../net/entities/spawner.ts';

/** Throws each cheer from its owner's head. */
export function showCheers(
  spawner: Pick<Spawner, 'registerHandlers'>,
  roster: Pick<Roster, 'players' | 'isBlocked' | 'me'>,
  cheers: Pick<Cheers, 'throw'>,
  sound: Pick<Sound, 'cue'>,
  programme: Pick<Programme, 'stage'>,
  headOf: (player: number) => Point | undefined,
): void {
  spawner.registerHandlers('cheer', {
    spawn({ owner, cabinet, kind, atStage }: Cheer) {
      const thrower = roster.players.get(owner);
      if (thrower && roster.isBlocked(thrower)) return null;
      const head = headOf(owner);
      const from = head ? { ...head } : { ...CABINET_LAYOUTS[cabinet].playerSpot, y: 1.5 };
      const side = atStage ? (programme.stage?.right === cabinet ? 1 : 0) : undefined;
      sound.cue('cheer', atStage ? null : cabinet);
      return cheers.throw(kind as CheerKind, from, cabinet, performance.now(), side, thrower === roster.me);
    },
    unspawn: (giveBack) => giveBack?.(),
  });
}
