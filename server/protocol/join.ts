import type { Profile } from './messages.ts';
import type { PackedPose } from './pose.ts';

/** The body of `POST /api/join`, which answers with a Colyseus reservation or a `Refusal`. */
export interface JoinRequest {
  /** The page's `<meta name="minohall-build">`. A page from another build is told to reload. */
  readonly build: string;
  /** 32 hex digits, secret and per tab. It owns the avatar, the seat and the game. */
  readonly key: string;
  /** 32 hex digits, secret and per device. It stands for a player, and is stored only as a hash. */
  readonly secret: string;
  /** Any public hall with room, a new private one, or the one with this code, as typed or pasted. */
  readonly hall: 'any' | 'newPrivate' | { readonly code: string };
  readonly profile: Profile;
  readonly pose: PackedPose;
  /** It only shows the games. */
  readonly screen?: boolean;
}

export type RefusalCode =
  | 'outdated'
  | 'badCode'
  | 'full'
  | 'removed'
  | 'votedOut'
  | 'inviteReplaced'
  | 'locked'
  | 'turnedAway'
  | 'busy'
  | 'tooFast'
  | 'malformed'
  | 'private'
  | 'wrongCode'
  | 'wrongKey'
  | 'alreadyLinked'
  | 'notFound';

/** Why somebody at a locked hall is still waiting. */
export type WaitCause = 'knocked' | 'noHost' | 'doorBusy';

/** Tells apart the causes that share a code. */
export type RefusalCause =
  'hallLimit' | 'addressHallLimit' | 'addressPeopleLimit' | 'shuttingDown' | 'guesses' | WaitCause;

/** The body of every HTTP error. */
export interface Refusal {
  readonly error: RefusalCode;
  readonly cause?: RefusalCause;
  /** With `full`, for a person: how many the hall takes. */
  readonly hallSize?: number;
  readonly message: string;
}
