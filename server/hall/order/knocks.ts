import { guestName } from '../../protocol/names.ts';
import { KNOCK_INTERVAL, type Knock } from '../../protocol/order.ts';
import { tagOf } from '../../store/tag.ts';
import type { HallContext } from '../core/context.ts';
import type { Ticket } from '../core/services.ts';
import { tidyName } from '../text/tidy-text.ts';
import { Lapsing } from './lapsing.ts';

/** Somebody who has not asked again in this time has given up. */
export const KNOCK_LIFE = 4 * KNOCK_INTERVAL;
export const TURNED_AWAY_FOR = 5 * 60_000;
/** One address cannot take every place at the door. */
export const MOST_KNOCKS = { inAll: 12, ofAnAddress: 6 };

interface Waiting {
  readonly address: string;
  knock: Knock;
  heardAt: number;
}

/** Those who wait at a locked hall's door, by device. */
export class Knocks {
  private readonly waiting = new Map<string, Waiting>();
  private readonly turnedAway: Lapsing;

  constructor(
    private readonly context: Pick<HallContext, 'services' | 'now'>,
    private readonly onChange: () => void,
  ) {
    this.turnedAway = new Lapsing(context.now);
  }

  get list(): Knock[] {
    return [...this.waiting.values()].map(({ knock }) => knock);
  }

  get isAnybodyWaiting(): boolean {
    return this.waiting.size > 0;
  }

  hear({ playerHash, address, profile, screen }: Ticket): 'knocked' | 'doorBusy' | 'turnedAway' {
    if (this.turnedAway.has(playerHash)) return 'turnedAway';
    const tag = tagOf(playerHash);
    const name = tidyName(profile.name) || guestName(tag);
    const known = this.waiting.get(playerHash);
    const heardAt = this.context.now();
    if (known) known.heardAt = heardAt;
    if (known?.knock.name === name) return 'knocked';
    // Another name is another knock, or names would be a way to talk to the hosts.
    const share = this.context.services.shares.of(address, playerHash);
    if (!((known || this.hasRoomFor(address)) && share.spend('doorKnocks')))
      return known ? 'knocked' : 'doorBusy';
    const knock = { tag, name, device: screen ? 'screen' : profile.device } as const;
    this.waiting.set(playerHash, { address, knock, heardAt });
    this.onChange();
    return 'knocked';
  }

  /** Gives the device that knocked, unless it has gone or another host was quicker. */
  answer(tag: string, letIn: boolean): string | undefined {
    const [playerHash] = [...this.waiting].find(([, { knock }]) => knock.tag === tag) ?? [];
    if (playerHash === undefined) return undefined;
    this.waiting.delete(playerHash);
    if (!letIn) this.turnedAway.add(playerHash, TURNED_AWAY_FOR);
    this.onChange();
    return playerHash;
  }

  clear(): void {
    this.waiting.clear();
    this.onChange();
  }

  expire(now: number): void {
    for (const [playerHash, { heardAt }] of this.waiting)
      if (now - heardAt >= KNOCK_LIFE && this.waiting.delete(playerHash)) this.onChange();
  }

  private hasRoomFor(address: string): boolean {
    const others = [...this.waiting.values()];
    const neighbours = others.filter((other) => other.address === address);
    return others.length < MOST_KNOCKS.inAll && neighbours.length < MOST_KNOCKS.ofAnAddress;
  }
}
