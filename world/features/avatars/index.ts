import type { EmoteKind } from '../../../server/protocol/vocabulary.ts';
import type { Avatar, Crowd } from '../../avatar/crowd.ts';
import type { Body } from '../../body/body.ts';
import type { Point } from '../../geometry/space.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Spawner } from '../../net/entities/spawner.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { onLanguageChange } from '../../text/translate.ts';
import { avatarOf } from './avatar-of.ts';
import { bubbleLines } from './bubble-lines.ts';

interface Parts {
  readonly spawner: Spawner;
  readonly roster: Roster;
  readonly settings: SettingsStore;
  readonly body: Pick<Body, 'eye'>;
  readonly crowd: Crowd;
}

/** Players go by `netId`. The local person's own shows in the mirror. */
export interface Avatars {
  /** Where the head is drawn, or would be if it were in view. The point moves with it: copy it to keep it. */
  headOf(player: number): Point | null;
  /** How loudly they speak just now: 0 for not at all, up to 1. It is set about twenty times a second. */
  setSpeech(player: number, loudness: number): void;
  /** Shows a line of chat over them for a while. */
  say(player: number, text: string): void;
  emote(player: number, kind: EmoteKind): void;
}

/** Seeing the other people. */
export function addAvatars({ spawner, roster, settings, body, crowd }: Parts): Avatars {
  const others = new Map<number, Avatar>();
  // You see through your own avatar's eyes, and a screen is nobody.
  spawner.registerPrefab('player', (player, isOwn) =>
    isOwn || player.screen ? null : avatarOf(player, crowd, roster, others),
  );
  settings.onChange(spawner.refresh);
  onLanguageChange(spawner.refresh);
  return {
    headOf: (player) => (player === roster.me?.netId ? body.eye : (others.get(player)?.head ?? null)),
    setSpeech: (player, loudness) => others.get(player)?.setSpeech(loudness, performance.now()),
    say: (player, text) => others.get(player)?.say(bubbleLines(text), performance.now()),
    emote: (player, kind) => others.get(player)?.emote(kind, performance.now()),
  };
}
