import type { ClearEvent, GameEvent, LockEvent } from '../../../engine/game-event.ts';
import { SINKING } from '../../../engine/game.ts';
import { cellsOf } from '../../../engine/piece.ts';
import { COLUMNS } from '../../../engine/row.ts';
import { isBigClear } from '../../../engine/scoring.ts';
import { CELL_SIZE } from '../../floor-plan/layout.ts';
import type { Frame } from '../../geometry/frame.ts';
import type { Point } from '../../geometry/space.ts';
import { INK } from '../../render/inks.ts';
import { LIFT } from '../../render/sign.ts';
import { cellPoint } from '../cells/well.ts';
import type { Theme } from '../themes.ts';
import { inkOfClear } from '../words/announcement.ts';
import { FlashLimit } from '../../render/flash-limit.ts';
import type { Spark, Sparks } from './sparks.ts';

const MIDDLE = (COLUMNS - 1) / 2;
const ATTACK_FLIGHT = 480;
const COMET_LINKS = 32;
const DART_SIZE = 0.17;
const MOTES_A_ROW = 5;

const between = (low: number, high: number): number => low + Math.random() * (high - low);
const offset = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y, z: to.z - from.z });

/** A spark's place and size, in cells of a well. */
function over(
  well: Frame,
  x: number,
  y: number,
  columns: number,
  rows: number,
): Pick<Spark, 'at' | 'yaw' | 'width' | 'height'> {
  const cell = well.width / COLUMNS;
  return { at: cellPoint(well, x, y, LIFT.text), yaw: well.yaw, width: columns * cell, height: rows * cell };
}

/** One cabinet's effects. They only ever add light, so the well shows through them. */
export class Effects {
  /** `inMatch` gives this well as the local person sees it from their own cabinet in the same match. */
  constructor(
    private readonly sparks: Sparks,
    private readonly drawn: { readonly wells: readonly Frame[] },
    private readonly inMatch: () => Frame | undefined,
    readonly flashes = new FlashLimit(),
  ) {}

  play(event: GameEvent, theme: Theme, now: number): void {
    if (event.kind === 'lock') this.lock(event, theme.colours[event.piece.type], now);
    else if (event.kind === 'clear') this.clear(event, Object.values(theme.colours), now);
    else if (event.kind === 'garbageRose') this.rise(event.lines, now);
    else if (event.kind === 'makingRoom') this.dissolve(event.lines, Object.values(theme.colours), now);
  }

  /** A comet from this well to the other's garbage meter, and the same between their copies. */
  attack(target: Effects, lines: number, colour: string, now: number): void {
    const start = now + ATTACK_FLIGHT;
    const rings = target.flashes.allows(start, 'major');
    const fly = (kind: 'bolt' | 'dart', from: Frame, to: Frame, size: number): void => {
      const at = cellPoint(from, MIDDLE, kind === 'bolt' ? -1.5 : 6, 0.03);
      const flight = {
        at,
        travel: offset(at, cellPoint(to, -1, 1, 0.03)),
        yaw: from.yaw,
        life: ATTACK_FLIGHT,
      };
      this.comet({ kind, ...flight, colour, start: now }, size * (0.42 + 0.05 * Math.min(lines, 8)));
      const landing = { colour: INK.danger, strength: 0.8, start, life: 380 };
      if (rings) this.sparks.add({ kind: 'ring', ...over(to, -1, 1, 7, 7), ...landing });
    };
    const [from, to] = [this.inMatch(), target.inMatch()];
    if (from && to) fly('dart', from, to, DART_SIZE);
    // For an entrant, a second comet at one's own well would only be in the way.
    const doubled = from && to && (from === this.wells[0] || to === target.wells[0]);
    target.wells.forEach((victim, copy) => {
      const source = this.wells.at(copy);
      if (source && (copy > 0 || !doubled)) fly('bolt', source, victim, source.width);
    });
  }

  /** The cabinet's own well and its copies, as far as they are drawn. */
  private get wells(): readonly Frame[] {
    return this.drawn.wells;
  }

  /** With its copy at the local person's cabinet. */
  private get everyWell(): readonly Frame[] {
    const inMatch = this.inMatch();
    return inMatch ? [...new Set([...this.wells, inMatch])] : this.wells;
  }

  private comet(head: Omit<Spark, 'width' | 'height' | 'strength'>, size: number): void {
    for (let link = 0; link < COMET_LINKS; link++) {
      const left = 1 - link / COMET_LINKS;
      const width = size * (link === 0 ? 1.4 : 0.3 + 0.5 * left);
      const strength = link === 0 ? 1 : 0.7 * left;
      this.sparks.add({ ...head, start: head.start + link * 3.5, width, height: width, strength });
    }
  }

