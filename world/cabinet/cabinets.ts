import type { Scene } from '@babylonjs/core/scene.js';
import type { GameEvent } from '../../engine/game-event.ts';
import { CABINET_LAYOUTS } from '../floor-plan/layout.ts';
import type { Frame } from '../geometry/frame.ts';
import { FlashLimit } from '../render/flash-limit.ts';
import type { InstanceBatch } from '../render/instance-batch.ts';
import type { Signage } from '../render/signage.ts';
import { WellGuard } from '../render/well-guard.ts';
import type { EffectLevel } from '../storage/settings.ts';
import { FlatCells } from './cells/flat-cells.ts';
import { Palette } from './cells/palette.ts';
import { cellPoint } from './cells/well.ts';
import { isUnderWay, type CabinetDisplay } from './display.ts';
import { EffectKit } from './effects/effect-kit.ts';
import { Effects } from './effects/effects.ts';
import type { Spring } from './effects/spring.ts';
import type { Supplies } from './readouts/cabinet-sign.ts';
import { UPCOMING_ON_SCREEN } from './readouts/screen.ts';
import { NO_RECORDS, type Records } from './records.ts';
import { framesInHall, within, type CabinetFrames } from './frames.ts';
import { drawAloneBackdrop, framesAlone, GAMES_ALONE } from './games-alone.ts';
import { GhostBoard } from './rivals/ghost-board.ts';
import type { Rivalry } from './rivals/panel.ts';
import { Rivals } from './rivals/rivals.ts';
import { DrawnCabinet, type Extent } from './drawn-cabinet.ts';
import { StageScreen } from './stage/stage-screen.ts';
import type { BoardStyle } from './themes.ts';
import type { Announcement } from './words/announcement.ts';

/** Short of the next cabinet's well, and of the copy overhead. */
const OWN_EFFECTS_REACH = 1.1;
const UPCOMING_MARGIN = 0.016;
const UPCOMING = CABINET_LAYOUTS.map(({ screen }) => within(screen, UPCOMING_ON_SCREEN));

/** What the cabinets show: the games, their copies and the marquees. */
export class Cabinets {
  readonly stage: StageScreen;
  readonly spring: Spring;
  /** The cabinet that the person plays or watches. */
  focus: number | null = null;
  private readonly supplies: Supplies;
  private readonly kit: EffectKit;
  private readonly rivals: Rivals;
  private readonly ghost: GhostBoard;
  private readonly batches: readonly InstanceBatch[];
  private records = NO_RECORDS;
  private drawn: DrawnCabinet[] = [];
  /** The cabinets', and then the ghost's. */
  private boards: (DrawnCabinet | GhostBoard)[] = [];
  private effects: Effects[] = [];
  private alone = false;
  private only: number | null = null;
  private keepsMarquee = false;
  /** What the guard was filled from. `key` packs the focus and how many wells each cabinet has in play. */
  private guarded: { key: number; rivals?: readonly Frame[]; bill?: object | null } = { key: -1 };

  constructor(
    scene: Scene,
    signage: Signage,
    style: BoardStyle,
    flashes = new FlashLimit(),
    guard = new WellGuard(),
  ) {
    const [palette, flatCells] = [new Palette(scene), new FlatCells(scene)];
    this.supplies = { signage, palette, flatCells };
    const kit = (this.kit = new EffectKit(scene, palette, flashes, guard));
    this.spring = kit.spring;
    signage.setGive(kit.spring.give);
    this.stage = new StageScreen(this.supplies, kit);
    this.rivals = new Rivals(this.supplies);
    this.ghost = new GhostBoard(flatCells);
    this.batches = [...palette.batches, flatCells.batch, kit.sparks.batch];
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
    const drawn = this.drawn[cabinet];
    drawn.play(event, this.effectsAt(cabinet).play(event, drawn.view.snapshot, now), now);
    this.stage.play(cabinet, event, now);
    if (cabinet === this.focus && event.kind === 'lock' && event.dropped !== null)
      this.spring.drop(event.dropped, now);
  }

