import type { EmoteKind } from '../../../server/protocol/vocabulary.ts';
import type { Crowd } from '../../avatar/crowd.ts';
import type { Point } from '../../geometry/space.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Spawner } from '../../net/entities/spawner.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { onLanguageChange } from '../../text/translate.ts';
import { readPose, unpackPose } from '../../../server/protocol/pose.ts';
import { avatarOf } from './avatar-of.ts';

interface Parts {
  readonly spawner: Spawner;
  readonly roster: Roster;
  readonly settings: SettingsStore;
  readonly crowd: Crowd;
}

/** Players go by `netId`. The local person's own shows in the mirror. */
export interface Avatars {
  /** Where the head is drawn, or would be if it were in view. */
  headOf(player: number): Point | null;
  /** How loudly they speak just now: 0 for not at all, up to 1. It is set about twenty times a second. */
  setSpeech(player: number, loudness: number): void;
  /** Shows a line of chat over them for a while. */
  say(player: number, text: string): void;
  emote(player: number, kind: EmoteKind): void;
}

/** Seeing the other people. */
export function addAvatars({ spawner, roster, settings, crowd }: Parts): Avatars {
  // You see through your own avatar's eyes, so it is not drawn.
  spawner.registerPrefab('player', (player, isOwn) => (isOwn ? null : avatarOf(player, crowd, roster)));
  settings.onChange(spawner.refresh);
  onLanguageChange(spawner.refresh);
  return {
    headOf(netId) {
      const player = roster.players.get(netId);
      return (player && unpackPose(readPose(player))?.head.position) ?? null;
    },
    setSpeech() {},
    say() {},
    emote() {},
  };
}
