import type { Way } from '../../../engine/finesse.ts';
import { cellsOf, type Piece } from '../../../engine/piece.ts';
import { COLUMNS } from '../../../engine/row.ts';
import { shapeOf } from '../../../engine/shape.ts';
import type { ThemeName } from '../../storage/settings.ts';
import { t } from '../../text/translate.ts';
import { button, figure, heading, note, picture, steps, text, type Menu, type Row } from '../../ui/menu.ts';
import { themedBlocks } from '../play/index.ts';
import type { Mastery } from './mastery.ts';
import type { Trainer } from './trainer.ts';

const WEAK_SHOWN = 3;
const PROGRESS_STEPS = 10;
const PICTURE_ROWS = 4;
/** Until there are weak places: some whose keys few people guess. */
const EXAMPLES: readonly Piece[] = [
  { type: 'I', rotation: 1, x: 2, y: 0 },
  { type: 'T', rotation: 0, x: 7, y: 0 },
  { type: 'S', rotation: 3, x: 8, y: 0 },
];

/** What the trainer's menus tell of. */
export interface Standing {
  readonly mastery: Mastery;
  /** To every place, under the person's rules. */
  readonly ways: readonly Way[];
  readonly theme: ThemeName;
  readonly isPointing: boolean;
  keysTo(piece: Piece): string;
}

const masteredOf = ({ mastery, ways }: Standing): number =>
  ways.filter((way) => mastery.standingOf(way) === 'mastered').length;

const accuracyOf = ({ accuracy }: Mastery): string =>
  accuracy === null ? '–' : `${Math.floor(100 * accuracy + 1e-9)}%`;

function pictureOf(piece: Piece): string[] {
  const rows = Array.from({ length: PICTURE_ROWS }, () => Array<string>(COLUMNS).fill('_'));
  for (const [x, y] of cellsOf({ ...piece, y: -shapeOf(piece).bottom }))
    rows[PICTURE_ROWS - 1 - y][x] = piece.type;
  // The floor shows the columns.
  return [...rows.map((row) => row.join('')), 'X'.repeat(COLUMNS)];
}

export function figureRow(standing: Standing): Row {
  const { mastery, ways } = standing;
  return [
    figure(t('finesse.mastered'), `${masteredOf(standing)}/${ways.length}`),
    figure(t('finesse.accuracy'), accuracyOf(mastery)),
    figure(t('finesse.bestStreak'), String(mastery.bestStreak)),
  ];
}

/** What finesse is, how the person stands, and the keys for a few of their weak places. */
export function introRows(standing: Standing): Row[] {
  const { mastery, ways, theme, isPointing, keysTo } = standing;
  if (isPointing) return [note(t('finesse.notOffered'), 'plain'), note(t('finesse.useStick'))];
  const weak = ways.filter((way) => mastery.standingOf(way) === 'weak');
  const few = weak.length > 0 ? weak.slice(0, WEAK_SHOWN).map(({ piece }) => piece) : EXAMPLES;
  return [
    note(t('finesse.intro'), 'plain'),
    figureRow(standing),
    heading(weak.length > 0 ? t('finesse.weak', { count: weak.length }) : t('finesse.examples')),
    ...few.map((piece) => [
      picture(themedBlocks(pictureOf(piece), theme), piece.type),
      text(keysTo(piece), { align: 'left', tone: 'bright' }),
    ]),
  ];
}

function bannerWords(
  { target, miss }: Trainer,
  { mastery, isPointing, keysTo }: Standing,
  size: 'small' | 'normal',
): [string, Row] {
  const style = { size, align: 'left' } as const;
  if (isPointing) return [t('finesse.notJudged'), [text(t('finesse.useStick'), style)]];
  if (!target || !miss) {
    const { streak } = mastery;
    const isWeak = target !== null && mastery.standingOf(target) === 'weak';
    return [
      streak > 1 ? t('finesse.streak', { streak }) : t('finesse.name'),
      [text(t(isWeak ? 'finesse.askWeak' : 'finesse.ask'), style)],
    ];
  }
  const title = t(`finesse.missed.${miss.why}`, { presses: miss.presses, fewest: target.keys.length });
  return [title, [text(keysTo(target.piece), { ...style, tone: 'bright' })]];
}

export function banner(trainer: Trainer, standing: Standing, pause: () => void, isInHeadset: boolean): Menu {
  const [title, line] = bannerWords(trainer, standing, isInHeadset ? 'normal' : 'small');
  const [mastered, total] = [masteredOf(standing), standing.ways.length];
  const figures = t('finesse.figures', { mastered, total, accuracy: accuracyOf(standing.mastery) });
  const progress = { ...steps(Math.floor((PROGRESS_STEPS * mastered) / total), PROGRESS_STEPS), weight: 2 };
  const way = button('pause', t('action.pause'), pause, { icon: 'pause', shape: 'mark' });
  return {
    place: 'banner',
    title,
    rows: [line, [text(figures, { size: 'small', align: 'left', tone: 'soft' })]],
    footer: isInHeadset ? [[progress, way]] : [[progress], [way]],
  };
}
