import type { Button } from '../items.ts';
import { SMALLEST_TEXT, type Box, type Rect } from './boxes.ts';
import { ICON, INSET, type Lettering } from './lettering.ts';

const PICTURE = { width: 72, height: 84 };
export const PORTRAIT = 72;

export function personFace(
  lettering: Lettering,
  { label, line = '', portrait, badges = [], icon }: Button,
  { width, height }: Rect,
): Box[] {
  const x = PORTRAIT + INSET + 4;
  const end = width - ICON - INSET;
  const facts = { y: height / 2 + 2, height: 30 };
  const widthOf = (text: string): number => Math.ceil(lettering.measure(text, SMALLEST_TEXT)) + 1;
  const need = badges.reduce((sum, badge) => sum + widthOf(badge.label) + ICON + INSET, widthOf(line));
  const boxes: Box[] = [
    { x: 6, y: (height - PORTRAIT) / 2, width: PORTRAIT, height: PORTRAIT, drawing: portrait!.drawing },
    ...lettering.label({ x, y: height / 2 - 34, width: end - x, height: 36 }, label, 28, 'plain', 'left'),
    ...lettering.label({ ...facts, x, width: widthOf(line) }, line, SMALLEST_TEXT, 'soft', 'left'),
    ...lettering.icon(icon, end, height / 2, 'accent'),
  ];
  let left = x + widthOf(line) + INSET;
  for (const badge of badges) {
    const words = need <= end - x ? badge.label : '';
    const place = { ...facts, x: left + ICON, width: widthOf(words) };
    boxes.push(
      ...lettering.icon(badge.icon, left, facts.y + 15, badge.tone, 26),
      ...lettering.label(place, words, SMALLEST_TEXT, badge.tone, 'left'),
    );
    left = place.x + place.width + INSET;
  }
  return boxes;
}

const SET = { lead: 62, score: 36, pitch: 30 };
export const SET_CARD_HEIGHT = 3 * SET.pitch + 4;

/** For words that are this wide. */
export const setCardWidth = (words: number): number => SET.lead + words + SET.score + INSET;

export function setFace(
  lettering: Lettering,
  { lead = '', sides = [], line = '' }: Button,
  { width }: Rect,
): Box[] {
  const scoreX = width - SET.score - INSET;
  const rowAt = (row: number): Rect => ({
    x: SET.lead,
    y: 3 + row * SET.pitch,
    width: scoreX - SET.lead,
    height: SET.pitch,
  });
  return [
    ...lettering.label({ x: 2, y: 0, width: SET.lead - 4, height: SET_CARD_HEIGHT }, lead, 26, 'accent'),
    ...sides.flatMap(({ name, score, tone }, row) => [
      ...lettering.label(rowAt(row), name, 26, tone, 'left'),
      ...lettering.label({ ...rowAt(row), x: scoreX, width: SET.score }, score, 26, tone, 'right'),
    ]),
    ...lettering.label(rowAt(2), line, SMALLEST_TEXT, 'soft', 'left'),
  ];
}

export function cardFace(
  lettering: Lettering,
  { label, picture, lead = '', line = '', remark = '', icon }: Button,
  { width, height }: Rect,
): Box[] {
  if (picture) {
    const frame = { x: 8, y: 8, width: PICTURE.width + 8, height: height - 16 };
    const x = frame.x + frame.width + 10;
    const words = { x, width: width - x - 6 };
    const top = remark ? 4 : 16;
    return [
      { ...frame, fill: 'groove' },
      { ...PICTURE, x: 12, y: (height - PICTURE.height) / 2, drawing: picture },
      ...(icon ? [{ x: 0, y: 0, width: 34, height: 34, fill: 'primary' as const }] : []),
      ...lettering.icon(icon, 4, 17, 'dark', 26),
      ...lettering.label({ ...words, y: top, height: 36 }, label, 29, 'plain', 'left'),
      ...lettering.label({ ...words, y: top + 35, height: 53 }, line, SMALLEST_TEXT, 'soft', 'left'),
      ...lettering.label({ ...words, y: top + 88, height: 28 }, remark, SMALLEST_TEXT, 'bright', 'left'),
    ];
  }
  const leadWidth = Math.max(50, Math.ceil(lettering.measure(lead, 28)) + 8);
  const x = lead ? leadWidth + 8 : INSET + 4;
  const remarkWidth = Math.ceil(lettering.measure(remark, 26)) + 1;
  const remarkX = width - INSET - (icon ? ICON + INSET : 0) - remarkWidth;
  const words = { x, width: remarkX - x - INSET };
  // A long label has the first line to itself.
  const isLong = lettering.measure(label, SMALLEST_TEXT) > words.width;
  const labelPlace = { x, y: 2, width: isLong ? remarkX + remarkWidth - x : words.width, height: 30 };
  const remarkPlace = {
    x: remarkX,
    width: remarkWidth,
    ...(isLong ? { y: 30, height: 26 } : { y: 0, height }),
  };
  return [
    ...lettering.label({ x: 4, y: 0, width: leadWidth, height }, lead, 28, 'accent'),
    ...lettering.label(labelPlace, label, 25, 'plain', 'left'),
    ...lettering.label({ ...words, y: 30, height: 26 }, line, SMALLEST_TEXT, 'soft', 'left'),
    ...lettering.label(remarkPlace, remark, 26, 'bright'),
    ...lettering.icon(icon, width - INSET - ICON, height / 2, 'accent'),
  ];
}
