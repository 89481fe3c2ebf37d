import type { Share } from '../../shares/shares.ts';
import type { HallContext } from '../core/context.ts';
import type { Person } from './person.ts';

/** Passes people's names on to their scores. Past their share a name waits, and a later one takes its place. */
export class Renames {
  constructor(private readonly context: Pick<HallContext, 'services' | 'broadcast'>) {}

  tick(person: Person): void {
    this.store(person, person.share);
  }

  /** Their last name cannot wait any longer, so only their address pays for it. */
  leave(person: Person): void {
    this.store(person, this.context.services.shares.of(person.share.address));
  }

  private store(person: Person, share: Share): void {
    const { unstoredName } = person;
    if (!unstoredName || !share.spend('names')) return;
    const { services, broadcast } = this.context;
    person.unstoredName = null;
    services.scores
      .rename(unstoredName)
      .then((modes) => modes.length > 0 && broadcast('renamed', { modes }))
      .catch((err: unknown) => services.log.warn({ err }, 'a name was not stored'));
  }
}
