import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { GameEvent } from '../../../../engine/game-event.ts';
import { FlatCells } from '../../../cabinet/cells/flat-cells.ts';
import { Palette } from '../../../cabinet/cells/palette.ts';
import type { CabinetDisplay } from '../../../cabinet/display.ts';
import { DrawnCabinet } from '../../../cabinet/drawn-cabinet.ts';
import { Effects } from '../../../cabinet/effects/effects.ts';
import { Sparks } from '../../../cabinet/effects/sparks.ts';
import { within } from '../../../cabinet/frames.ts';
import { WELL_ON_SCREEN } from '../../../cabinet/readouts/screen.ts';
import { NO_RECORDS } from '../../../cabinet/records.ts';
import type { Signage } from '../../../render/signage.ts';
import type { Settings } from '../../../storage/settings.ts';
import { BOARD_READOUT } from './board-readout.ts';
import { SCREEN, SLOTS, slotsFor, STUDIO, type Slot } from './layout.ts';

interface Well {
  readonly slot: Slot;
  readonly drawn: DrawnCabinet;
  readonly effects: Effects;
  /** Whose game it shows, or -1. */
  cabinet: number;
}

/** The studio's boards. They are its own, so that the hall's stay where its cameras can see them. */
export class Wells {
  private readonly palette: Palette;
  private readonly sparks: Sparks;
  private readonly wells: readonly Well[];

  constructor(
    scene: Scene,
    signage: Signage,
    private readonly settings: Settings,
    isTransparent: boolean,
  ) {
    const palette = (this.palette = new Palette(scene));
    const sparks = (this.sparks = new Sparks(scene));
    const supplies = { signage, palette, flatCells: new FlatCells(scene) };
    palette.setStyle(settings);
    // Light that is only added would be lost where there is nothing behind it.
    if (isTransparent) sparks.batch.mesh.material!.alphaMode = Constants.ALPHA_COMBINE;
    this.wells = SLOTS.map((slot) => {
      const well = within(STUDIO, { ...WELL_ON_SCREEN, x: slot.x, y: SCREEN.y + WELL_ON_SCREEN.y });
      const readouts = [[BOARD_READOUT, within(STUDIO, { ...SCREEN, x: slot.x })]] as const;
      const drawn = new DrawnCabinet(supplies, slot.cabinet, { well, copies: [], readouts }, NO_RECORDS);
      return { slot, drawn, effects: new Effects(sparks, drawn, () => well), cabinet: -1 };
    });
  }

  play(cabinet: number, event: GameEvent, now: number): void {
    const well = this.showing(cabinet);
    if (!well) return;
    if (event.kind === 'clear') well.drawn.announce(event, well.effects.flashes.allows(now, 'major'), now);
    if (!this.settings.reducedMotion) well.effects.play(event, this.palette.theme, now);
  }

  attack(from: number, to: number, lines: number, now: number): void {
    const [source, target] = [this.showing(from), this.showing(to)];
    if (source && target && !this.settings.reducedMotion)
      source.effects.attack(target.effects, lines, source.slot.accent, now);
  }

  update(
    cabinets: readonly number[],
    displayAt: (cabinet: number) => CabinetDisplay | null,
    now: number,
  ): void {
    const slots = slotsFor(cabinets.length);
    for (const well of this.wells) {
      const { drawn, cabinet: before } = well;
      well.cabinet = cabinets[slots.indexOf(well.slot)] ?? -1;
      // An empty moment ends the last player's announcement.
      if (well.cabinet !== before) this.draw(drawn, null, now);
      const display = well.cabinet < 0 ? null : displayAt(well.cabinet);
      drawn.setExtent(display ? 'everything' : 'nothing');
      this.draw(drawn, display, now);
    }
    this.sparks.update(now);
    for (const batch of [...this.palette.batches, this.sparks.batch]) batch.flush();
  }

  private draw(drawn: DrawnCabinet, display: CabinetDisplay | null, now: number): void {
    drawn.display = display;
    drawn.update(now, this.settings.reducedMotion);
  }

  private showing(cabinet: number): Well | undefined {
    return this.wells.find((well) => well.cabinet === cabinet);
  }
}
