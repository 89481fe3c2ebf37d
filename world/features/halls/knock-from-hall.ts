import { KNOCK_INTERVAL } from '../../../server/protocol/order.ts';
import { Refused } from '../../net/api.ts';
import { isFinal, type Connection, type Destination } from '../../net/connection.ts';
import { whyNot, whyNotYet } from '../../net/refusals.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import { button, text, type MenuSource } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import { LONG_NOTICE, type Messages } from '../../ui/messages.ts';
import type { Prompter } from '../../ui/prompter.ts';
import type { Naming } from '../naming/index.ts';
import type { OwnSeat } from '../play/index.ts';
import { nameLabel, nameQuestion } from './knock-name.ts';
import { standForGood } from './moving.ts';

interface Parts {
  readonly connection: Pick<Connection, 'moveTo'>;
  readonly settings: Pick<SettingsStore, 'value'>;
  readonly menus: Pick<Menus, 'open' | 'close' | 'closeAll' | 'page'>;
  readonly prompter: Pick<Prompter, 'ask'>;
  readonly messages: Pick<Messages, 'notify' | 'mention'>;
}

/** Knocks at a locked hall from inside another, for as long as its menu is open. */
export function knockFromHall(
  { connection, settings, menus, prompter, messages }: Parts,
  seat: OwnSeat,
  { setName }: Naming,
): (hall: Destination, refusal: Refused) => void {
  let refusal: Refused | null = null;
  const askName = (): void => prompter.ask(nameQuestion(settings.value.name, setName));
  const menu: MenuSource = () =>
    menus.page(
      t('knock.title'),
      [
        [text(whyNotYet(refusal))],
        [button('name', nameLabel(settings.value.name), askName, { icon: 'edit', isLink: true })],
      ],
      [button('giveUp', t('knock.giveUp'), menus.close, { icon: 'close' })],
    );

  /** `settle` is called once the hall has answered for good, before anything closes the menu. */
  async function keepKnocking(hall: Destination, signal: AbortSignal, settle: () => void): Promise<void> {
    const takeLeave = (): Promise<void> => (settle(), standForGood(seat));
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, KNOCK_INTERVAL));
      if (signal.aborted) return;
      try {
        await connection.moveTo(hall, takeLeave, signal);
        return messages.notify(t('knock.letIn'), 'hall');
      } catch (error) {
        if (signal.aborted) return;
        refusal = error instanceof Refused ? error : null;
        if (!refusal || !isFinal(refusal.code)) continue;
        settle();
        menus.closeAll();
        return messages.notify(whyNot(refusal, hall), 'hall', LONG_NOTICE);
      }
    }
  }

  return (hall, first) => {
    const waiting = new AbortController();
    let isSettled = false;
    refusal = first;
    menus.closeAll();
    menus.open(menu, () => {
      waiting.abort();
      // Something else may have closed it, such as the start of a round.
      if (!isSettled) messages.mention(t('knock.gaveUp'), 'hall', 3000);
    });
    void keepKnocking(hall, waiting.signal, () => (isSettled = true));
  };
}
