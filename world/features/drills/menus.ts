import type { Action } from '../../input/actions.ts';
import type { Settings } from '../../storage/settings.ts';
import { t } from '../../text/translate.ts';
import { button, card, figure, note, picture, steps, tabs, text } from '../../ui/menu.ts';
import type { Button, Item, Menu, Row } from '../../ui/menu.ts';
import { themedBlocks } from '../play/index.ts';
import type { Attempt } from './attempt.ts';
import { chapterOf, CHAPTERS, DRILLS, DRILLS_IN, nextDrill, type Chapter } from './course.ts';
import type { Drill } from './drill.ts';
import { pictureOf } from './pictures.ts';
import { goalOf, headlineOf, piecesOf, tipOf, titleOf } from './words.ts';

type Progress = Pick<Settings, 'drills' | 'theme'>;

/** What the person can do about the drill that they are in. */
export interface Ways extends Record<
  'undo' | 'retry' | 'toggleShowing' | 'pause' | 'resume' | 'leave',
  () => void
> {
  begin(drill: Drill): void;
  /** Empty unless the person is at a keyboard. */
  keyFor(action: Action): string;
}

const solvedOf = (drills: readonly Drill[], progress: Progress): number =>
  drills.filter(({ id }) => progress.drills.includes(id)).length;
const countOf = (drills: readonly Drill[], progress: Progress): string =>
  `${solvedOf(drills, progress)}/${drills.length}`;

function drillCard(drill: Drill, { drills, theme }: Progress, begin: Ways['begin']): Button {
  const isSolved = drills.includes(drill.id);
  return card(`drill.${drill.id}`, titleOf(drill), () => begin(drill), {
    picture: themedBlocks(pictureOf(drill, isSolved), theme),
    line: goalOf(drill),
    remark: isSolved ? t('drills.solvedMark') : piecesOf(drill.pieces),
    ...(isSolved && { icon: 'check' }),
  });
}

export function courseRows(
  chapter: Chapter,
  progress: Progress,
  { turnTo, begin }: { turnTo(chapter: Chapter): void; begin: Ways['begin'] },
): Pick<Menu, 'title' | 'tabs' | 'rows' | 'footer'> {
  const drills = DRILLS_IN[chapter];
  const next = nextDrill(progress.drills);
  const label =
    next && t(progress.drills.length > 0 ? 'drills.continue' : 'drills.start', { title: titleOf(next) });
  return {
    title: `${t('drills.name')} · ${countOf(DRILLS, progress)}`,
    tabs: tabs(CHAPTERS, chapter, (name) => t(`drills.chapter.${name}`), turnTo),
    rows: [
      note(`${t(`drills.about.${chapter}`)} ${countOf(drills, progress)}`),
      [steps(solvedOf(drills, progress), drills.length)],
      drills.map((drill) => drillCard(drill, progress, begin)),
    ],
    footer: [
      next && label
        ? [button('continue', label, () => begin(next), { look: 'primary', icon: 'play' })]
        : note(t('drills.allSolved'), 'good'),
    ],
  };
}

/** The pieces left share a paragraph with the tip, since a small phone has no line to spare. */
function bannerWords({ drill, moves, verdict, finish, isAstray, isShown, advice }: Attempt): [string, Item] {
  const style = { size: 'small', align: 'left' } as const;
  const { failure } = verdict;
  const goal = headlineOf(drill, verdict);
  const withCount = (words: string): string =>
    t('drills.left', { pieces: piecesOf(drill.pieces - moves.length), words });
  if (finish) return [t('drills.solved'), text(goalOf(drill), { ...style, tone: 'good', icon: 'check' })];
  if (isAstray) return [t('drills.failed.offOutline'), text(t('drills.takingBack'), style)];
  if (failure) return [t(`drills.failed.${failure}`), text(t('drills.goOn'), { ...style, tone: 'warning' })];
  if (!isShown) return [goal, text(withCount(tipOf(drill)), style)];
  if (!advice) return [goal, text(t('drills.outOfReach'), { ...style, tone: 'warning' })];
  const now = t('drills.advice', { does: t(`action.${advice}`) });
  return [goal, text(now, { ...style, tone: 'bright', icon: advice })];
}

