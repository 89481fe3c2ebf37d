import type { GameEvent } from '../../../engine/game-event.ts';
import { COLUMNS } from '../../../engine/row.ts';
import { CABINET_LAYOUTS } from '../../floor-plan/layout.ts';
import { PLAQUE, SIDE_COLOURS, SIDES, STAGE, STAGE_WELLS, type Side } from '../../floor-plan/stage.ts';
import { pointOn } from '../../geometry/frame.ts';
import type { Point } from '../../geometry/space.ts';
import { INK } from '../../render/inks.ts';
import { Sign } from '../../render/sign.ts';
import { Blocks } from '../cells/blocks.ts';
import { cellPoint } from '../cells/well.ts';
import type { DrawnCabinet } from '../drawn-cabinet.ts';
import type { EffectKit } from '../effects/effect-kit.ts';
import { Effects } from '../effects/effects.ts';
import { SOFT } from '../effects/spark-shader.ts';
import { offset } from '../effects/sparks.ts';
import type { Supplies } from '../readouts/cabinet-sign.ts';
import type { Bill } from './bill.ts';
import { CUP, MURALS } from './murals.ts';
import { drawPlaque, drawScoreline } from './scoreline.ts';
import { StageSide } from './stage-side.ts';

/** Long enough to follow with the eyes. */
export const STAGE_FLIGHT = 800;
const CUP_CELL = 0.24;
/** The cup is in its lower half. */
const CUP_FRAME = {
  ...STAGE,
  centre: pointOn(STAGE, 0, -0.1, CUP_CELL),
  width: 10 * CUP_CELL,
  height: 20 * CUP_CELL,
};
const COMET = { links: 44, lag: 8 };

/** The main stage's screen: two of the cabinets' games at many times their size, and the score between them. */
export class StageScreen {
  /** The person is in its audience. */
  isWatched = false;
  /** As of the last update. */
  drawnBill: Bill | null = null;
  private readonly sides: StageSide[];
  private readonly effects: Effects[];
  private readonly middle: Sign;
  private readonly plaque: Sign;
  private readonly cup: Blocks;
  private bill: Bill | null = null;
  private drawn: readonly DrawnCabinet[] = [];

  constructor(
    supplies: Supplies,
    private readonly kit: EffectKit,
  ) {
    this.middle = new Sign(supplies.signage, STAGE);
    this.plaque = new Sign(supplies.signage, PLAQUE);
    this.cup = new Blocks(supplies.palette, STAGE.yaw);
    this.sides = SIDES.map((side) => new StageSide(supplies, side));
    this.effects = this.sides.map(({ face }) => new Effects(kit, { wells: [face] }, () => undefined));
  }

  get texts(): string[] {
    return [this.middle, ...this.sides, this.plaque].flatMap(({ texts }) => texts);
  }

  /** The same object means that there is nothing new to draw. */
  show(bill: Bill): void {
    this.bill = bill;
  }

  /** From 0 to 1. */
  dangerOn(side: Side): number {
    return this.gameOn(side)?.view.danger ?? 0;
  }

  play(cabinet: number, event: GameEvent, now: number): void {
    const side = this.sideOf(cabinet);
    if (side === undefined) return;
    const [effects, { snapshot, display }] = [this.effects[side], this.drawn[cabinet].view];
    effects.isFollowed = this.isWatched;
    effects.play(event, snapshot, now);
    if (display?.versus) effects.endRound(event, now);
  }

  isWatching(cabinet: number): boolean {
    return (
      this.isWatched && (this.gameOn(0) === this.drawn[cabinet] || this.gameOn(1) === this.drawn[cabinet])
    );
  }

  /** Its blocks are deep, so both their faces and their backs are kept clear. */
  protect(): void {
    for (const side of SIDES) {
      if (!this.gameOn(side)) continue;
      this.kit.protect(this.sides[side].face);
      this.kit.protect(STAGE_WELLS[side]);
    }
  }

