import type { Setup } from '../../../engine/replay.ts';
import type { Choice } from '../../../server/protocol/vocabulary.ts';
import { explain } from '../../text/faults.ts';
import { t } from '../../text/translate.ts';
import { button, note, text, toggle, type MenuSource, type Row } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Prompter } from '../../ui/prompter.ts';
import { loadBoardCodes } from '../boards/index.ts';
import { isPractice, type Practice } from './practice.ts';

interface Parts {
  readonly menus: Pick<Menus, 'open' | 'close' | 'closeAll'>;
  readonly prompter: Pick<Prompter, 'ask' | 'canPaste'>;
  readonly messages: Pick<Messages, 'notify'>;
}

function offerOfClear(practice: Practice, setup: Setup, menus: Parts['menus']): MenuSource {
  const accept = (): void => {
    practice.setup = setup;
    menus.closeAll();
  };
  return () => ({
    title: t('paste.clearTitle'),
    back: menus.close,
    rows: [
      note(t('paste.clearOffer'), 'plain'),
      [text([...(setup.queue ?? '')].join(' '), { tone: 'bright' })],
    ],
    footer: [
      [
        button('accept', t('paste.clearAccept'), accept, { look: 'primary' }),
        button('back', t('menu.cancel'), menus.close),
      ],
    ],
  });
}

function askForBoard(practice: Practice, { menus, prompter, messages }: Parts): void {
  prompter.ask({
    title: t('practice.prompt'),
    async answer(code) {
      try {
        const { change, ...setup } = (await loadBoardCodes()).readBoardCode(code);
        if (change === 'clearUndone') return menus.open(offerOfClear(practice, setup, menus));
        if (change) messages.notify(t(`paste.${change}`));
        practice.setup = setup;
      } catch (error) {
        return explain(error);
      }
    },
  });
}

export function practiceRows({ mode }: Choice, practice: Practice, parts: Parts): Row[] {
  if (!isPractice(mode)) return [];
  const { gravity, setup } = practice;
  const paste = (): void => askForBoard(practice, parts);
  const pasting = button('paste', t(setup ? 'practice.pasted' : 'practice.paste'), paste, {
    look: setup && 'selected',
    icon: 'paste',
    isLink: true,
  });
  const emptying = button('empty', t('practice.empty'), () => (practice.setup = undefined), {
    icon: 'close',
  });
  return [
    [
      toggle('gravity', t('practice.gravity'), gravity, (on) => (practice.gravity = on)),
      ...practice.tools.before.map((toolOf) => toolOf()),
      ...(parts.prompter.canPaste ? [pasting] : []),
      ...(setup ? [emptying] : []),
    ],
  ];
}