function tryButtons({ isShown }: Attempt, { undo, retry, toggleShowing, keyFor }: Ways): Button[] {
  return [
    button('undo', t('action.undo'), undo, { icon: 'undo', keyCap: keyFor('undo') }),
    button('retry', t('action.retry'), retry, { icon: 'ccw', keyCap: keyFor('retry') }),
    button('show', t('drills.show'), toggleShowing, {
      icon: 'eye',
      look: isShown ? 'selected' : null,
      keyCap: keyFor('start'),
    }),
  ];
}

/** The goal or why the try failed, over a tip. Touch has its own Undo. A headset has room for three buttons, and bare hands need Pause. */
export function banner(
  attempt: Attempt,
  ways: Ways,
  { isTouch, isInHeadset }: Record<'isTouch' | 'isInHeadset', boolean>,
): Menu {
  const { drill, moves, finish } = attempt;
  const [title, line] = bannerWords(attempt);
  const used = { ...steps(moves.length, drill.pieces), weight: 2 };
  const pause = button('pause', t('action.pause'), ways.pause, { icon: 'pause' });
  const marks = [
    ...tryButtons(attempt, ways).slice(Number(isTouch || isInHeadset)),
    ...(isInHeadset ? [pause] : []),
  ].map((way): Button => ({ ...way, shape: 'mark', keyCap: undefined, ...(finish && { look: 'disabled' }) }));
  return {
    place: 'banner',
    title,
    rows: [[line]],
    footer: isInHeadset ? [[used, ...marks]] : [[used], marks],
  };
}

export function pausedMenu(attempt: Attempt, ways: Ways, seatRow: Row, course: Button): Menu {
  const { drill } = attempt;
  const [undo, retry, show] = tryButtons(attempt, ways);
  return {
    title: titleOf(drill),
    header: seatRow,
    place: 'beside',
    back: ways.resume,
    rows: [
      [undo, retry, show],
      [course, button('leave', t('drills.leave'), ways.leave, { icon: 'stop' })],
      note(tipOf(drill)),
    ],
    footer: [[button('resume', t('pause.resume'), ways.resume, { look: 'primary', icon: 'play' })]],
  };
}

interface Finish {
  readonly progress: Progress;
  readonly next: Drill | undefined;
  readonly isSeatWanted: boolean;
}

export function solvedMenu(
  { drill, isShown }: Attempt,
  finish: Finish,
  ways: Ways,
  seatRow: Row,
  course: Button,
): Menu {
  const { progress, next, isSeatWanted } = finish;
  const chapter = chapterOf(drill);
  const again = button('retry', t(isShown ? 'drills.unaided' : 'drills.again'), ways.retry, { icon: 'ccw' });
  const leave = button('leave', t('drills.leave'), ways.leave, {
    icon: 'stop',
    look: next ? null : 'primary',
  });
  const label = next && t(isSeatWanted ? 'drills.queue' : 'drills.next', { title: titleOf(next) });
  return {
    title: t('drills.solved'),
    header: seatRow,
    back: ways.leave,
    rows: [
      [text(titleOf(drill), { size: 'large', tone: 'bright' })],
      [
        {
          ...picture(themedBlocks(pictureOf(drill, true), progress.theme), goalOf(drill)),
          isTall: true,
        },
      ],
      [
        figure(t(`drills.chapter.${chapter}`), countOf(DRILLS_IN[chapter], progress)),
        figure(t('drills.total'), countOf(DRILLS, progress)),
      ],
      [steps(solvedOf(DRILLS_IN[chapter], progress), DRILLS_IN[chapter].length)],
      [again, course, leave],
    ],
    footer: [
      next && isSeatWanted ? note(t('lesson.done.wanted'), 'warning') : null,
      next && label
        ? [button('next', label, () => ways.begin(next), { look: 'primary', icon: 'play' })]
        : note(t('drills.allSolved'), 'good'),
    ],
  };
}