  /**
   * It flies from the top of the attacker's cabinet across the whole hall, and from their well on the stage out over
   * the audience. Both ways lie behind the backs of those who play.
   */
  attack(from: number, to: number, lines: number, now: number): void {
    const [source, target] = [this.sideOf(from), this.sideOf(to)];
    if (target === undefined || this.kit.level !== 'full') return;
    const { face } = this.sides[target];
    const end = cellPoint(face, target === 0 ? 10.3 : -1.3, 3);
    const colour = source === undefined ? CABINET_LAYOUTS[from].accent : SIDE_COLOURS[source];
    const size = 0.5 + 0.06 * Math.min(lines, 8);
    const { overhead } = CABINET_LAYOUTS[from];
    this.comet('bolt', pointOn(overhead, 0, overhead.height / 2), end, colour, size, now);
    if (source !== undefined)
      this.comet('lob', cellPoint(this.sides[source].face, 4.5, 5), end, colour, size, now);
    const start = now + STAGE_FLIGHT;
    const strength = this.kit.mayFlash(start) ? 0.9 : SOFT;
    const ring = { at: end, yaw: STAGE.yaw, width: 5 * size, height: 5 * size };
    this.kit.sparks.add({ kind: 'ring', ...ring, colour: INK.danger, strength, start, life: 480 });
  }

  /** After the cabinets' own update. Without `isShown`, nothing of it is drawn. */
  update(drawn: readonly DrawnCabinet[], isShown: boolean): void {
    const bill = isShown ? this.bill : null;
    const isNew = bill !== this.drawnBill;
    this.drawn = drawn;
    this.drawnBill = bill;
    if (isNew) this.drawMiddle(bill);
    this.updateSide(0, isNew);
    this.updateSide(1, isNew);
  }

  private updateSide(index: Side, isNew: boolean): void {
    const side = this.sides[index];
    const bill = this.drawnBill;
    const billed = bill?.sides[index] ?? null;
    const game = this.gameOn(index);
    const alone = index === 1 && !billed ? this.gameOn(0) : null;
    const isEmpty = bill !== null && !billed && !alone;
    if (game) side.showBlocks(game.picture.looks, game.picture.revision);
    else side.showBlocks(isEmpty ? MURALS[index] : null, 0);
    if (isNew || game?.rebuilt) {
      if (bill && !alone) side.drawWell(billed, game?.view ?? null);
      side.finishWell();
    }
    if (isNew || (game ?? alone)?.redrawn) {
      if (alone) side.drawFigures(alone.view);
      else if (game) side.drawTally(game.view);
      side.finishTally();
    }
  }

  private drawMiddle(bill: Bill | null): void {
    if (bill) {
      this.middle.backdrop(INK.violet, 0.12);
      drawScoreline(this.middle, bill);
      drawPlaque(this.plaque, bill);
    }
    if (bill?.plaque[0] !== '') this.cup.clearFrom(0);
    else
      CUP.forEach((look, cell) =>
        this.cup.put(cell, look, cellPoint(CUP_FRAME, cell % COLUMNS, Math.floor(cell / COLUMNS)), CUP_CELL),
      );
    this.middle.finish();
    this.plaque.finish();
  }

  private gameOn(side: Side): DrawnCabinet | null {
    const cabinet = this.drawnBill?.sides[side]?.cabinet ?? null;
    return cabinet === null ? null : this.drawn[cabinet];
  }

  private sideOf(cabinet: number): Side | undefined {
    const sides = this.drawnBill?.sides;
    return sides?.[0]?.cabinet === cabinet ? 0 : sides?.[1]?.cabinet === cabinet ? 1 : undefined;
  }

  private comet(
    kind: 'bolt' | 'lob',
    at: Point,
    end: Point,
    colour: string,
    size: number,
    now: number,
  ): void {
    const head = {
      kind,
      at,
      travel: offset(at, end),
      yaw: STAGE.yaw,
      colour,
      start: now,
      life: STAGE_FLIGHT,
    };
    this.kit.sparks.comet(head, size, COMET.links, COMET.lag);
  }
}
