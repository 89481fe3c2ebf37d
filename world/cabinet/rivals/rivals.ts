import type { PieceType } from '../../../engine/piece.ts';
import { CABINET_LAYOUTS } from '../../floor-plan/layout.ts';
import { NO_REACH, type Frame, type Reach } from '../../geometry/frame.ts';
import { INK } from '../../render/inks.ts';
import type { Box, PlateStyle, SignFrame } from '../../render/sign.ts';
import { SPARE_BOARD } from '../cells/flat-cells.ts';
import type { DrawnCabinet } from '../drawn-cabinet.ts';
import { within } from '../frames.ts';
import { CabinetSign, type Supplies } from '../readouts/cabinet-sign.ts';
import { HEADSET_DUEL, NARROW_DUEL } from './compact-duel.ts';
import { DUEL } from './duel.ts';
import { GHOST, NARROW_GHOST } from './ghost.ts';
import type { Arrangement, Panel, Rivalry } from './panel.ts';
import { TILES } from './tiles.ts';

const RIM = 0.007;
const MOST_PANELS = 3;
/** In a window narrower than this, two whole screens would have the smaller wells. */
const WIDE_ENOUGH = 1.2;
const WIDE_ENOUGH_FOR_GHOST = 1;

function arrangementOf({ rivals, aspect, isSeated }: Rivalry): Arrangement {
  if (rivals[0] === SPARE_BOARD) return aspect < WIDE_ENOUGH_FOR_GHOST ? NARROW_GHOST : GHOST;
  if (rivals.length > 1) return TILES;
  if (isSeated && aspect === Infinity) return HEADSET_DUEL;
  return aspect < WIDE_ENOUGH ? NARROW_DUEL : DUEL;
}

export const reachOfRivals = (rivalry: Rivalry | null): Reach =>
  rivalry ? arrangementOf(rivalry).reachOf(rivalry) : NO_REACH;

export const panelsOf = (rivalry: Rivalry): Panel[] => arrangementOf(rivalry).panelsOf(rivalry);

function sameRivalry(a: Rivalry | null, b: Rivalry | null): boolean {
  if (!a || !b) return a === b;
  const facts = ['own', 'knockedOut', 'isSeated', 'aspect', 'eye'] as const;
  return facts.every((fact) => a[fact] === b[fact]) && String(a.rivals) === String(b.rivals);
}

/** It moves, and blocks can neither turn nor zoom with it. */
class FloatingSign extends CabinetSign {
  override piece(type: PieceType, x: number, y: number, size: number, brightness?: number): void {
    this.flatPiece(type, x, y, size, brightness);
  }

  /** Plates are drawn over flat pieces, so a card is only its outline. */
  override plate(box: Box, style: PlateStyle): void {
    super.plate(box, style.fill === INK.card ? { ...style, alpha: 0 } : style);
  }
}

/** Copies of the other entrants' boards at the cabinet that the local person looks at. Nobody else sees them. */
export class Rivals {
  private rivalry: Rivalry | null = null;
  private panels: Panel[] = [];
  /** Their frames are changed in place, because a sign keeps its own. */
  private readonly signs: CabinetSign[];
  /** The wells on its panels. */
  shown: readonly Frame[] = [];
  private wells = new Map<number, Frame>();
  private stale = false;

  constructor(supplies: Supplies) {
    this.signs = Array.from(
      { length: MOST_PANELS },
      () => new FloatingSign(supplies, { ...CABINET_LAYOUTS[0].screen }),
    );
  }

  get texts(): string[] {
    return this.signs.flatMap(({ texts }) => texts);
  }

  show(rivalry: Rivalry | null): void {
    if (sameRivalry(rivalry, this.rivalry)) return;
    this.rivalry = rivalry;
    this.stale = true;
    this.panels = rivalry ? panelsOf(rivalry) : [];
    this.wells = new Map(rivalry ? [[rivalry.own, CABINET_LAYOUTS[rivalry.own].well]] : []);
    this.panels.forEach(({ frame, wells }, index) => {
      Object.assign<SignFrame, SignFrame>(this.signs[index].frame, { zoom: 1, ...frame });
      for (const { cabinet, box } of wells) this.wells.set(cabinet, within(frame, box));
    });
    this.shown = [...this.wells.values()].slice(1);
  }

  /** Where the local person sees that entrant's well. */
  wellOf(cabinet: number): Frame | undefined {
    return this.wells.get(cabinet);
  }

  /** After the cabinets' own update. */
  update(cabinets: readonly Pick<DrawnCabinet, 'view' | 'redrawn'>[]): void {
    if (!this.rivalry && !this.stale) return;
    this.stale ||= cabinets[SPARE_BOARD].redrawn;
    for (const cabinet of this.wells.keys()) this.stale ||= cabinets[cabinet].redrawn;
    if (!this.stale) return;
    this.stale = false;
    this.draw(cabinets);
  }

  private draw(cabinets: readonly Pick<DrawnCabinet, 'view'>[]): void {
    this.panels.forEach(({ frame, tint, draw }, index) => {
      const sign = this.signs[index];
      const { accent } = CABINET_LAYOUTS[tint];
      sign.backdrop(accent, 0.2);
      const rim = { x: 0, y: 0, width: frame.width + RIM, height: frame.height + RIM };
      sign.plate(rim, { fill: accent, alpha: 0, radius: 1.6 * RIM, edge: accent, edgeWidth: RIM });
      draw(sign, (cabinet) => cabinets[cabinet].view);
    });
    for (const sign of this.signs) sign.finish();
  }
}
