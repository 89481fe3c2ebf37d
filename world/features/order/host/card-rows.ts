import type { Player } from '../../../../server/protocol/entities.ts';
import { t } from '../../../text/translate.ts';
import { button, type Row } from '../../../ui/menu.ts';
import type { Order } from '../order.ts';
import type { Parts } from '../parts.ts';
import { askFirst } from '../../../ui/question.ts';

/** What a host can do about one person. Nothing can be done to another host, but by the owner's taking it back. */
export function cardRows(
  { menus, roster }: Pick<Parts, 'menus' | 'roster'>,
  order: Order,
  player: Player,
): Row[] {
  const { lists } = order;
  if (!lists) return [];
  const { tag, netId } = player;
  const name = roster.listedNameOf(netId);
  const nameCoHost = (named: boolean): void => order.ask('coHost', { tag, named });
  if (player.host && !lists.isOwner) return [];

  const isMuted = player.muted === 'byName';
  const mute = (): void => order.ask('mute', { tag, muted: !isMuted });
  const promote = (): void =>
    askFirst(
      menus,
      () => ({
        title: t('host.coHostQuestion', { name }),
        warning: t('host.coHosts.note'),
        deed: t('host.makeCoHost'),
      }),
      () => nameCoHost(true),
    );
  const remove = (): void =>
    askFirst(
      menus,
      () => ({
        title: t('host.removeQuestion', { name }),
        warning: t('host.removeWarning'),
        deed: t('host.remove'),
      }),
      // They may have come back as another player while the question was up.
      () => order.ask('remove', { player: roster.personWith(tag)?.netId ?? netId }),
    );
  const coHost = player.host
    ? button('endCoHost', t('host.endCoHost'), () => nameCoHost(false), { icon: 'crown' })
    : button('makeCoHost', t('host.makeCoHost'), promote, { icon: 'crown' });
  // A co-host's card has the same buttons in the same places, so that a second click on Take back mutes nobody.
  const look = player.host ? 'disabled' : null;
  const muteLabel = t(isMuted ? 'host.unmute' : 'host.mute');
  return [
    [button('hostMute', muteLabel, mute, { icon: 'microphoneOff', look: isMuted ? 'selected' : look })],
    [...(lists.isOwner ? [coHost] : []), button('remove', t('host.remove'), remove, { icon: 'leave', look })],
  ];
}
