import pictures from '../../../assets/mode-pictures.json';
import { MODE_NAMES, MODES, type ModeName } from '../../../engine/modes.ts';
import type { Settings } from '../../storage/settings.ts';
import { formatRanked } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import { button, card, type Button, type Menu } from '../../ui/menu.ts';
import type { Play } from './play.ts';
import { themedBlocks } from './themed-blocks.ts';

const PICTURES: Partial<Record<ModeName, readonly string[]>> = pictures;

function modeCard({ seat, bestIn }: Play, mode: ModeName, { choice, theme }: Settings): Button {
  const best = bestIn(mode);
  const remark =
    best === undefined ? t('cabinet.noBest') : t('cabinet.best', { best: formatRanked(mode, best) });
  return card(mode, t(`mode.${mode}`), () => seat.choose({ ...choice, mode }), {
    picture: themedBlocks(PICTURES[mode] ?? pictures.marathon, theme),
    line: t(`about.${mode}`),
    remark: MODES[mode].rankedBy ? remark : undefined,
    ...(mode === choice.mode && { look: 'selected', icon: 'check' }),
    isTab: true,
  });
}

export function cabinetMenu(play: Play, settings: Settings): Menu {
  const { seat } = play;
  const { choice } = settings;
  const start = button('start', t('action.start'), play.start, { look: 'primary', icon: 'play' });
  const reminder = (play.teaching.reminder() || []).map((item) =>
    item.kind === 'text' ? { ...item, weight: 2.5 } : item,
  );
  return {
    title: t('cabinet.title', { number: (seat.cabinet ?? 0) + 1 }),
    header: play.seatRow(),
    back: () => seat.stand(),
    rows: [
      [...MODE_NAMES.map((mode) => modeCard(play, mode, settings)), ...play.cards.map((cardOf) => cardOf())],
      [...reminder, ...play.links.map((linkOf) => linkOf())],
    ],
    footer: [...play.modeRows.flatMap((rowsFor) => rowsFor(choice)), !MODES[choice.mode].attacks && [start]],
  };
}
