import { PHRASES } from '../../../server/protocol/vocabulary.ts';
import { t } from '../../text/translate.ts';
import { button, field, note, type Menu, type Row } from '../../ui/menu.ts';
import type { Said } from '../../ui/messages.ts';
import type { Outbox } from './outbox.ts';

/** Where a window has room for the lines or for the phrases and emotes, but not both. */
interface Tray {
  isOut: boolean;
}

interface Circumstances {
  readonly lines: readonly Said[];
  readonly place: Menu['place'];
  readonly urgent: Menu['urgent'];
  readonly tray: Tray | null;
  /** `then` follows a press. */
  emotes(then: () => void): Row;
  close(): void;
}

export function chatMenu(
  outbox: Outbox,
  { lines, place, urgent = [], tray, emotes, close }: Circumstances,
): Menu {
  // Beside a running game it has no keys to type with, and goes once it has been used.
  const canType = place !== 'aside';
  const used = (): void => {
    if (tray) tray.isOut = false;
    if (!canType) close();
  };
  const phrases = PHRASES.map((phrase) =>
    button(phrase, t(`phrase.${phrase}`), () => {
      used();
      outbox.say({ phrase });
    }),
  );
  const quick = [emotes(used), phrases];
  const log: Row = [{ kind: 'log', id: 'log', label: t('page.chat'), lines, empty: t('chat.empty') }];
  const send = (): void => {
    used();
    outbox.sendDraft();
  };
  const mark = { shape: 'mark', weight: 0.001 } as const;
  const composer = [
    tray &&
      button('quick', t('chat.quick'), () => (tray.isOut = !tray.isOut), {
        ...mark,
        icon: 'laugh',
        look: tray.isOut ? 'selected' : null,
      }),
    canType && { ...field('type', t('chat.prompt'), outbox.draft, send), edit: outbox.edit },
    canType && button('send', t('chat.send'), send, { ...mark, icon: 'right', look: 'primary' }),
  ].flatMap((item) => item || []);
  const { fault } = outbox;
  return {
    title: t('page.chat'),
    header: [button('back', t('menu.close'), close, { icon: 'close' })],
    back: close,
    place,
    width: place && 560,
    keepsSize: true,
    rows: [...urgent, ...(tray?.isOut ? quick : [log]), fault !== undefined && note(fault, 'warning')],
    footer: [...(tray ? [] : quick), composer],
  };
}
