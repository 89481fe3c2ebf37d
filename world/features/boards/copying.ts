import { isHiddenByPause, type CabinetDisplay } from '../../cabinet/display.ts';
import { explain } from '../../text/faults.ts';
import { t } from '../../text/translate.ts';
import { button, type Row } from '../../ui/menu.ts';
import { LONG_NOTICE, type Messages } from '../../ui/messages.ts';
import type { Prompter } from '../../ui/prompter.ts';

type BoardCodes = typeof import('../../../engine/board-codes.ts');
const FORMATS = ['fumen', 'udoris'] as const;

interface Copier {
  readonly prompter: Pick<Prompter, 'copy'>;
  readonly messages: Pick<Messages, 'notify' | 'notices'>;
}

let boardCodes: BoardCodes | null = null;
let askedFor = false;

export async function loadBoardCodes(): Promise<BoardCodes> {
  askedFor = true;
  return (boardCodes = await import(/* webpackChunkName: "board-codes" */ '../../../engine/board-codes.ts'));
}

/** At once if they have come, since Safari copies only while a press is being handled. */
export async function withBoardCodes(use: (codes: BoardCodes) => unknown): Promise<void> {
  await use(boardCodes ?? (await loadBoardCodes()));
}

async function copyBoard(
  { prompter, messages }: Copier,
  display: CabinetDisplay | null,
  format: (typeof FORMATS)[number],
): Promise<void> {
  if (!display || display.phase === 'choosing') return messages.notify(t('share.noBoard'));
  if (isHiddenByPause(display)) return messages.notify(t('share.hidden'));
  try {
    const { writeFumen, lostInFumen, writeUdoris, lostInUdoris } = boardCodes ?? (await loadBoardCodes());
    const [write, lostIn] = format === 'fumen' ? [writeFumen, lostInFumen] : [writeUdoris, lostInUdoris];
    const over = display.phase === 'lost';
    const losses = lostIn(display.snapshot, over).map((loss) => t(`share.lost.${loss}`));
    await prompter.copy(write(display.snapshot, over));
    if (losses.length > 0) messages.notify(losses.join(' '), 'lost in copy', LONG_NOTICE);
    else messages.notices.remove('lost in copy');
  } catch (error) {
    messages.notify(explain(error));
  }
}

export function copyButtons(copier: Copier, displayNow: () => CabinetDisplay | null): Row {
  // Fetched as the buttons show, so that a press need not wait. If that fails, the press tries again.
  if (!askedFor) loadBoardCodes().catch(() => {});
  return FORMATS.map((format) =>
    button(format, t(`share.${format}`), () => void copyBoard(copier, displayNow(), format), {
      icon: 'copy',
    }),
  );
}
