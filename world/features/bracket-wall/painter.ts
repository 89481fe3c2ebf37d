import type { Call } from '../../../server/protocol/entities.ts';
import { isElimination, type Bracket } from '../../../server/protocol/tournaments.ts';
import { INK } from '../../render/inks.ts';
import type { Sign } from '../../render/sign.ts';
import { nameOfFormat, namesOfCompetitors, titleOf } from '../../text/brackets.ts';
import type { Named, Namer } from '../../text/names.ts';
import { language, t } from '../../text/translate.ts';
import { inRows } from '../../ui/menu.ts';
import { BODY, Canvas, PAGE } from './canvas.ts';
import { markOf, type Facts } from './facts.ts';
import { drawEntries, drawStandings, PER_PAGE } from './tables.ts';
import { pagesThatMatter, Tree } from './tree-pages.ts';
import { drawTree } from './tree-picture.ts';

/** Pages turn by the hall's clock, so that everybody reads the same one. */
export const PAGE_TIME = 8000;

type Page = (canvas: Canvas, facts: Facts) => void;

function pagesOf({ plan, competitors, fixtures, standings }: Bracket): Page[] {
  if (standings.length === 0) {
    const lists = competitors.length > 0 ? inRows(competitors, PER_PAGE.entries) : [[]];
    return lists.map((entries) => (canvas, facts) => drawEntries(canvas, facts, entries));
  }
  if (!isElimination(plan.format))
    return inRows(standings, PER_PAGE.standings).map(
      (rows) => (canvas, facts) => drawStandings(canvas, facts, rows),
    );
  const tree = new Tree(fixtures);
  return pagesThatMatter(tree.pages()).map((page) => (canvas, facts) => drawTree(canvas, facts, tree, page));
}

function drawHeading(canvas: Canvas, { bracket, names, calls }: Facts, paging: string): void {
  const { plan, phase, paused, champion, competitors } = bracket;
  const [edge, y] = [BODY.width / 2, PAGE.height / 2 - 0.5];
  const colour = champion !== null ? INK.gold : paused ? INK.warning : INK.cool;
  const left = { width: 8, align: 'left' } as const;
  const right = { width: 7, align: 'right', colour } as const;
  const details = [nameOfFormat(plan.format), t('wall.count', { count: competitors.length }), paging];
  canvas.glow(
    { x: edge - 2.5, y: y - 0.15, width: 5.5, height: 1.2 },
    colour,
    champion === null ? 0.15 : 0.5,
  );
  canvas.text(titleOf(bracket), -edge, y + 0.03, { ...left, size: 0.52, colour: INK.bright, slanted: true });
  canvas.text(details.filter(Boolean).join(' · '), -edge, y - 0.46, {
    ...left,
    width: 9.5,
    size: 0.27,
    colour: INK.soft,
  });
  const state = t(paused && phase === 'running' ? 'tournament.paused' : `tournament.phase.${phase}`);
  const legend = calls.some((call) => call.phase === 'calling') ? t('wall.legend') : '';
  const [headline, small] =
    champion === null ? [state, legend] : [`★ ${names.get(champion)}`, t('tournament.champion')];
  canvas.text(headline, edge, y + 0.03, { ...right, size: 0.52, slanted: true });
  canvas.text(small, edge, y - 0.46, {
    ...right,
    width: 5.8,
    size: 0.27,
    colour: legend ? INK.warning : colour,
  });
  canvas.glow({ x: 0, y: BODY.top + 0.04, width: PAGE.width, height: 0.09 }, colour, 1);
}

/** Paints a tournament on a sign, a page at a time, and again only when something on it has changed. */
export class BracketPainter {
  private readonly canvas: Canvas;
  private painted: { readonly bracket: Bracket; readonly pages: Page[]; look: string } | null = null;

  constructor(sign: Sign) {
    this.canvas = new Canvas(sign);
  }

  paint(
    bracket: Bracket,
    calls: readonly Call[],
    namerWith: (others: Named[]) => Namer,
    hallTime: number,
  ): void {
    if (this.painted?.bracket !== bracket) this.painted = { bracket, pages: pagesOf(bracket), look: '' };
    const { canvas, painted } = this;
    const { length: pages } = painted.pages;
    const page = Math.floor(Math.max(0, hallTime) / PAGE_TIME) % pages;
    const names = namesOfCompetitors(bracket, namerWith);
    const marks = calls.map((call) => [call.netId, markOf(call, hallTime)]);
    if (painted.look === (painted.look = JSON.stringify([page, marks, [...names.values()], language()])))
      return;

    const facts = { bracket, calls, names, hallTime };
    canvas.sign.backdrop(INK.violet, 0.22);
    drawHeading(canvas, facts, pages > 1 ? t('wall.page', { page: page + 1, pages }) : '');
    painted.pages[page](canvas, facts);
    canvas.sign.finish();
  }
}
