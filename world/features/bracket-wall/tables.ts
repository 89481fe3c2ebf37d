import type { Call, Called } from '../../../server/protocol/entities.ts';
import { isContest, type Competitor, type Placing } from '../../../server/protocol/tournaments.ts';
import { INK, inkOfPlace } from '../../render/inks.ts';
import type { Box } from '../../render/sign.ts';
import { formatRanked } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import { BODY, type Canvas } from './canvas.ts';
import { markOf, type Facts } from './facts.ts';

export const PER_PAGE = { entries: 32, standings: 24 };
const GAP = 0.25;
const [FOOTER, HEADINGS] = [0.7, 0.45];

interface Grid {
  readonly columns: number;
  readonly top: number;
  readonly height: number;
  readonly tallest: number;
}

/** Down each column in turn. */
function boxesOf(count: number, { columns, top, height, tallest }: Grid): Box[] {
  const rows = Math.ceil(count / columns);
  const pitch = Math.min(tallest, height / rows);
  const width = Math.min(12, (BODY.width + GAP) / columns);
  return Array.from({ length: count }, (_, index) => ({
    x: (Math.floor(index / rows) - (columns - 1) / 2) * width,
    y: top - ((index % rows) + 0.5) * pitch,
    width: width - GAP,
    height: 0.87 * pitch,
  }));
}

/** Who has signed up, and during check-in who has checked in. */
export function drawEntries(canvas: Canvas, { bracket, names }: Facts, entries: readonly Competitor[]): void {
  const isCheckIn = bracket.phase === 'checkIn';
  const columns = Math.min(4, Math.ceil(entries.length / 6));
  const boxes = boxesOf(entries.length, {
    columns,
    top: BODY.top - 0.1,
    height: BODY.height - FOOTER - 0.1,
    tallest: 1.1,
  });
  entries.forEach((entry, index) => {
    const { x, y, width, height } = boxes[index];
    const isIn = isCheckIn && entry.checkedIn;
    const [left, size] = [x - width / 2, Math.min(0.5, 0.105 * width)];
    const colour = isCheckIn && !isIn ? INK.faint : INK.bright;
    canvas.plate(boxes[index], {
      fill: '#272260',
      alpha: isCheckIn && !isIn ? 0.45 : 1,
      radius: 0.12,
      edge: isIn ? INK.good : undefined,
    });
    const number = isIn ? '✓' : String(bracket.competitors.indexOf(entry) + 1);
    canvas.text(number, left + 0.42 * height, y, {
      size: 0.85 * size,
      colour: isIn ? INK.good : INK.soft,
      width: height,
    });
    canvas.text(names.get(entry.id)!, left + 0.85 * height, y, {
      size,
      colour,
      width: width - height,
      align: 'left',
    });
  });
  if (entries.length === 0)
    canvas.text(t('tournament.nobody'), 0, 0, { size: 0.6, colour: INK.soft, width: BODY.width });
  if (bracket.phase !== 'cancelled')
    canvas.text(t('wall.join'), 0, BODY.top - BODY.height + 0.3, {
      size: 0.42,
      colour: INK.gold,
      width: BODY.width,
    });
}

function figuresOf({ bracket: { plan, tries } }: Facts, placing: Placing): [minor: string, major: string] {
  const { competitor, best, setsWon, setsLost, roundsWon, roundsLost } = placing;
  if (!isContest(plan.format)) return [`${roundsWon}–${roundsLost}`, `${setsWon}–${setsLost}`];
  const used = tries.filter((each) => each.competitor === competitor).length;
  return [`${used}/${plan.tries}`, best === null ? '–' : formatRanked(plan.format, best)];
}

/** What is to be said of somebody beside their figures. */
function remarkOn({ bracket, calls, hallTime }: Facts, id: number): { text: string; colour: string } | null {
  const sideIn = (call: Call): Called | undefined => call.sides.find(({ competitor }) => competitor === id);
  const call = calls.find(sideIn);
  const mark = markOf(call, hallTime);
  if (mark)
    return {
      text: `▶${sideIn(call!)!.cabinet + 1} ${mark.isLive ? t('wall.live') : mark.left}`,
      colour: mark.colour,
    };
  const isOut = bracket.competitors.some((each) => each.id === id && each.withdrawn);
  return isOut ? { text: t('wall.out'), colour: INK.faint } : null;
}

/** A round robin's table, or a contest's. */
export function drawStandings(canvas: Canvas, facts: Facts, placings: readonly Placing[]): void {
  const columns = placings.length > PER_PAGE.standings / 2 ? 2 : 1;
  const boxes = boxesOf(placings.length, {
    columns,
    top: BODY.top - HEADINGS,
    height: BODY.height - HEADINGS,
    tallest: 1.1,
  });
  const headings = isContest(facts.bracket.plan.format)
    ? [t('wall.tries'), t('tournament.best')]
    : [t('wall.rounds'), t('tournament.sets')];
  placings.forEach((placing, index) => {
    const box = boxes[index];
    const { y, width, height } = box;
    const size = Math.min(0.62 * height, 0.043 * width);
    const [left, right] = [box.x - width / 2, box.x + width / 2];
    const columnsAt = [right - 6.4 * size, right - 0.5 * size];
    const remark = remarkOn(facts, placing.competitor);
    const hasPlayed = placing.best !== null || placing.setsWon + placing.setsLost > 0;
    const place = hasPlayed ? placing.place : null;
    canvas.plate(box, {
      fill: '#272260',
      alpha: index % 2 ? 0.6 : 1,
      radius: 0.1,
      edge: remark?.colour,
      edgeWidth: 0.035,
    });
    canvas.text(String(place ?? '–'), left + 1.1 * size, y, {
      size,
      colour: inkOfPlace(place ?? 0),
      width: 2 * size,
    });
    const name = {
      size,
      colour: placing.competitor === facts.bracket.champion ? INK.gold : INK.bright,
      align: 'left',
    } as const;
    canvas.text(facts.names.get(placing.competitor)!, left + 2.3 * size, y, {
      ...name,
      width: width - (remark ? 15.4 : 11.5) * size,
    });
    if (remark)
      canvas.text(remark.text, right - 9 * size, y, {
        size: 0.85 * size,
        colour: remark.colour,
        width: 3.9 * size,
        align: 'right',
      });
    figuresOf(facts, placing).forEach((figure, column) => {
      const lettering = { colour: column ? INK.bright : INK.soft, width: 5 * size, align: 'right' } as const;
      canvas.text(figure, columnsAt[column], y, { ...lettering, size });
      if (y === boxes[0].y)
        canvas.text(headings[column], columnsAt[column], BODY.top - 0.22, {
          ...lettering,
          size: 0.28,
          colour: INK.cool,
        });
    });
  });
}
