import type { Player } from '../../../server/protocol/entities.ts';
import { t } from '../../text/translate.ts';
import { button, type Button } from '../../ui/menu.ts';
import type { Play } from '../play/index.ts';

/** For a person's card. It is there in every state, so that the rows under it do not move. */
export function watchButton({ cabinet }: Player, play: Play, watch: (cabinet: number) => void): Button {
  const { seat } = play;
  const offer = (label: string, press?: () => void): Button =>
    button('watch', label, () => press?.(), { icon: 'eye', look: press ? null : 'disabled' });
  if (cabinet < 0) return offer(t('card.noGame'));
  if (seat.cabinet === null) return offer(t('card.watch'), () => watch(cabinet));
  // Standing up would end it.
  if (seat.activity === 'playing' || seat.activity === 'paused') return offer(t('card.inGame'));
  return offer(t('card.standAndWatch'), () =>
    play.beforeStanding(() => {
      seat.stand();
      watch(cabinet);
    }),
  );
}
