import { CHEER_KINDS, type CheerKind } from '../../../server/protocol/vocabulary.ts';
import { t } from '../../text/translate.ts';
import { button, type Menu, type Row } from '../../ui/menu.ts';
import type { Spectator } from './spectator.ts';

/** `sit` is null while a person has the cabinet. */
export function watchMenu(
  spectator: Spectator,
  cheer: (kind: CheerKind) => void,
  sit: (() => void) | null,
  copy: Row,
): Menu {
  const cheers = CHEER_KINDS.map((kind) =>
    button(kind, t(`cheer.${kind}`), () => cheer(kind), { icon: kind, shape: 'mark' }),
  );
  const follow = (): void => spectator.followLeader(!spectator.following);
  return {
    place: 'aside',
    rows: [
      [
        button('back', t('menu.back'), () => spectator.stop(), { icon: 'leave' }),
        button('sit', t('watch.playHere'), () => sit?.(), {
          look: sit ? 'primary' : 'disabled',
          icon: 'play',
        }),
      ],
      [
        button('previous', t('watch.previous'), () => spectator.step(-1), {
          icon: 'left',
          shape: 'mark',
          weight: 0.3,
        }),
        button('follow', t('watch.follow'), follow, {
          look: spectator.following ? 'selected' : null,
          icon: 'crown',
        }),
        button('next', t('watch.next'), () => spectator.step(1), {
          icon: 'right',
          shape: 'mark',
          weight: 0.3,
        }),
      ],
      cheers,
      copy,
    ],
  };
}
