import { COUNTDOWN_TIME } from '../../engine/input.ts';
import { MODE_NAMES, MODES, type ModeName } from '../../engine/modes.ts';
import type { RuleSetName } from '../../engine/rule-sets.ts';

export const HUMAN_DEVICES = ['keyboard', 'pad', 'touch', 'headset'] as const;
export type HumanDevice = (typeof HUMAN_DEVICES)[number];
export type Device = HumanDevice | 'bot';

/** A person's colour is an index into the world's list of avatar colours. */
export const AVATAR_COLOURS = 8;

export const CHEER_KINDS = ['heart', 'star', 'fire', 'clap'] as const;
export type CheerKind = (typeof CHEER_KINDS)[number];

export const EMOTE_KINDS = ['wave', 'laugh', 'love', 'wow', 'cry', 'dance'] as const;
export type EmoteKind = (typeof EMOTE_KINDS)[number];

/** Muted `withAll`, a person is not heard. Muted `byName`, they cannot chat either. */
export type HostMute = 'withAll' | 'byName';

/** Ready phrases travel by name, so that everybody reads them in their own language. */
export const PHRASES = ['hello', 'nice', 'goodGame', 'versus', 'again', 'thanks', 'wait', 'bye'] as const;
export type Phrase = (typeof PHRASES)[number];

export type BoardPhase = 'choosing' | 'countdown' | 'playing' | 'paused' | 'lost' | 'finished';

/** Why a game that could have ranked does not. */
export type Unranked = 'fast' | 'slow' | 'pieces' | 'pauses' | 'lump';

/** Why the referee let go of a game that its player had not ended. */
export type CutOff = 'link' | 'away' | 'idle' | 'restart' | 'limit';

/** What is picked at a cabinet. M is start level 20; VM is that with `vm`, which only changes the music. */
export interface Choice {
  readonly mode: ModeName;
  /** For the modes that offer more than the classic ones. */
  readonly rules: RuleSetName;
  readonly startLevel: number;
  readonly vm: boolean;
}

export const START_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 20] as const;
export const DEFAULT_CHOICE: Choice = { mode: 'marathon', rules: 'classic', startLevel: 1, vm: false };

/** A game that cannot be paused counts down first. */
export const COUNTDOWN = Object.fromEntries(
  MODE_NAMES.map((name) => [name, MODES[name].pause ? 0 : COUNTDOWN_TIME]),
) as Record<ModeName, number>;

/**
 * What has become of a game or a set.
 * `skipped`: nothing to keep, such as practice, one round of versus, an unranked game or an unfinished sprint.
 * `pending`: the server is still trying, and more news follows.
 * `unknown`: the server gave up on a database that may have taken it.
 * `refused`: the player or their address has stored its share for now.
 */
export type Storage = 'saved' | 'failed' | 'skipped' | 'pending' | 'unknown' | 'refused';
