import type { CabinetDisplay } from '../cabinet/display.ts';
import { t } from '../text/translate.ts';
import { button, type Row } from '../ui/menu.ts';
import { ask } from '../ui/menus/keyboard.ts';
import type { Visit } from './visit.ts';

const loadBoardCodes = (): Promise<typeof import('../../engine/board-codes.ts')> =>
  import(/* webpackChunkName: "board-codes" */ '../../engine/board-codes.ts');

/** To the clipboard; where the browser refuses, as over plain HTTP, into a field to copy from. */
export async function share(visit: Visit, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    visit.messages.notify(t('share.copied'));
  } catch {
    if (visit.body.inVr) visit.messages.notify(text, 'share', 30_000);
    else ask(visit, { title: t('share.copyThis'), value: text, answer: () => {} });
  }
}

async function copyBoard(
  visit: Visit,
  display: CabinetDisplay | null,
  format: 'fumen' | 'udoris',
): Promise<void> {
  if (!display || display.phase === 'choosing') return visit.messages.notify(t('share.noBoard'));
  // A ranked game's board is hidden in a pause, and a copy would show it.
  if (display.phase === 'paused' && display.choice.mode !== 'practice')
    return visit.messages.notify(t('share.hidden'));
  try {
    const { writeFumen, writeUdoris } = await loadBoardCodes();
    const { snapshot, phase } = display;
    await share(visit, format === 'fumen' ? writeFumen(snapshot) : writeUdoris(snapshot, phase === 'lost'));
  } catch (error) {
    const { name, message } = error as Error;
    visit.messages.notify(name === 'GarbageError' ? t('share.garbage') : message);
  }
}

export function copyButtons(visit: Visit, displayNow: () => CabinetDisplay | null): Row {
  return (['fumen', 'udoris'] as const).map((format) =>
    button(format, t(`share.${format}`), () => void copyBoard(visit, displayNow(), format)),
  );
}

export function askForBoard(visit: Visit): void {
  const { seat } = visit;
  ask(visit, {
    title: t('practice.prompt'),
    async answer(code) {
      try {
        const setup = (await loadBoardCodes()).readBoardCode(code);
        seat.practice = { ...seat.practice, setup };
      } catch (error) {
        return (error as Error).message;
      }
    },
  });
}
