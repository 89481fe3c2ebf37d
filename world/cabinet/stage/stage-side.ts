import { COLUMNS } from '../../../engine/row.ts';
import {
  SIDE_COLOURS,
  STAGE,
  STAGE_CELL as CELL,
  STAGE_WELLS,
  WELL_OFFSET,
  type Side,
} from '../../floor-plan/stage.ts';
import { pointOn, type Frame } from '../../geometry/frame.ts';
import type { Point } from '../../geometry/space.ts';
import { INK } from '../../render/inks.ts';
import type { Box } from '../../render/sign.ts';
import { t } from '../../text/translate.ts';
import { Blocks } from '../cells/blocks.ts';
import { BOARD_CELLS } from '../cells/board-picture.ts';
import { BLANK_BOARD } from '../cells/flat-cells.ts';
import { cellPoint } from '../cells/well.ts';
import { CabinetSign, type Supplies } from '../readouts/cabinet-sign.ts';
import { SPAWN_ROWS } from '../readouts/flat-well.ts';
import { overlaysOf } from '../readouts/overlays.ts';
import { DIMMED, type CabinetView } from '../readouts/readout.ts';
import { captionOf, COUNTERS, readCounter } from '../words/counters.ts';
import { badgeOf } from '../words/notice.ts';
import type { Billed } from './bill.ts';

/** The blocks stand on the screen, and what is written over them floats before their faces. */
const [BLOCKS_OUT, OVER_BLOCKS] = [0.86 * CELL, CELL];
const WELL: Box = { x: 0, y: 0, width: COLUMNS * CELL, height: 20 * CELL };
const BOARD = { ...WELL, y: (SPAWN_ROWS * CELL) / 2, height: WELL.height + SPAWN_ROWS * CELL };
const RIM = { ...WELL, width: WELL.width + 0.1, height: WELL.height + 0.1 };
const OVERLAYS = overlaysOf(WELL);
/** From the middle of the well to that of its hold and next, which are on the outside. */
const QUEUE_AT = 1.66;
const NAME = { height: 0.4, slanted: true, maxWidth: 3, smallestFit: 0.5 };
const CAPTION = { height: 0.17, colour: INK.soft, maxWidth: 0.8, tracking: 0.06, smallestFit: 0.5 };
const NOTE = { height: 0.34, slanted: true, maxWidth: 2.1, smallestFit: 0.5 };
const SHOUT = { height: 0.4, slanted: true, maxWidth: 2.9, smallestFit: 0.45 };
const FOOTNOTE = { height: 0.27, maxWidth: 2.6, smallestFit: 0.5 };
const FIGURE = { height: 0.62, maxWidth: 2.9, slanted: true, smallestFit: 0.5 };
const FIGURE_CAPTION = { ...CAPTION, height: 0.24, maxWidth: 2.6 };
const NO_BLOCKS = new Uint8Array(BOARD_CELLS);

const moved = (frame: Frame, out: number): Frame => ({ ...frame, centre: pointOn(frame, 0, 0, out) });

/** One half of the stage's screen: a giant well with all that belongs to it, or another game's figures. */
export class StageSide {
  /** The faces of its blocks. */
  readonly face: Frame;
  private readonly colour: string;
  private readonly outwards: number;
  private readonly back: CabinetSign;
  private readonly front: CabinetSign;
  /** Beside those two, for what changes with the clock. */
  private readonly figures: CabinetSign;
  private readonly notice: CabinetSign;
  private readonly blocks: Blocks;
  private readonly points: Point[];
  private readonly shown = new Uint8Array(BOARD_CELLS);
  private shownLooks: Uint8Array | null = null;
  private shownRevision = 0;

  constructor(supplies: Supplies, side: Side) {
    const well = STAGE_WELLS[side];
    this.colour = SIDE_COLOURS[side];
    this.outwards = side === 0 ? -1 : 1;
    this.face = moved(well, OVER_BLOCKS);
    this.back = new CabinetSign(supplies, moved(well, 0.01));
    this.front = new CabinetSign(supplies, this.face);
    this.figures = new CabinetSign(supplies, this.back.frame);
    this.notice = new CabinetSign(supplies, this.face);
    this.blocks = new Blocks(supplies.palette, STAGE.yaw);
    this.points = Array.from(this.shown, (_, cell) =>
      cellPoint(well, cell % COLUMNS, Math.floor(cell / COLUMNS), BLOCKS_OUT),
    );
  }

  get texts(): string[] {
    return [this.back, this.figures, this.front, this.notice].flatMap(({ texts }) => texts);
  }

  /** Touches only the cells whose look changed. `revision` is another whenever the looks have changed in place. */
  showBlocks(looks: Uint8Array | null, revision: number): void {
    if (looks === this.shownLooks && revision === this.shownRevision) return;
    this.shownLooks = looks;
    this.shownRevision = revision;
    const { shown } = this;
    const wanted = looks ?? NO_BLOCKS;
    for (let cell = 0; cell < BOARD_CELLS; cell++) {
      if (wanted[cell] !== shown[cell])
        this.blocks.put(cell, (shown[cell] = wanted[cell]), this.points[cell], CELL);
    }
  }

