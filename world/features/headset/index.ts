import type { Director } from '../../director/director.ts';
import { element, onClick } from '../../page/elements.ts';
import { t } from '../../text/translate.ts';
import { button } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Vr } from '../../xr/vr.ts';

const READING_TIME = 20_000;

interface Parts {
  readonly vr: Pick<Vr, 'events' | 'isOn' | 'isInRoom' | 'support' | 'enter' | 'leave' | 'recentre'>;
  readonly director: Pick<Director, 'suspend'>;
  readonly menus: Pick<Menus, 'main' | 'closeAll'>;
  readonly messages: Pick<Messages, 'notify'>;
}

/** The ways into VR and out of it. */
export function addHeadset({ vr, director, menus, messages }: Parts): void {
  const support = vr.support();
  const say = (text: string): void => messages.notify(text, 'vr', READING_TIME);
  const enter = async (): Promise<void> => {
    const answer = await support;
    if (answer !== 'ready') return say(t(`vr.${answer}`));
    await vr.enter().catch((error: Error) => say(t('vr.failed', { cause: error.message })));
  };
  onClick('#enter-vr', () => void enter());
  onClick('#vr-button', () => void enter());
  let isReady = false;
  void support.then((answer) => {
    isReady = answer === 'ready';
    element('#vr-button').hidden = !isReady;
  });
  vr.events.on('change', director.suspend);
  const enterFromMenu = (): void => {
    menus.closeAll();
    void enter();
  };
  menus.main.add('headset', () => {
    // In a small window a menu has the bar's place.
    if (!vr.isOn)
      return isReady && [button('enterVr', t('page.enterVr'), enterFromMenu, { icon: 'headset' })];
    return [
      button('recentre', t(vr.isInRoom ? 'room.move' : 'vr.recentre'), () => vr.recentre(), {
        icon: 'recentre',
      }),
      button('leaveVr', t(vr.isInRoom ? 'room.leave' : 'vr.leave'), () => void vr.leave(), { icon: 'leave' }),
    ];
  });
}
