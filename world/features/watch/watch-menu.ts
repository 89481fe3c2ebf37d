import { CHEER_KINDS, type CheerKind } from '../../../server/protocol/vocabulary.ts';
import { t } from '../../text/translate.ts';
import { button, type Menu, type Row } from '../../ui/menu.ts';
import type { Spectator } from './spectator.ts';

interface Ways {
  cheer(kind: CheerKind): void;
  /** Null while a person has the cabinet. */
  readonly sit: (() => void) | null;
  /** Null while there is no position to play on from. */
  readonly playOn: (() => void) | null;
  readonly copy: Row;
}

export function watchMenu(spectator: Spectator, { cheer, sit, playOn, copy }: Ways): Menu {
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
      [
        button('playOn', t('watch.playOn'), () => playOn?.(), {
          look: playOn ? null : 'disabled',
          icon: 'blocks',
        }),
        ...spectator.offers(spectator.cabinet ?? 0),
      ],
      copy,
    ],
  };
}