  drawWell(billed: Billed | null, view: CabinetView | null): void {
    const { back, front, colour } = this;
    const danger = view?.danger ?? 0;
    const edge = danger > 0 ? INK.danger : colour;
    back.flatBoard(BLANK_BOARD, BOARD, edge, view ? 0.16 + 0.35 * danger : 0.45);
    back.plate(RIM, { fill: edge, alpha: 0, radius: 0.08, edge, edgeWidth: 0.045 });
    if (!billed) return;
    const y = STAGE.height / 2 - WELL_OFFSET.up - 0.38;
    const banner = { x: this.outwards * 0.37, y, width: 3.2, height: 0.5 };
    const border = billed.hasSetPoint ? INK.gold : colour;
    front.plate(banner, { fill: INK.dark, alpha: 0.85, radius: 0.14, edge: border, edgeWidth: 0.03 });
    front.glow(banner, colour, 0.55);
    front.text(NAME, billed.name, banner.x, y);
    front.text(NOTE, billed.note, 0, 2 * CELL, colour);
    if (view?.display) this.drawGame(view);
  }

  drawFigures({ display, clock }: CabinetView): void {
    const { figures, colour } = this;
    if (!display) return;
    const counters = COUNTERS[display.choice.mode];
    const x = this.outwards * 0.3;
    counters.forEach((counter, row) => {
      const y = 0.3 + ((counters.length - 1) / 2 - row) * 1.3;
      figures.plate(
        { x, y, width: 3.1, height: 1.14 },
        { fill: INK.dark, alpha: 0.8, radius: 0.14, edge: colour, edgeWidth: 0.02 },
      );
      figures.text(FIGURE_CAPTION, captionOf(counter), x, y + 0.34);
      figures.text(
        FIGURE,
        readCounter(counter, display, clock),
        x,
        y - 0.16,
        row === 0 ? INK.gold : INK.bright,
      );
    });
  }

  drawTally({ display, clock, announcement }: CabinetView): void {
    const { figures } = this;
    if (!display) return;
    OVERLAYS.notice(this.notice, { display, clock, accent: this.colour });
    const y = -WELL.height / 2 - 0.36;
    if (announcement?.shout) return figures.text(SHOUT, announcement.shout, 0, y, announcement.colour);
    if (!display.versus)
      return figures.text(SHOUT, readCounter(COUNTERS[display.choice.mode][0], display, clock), 0, y);
    const said = (['pace', 'attack'] as const).map(
      (rate) => `${readCounter(rate, display, clock)} ${t(`screen.short.${rate}`)}`,
    );
    figures.text(FOOTNOTE, said.join('   '), 0, y);
  }

  /** Whatever `drawWell` has not drawn since the last time is gone. */
  finishWell(): void {
    this.back.finish();
    this.front.finish();
  }

  /** The same for the figures and the tally. */
  finishTally(): void {
    this.figures.finish();
    this.notice.finish();
  }

  private drawGame(view: CabinetView): void {
    const { back } = this;
    const { snapshot } = view;
    const display = view.display!;
    const x = this.outwards * QUEUE_AT;
    const tray = { fill: INK.dark, alpha: 0.8, radius: 0.08 };
    back.plate({ x, y: 1.82, width: 0.78, height: 0.84 }, tray);
    back.plate({ x, y: -0.08, width: 0.78, height: 2.8 }, tray);
    back.text(CAPTION, t('screen.hold'), x, 2.08);
    back.text(CAPTION, t('screen.next'), x, 1.16);
    if (snapshot.hold) back.piece(snapshot.hold, x, 1.69, 0.16, snapshot.holdUsed ? DIMMED : 1);
    snapshot.next.slice(0, 5).forEach((type, place) => back.piece(type, x, 0.75 - place * 0.48, 0.16));
    back.text(CAPTION, badgeOf(display), x, -1.7, INK.warning);
    this.drawGarbage(view);
  }

  /** On the inside, where the attacks land: one lamp a line, lit once it is about to rise. */
  private drawGarbage({ snapshot }: CabinetView): void {
    const x = -this.outwards * (WELL.width / 2 + 0.19);
    for (let line = 0; line < Math.min(20, snapshot.pendingGarbage); line++) {
      const lamp = { x, y: (line + 0.5) * CELL - WELL.height / 2, width: 0.2, height: CELL - 0.04 };
      const isRising = line < snapshot.risingGarbage;
      const fill = isRising ? INK.danger : INK.warning;
      this.back.plate(lamp, { fill, alpha: isRising ? 1 : 0.3, radius: 0.03, edge: fill, edgeWidth: 0.03 });
    }
  }
}
