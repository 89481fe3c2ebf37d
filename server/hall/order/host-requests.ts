import { CLOSE_CODES } from '../../protocol/messages.ts';
import { MAX_CO_HOSTS, type OrderRequests } from '../../protocol/order.ts';
import { Refusal } from '../core/refusal.ts';
import type { People } from '../people/people.ts';
import type { Handlers, Person } from '../people/person.ts';
import type { Door, Expel } from './door.ts';
import type { Knocks } from './knocks.ts';
import { findByTag, listed, withLatest, without } from './lists.ts';
import type { Rulebook } from './rulebook.ts';

/** Each of a hall's codes is stored for good. */
export const MOST_REPLACEMENTS = 1000;

export type HostRequest = Exclude<keyof OrderRequests, 'startVote' | 'vote'>;

interface Parts {
  readonly rulebook: Rulebook;
  readonly people: People;
  readonly door: Door;
  readonly knocks: Knocks;
  readonly expel: Expel;
  readonly newCode: () => string;
  readonly ratedSetOf: (person: Person) => object | undefined;
  /** Brings the hall into line with its rules. */
  readonly enforce: () => void;
}

/** What hosts may ask. Asking for what is so already does nothing, since two hosts may ask at once. */
export function hostRequests(parts: Parts): Handlers<HostRequest> {
  const { rulebook, people, door, knocks, expel, newCode, enforce, ratedSetOf } = parts;

  function by<Payload>(rank: 'host' | 'owner', act: (payload: Payload, host: Person) => void) {
    return (person: Person, payload: Payload): void => {
      if (!(rank === 'owner' ? person.isOwner : person.player.host))
        throw new Refusal(`only a private hall's ${rank} may`);
      // Only now, or guests could use up the share of a host at their address.
      if (!person.share.spend('hallChanges')) throw new Refusal('too many changes to the hall', 'tooFast');
      act(payload, person);
      enforce();
    };
  }

  function guest(isWanted: (person: Person) => boolean): Person {
    const found = people.persons().find(isWanted);
    if (!found) throw new Refusal('nobody of that description is here', 'personGone');
    if (found.player.host) throw new Refusal('that cannot be done to a host');
    return found;
  }
  const guestTagged = (tag: string): Person => guest(({ player }) => player.tag === tag);

  return {
    setSwitch: by('host', ({ name, on }) => {
      if (rulebook.rules[name] === on) return;
      if (name === 'locked') door.lock(on);
      else rulebook.change({ [name]: on });
    }),

    answerKnock: by('host', ({ tag, letIn }) => {
      const playerHash = knocks.answer(tag, letIn);
      if (playerHash && letIn) rulebook.change({ guests: door.guestsWith(playerHash) });
    }),

    mute: by('host', ({ tag, muted }) => {
      const { rules } = rulebook;
      const entry = findByTag(rules.muted, tag);
      if (muted && !entry) rulebook.change({ muted: withLatest(rules.muted, listed(guestTagged(tag))) });
      else if (!muted && entry) rulebook.change({ muted: without(rules.muted, entry.playerHash) });
    }),

    remove: by('host', ({ player }, host) => {
      const { removed, guests } = rulebook.rules;
      const person = guest((other) => other.player.netId === player);
      const { playerHash, keyHash } = person;
      // It would void the set, and a host who is losing could always escape.
      const sets = people.tabsOf(playerHash).flatMap((tab) => ratedSetOf(tab) ?? []);
      if (people.tabsOf(host.playerHash).some((tab) => sets.includes(ratedSetOf(tab)!)))
        throw new Refusal('remove: you are playing them in a rated set', 'ratedRival');
      rulebook.change({
        removed: withLatest(removed, { ...listed(person), keyHash }),
        guests: guests.filter((other) => other !== playerHash),
      });
      for (const other of people.all())
        if (other.playerHash === playerHash) expel(other, CLOSE_CODES.removed);
    }),

    undoRemoval: by('host', ({ tag }) => {
      const { removed } = rulebook.rules;
      const { playerHash } = findByTag(removed, tag) ?? {};
      if (playerHash)
        rulebook.change({ removed: without(removed, playerHash), guests: door.guestsWith(playerHash) });
    }),

    coHost: by('owner', ({ tag, named }) => {
      const { coHosts, muted } = rulebook.rules;
      const entry = findByTag(coHosts, tag);
      if (named && !entry) {
        const chosen = listed(guestTagged(tag));
        if (coHosts.length >= MAX_CO_HOSTS) throw new Refusal('coHost: too many', 'tooManyCoHosts');
        rulebook.change({ coHosts: [...coHosts, chosen], muted: without(muted, chosen.playerHash) });
      } else if (!named && entry) {
        const { playerHash } = entry;
        // They may have passed the lock as a host, and must get back in after a reload like anybody inside.
        const stays = people.tabsOf(playerHash).length > 0 && { guests: door.guestsWith(playerHash) };
        rulebook.change({ coHosts: without(coHosts, playerHash), ...stays });
      }
    }),

    replaceInvite: by('owner', () => {
      if (rulebook.rules.replacements >= MOST_REPLACEMENTS)
        throw new Refusal('replaceInvite: too many', 'tooManyInvites');
      door.replaceCode(newCode());
    }),
  };
}
