import type { EmoteKind } from '../../../server/protocol/vocabulary.ts';
import type { Avatar, Crowd } from '../../avatar/crowd.ts';
import type { Figure } from '../../avatar/figure.ts';
import type { Body } from '../../body/body.ts';
import type { Point } from '../../geometry/space.ts';
import type { Spawner } from '../../net/entities/spawner.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { onLanguageChange } from '../../text/translate.ts';
import type { Vr } from '../../xr/vr.ts';
import { avatarOf } from './avatar-of.ts';
import { bubbleLines } from './bubble-lines.ts';
import { personFinder } from './person-finder.ts';
import { addStanding, type StandingParts } from './standing.ts';

interface Parts extends StandingParts {
  readonly spawner: Spawner;
  readonly settings: SettingsStore;
  readonly body: StandingParts['body'] & Pick<Body, 'eye' | 'aimed' | 'targets' | 'pose'>;
  readonly vr: Pick<Vr, 'events' | 'isOn'>;
  readonly eachFrame: FrameEvents;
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

/** Seeing the other people, and oneself in the mirror. */
export function addAvatars({
  connection,
  spawner,
  roster,
  settings,
  body,
  vr,
  eachFrame,
  crowd,
}: Parts): Avatars {
  const others = new Map<number, Avatar>();
  // You see through your own avatar's eyes, and a screen is nobody.
  spawner.registerPrefab('player', (player, isOwn) =>
    isOwn || player.screen ? null : avatarOf(player, crowd, roster, connection.poses, others),
  );
  settings.onChange(spawner.refresh);
  onLanguageChange(spawner.refresh);
  addStanding({ connection, roster, body });
  body.targets.add(personFinder(others));
  eachFrame.on('show', () => crowd.setAimed(others.get(body.aimed?.player ?? 0) ?? null));

  // From the settings and not the hall, so that a change shows at once, and with the link down.
  const { own } = crowd.reflections;
  const dressOwn = (): void => {
    const { colour, outfit } = settings.value;
    own.setLook({ ...own.look, colour, outfit, device: vr.isOn ? 'headset' : 'keyboard' });
  };
  settings.onChange(dressOwn);
  vr.events.on('change', dressOwn);
  dressOwn();
  crowd.reflections.ownPose = () => body.pose();

  const isOwn = (player: number): boolean => player === roster.me?.netId;
  const figureOf = (player: number): Figure | undefined => (isOwn(player) ? own : others.get(player)?.figure);
  return {
    headOf: (player) => (isOwn(player) ? body.eye : (others.get(player)?.head ?? null)),
    setSpeech: (player, loudness) => figureOf(player)?.speech.hear(loudness, performance.now()),
    say: (player, text) => others.get(player)?.say(bubbleLines(text), performance.now()),
    emote: (player, kind) => figureOf(player)?.emoting.start(kind, performance.now()),
  };
}
