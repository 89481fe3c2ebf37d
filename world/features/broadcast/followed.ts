import type { Player } from '../../../server/protocol/entities.ts';
import { billPlayer, type Billing } from './billing.ts';
import { findPlayer, tidyWanted } from './finding.ts';
import type { Hall } from './hall.ts';
import { say } from './words.ts';

/** A tag or an id, which would tell a viewer nothing. */
const NO_NAME = /^[0-9a-f]{12,}$/i;

/** Bills the player whom an address names. Once found they are followed by tag, through a change of name. */
export function followPlayer(typed: string): (hall: Hall) => Billing {
  const wanted = tidyWanted(typed);
  let name = NO_NAME.test(wanted) ? say('somebody') : wanted;
  let tag = '';
  return (hall) => {
    const players = [...hall.roster.players.values()];
    const player: Player | undefined = findPlayer(players, tag || typed);
    if (player) [tag, name] = [player.tag, hall.roster.nameOf(player.netId)];
    return billPlayer(hall, player, name);
  };
}
