import type { Player } from '../../../server/protocol/entities.ts';
import { POSE_FIELDS, readPose, unpackPose } from '../../../server/protocol/pose.ts';
import type { Device } from '../../../server/protocol/vocabulary.ts';
import type { Crowd, Look } from '../../avatar/crowd.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { EntityView } from '../../net/entities/spawner.ts';
import { watchFields } from '../../net/entities/watch-fields.ts';

export function avatarOf(
  player: Player,
  crowd: Pick<Crowd, 'add'>,
  roster: Pick<Roster, 'isBlocked' | 'nameOf'>,
): EntityView {
  const isHidden = (): boolean => player.away || roster.isBlocked(player);
  const look = (): Look => {
    const { colour, device, cabinet } = player;
    return {
      name: roster.nameOf(player.netId),
      colour,
      device: device as Device,
      cabinet,
      hidden: isHidden(),
    };
  };
  const lookChanged = watchFields(player, ['colour', 'device', 'cabinet']);
  const poseChanged = watchFields(player, POSE_FIELDS);
  let shown = look();
  const avatar = crowd.add(shown, unpackPose(readPose(player)));
  return {
    update() {
      const isStale = shown.hidden !== isHidden() || shown.name !== roster.nameOf(player.netId);
      if (lookChanged() || isStale) avatar.setLook((shown = look()));
      if (poseChanged()) avatar.setPose(unpackPose(readPose(player)), performance.now());
    },
    destroy: () => avatar.dispose(),
  };
}
