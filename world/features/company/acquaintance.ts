import type { Player } from '../../../server/protocol/entities.ts';
import type { Roster } from '../../net/entities/roster.ts';

/** The person on one device, who may reload, come back as another player, or leave. */
export class Acquaintance {
  readonly tag: string;
  /** As they were last seen. */
  player: Player;
  name: string;
  isHere = true;

  constructor(
    player: Player,
    private readonly roster: Pick<Roster, 'listedNameOf'>,
  ) {
    this.tag = player.tag;
    this.player = player;
    this.name = roster.listedNameOf(player.netId);
  }

  /** `people` are those in the hall now. */
  findAmong(people: readonly Player[]): this {
    const player = people.find(({ tag }) => tag === this.tag);
    this.isHere = player !== undefined;
    if (player) [this.player, this.name] = [player, this.roster.listedNameOf(player.netId)];
    return this;
  }
}
