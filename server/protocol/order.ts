import type { HumanDevice } from './vocabulary.ts';

/** Somebody at a locked hall asks again about this often, and that is their knock. */
export const KNOCK_INTERVAL = 2000;
export const MAX_CO_HOSTS = 8;
export const VOTE_LIFE = 45_000;
export const VOTED_OUT_MINUTES = 15;

/** Somebody who need not be in the hall. */
export interface Tagged {
  readonly tag: string;
  readonly name: string;
}

export interface Knock extends Tagged {
  readonly device: HumanDevice | 'screen';
}

/** What only a hall's hosts see. Each list has its latest entry first. */
export interface HostLists {
  readonly isOwner: boolean;
  readonly coHosts: readonly Tagged[];
  readonly muted: readonly Tagged[];
  readonly removed: readonly Tagged[];
  /** The database has not taken the latest change. It holds meanwhile, but a new invite waits for it. */
  readonly isUnstored: boolean;
}

/** What a host can turn on and off for the whole hall. `voicesOnStream` lets its screens hear. */
export const HALL_SWITCHES = ['locked', 'allMuted', 'houseBots', 'voicesOnStream'] as const;
export type HallSwitch = (typeof HALL_SWITCHES)[number];

/** People are named by `player` where they must be in the hall, and by `tag` where they need not. */
export interface OrderRequests {
  setSwitch: { readonly name: HallSwitch; readonly on: boolean };
  answerKnock: { readonly tag: string; readonly letIn: boolean };
  mute: { readonly tag: string; readonly muted: boolean };
  remove: { readonly player: number };
  undoRemoval: { readonly tag: string };
  // The owner's alone.
  coHost: { readonly tag: string; readonly named: boolean };
  replaceInvite: null;

  // In a public hall.
  startVote: { readonly player: number };
  vote: { readonly vote: number; readonly yes: boolean };
}

export interface OrderNews {
  /** To everybody: the hall's code from now on. */
  invite: { readonly hall: string };
  /** To hosts, in the order of their coming. */
  knocks: readonly Knock[];
  hostLists: HostLists;
  /** To each tab of somebody who has a say in a vote, with their answer once they have given it. */
  ballot: { readonly vote: number; readonly yes: boolean | null };
}
