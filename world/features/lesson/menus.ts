import type { ModeName } from '../../../engine/modes.ts';
import type { Action } from '../../input/actions.ts';
import type { ThemeName } from '../../storage/settings.ts';
import { t } from '../../text/translate.ts';
import { button, card, figure, inRows, note, picture, steps, text } from '../../ui/menu.ts';
import type { Button, Menu, Row } from '../../ui/menu.ts';
import { themedBlocks } from '../play/index.ts';
import { STEPS } from './course.ts';
import type { Instruction } from './instruction.ts';
import type { Lesson } from './lesson.ts';

const CARD_PICTURE = ['______', '_TTT__', '__T___', '______', '______', 'XtttXX', 'XXtXXX'];
const AIM_PICTURE = ['___TTT____', '____T_____', '__________', 'J__ttt__OO', 'JJJLtSSZOO'];
const REMINDED = ['ccw', 'cw', 'hold', 'softDrop', 'hardDrop', 'pause'] as const;
// prettier-ignore
const RULES = [['fall', 'softDrop'], ['fill', 'check'], ['top', 'blocks']] as const;

export function lessonCard(theme: ThemeName, isNew: boolean, begin: () => void): Button {
  return card('learn', t('lesson.name'), begin, {
    picture: themedBlocks(CARD_PICTURE, theme),
    line: t('lesson.about'),
    remark: isNew ? t('lesson.new') : undefined,
  });
}

/** The goal or a word of praise, then why and how. */
export function banner(
  { step, done, remark, isAstray }: Pick<Lesson, 'step' | 'done' | 'remark' | 'isAstray'>,
  instruction: Instruction | null,
  { isInHeadset, skip }: { readonly isInHeadset: boolean; skip(): void },
): Menu {
  const why = t(isAstray ? 'lesson.takingBack' : step ? `lesson.${step.name}.why` : 'lesson.fourAtOnce');
  const progress = { ...steps(done, STEPS.length), weight: 2 };
  const way = button('skip', t('lesson.skip'), skip);
  return {
    place: 'banner',
    title: t(`lesson.${isAstray ? 'missed' : (remark ?? step?.name ?? 'done')}`),
    rows: [
      [text(why, { size: 'small', align: 'left' })],
      instruction && [
        text(instruction.words, {
          size: isInHeadset ? 'normal' : 'small',
          align: 'left',
          tone: 'bright',
          icon: instruction.icon,
        }),
      ],
    ],
    // A button as wide as a headset's panel would catch pinches that were meant for the piece.
    footer: isInHeadset ? [[progress, way]] : [[progress], [way]],
  };
}

export function pausedMenu(
  { resume, restart, leave }: Record<'resume' | 'restart' | 'leave', () => void>,
  seatRow: Row,
): Menu {
  return {
    title: t('lesson.paused'),
    header: seatRow,
    place: 'beside',
    back: resume,
    rows: [
      [
        button('restart', t('lesson.restart'), restart, { icon: 'ccw' }),
        button('skip', t('lesson.leave'), leave, { icon: 'skip' }),
      ],
    ],
    footer: [[button('resume', t('lesson.resume'), resume, { look: 'primary', icon: 'play' })]],
  };
}

export function keyRows(keysOf: (action: Action) => string): Row[] {
  const figures = REMINDED.filter(keysOf).map((action) => figure(t(`action.${action}`), keysOf(action)));
  return inRows(figures, 3);
}

interface Finish {
  readonly mode: ModeName;
  readonly theme: ThemeName;
  readonly isSeatWanted: boolean;
  /** The controls, with those that the lesson left out. */
  readonly reminder: Menu['rows'];
  playForReal(): void;
  leave(): void;
}

/** What the lesson has spared them, and the way to a game. */
export function doneMenu(finish: Finish, seatRow: Row): Menu {
  const { mode, theme, isSeatWanted, reminder, playForReal, leave } = finish;
  const label = isSeatWanted ? t('lesson.done.queue') : t('lesson.done.play', { mode: t(`mode.${mode}`) });
  return {
    title: t('lesson.done'),
    header: seatRow,
    back: leave,
    rows: [
      [picture(themedBlocks(AIM_PICTURE, theme), t('lesson.row'))],
      ...RULES.map(([rule, icon]) => [text(t(`lesson.rule.${rule}`), { align: 'left', icon })]),
      ...reminder,
    ],
    footer: [
      isSeatWanted && note(t('lesson.done.wanted'), 'warning'),
      [button('start', label, playForReal, { look: 'primary', icon: 'play' })],
      [button('modes', t('lesson.done.modes'), leave, { icon: 'blocks' })],
    ],
  };
}