  effectsAt(cabinet: number): Effects {
    const effects = this.effects[cabinet];
    effects.isFollowed = this.isFollowed(cabinet);
    return effects;
  }

  /** Under the well, where its clears are announced. */
  say(cabinet: number, announcement: Announcement, now: number): void {
    this.drawn[cabinet].say(announcement, now);
  }

  attack(from: number, to: number, lines: number, now: number): void {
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
    if (cabinet === null) return;
    for (const pool of [this.kit.sparks, this.kit.debris])
      pool.keepNear(CABINET_LAYOUTS[cabinet].screen.centre, OWN_EFFECTS_REACH);
  }

  setEffects(level: EffectLevel): void {
    this.kit.setLevel(level);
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
    const { kit, focus } = this;
    for (let index = 0; index < this.drawn.length; index++) {
      const cabinet = this.drawn[index];
      cabinet.setExtent(this.extentOf(index));
      cabinet.update(now, kit.level);
      if (this.isFollowed(index) && isUnderWay(cabinet.display)) kit.flashes.keep(now);
    }
    this.stage.update(this.drawn, this.only === null && !this.alone);
    this.ghost.update();
    this.rivals.update(this.boards);
    if (this.haveWellsChanged()) this.guardWells();
    const gives = focus !== null && kit.level === 'full' && this.drawn[focus].display?.phase === 'playing';
    kit.spring.update(gives ? this.drawn[focus].frames.well : null, now);
    kit.update(now);
    this.supplies.flatCells.flush();
    for (let index = 0; index < this.batches.length; index++) this.batches[index].flush();
  }

  /** The palette index whose batch draws that cell. */
  cellLook(cabinet: number, x: number, y: number): number {
    return this.supplies.palette.lookAt(cellPoint(this.drawn[cabinet].frames.well, x, y));
  }

  /** What the labels of a cabinet's screen, marquee and copies say, or those of the rivals. */
  textOf(place: number | 'rivals'): string[] {
    return place === 'rivals' ? this.rivals.texts : this.drawn[place].texts;
  }

  private isFollowed(cabinet: number): boolean {
    return cabinet === this.focus || this.stage.isWatching(cabinet);
  }

  /** Since it was last asked. */
  private haveWellsChanged(): boolean {
    const { drawn, focus, guarded, stage } = this;
    let key = focus === null ? 0 : 2 * focus + (drawn[focus].display?.phase === 'playing' ? 2 : 1);
    for (let index = 0; index < drawn.length; index++)
      key = 4 * key + (drawn[index].display ? drawn[index].wells.length : 0);
    if (key === guarded.key && this.rivals.shown === guarded.rivals && stage.drawnBill === guarded.bill)
      return false;
    this.guarded = { key, rivals: this.rivals.shown, bill: stage.drawnBill };
    return true;
  }

  /** The nearest come first, since a fragment goes through the list as far as the last well that it may touch. */
  private guardWells(): void {
    const { kit, focus, drawn } = this;
    kit.guard.clear();
    if (focus !== null && drawn[focus].display) drawn[focus].wells.forEach(kit.protect);
    this.rivals.shown.forEach(kit.protect);
    for (const { display, wells, view } of drawn)
      if (display && view.cabinet !== focus) wells.forEach(kit.protect);
    this.stage.protect();
    if (focus !== null && drawn[focus].display?.phase === 'playing')
      kit.guard.add(UPCOMING[focus], 0, UPCOMING_MARGIN);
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
    this.guarded = { key: -1 };
    this.boards = [...this.drawn, this.ghost];
    this.effects = this.drawn.map(
      (drawn, cabinet) => new Effects(this.kit, drawn, () => this.rivals.wellOf(cabinet)),
    );
  }
}
