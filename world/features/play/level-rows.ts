import { MODES } from '../../../engine/modes.ts';
import { START_LEVELS, type Choice } from '../../../server/protocol/vocabulary.ts';
import { t } from '../../text/translate.ts';
import { picker, type Row } from '../../ui/menu.ts';
import type { OwnSeat } from './own-seat.ts';

type Level = Pick<Choice, 'startLevel' | 'vm'>;

const LEVELS: Level[] = [
  ...START_LEVELS.map((startLevel) => ({ startLevel, vm: false })),
  { startLevel: 20, vm: true },
];

const nameOf = ({ startLevel, vm }: Level): string =>
  vm ? 'VM' : startLevel === 20 ? 'M' : String(startLevel);

export function levelRows(choice: Choice, seat: Pick<OwnSeat, 'choose'>): Row[] {
  if (!MODES[choice.mode].levelsByLines) return [];
  const chosen = LEVELS.find(({ startLevel, vm }) => startLevel === choice.startLevel && vm === choice.vm);
  const choose = (level: Level): void => seat.choose({ ...choice, ...level });
  return [[picker('level', t('cabinet.startLevel'), LEVELS, chosen ?? LEVELS[0], nameOf, choose)]];
}
