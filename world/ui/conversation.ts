import type { Question } from '../page/prompt.ts';
import { t } from '../text/translate.ts';
import { isComposer, type Field } from './items.ts';
import { present, rowsOf, type Menu, type MenuSource, type Row } from './menu.ts';

/** A question that is answered line after line, and whose half-typed answer is kept by whoever asks it. */
export interface Conversation extends Question {
  readonly value: string;
  /** What is read while typing. */
  readonly rows: Row[];
  readonly place: Menu['place'];
  edit(text: string): void;
}

/** For the hall's keyboard: the field of a menu that has a composer, and its log, as they are at each asking. */
export function conversationIn(source: MenuSource, isInHeadset: boolean): Conversation {
  const field = (): Field => rowsOf(source()).flat().find(isComposer)!;
  return {
    cancelLabel: t('menu.back'),
    get title() {
      return field().label;
    },
    get value() {
      return field().value;
    },
    // The side of a window is too narrow for a keyboard.
    get place() {
      return isInHeadset ? source().place : undefined;
    },
    get rows() {
      // What comes and goes here takes its room from the log, so that no key moves.
      return present(source().rows).filter((row) =>
        row.some(({ kind }) => kind === 'log' || kind === 'text'),
      );
    },
    edit: (text) => field().edit!(text),
    answer: (text) => field().answer(text),
  };
}
