import type { ClearEvent, GameEvent, LockEvent } from '../../../engine/game-event.ts';
import { SINKING } from '../../../engine/game.ts';
import { colourOf, offsetsOf } from '../../../engine/piece.ts';
import { cellAt, COLUMNS } from '../../../engine/row.ts';
import { isBigClear } from '../../../engine/scoring.ts';
import type { Snapshot } from '../../../engine/snapshot.ts';
import type { Frame } from '../../geometry/frame.ts';
import { INK } from '../../render/inks.ts';
import { LIFT } from '../../render/sign.ts';
import { SLIDE_TIME } from '../cells/board-picture.ts';
import { cellPoint } from '../cells/well.ts';
import { inkOfClear } from '../words/announcement.ts';
import { between, type Flight } from './debris.ts';
import type { EffectKit } from './effect-kit.ts';
import { AURA, SOFT } from './spark-shader.ts';
import { offset, over, type Spark } from './sparks.ts';

/** The colour of a knock-out that is dealt. */
export const PUNCH = '#ff8a2b';
const MIDDLE = (COLUMNS - 1) / 2;
const ATTACK_FLIGHT = 480;
const DART_SIZE = 0.17;
const MOTES_A_ROW = 5;
/** Soft lights would add up to a flicker if they came closer than this. */
const SOFT_GAP = 500;
/** A pixel flickers as light and blocks pass it. So in this time a well begins one aura, and four rows leave it. */
const SHOW_GAP = 1000;
const ROWS_IN_A_SHOW = 4;
/** Only a rarer aura comes sooner. The rarest, those of a best and a knock-out, always show. */
const AURA_RANKS: Partial<Record<Spark['kind'], number>> = { halo: 0, swirl: 0, rays: 1 };
const RAREST = 2;
/** Slow enough to be a change of colour. */
const CALM_LIFE = 2200;

/** Every drop and clear makes several glints, so each is written over the last. */
const star = {
  ...{ kind: 'glint' as const, at: { x: 0, y: 0, z: 0 }, travel: { x: 0, y: 0, z: 0 } },
  ...{ yaw: 0, width: 0, height: 0, colour: '', strength: 1, start: 0, life: 0 },
};

/** One game's effects, round its wells. At `calm` there are only auras, which are soft and stand still. */
export class Effects {
  /** The person plays or watches this game, so that it comes first for flashes and blocks. */
  isFollowed = false;
  private litAt = -Infinity;
  private readonly lastAura = { start: -Infinity, rank: 0 };
  /** When each of the last rows was thrown, the earliest first. */
  private readonly thrownAt = Array<number>(ROWS_IN_A_SHOW).fill(-Infinity);

  /** `inMatch` gives this well as the local person sees it from their own cabinet in the same match. */
  constructor(
    private readonly kit: EffectKit,
    private readonly drawn: { readonly wells: readonly Frame[] },
    private readonly inMatch: () => Frame | undefined,
  ) {}

  /** `before` is the board as it was last drawn. Returns whether the event is a clear that flashes. */
  play(event: GameEvent, before: Snapshot, now: number): boolean {
    if (event.kind === 'clear') return this.clear(event, before, now);
    if (event.kind === 'lock') this.lock(event, now);
    else if (event.kind === 'garbageRose') this.wash(event.lines + 4, INK.warning, now, 480);
    else if (event.kind === 'makingRoom') this.dissolve(event.lines, now);
    return false;
  }

  /** For a well that shows one side of a duel to an audience: the round's end is a knock-out, suffered or dealt. */
  endRound({ kind }: GameEvent, now: number): void {
    if (kind === 'lost') this.aura('cracks', INK.danger, now, 1700);
    else if (kind === 'finished') this.aura('burst', PUNCH, now, 1100);
  }

