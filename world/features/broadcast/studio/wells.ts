import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { GameEvent } from '../../../../engine/game-event.ts';
import { FlatCells } from '../../../cabinet/cells/flat-cells.ts';
import { Palette } from '../../../cabinet/cells/palette.ts';
import { isUnderWay, type CabinetDisplay } from '../../../cabinet/display.ts';
import { DrawnCabinet } from '../../../cabinet/drawn-cabinet.ts';
import { EffectKit } from '../../../cabinet/effects/effect-kit.ts';
import { Effects } from '../../../cabinet/effects/effects.ts';
import { within } from '../../../cabinet/frames.ts';
import { WELL_ON_SCREEN } from '../../../cabinet/readouts/screen.ts';
import { NO_RECORDS } from '../../../cabinet/records.ts';
import type { FlashLimit } from '../../../render/flash-limit.ts';
import type { InstanceBatch } from '../../../render/instance-batch.ts';
import type { Signage } from '../../../render/signage.ts';
import { WellGuard } from '../../../render/well-guard.ts';
import { effectsOf, type Settings } from '../../../storage/settings.ts';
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
  private readonly kit: EffectKit;
  private readonly batches: readonly InstanceBatch[];
  private readonly wells: readonly Well[];

  constructor(
    scene: Scene,
    signage: Signage,
    flashes: FlashLimit,
    settings: Settings,
    isTransparent: boolean,
  ) {
    const palette = new Palette(scene);
    const kit = (this.kit = new EffectKit(scene, palette, flashes, new WellGuard()));
    const { sparks } = kit;
    this.batches = [...palette.batches, sparks.batch];
    const supplies = { signage, palette, flatCells: new FlatCells(scene) };
    palette.setStyle(settings);
    kit.setLevel(effectsOf(settings));
    // Light that is only added would be lost where there is nothing behind it.
    if (isTransparent) sparks.material.alphaMode = Constants.ALPHA_COMBINE;
    this.wells = SLOTS.map((slot) => {
      const well = within(STUDIO, { ...WELL_ON_SCREEN, x: slot.x, y: SCREEN.y + WELL_ON_SCREEN.y });
      const readouts = [[BOARD_READOUT, within(STUDIO, { ...SCREEN, x: slot.x })]] as const;
      const drawn = new DrawnCabinet(supplies, slot.cabinet, { well, copies: [], readouts }, NO_RECORDS);
      const effects = new Effects(kit, drawn, () => well);
      effects.isFollowed = true;
      return { slot, drawn, effects, cabinet: -1 };
    });
  }

  play(cabinet: number, event: GameEvent, now: number): void {
    const well = this.showing(cabinet);
    well?.drawn.play(event, well.effects.play(event, well.drawn.view.snapshot, now), now);
    if (well?.drawn.display?.versus) well.effects.endRound(event, now);
  }

  attack(from: number, to: number, lines: number, now: number): void {
    const [source, target] = [this.showing(from), this.showing(to)];
    if (source && target) source.effects.attack(target.effects, lines, source.slot.accent, now);
  }

  update(
    cabinets: readonly number[],
    displayAt: (cabinet: number) => CabinetDisplay | null,
    now: number,
  ): void {
    const slots = slotsFor(cabinets.length);
    const { kit } = this;
    kit.guard.clear();
    for (const well of this.wells) {
      const { drawn, cabinet: before } = well;
      well.cabinet = cabinets[slots.indexOf(well.slot)] ?? -1;
      // An empty moment ends the last player's announcement.
      if (well.cabinet !== before) this.draw(drawn, null, now);
      const display = well.cabinet < 0 ? null : displayAt(well.cabinet);
      drawn.setExtent(display ? 'everything' : 'nothing');
      this.draw(drawn, display, now);
      drawn.wells.forEach(kit.protect);
      if (isUnderWay(display)) kit.flashes.keep(now);
    }
    kit.update(now);
    for (const batch of this.batches) batch.flush();
  }

  private draw(drawn: DrawnCabinet, display: CabinetDisplay | null, now: number): void {
    drawn.display = display;
    drawn.update(now, this.kit.level);
  }

  private showing(cabinet: number): Well | undefined {
    return this.wells.find((well) => well.cabinet === cabinet);
  }
}
