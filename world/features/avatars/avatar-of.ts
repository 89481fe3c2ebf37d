import type { Player } from '../../../server/protocol/entities.ts';
import { OUTFIT_PARTS } from '../../../server/protocol/outfit.ts';
import type { Device, HostMute } from '../../../server/protocol/vocabulary.ts';
import type { Avatar, Crowd, Look } from '../../avatar/crowd.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { EntityView } from '../../net/entities/spawner.ts';
import { watchFields } from '../../net/entities/watch-fields.ts';
import type { Poses } from '../../net/poses.ts';

/** Keeps an avatar in step with a player, and in `avatars` by their `netId`. */
export function avatarOf(
  player: Player,
  crowd: Pick<Crowd, 'add'>,
  roster: Pick<Roster, 'isBlocked' | 'nameOf'>,
  poses: Pick<Poses, 'follow' | 'release'>,
  avatars: Map<number, Avatar>,
): EntityView {
  const isHidden = (): boolean => player.away || roster.isBlocked(player);
  const look = (): Look => {
    const { colour, body, face, hat, device, cabinet, host, muted } = player;
    return {
      name: roster.nameOf(player.netId),
      colour,
      outfit: { body, face, hat },
      device: device as Device,
      cabinet,
      isHost: host,
      isMuted: muted === ('byName' satisfies HostMute),
      hidden: isHidden(),
    };
  };
  const lookChanged = watchFields(player, ['colour', ...OUTFIT_PARTS, 'device', 'cabinet', 'host', 'muted']);
  const heard = poses.follow(player.netId, () => avatar.setPose(heard.pose, heard.takenAt, heard));
  let shown = look();
  const avatar = crowd.add(shown, heard.pose);
  avatars.set(player.netId, avatar);
  return {
    update() {
      const isStale = shown.hidden !== isHidden() || shown.name !== roster.nameOf(player.netId);
      if (lookChanged() || isStale) avatar.setLook((shown = look()));
    },
    destroy() {
      poses.release(heard);
      avatars.delete(player.netId);
      avatar.dispose();
    },
  };
}
