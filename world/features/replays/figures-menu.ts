import { analyseReplay } from '../../../engine/analyse-replay.ts';
import type { Replay } from '../../../engine/replay.ts';
import { t } from '../../text/translate.ts';
import { inRows, type MenuSource, type Row } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import { formFigures, splitRow } from '../play/index.ts';

export function figuresMenu(menus: Pick<Menus, 'page'>, replay: Replay): MenuSource {
  const analysis = analyseReplay(replay);
  const rows = (): Row[] => [...inRows(formFigures(analysis), 3), splitRow(analysis.splits)];
  return () => ({ ...menus.page(t('replay.figures'), rows()), place: 'beside' });
}
