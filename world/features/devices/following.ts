import * as v from 'valibot';
import {
  changesBetween,
  DRILL_ID,
  LONGEST_BLOCKED_NAME,
  MOST_BLOCKS,
  MOST_DRILLS,
  withChanges,
} from '../../../server/protocol/preferences.ts';
import type { Followed, Preferences } from '../../../server/protocol/preferences.ts';
import { Kept } from '../../storage/kept.ts';
import { SETTINGS } from '../../storage/settings.ts';
import { t } from '../../text/translate.ts';
import { LONG_NOTICE } from '../../ui/messages.ts';
import type { Company } from '../company/index.ts';
import type { Parts } from './parts.ts';

/** So that a dial that is being turned is sent once. */
const SETTLING_TIME = 1500;
const ASKING_INTERVAL = 30_000;
const FOLLOWED = ['name', 'colour', 'outfit', 'handling', 'blocked', 'drills'] as const;

/** A device that leaves its player leaves the name, and keeps its other settings. */
const NAMELESS = { name: '', nameAskedAt: '' };

type Agreed = Followed & { readonly preferences: Preferences };

const agreedSchema: v.GenericSchema<unknown, Agreed | null> = v.nullable(
  v.object({
    playerId: v.string(),
    preferences: v.object({
      ...v.pick(SETTINGS, FOLLOWED).entries,
      blocked: v.array(v.object({ tag: v.string(), name: v.string() })),
    }),
  }),
);

const isEmpty = (changes: object): boolean => Object.keys(changes).length === 0;

/**
 * Keeps name, look, handling, blocks and drills the same on a player's devices. It sends what has changed here since the
 * server's last word, and takes over the rest. A device that was never offered for linking sends nothing.
 */
export class Following {
  private readonly kept = new Kept(() => localStorage, 'minohall.followed', agreedSchema);
  /** For where storage is blocked. */
  private remembered: Agreed | null = null;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly parts: Parts,
    private readonly blocks: Company['blocks'],
  ) {
    const { connection, settings, appearance, director } = parts;
    // A failure is made up for by the next try. A game is left in peace, since an unlinked device loses its seat.
    const tryNow = (): void => {
      if (connection.online && director.activity.context !== 'playing') this.catchUp().catch(() => {});
    };
    const sendChanges = (): void => {
      const { agreed } = this;
      if (agreed && !isEmpty(changesBetween(agreed.preferences, this.own))) tryNow();
    };
    let settling: ReturnType<typeof setTimeout> | undefined;
    settings.onChange(() => {
      clearTimeout(settling);
      settling = setTimeout(sendChanges, SETTLING_TIME);
    });
    connection.events.on('state', (_, isFresh) => isFresh && tryNow());
    appearance.events.on('attention', tryNow);
    setInterval(() => appearance.isAway || tryNow(), ASKING_INTERVAL);
  }

  /** Before a link or a recovery key: from now on the server has this device's preferences. */
  begin(): Promise<void> {
    return this.inTurn(() => this.exchange(true));
  }

  catchUp(): Promise<void> {
    return this.inTurn(() => this.exchange(false));
  }

  /** After a link, an unlinking or a recovery that this page has seen happen. */
  async afterChange(): Promise<void> {
    const before = this.agreed?.playerId;
    await this.catchUp().catch(() => {});
    // Otherwise catching up has told of it.
    if (this.agreed?.playerId === before) await this.parts.api.tellOfChange();
  }

  /** The player has been deleted from here. */
  forget(): Promise<void> {
    return this.inTurn(async () => {
      this.agreed = null;
      this.parts.settings.update(NAMELESS);
      await this.parts.api.tellOfChange();
    });
  }

  private get agreed(): Agreed | null {
    return this.parts.settings.problem === 'blocked' ? this.remembered : this.kept.read();
  }

  private set agreed(agreed: Agreed | null) {
    this.kept.write((this.remembered = agreed));
  }

  private get own(): Preferences {
    const { name, colour, outfit, handling } = this.parts.settings.value;
    const latest = this.blocks.people.slice(-MOST_BLOCKS);
    const blocked = latest.map(({ tag, name }) => ({ tag, name: name.slice(0, LONGEST_BLOCKED_NAME) }));
    const drills = this.parts.settings.value.drills.filter((id) => DRILL_ID.test(id)).slice(0, MOST_DRILLS);
    return { name, colour, outfit, handling, blocked, drills };
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.last.then(work);
    this.last = done.catch(() => {});
    return done;
  }

  private async exchange(begins: boolean): Promise<void> {
    const { api, roster, settings, appearance, messages } = this.parts;
    const { agreed } = this;
    if (!agreed && !begins) return;
    // Another tab's changes would look like this one's undoing them.
    settings.reread(...FOLLOWED);
    const sent = this.own;
    const news = agreed ? { changes: changesBetween(agreed.preferences, sent) } : { start: sent };
    const { playerId, preferences } = await api.post<Followed>('/me/preferences', {
      device: appearance.profile.device,
      ...news,
    });
    this.agreed = preferences && { playerId, preferences };
    if (preferences) this.adopt(withChanges(preferences, changesBetween(sent, this.own)));
    else {
      settings.update(NAMELESS);
      messages.notify(t('devices.unlinkedHere'), 'devices', LONG_NOTICE);
    }
    // A hall may also have let the device in while it could not ask whose it is.
    const known = [agreed?.playerId, roster.me?.playerId];
    if (known.some((id) => id && id !== playerId)) await api.tellOfChange();
    if (begins && !preferences) await this.exchange(true);
  }

  private adopt({ blocked, drills = [], ...rest }: Preferences): void {
    const { blocks, own } = this;
    const { block = [], unblock = [] } = changesBetween(own, { ...own, blocked });
    const known = blocks.people.filter(
      ({ tag }) => !unblock.includes(tag) && !block.some((one) => one.tag === tag),
    );
    if (block.length + unblock.length > 0) blocks.people = [...known, ...block];
    const { settings } = this.parts;
    settings.update({ ...rest, drills: [...new Set([...settings.value.drills, ...drills])] });
  }
}
