import type { HumanDevice } from './vocabulary.ts';

export const LINK_CODE_LENGTH = 8;
export const LINK_CODE_LIFE = 5 * 60_000;
/** One more unlinks another, so that cleared browsers never shut their player out. */
export const MOST_DEVICES = 20;

export interface LinkedDevice {
  readonly id: string;
  readonly device: HumanDevice;
  readonly isThis: boolean;
  /** ISO 8601. */
  readonly linkedAt: string;
  readonly seenAt: string;
}

/** The answer to `GET /api/me`. */
export interface OwnPlayer {
  readonly playerId: string;
  readonly isPrivate: boolean;
  /** And sets. */
  readonly games: number;
  /** Empty until the player has done anything about devices. */
  readonly devices: readonly LinkedDevice[];
  readonly recoveryKeyMadeAt: string | null;
}

/** How a code stands, for the device that shows it and the one that has entered it. */
export interface LinkState {
  readonly code: string;
  /** `over`: it ran out, was withdrawn, or is not theirs to ask about. */
  readonly state: 'open' | 'entered' | 'linked' | 'refused' | 'over';
  /** In milliseconds. */
  readonly timeLeft: number;
  /** Once it is entered: who is at the other end, and a number that both ends show. */
  readonly other: { readonly name: string; readonly device: HumanDevice; readonly check: number } | null;
}
