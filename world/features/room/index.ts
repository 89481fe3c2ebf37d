import { element, onClick } from '../../page/elements.ts';
import { t } from '../../text/translate.ts';
import { button } from '../../ui/menu.ts';
import type { Neighbours, Parts } from './parts.ts';
import type { Visit } from './visit.ts';

const BUTTONS = ['#enter-room', '#room-button'];
const READING_TIME = 20_000;

/** A phone offers it too, as a camera's picture with nothing to play by. Android's headsets say what they are. */
async function isOffered(): Promise<boolean> {
  const agent = navigator.userAgent;
  if (/Android/.test(agent) && !/VR|XR|Oculus|Quest|Pico|Magic ?Leap/i.test(agent)) return false;
  return (await navigator.xr?.isSessionSupported('immersive-ar').catch(() => false)) ?? false;
}

/** Playing in one's own room, in passthrough. All but the way in is fetched only where that is offered. */
export function addRoom(parts: Parts, neighbours: Neighbours): void {
  const { vr, menus, messages } = parts;
  let visit: Visit | undefined;
  let isReady = false;
  const load = async (): Promise<Visit> => {
    const { Visit } = await import(/* webpackChunkName: "room" */ './visit.ts');
    return (visit ??= new Visit(parts, neighbours));
  };
  const enter = (): void =>
    void load()
      .then((loaded) => loaded.enter())
      .catch(({ message }: Error) =>
        messages.notify(t('room.failed', { cause: message }), 'vr', READING_TIME),
      );
  for (const selector of BUTTONS) onClick(selector, enter);
  void isOffered().then((answer) => {
    isReady = answer;
    for (const selector of BUTTONS) element(selector).hidden = !answer;
    // A session must be asked for soon after the click. A fetch that fails now is tried again then.
    if (answer) load().catch(() => {});
  });
  const enterFromMenu = (): void => {
    menus.closeAll();
    enter();
  };
  menus.main.add(
    'headset',
    () => isReady && !vr.isOn && [button('enterRoom', t('room.enter'), enterFromMenu, { icon: 'home' })],
  );
}