  /** A comet from this well to the other's garbage meter, and the same between their copies. */
  attack(target: Effects, lines: number, colour: string, now: number): void {
    const { kit } = this;
    if (kit.level !== 'full') return;
    const start = now + ATTACK_FLIGHT;
    const fly = (kind: 'bolt' | 'dart', from: Frame, to: Frame, size: number): void => {
      const at = cellPoint(from, MIDDLE, -1.5, 0.03);
      const travel = offset(at, cellPoint(to, -1.5, 1, 0.03));
      const head = { kind, at, travel, yaw: from.yaw, colour, start: now, life: ATTACK_FLIGHT };
      kit.sparks.comet(head, size * (0.42 + 0.05 * Math.min(lines, 8)), 32, 3.5);
      const landing = { colour: INK.danger, strength: kit.mayFlash(start) ? 0.8 : SOFT, start, life: 380 };
      kit.sparks.add({ kind: 'ring', ...over(to, -1, 1, 7), ...landing });
    };
    const [from, to] = [this.inMatch(), target.inMatch()];
    if (from && to) fly('dart', from, to, DART_SIZE);
    // For an entrant, a second comet at one's own well would only be in the way.
    const doubled = from && to && (from === this.well || to === target.well);
    target.drawn.wells.forEach((victim, copy) => {
      const source = this.drawn.wells.at(copy);
      if (source && (copy > 0 || !doubled)) fly('bolt', source, victim, source.width);
    });
  }

  /** Light all round the well. It is soft unless it `isGreat` and there may be a flash. */
  aura(kind: Spark['kind'], colour: string, start: number, life: number, isGreat = true): void {
    const { kit, well, lastAura } = this;
    if (!well || kit.level === 'off') return;
    const rank = AURA_RANKS[kind] ?? RAREST;
    if (start < lastAura.start + SHOW_GAP && rank <= lastAura.rank && rank < RAREST) return;
    Object.assign(lastAura, { start, rank });
    const strength = isGreat && kit.mayFlash(start, this.isFollowed) ? 0.75 : SOFT;
    const look = { colour, strength, start, life: kit.level === 'calm' ? CALM_LIFE : life };
    kit.sparks.add({ kind, ...over(well, MIDDLE, 9.5, AURA, AURA, 1.2), ...look });
  }

  /** A block leaves by the left wall, at `side` -1, or by the right, at 1. */
  eject(look: number, side: number, y: number, start: number, changes?: Partial<Flight>): void {
    const { kit, well } = this;
    if (!well || kit.level !== 'full') return;
    const travel = changes?.travel ?? ([side * between(2.5, 9), between(-1, 4), between(1, 7)] as const);
    const x = MIDDLE + side * 5.6;
    const flight = { look, x, y, size: 0.7, travel, fall: 5, tumble: between(4, 9), start, life: 840 };
    kit.debris.add(well, Object.assign(flight, changes), this.isFollowed);
  }

  /** A small star, from one place to another in cells. */
  glint(x: number, y: number, right: number, up: number, colour: string, start: number, life = 600): void {
    const { kit, well } = this;
    if (!well || kit.level !== 'full') return;
    const cell = well.width / COLUMNS;
    const { at, travel } = star;
    cellPoint(well, x, y, LIFT.text, at);
    cellPoint(well, x + right, y + up, LIFT.text + between(0.5, 3) * cell, travel);
    travel.x -= at.x;
    travel.y -= at.y;
    travel.z -= at.z;
    star.yaw = well.yaw;
    star.width = star.height = between(0.7, 1.3) * cell;
    star.colour = colour;
    star.start = start;
    star.life = life;
    kit.sparks.add(star);
  }

  /** The cabinet's own, if it is drawn. */
  private get well(): Frame | undefined {
    return this.drawn.wells.at(0);
  }

  /** Its own and its copies, with the one at the local person's cabinet. Only at `full` do they all light up. */
  private get everyWell(): readonly Frame[] {
    const { wells } = this.drawn;
    const inMatch = this.inMatch();
    if (this.kit.level !== 'full') return [];
    return inMatch ? [...new Set([...wells, inMatch])] : wells;
  }

  /** A hard drop knocks dust from under the floor. */
  private lock({ piece, dropped }: LockEvent, start: number): void {
    if (!dropped) return;
    const colour = this.kit.palette.theme.colours[piece.type];
    const offsets = offsetsOf(piece.type, piece.rotation);
    for (let index = 0; index < offsets.length; index++) {
      const x = piece.x + offsets[index][0];
      const down = between(0.2, 0.5 + dropped / 14);
      this.glint(x + between(-0.5, 0.5), -1, between(-1.5, 1.5), -down, colour, start, 380);
    }
  }

