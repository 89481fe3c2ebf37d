import type { Scene } from '@babylonjs/core/scene.js';
import type { GameEvent } from '../../engine/game-event.ts';
import { CABINET_LAYOUTS } from '../floor-plan/layout.ts';
import type { Frame } from '../geometry/frame.ts';
import type { InstanceBatch } from '../render/instance-batch.ts';
import type { Signage } from '../render/signage.ts';
import { FlatCells } from './cells/flat-cells.ts';
import { Palette } from './cells/palette.ts';
import { cellPoint } from './cells/well.ts';
import type { CabinetDisplay } from './display.ts';
import { Effects } from './effects/effects.ts';
import { Sparks } from './effects/sparks.ts';
import type { Supplies } from './readouts/cabinet-sign.ts';
import { NO_RECORDS, type Records } from './records.ts';
import { framesInHall, type CabinetFrames } from './frames.ts';
import { drawAloneBackdrop, framesAlone, GAMES_ALONE } from './games-alone.ts';
import { GhostBoard } from './rivals/ghost-board.ts';
import type { Rivalry } from './rivals/panel.ts';
import { Rivals } from './rivals/rivals.ts';
import { DrawnCabinet, type Extent } from './drawn-cabinet.ts';
import { StageScreen } from './stage/stage-screen.ts';
import type { BoardStyle } from './themes.ts';
import { announceRoom } from './words/announcement.ts';

/** What the cabinets show: the games, their copies and the marquees. */
export class Cabinets {
  readonly stage: StageScreen;
  private readonly supplies: Supplies;
  private readonly sparks: Sparks;
  private readonly rivals: Rivals;
  private readonly ghost: GhostBoard;
  private readonly batches: readonly InstanceBatch[];
  private records = NO_RECORDS;
  private drawn: DrawnCabinet[] = [];
  /** The cabinets', and then the ghost's. */
  private boards: (DrawnCabinet | GhostBoard)[] = [];
  private effects: Effects[] = [];
  private reducedMotion = false;
  private alone = false;
  private only: number | null = null;
  private keepsMarquee = false;

  constructor(scene: Scene, signage: Signage, style: BoardStyle) {
    const [palette, flatCells] = [new Palette(scene), new FlatCells(scene)];
    this.supplies = { signage, palette, flatCells };
    this.sparks = new Sparks(scene);
    this.stage = new StageScreen(this.supplies, this.sparks);
    this.rivals = new Rivals(this.supplies);
    this.ghost = new GhostBoard(flatCells);
    this.batches = [...palette.batches, flatCells.batch, this.sparks.batch];
    this.place(framesInHall);
    this.setStyle(style);
    this.update(0);
  }

  async ready(): Promise<void> {
    await Promise.all(this.batches.map((batch) => batch.ready()));
  }

  /** Null for a free cabinet. It is in the picture after the next `update`. */
  show(cabinet: number, display: CabinetDisplay | null): void {
    this.drawn[cabinet].display = display;
  }

  showGhost(display: CabinetDisplay | null): void {
    this.ghost.display = display;
  }

  /** Null outside a match or a race. */
  showRivals(rivalry: Rivalry | null): void {
    this.rivals.show(rivalry);
  }

  play(cabinet: number, event: GameEvent, now: number): void {
    if (this.extentOf(cabinet) === 'nothing') return;
    const { flashes } = this.effects[cabinet];
    if (event.kind === 'clear') this.drawn[cabinet].announce(event, flashes.allows(now, 'major'), now);
    else if (event.kind === 'makingRoom') this.drawn[cabinet].say(announceRoom(), now);
    if (this.reducedMotion) return;
    this.effects[cabinet].play(event, this.supplies.palette.theme, now);
    this.stage.play(cabinet, event, now);
  }

  attack(from: number, to: number, lines: number, now: number): void {
    if (this.reducedMotion) return;
    this.effects[from].attack(this.effects[to], lines, CABINET_LAYOUTS[from].accent, now);
    this.stage.attack(from, to, lines, now);
  }

  /** Call it again whenever they change. */
  showRecords(records: Records): void {
    this.records = records;
    for (const { view } of this.drawn) view.records = records;
    this.refresh();
  }

  setHighlight(cabinet: number | null): void {
    for (let index = 0; index < this.drawn.length; index++) this.drawn[index].setAimedAt(index === cabinet);
  }

  /** While it is free, it says that it is not to be had. */
  setKept(cabinet: number, isKept: boolean): void {
    this.drawn[cabinet].setKept(isKept);
  }

  setStyle(style: BoardStyle): void {
    this.supplies.palette.setStyle(style);
    this.supplies.flatCells.setStyle(style);
    this.refresh();
  }

  /** Leaves one cabinet's screen and the rivals beside it. Null brings back the rest. */
  showOnly(cabinet: number | null, keepsMarquee = false): void {
    this.only = cabinet;
    this.keepsMarquee = keepsMarquee;
    this.sparks.retire(Infinity);
  }

  setReducedMotion(on: boolean): void {
    this.reducedMotion = on;
    if (on) this.sparks.retire(Infinity);
  }

  /** After a change of language. */
  refresh(): void {
    for (const cabinet of this.drawn) cabinet.refresh();
  }

  /** Moves the games out of the hall for good, and returns what the camera should fit. */
  showGamesAlone(isTransparent = false): Frame {
    if (this.alone) return GAMES_ALONE;
    this.alone = true;
    const displays = this.drawn.map(({ display }) => display);
    displays.forEach((_, cabinet) => this.show(cabinet, null));
    this.update(0);
    this.place(framesAlone);
    displays.forEach((display, cabinet) => this.show(cabinet, display));
    drawAloneBackdrop(this.supplies.signage, isTransparent);
    return GAMES_ALONE;
  }

  update(now: number): void {
    for (const cabinet of this.drawn) {
      cabinet.setExtent(this.extentOf(cabinet.view.cabinet));
      cabinet.update(now, this.reducedMotion);
    }
    this.stage.update(this.drawn, this.only === null && !this.alone);
    this.ghost.update();
    this.rivals.update(this.boards);
    this.sparks.update(now);
    for (const batch of this.batches) batch.flush();
  }

  /** The palette index whose batch draws that cell. */
  cellLook(cabinet: number, x: number, y: number): number {
    return this.supplies.palette.lookAt(cellPoint(this.drawn[cabinet].frames.well, x, y));
  }

  /** What the labels of a cabinet's screen, marquee and copies say, or those of the rivals. */
  textOf(place: number | 'rivals'): string[] {
    return place === 'rivals' ? this.rivals.texts : this.drawn[place].texts;
  }

  private extentOf(cabinet: number): Extent {
    if (this.only === null) return 'everything';
    if (cabinet === this.only) return this.keepsMarquee ? 'screenAndMarquee' : 'screen';
    return this.rivals.wellOf(cabinet) ? 'rival' : 'nothing';
  }

  private place(framesOf: (cabinet: number) => CabinetFrames): void {
    this.drawn = CABINET_LAYOUTS.map(
      (_, cabinet) => new DrawnCabinet(this.supplies, cabinet, framesOf(cabinet), this.records),
    );
    this.boards = [...this.drawn, this.ghost];
    this.effects = this.drawn.map(
      (drawn, cabinet) => new Effects(this.sparks, drawn, () => this.rivals.wellOf(cabinet)),
    );
  }
}