  private lock({ piece, dropped }: LockEvent, colour: string, start: number): void {
    const well = this.wells.at(0);
    if (!well) return;
    const cells = cellsOf(piece);
    const flashing = this.flashes.allows(start, 'minor');
    for (const [x, y] of cells) {
      if (flashing) {
        this.sparks.add({
          kind: 'flash',
          ...over(well, x, y, 1.15, 1.15),
          colour: INK.bright,
          strength: 0.6,
          start,
          life: 220,
        });
      }
      if (!dropped || cells.some(([otherX, otherY]) => otherX === x && otherY > y)) continue;
      const length = Math.min(dropped, 14);
      this.sparks.add({
        kind: 'trail',
        ...over(well, x, y + 0.5 + length / 2, 1, length),
        colour,
        strength: 0.7,
        start,
        life: 300,
      });
      const lifted = { x: 0, y: between(1.5, 4) * CELL_SIZE, z: 0 };
      const mote = over(well, x + between(-0.4, 0.4), y + between(0.5, length / 2), 0.6, 0.6);
      this.sparks.add({ kind: 'glint', ...mote, travel: lifted, colour, strength: 0.9, start, life: 420 });
    }
  }

  private clear({ clear, rows, perfect }: ClearEvent, colours: readonly string[], start: number): void {
    const big = perfect || isBigClear(clear);
    const colour = perfect ? INK.gold : inkOfClear(clear);
    const middle = (rows[0] + rows[rows.length - 1]) / 2;
    for (const shown of this.flashes.allows(start, 'major') ? this.everyWell : []) {
      for (const y of rows) {
        this.sparks.add({
          kind: 'sweep',
          ...over(shown, MIDDLE, y, 11.5, 1.5),
          colour,
          strength: 0.4,
          start,
          life: 380,
        });
      }
      if (big)
        this.sparks.add({
          kind: 'ring',
          ...over(shown, MIDDLE, middle, 22, 22),
          colour,
          strength: 0.45,
          start,
          life: 560,
        });
    }
    const well = this.wells.at(0);
    if (!well) return;
    // Glints leave by the sides, out of the player's way.
    for (let count = rows.length * (big ? 16 : 8); count > 0; count--) {
      const [x, y] = [between(-0.5, COLUMNS - 0.5), rows[count % rows.length]];
      const size = between(0.6, big ? 1.4 : 1);
      const glint = over(well, x, y, size, size);
      const reach = between(2, big ? 9 : 5);
      const end = cellPoint(
        well,
        x + Math.sign(x - MIDDLE) * reach,
        y + between(-0.3, 0.9) * reach,
        between(0.02, 0.2),
      );
      const look = { colour: colours[count % colours.length], strength: 1 };
      this.sparks.add({
        kind: 'glint',
        ...glint,
        travel: offset(glint.at, end),
        ...look,
        start,
        life: between(450, 900),
      });
    }
  }

  /** The rows that sink through the floor drift off as motes, in one slow wash of light. */
  private dissolve(lines: number, colours: readonly string[], start: number): void {
    const life = lines * SINKING.rowTime;
    for (const well of this.flashes.allows(start, 'major') ? this.everyWell : []) {
      const wash = over(well, MIDDLE, 3.5, COLUMNS, 8);
      this.sparks.add({ kind: 'trail', ...wash, colour: INK.cool, strength: 0.9, start, life });
    }
    const own = this.wells.at(0);
    if (!own) return;
    for (let mote = 0; mote < lines * MOTES_A_ROW; mote++) {
      const size = between(0.8, 1.5);
      this.sparks.add({
        kind: 'glint',
        ...over(own, between(0, COLUMNS - 1), 0, size, size),
        travel: { x: 0, y: between(2, 6) * CELL_SIZE, z: 0 },
        colour: colours[mote % colours.length],
        strength: 0.9,
        start: start + (mote * SINKING.rowTime) / MOTES_A_ROW,
        life: 600,
      });
    }
  }

  private rise(lines: number, start: number): void {
    const height = lines + 3;
    for (const well of this.flashes.allows(start, 'major') ? this.everyWell : []) {
      const wash = over(well, MIDDLE, height / 2 - 0.5, COLUMNS, height);
      this.sparks.add({ kind: 'trail', ...wash, colour: INK.warning, strength: 0.7, start, life: 480 });
    }
  }
}
