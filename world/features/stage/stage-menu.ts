import { CHEER_KINDS, type CheerKind } from '../../../server/protocol/vocabulary.ts';
import type { Bill } from '../../cabinet/stage/bill.ts';
import { SIDES, type Side } from '../../floor-plan/stage.ts';
import { t } from '../../text/translate.ts';
import { button, type Menu } from '../../ui/menu.ts';

interface Ways {
  /** The side that the person has taken, if any. */
  readonly side: Side | null;
  take(side: Side): void;
  cheer(kind: CheerKind): void;
  leave(): void;
  /** Null but for a host, while a host's choice is on. */
  readonly release: (() => void) | null;
}

/** Beside the stage, for somebody in its audience. */
export function stageMenu({ sides }: Pick<Bill, 'sides'>, { side, take, cheer, leave, release }: Ways): Menu {
  const cheers = CHEER_KINDS.map((kind) =>
    button(kind, t(`cheer.${kind}`), () => cheer(kind), { icon: kind, shape: 'mark' }),
  );
  const players = SIDES.map((each) => {
    const name = each === 0 ? 'left' : 'right';
    const look = !sides[each] ? 'disabled' : each === side ? 'selected' : null;
    return button(name, sides[each]?.name ?? t(`stage.${name}`), () => take(each), { look, icon: name });
  });
  const hosts = release ? [button('release', t('stage.release'), release)] : [];
  return {
    place: 'aside',
    rows: [[button('back', t('menu.back'), leave, { icon: 'leave' }), ...hosts], players, cheers],
  };
}
