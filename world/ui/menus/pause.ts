import { MAX_RANKED_PAUSES } from '../../../server/protocol/limits.ts';
import { copyButtons } from '../../app/sharing.ts';
import { t } from '../../text/translate.ts';
import { button, note } from '../menu.ts';
import { seatRow } from './cabinet.ts';
import type { MenuMaker } from './common.ts';

/** Also what Esc asks in a game that cannot pause, and so runs on behind it. */
export const pauseMenu: MenuMaker = (visit) => () => {
  const { seat, director, roster } = visit;
  const paused = seat.local?.phase === 'paused';
  const ranked = paused && seat.local?.game.mode.rankedBy;
  const resume = (): void => director.resume();
  const end = button('quit', t(roster.myMatch ? 'pause.giveUp' : 'pause.end'), () => seat.quit());
  return {
    title: t(paused ? 'pause.title' : 'pause.running'),
    back: resume,
    rows: [
      [button('resume', t('pause.resume'), resume, { look: 'primary' })],
      roster.myMatch ? [end] : [button('retry', t('action.retry'), () => director.start()), end],
      copyButtons(visit, () => seat.display),
      seatRow(visit),
      ranked ? note(t('pause.note', { most: MAX_RANKED_PAUSES })) : null,
    ],
  };
};
