import type { Fixture } from '../../../server/protocol/tournaments.ts';
import { INK } from '../../render/inks.ts';
import type { Box } from '../../render/sign.ts';
import { nameOfRound } from '../../text/brackets.ts';
import { BODY, type Canvas } from './canvas.ts';
import { markOf, type Facts } from './facts.ts';
import { columnsOf, isReset, type Tree, type TreePage } from './tree-pages.ts';

/** At the smallest size. A page with room to spare is drawn larger. */
const [ROW, CARD, HEADING, GAP] = [0.855, 0.75, 0.4, 0.3];
const COLUMN = { narrowest: 2.55, widest: 3.9 };
const MOST_ZOOM = 1.9;
const [LINE, LINE_TAKEN, BEATEN] = ['#4d4890', '#a9a2ff', '#9894cc'];

/** One side's line: the name, and the rounds won or the cabinet to go to. */
function drawSide(
  canvas: Canvas,
  facts: Facts,
  fixture: Fixture,
  side: number,
  box: Box,
  figure: string,
  room: number,
): void {
  const id = fixture.sides[side];
  const zoom = box.height / CARD;
  const hasWon = id !== null && id === fixture.winner;
  const y = box.y + ((0.5 - side) * box.height) / 2.1;
  const [left, right] = [box.x - box.width / 2, box.x + box.width / 2 - room];
  const ink = id === null || (fixture.state === 'done' && !hasWon) ? BEATEN : INK.bright;
  const lettering = { size: 0.29 * zoom, colour: hasWon && id === facts.bracket.champion ? INK.gold : ink };
  const name = id === null ? '–' : facts.names.get(id)!;
  canvas.text(name, left + 0.1 * zoom, y, { ...lettering, width: right - left - 0.14 * zoom, align: 'left' });
  canvas.text(figure, right + room / 2, y, { ...lettering, width: room, colour: hasWon ? INK.gold : ink });
}

function drawSet(canvas: Canvas, facts: Facts, fixture: Fixture, box: Box): void {
  const { state, wins, sides, winner, decision } = fixture;
  const zoom = box.height / CARD;
  const call = facts.calls.find((each) => each.fixture === fixture.id);
  const mark = state === 'done' ? null : markOf(call, facts.hallTime);
  const edge = mark?.colour ?? (state === 'ready' ? INK.soft : LINE);
  const radius = 0.09 * zoom;
  if (mark) canvas.glow({ ...box, width: 1.5 * box.width, height: 2.2 * box.height }, mark.colour, 0.55);
  canvas.plate(box, {
    fill: state === 'waiting' ? '#141136' : '#272260',
    radius,
    edge,
    edgeWidth: (mark ? 0.04 : 0.02) * zoom,
  });

  const isCalled = mark !== null && !mark.isLive;
  const room = (isCalled ? 0.82 : 0.42) * zoom;
  const cell = { ...box, x: box.x + (box.width - room) / 2, width: room };
  if (mark || state === 'done')
    canvas.plate(cell, { fill: mark?.colour ?? INK.dark, alpha: mark ? 1 : 0.55, radius });
  const wasPlayed = decision !== 'noShow' && decision !== 'walkover';
  for (const side of [0, 1]) {
    const score = wasPlayed ? String(wins[side]) : sides[side] === winner ? '○' : '×';
    drawSide(canvas, facts, fixture, side, box, state === 'done' || mark?.isLive ? score : '', room);
  }
  if (!isCalled) return;
  const lettering = { size: 0.26 * zoom, colour: INK.dark, width: room };
  const cabinets = call!.sides.map(({ cabinet }) => cabinet + 1).join('·');
  canvas.text(`▶${cabinets}`, cell.x, box.y + box.height / 4.2, lettering);
  canvas.text(mark.left || '…', cell.x, box.y - box.height / 4.2, lettering);
}

function drawLink(canvas: Canvas, from: Box, to: Box, ink: string, gap: number): void {
  const thickness = (0.04 * from.height) / CARD;
  if (from.x === to.x) return canvas.line(from.x, from.y, to.x, to.y, ink, thickness);
  const bend = to.x - to.width / 2 - gap / 2;
  canvas.line(from.x, from.y, bend, from.y, ink, thickness);
  canvas.line(bend, from.y, bend, to.y, ink, thickness);
  canvas.line(bend, to.y, to.x, to.y, ink, thickness);
}

export function drawTree(canvas: Canvas, facts: Facts, tree: Tree, page: TreePage): void {
  const columns = columnsOf(page);
  const height = page.reduce((sum, { rows }) => sum + HEADING + rows * ROW, 0);
  const zoom = Math.max(
    1,
    Math.min(MOST_ZOOM, BODY.height / height, BODY.width / columns / COLUMN.narrowest),
  );
  const pitch = Math.min((BODY.width + GAP) / columns, COLUMN.widest * zoom);
  const gap = Math.max(GAP, 0.14 * pitch - 0.08);
  // Height that is left over spreads the rows, a little.
  const spread = Math.max(1, Math.min(1.35, BODY.height / (height * zoom)));
  const boxes = new Map<Fixture, Box>();
  let top = BODY.top - (BODY.height - height * zoom * spread) / 2;
  for (const { nodes, rows } of page) {
    const headed = new Set<number>();
    for (const { fixture, column, row } of nodes) {
      const x = (column - (columns - 1) / 2) * pitch;
      const y = top - (HEADING + (row + 0.5) * ROW) * zoom * spread;
      boxes.set(fixture, { x, y, width: pitch - gap, height: CARD * zoom });
      if (headed.has(column) || isReset(fixture)) continue;
      headed.add(column);
      const colour = fixture.part === 'losers' ? INK.spin : fixture.toFinal === 0 ? INK.gold : INK.cool;
      const lettering = { size: 0.26 * Math.sqrt(zoom), colour, width: pitch - 0.1 };
      canvas.text(nameOfRound(fixture), x, top - (HEADING - 0.17) * zoom * spread, lettering);
    }
    top -= (HEADING + rows * ROW) * zoom * spread;
  }
  for (const [fixture, box] of boxes) {
    for (const feeder of tree.feedersOf(fixture)) {
      const isChampions = feeder.winner !== null && feeder.winner === facts.bracket.champion;
      const ink = isChampions ? INK.gold : feeder.state === 'done' ? LINE_TAKEN : LINE;
      if (boxes.has(feeder)) drawLink(canvas, boxes.get(feeder)!, box, ink, gap);
    }
  }
  for (const [fixture, box] of boxes) drawSet(canvas, facts, fixture, box);
}