  private clear(event: ClearEvent, before: Snapshot, start: number): boolean {
    const isBright = this.kit.mayFlash(start, this.isFollowed);
    const rows = event.rows.filter(() => this.takeRow(start));
    const isDue = rows.length > 0 && (isBright || start >= this.litAt + SOFT_GAP);
    if (isDue || event.perfect) this.light(event, isBright, start);
    for (const y of rows) this.throwRow(event, y, before.rows[y], start);
    return isBright;
  }

  /** Whether one more cleared row may show outside the well. If so, it is counted. */
  private takeRow(start: number): boolean {
    if (start < this.thrownAt[0] + SHOW_GAP) return false;
    this.thrownAt.shift();
    this.thrownAt.push(start);
    return true;
  }

  private light({ clear, rows, perfect }: ClearEvent, isBright: boolean, start: number): void {
    const { kit } = this;
    const isBig = perfect || isBigClear(clear);
    const isSpin = clear.spin !== 'none';
    const colour = perfect ? INK.gold : inkOfClear(clear);
    this.litAt = start;
    if (perfect) this.aura('rays', colour, start, 1500);
    else if (isSpin) this.aura('swirl', colour, start, 950);
    else if (isBig || kit.level === 'calm') this.aura('halo', colour, start, 700);

    const middle = (rows[0] + rows[rows.length - 1]) / 2;
    const light = { colour, strength: isBright ? 0.7 : SOFT, start, life: 520 };
    for (const shown of this.everyWell) {
      const reach = shown === this.well ? 30 : 16;
      kit.sparks.add({ kind: 'sweep', ...over(shown, MIDDLE, middle, reach, rows.length + 0.8), ...light });
      if (isBig && !isSpin) kit.sparks.add({ kind: 'ring', ...over(shown, MIDDLE, middle, reach), ...light });
    }
  }

  private throwRow(
    { clear, rows: { length }, perfect, type }: ClearEvent,
    y: number,
    row: number,
    start: number,
  ): void {
    for (let x = 0; x < COLUMNS; x++) {
      const side = Math.sign(x - MIDDLE);
      const leaves = start + (MIDDLE - Math.abs(x - MIDDLE)) * SLIDE_TIME;
      // A spin throws them round the well, and a perfect clear throws them high.
      const rises = perfect || (clear.spin !== 'none' && side < 0);
      const up = rises ? between(8, perfect ? 24 : 17) : between(-1, 2 + length);
      const travel = [side * between(2, 4 + 2 * length), up, between(1, 3 + 1.5 * length)] as const;
      // The cells that the last picture lacks are the piece's.
      this.eject(cellAt(row, x) || colourOf(type), side, y, leaves, { travel, life: perfect ? 1500 : 840 });
      if (!perfect && !isBigClear(clear)) continue;
      this.glint(MIDDLE + side * 5.5, y, side * between(1, 12), up * 1.5, inkOfClear(clear), leaves, 800);
    }
  }

  /** The rows that sink through the floor drift off under it as motes. */
  private dissolve(lines: number, start: number): void {
    const colours = Object.values(this.kit.palette.theme.colours);
    this.wash(8, INK.cool, start, lines * SINKING.rowTime);
    for (let mote = 0; mote < lines * MOTES_A_ROW; mote++) {
      const leaves = start + (mote * SINKING.rowTime) / MOTES_A_ROW;
      this.glint(between(0, COLUMNS - 1), -1, between(-2, 2), -1, colours[mote % colours.length], leaves);
    }
  }

  /** Light climbs the outside of both walls. */
  private wash(rows: number, colour: string, start: number, life: number): void {
    for (const well of this.everyWell) {
      const look = { colour, strength: this.kit.mayFlash(start) ? 0.9 : SOFT, start, life };
      this.kit.sparks.add({ kind: 'trail', ...over(well, MIDDLE, rows / 2 - 1.5, 14, rows + 2), ...look });
    }
  }
}
