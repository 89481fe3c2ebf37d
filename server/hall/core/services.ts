import type { Logger } from 'pino';
import type { Guests, Thinkers } from '../../bots/minds.ts';
import type { WaitCause } from '../../protocol/join.ts';
import { CROWD_FOR_ANY } from '../../protocol/limits.ts';
import type { Profile } from '../../protocol/messages.ts';
import type { PackedPose } from '../../protocol/pose.ts';
import type { Shares } from '../../shares/shares.ts';
import type { HallRules } from '../../store/hall-keeper.ts';
import type { Identity, ScoreKeeper } from '../../store/score-keeper.ts';
import type { Shelf, TournamentKeeper } from '../../store/tournaments/tournament-keeper.ts';
import type { VoiceServices } from './voice-line.ts';

export type HallHappening =
  'gameEnded' | 'scoreSaved' | 'scoreFailed' | 'messageRefused' | 'takeover' | 'voiceCutOff';

/** What a hall needs from the process that hosts it. */
export interface HallServices {
  readonly scores: ScoreKeeper;
  readonly tournaments: TournamentKeeper;
  readonly shares: Shares;
  readonly log: Logger;
  /** How many house bots keep free cabinets running. */
  readonly bots: number;
  /** How many people a hall takes. */
  readonly hallSize: number;
  readonly thinkers: Thinkers;
  readonly guests: Guests;
  readonly voice: VoiceServices;
  count(happening: HallHappening): void;
}

export interface HallOptions {
  /** Its first, which is also the room's id. */
  readonly code: string;
  readonly private: boolean;
  /** As a private hall's were last stored. */
  readonly rules?: HallRules;
  readonly shelf?: Shelf;
}

/** What matchmaking knows of a hall, in any process. */
export interface Vacancy {
  readonly people: number;
  readonly size: number;
  /** The code that invites people now. */
  readonly code: string;
  /** A `heldMarkOf` for each device whose place is held. */
  readonly held: readonly string[];
}

/** Short, since a wrong match costs only a question to the hall. */
export const heldMarkOf = (deviceHash: string): string => deviceHash.slice(0, 8);

/** Somebody who asks for any hall is let into one with fewer than this. */
export const crowdIn = (size: number): number => Math.min(size, CROWD_FOR_ANY);

/** Who asks for a place. It is all hashes, since it may cross Redis. */
export interface Applicant {
  readonly keyHash: string;
  readonly deviceHash: string;
  readonly playerHash: string;
  /** Null if the store could not say. The player's hash is then the device's. */
  readonly identity: Identity | null;
  readonly address: string;
  /** It only shows the games. */
  readonly screen?: boolean;
  /** They have named no hall, and so are not let into a crowded one. */
  readonly anyHallWillDo?: boolean;
}

/** The player, and those who have been merged into them. */
export const hashesOf = ({ playerHash, identity }: Applicant): string[] => [
  playerHash,
  ...(identity?.formerHashes ?? []),
];

/** A checked `JoinRequest`, as matchmaking hands it to the room. */
export interface Ticket extends Applicant {
  /** This person owns the private hall. */
  readonly host: boolean;
  /** The code that they came by, unless matchmaking chose for them. */
  readonly code?: string;
  readonly profile: Profile;
  readonly pose: PackedPose;
}

/** `addressFull`: their address has as many people in this process as it may. */
export type Objection =
  'full' | 'addressFull' | 'removed' | 'votedOut' | 'inviteReplaced' | 'turnedAway' | WaitCause;
export type Admission = 'admitted' | Objection;
