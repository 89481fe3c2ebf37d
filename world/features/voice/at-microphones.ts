import type { Player } from '../../../server/protocol/entities.ts';
import type { Spawner } from '../../net/entities/spawner.ts';

/** Those whose microphones are on. The list is changed in place as the hall tells of them. */
export function listAtMicrophones(spawner: Pick<Spawner, 'registerPrefab'>): readonly Player[] {
  const players: Player[] = [];
  spawner.registerPrefab('player', (player) => {
    const list = (isOn: boolean): void => {
      const index = players.indexOf(player);
      if (isOn && index < 0) players.push(player);
      else if (!isOn && index >= 0) players.splice(index, 1);
    };
    const update = (): void => list(player.microphone);
    return { start: update, update, destroy: () => list(false) };
  });
  return players;
}
