import type { GameEvent } from '../../engine/game-event.ts';
import { MODES } from '../../engine/modes.ts';
import type { Piece, PieceType } from '../../engine/piece.ts';
import { BLANK_SNAPSHOT, SHOWN_ROWS } from '../../engine/snapshot.ts';
import { CABINET_LAYOUTS } from '../floor-plan/layout.ts';
import type { Frame } from '../geometry/frame.ts';
import type { EffectLevel } from '../storage/settings.ts';
import { BoardPicture, HALF_ROW, SLIDE_TIME } from './cells/board-picture.ts';
import { Well } from './cells/well.ts';
import { sameBase, sameTally, sameUpcoming } from './changes.ts';
import { dangerOf } from './danger.ts';
import { isHiddenByPause, type CabinetDisplay } from './display.ts';
import { CabinetSign, type Supplies } from './readouts/cabinet-sign.ts';
import type { CabinetView, Readout, Layer } from './readouts/readout.ts';
import { MARQUEE_READOUT } from './readouts/marquee.ts';
import { SCREEN_READOUT } from './readouts/screen.ts';
import type { CabinetFrames } from './frames.ts';
import type { Records } from './records.ts';
import { announce, announceRoom, type Announcement } from './words/announcement.ts';
import { CLOCK_STEP, CLOCK_STEPS } from './words/counters.ts';

export const GREY_OUT_ROW_TIME = 45;
export const ANNOUNCEMENT_TIME = 3500;
const ANNOUNCEMENT_FADE = 300;
/** A full row that is still there after this is in a game that stands still, and is shown whole again. */
const PARTED_TIME = 500;

/** By cabinet: the piece nearest in colour to its accent. */
const MASCOTS: readonly PieceType[] = ['Z', 'L', 'O', 'S', 'I', 'J', 'T', 'T'];

const LAYERS = ['base', 'upcoming', 'tally', 'announcement'] as const satisfies (keyof Readout)[];

/** How much of a cabinet is drawn. Of a `rival`, only the board and the view that its copy in a match is drawn from. */
export type Extent = 'everything' | 'screenAndMarquee' | 'screen' | 'rival' | 'nothing';

function extentsShowing(readout: Readout, isOnWell: boolean): Extent[] {
  if (readout === SCREEN_READOUT || isOnWell) return ['everything', 'screenAndMarquee', 'screen'];
  return readout === MARQUEE_READOUT ? ['everything', 'screenAndMarquee'] : ['everything'];
}

interface DrawnLayer {
  readonly draw: Layer;
  readonly sign: CabinetSign;
  readonly shownIn: readonly Extent[];
}

/** Everything that shows one cabinet's game. It draws again only the layers whose facts changed. */
export class DrawnCabinet {
  /** What to show at the next update. */
  display: CabinetDisplay | null = null;
  /** Whether the last update drew any signage. */
  redrawn = false;
  /** Whether that was more than counters and announcements. */
  rebuilt = false;
  readonly view: CabinetView;
  /** Those of its wells that are drawn, its own first. */
  wells: readonly Frame[];
  private extent: Extent = 'everything';
  readonly picture = new BoardPicture();
  private readonly well: Well;
  private readonly layers: Record<keyof Readout, DrawnLayer[]>;
  private readonly signs: CabinetSign[] = [];
  private readonly stale = { base: true, upcoming: true, tally: true, announcement: true };
  private lostAt = 0;
  private greyRows = 0;
  private announcedUntil = 0;
  private clearedAt = -Infinity;
  private slid = 0;
  /** Since the last update. */
  private locked: Piece | null = null;

  constructor(
    private readonly supplies: Supplies,
    cabinet: number,
    readonly frames: CabinetFrames,
    records: Records,
  ) {
    const { accent } = CABINET_LAYOUTS[cabinet];
    this.view = {
      ...{ cabinet, accent, mascot: MASCOTS[cabinet], records },
      ...{ display: null, snapshot: BLANK_SNAPSHOT, clock: 0, danger: 0, aimedAt: false, isKept: false },
      ...{ announcement: null, announcementAlpha: 0 },
    };
    this.wells = [frames.well, ...frames.copies];
    this.well = new Well(supplies.palette, frames.well, accent);
    this.layers = { base: [], upcoming: [], tally: [], announcement: [] };
    for (const [readout, frame] of frames.readouts) {
      const shownIn = extentsShowing(readout, frame === frames.well);
      for (const name of LAYERS) {
        const draw = readout[name];
        if (!draw) continue;
        const sign = new CabinetSign(supplies, frame);
        this.signs.push(sign);
        this.layers[name].push({ draw, sign, shownIn });
      }
    }
  }

  get texts(): string[] {
    return this.signs.flatMap(({ texts }) => texts);
  }

  /** For what the display does not hold: the records and the language. */
  refresh(): void {
    for (const name of LAYERS) this.stale[name] = true;
  }

  setExtent(extent: Extent): void {
    if (extent === this.extent) return;
    this.extent = extent;
    const { well, copies } = this.frames;
    this.wells = extent === 'everything' ? [well, ...copies] : extent.startsWith('screen') ? [well] : [];
    this.well.setVisible(this.wells.length > 0);
    // A sign that finishes with nothing drawn is blank.
    for (const sign of this.signs) sign.finish();
    this.refresh();
  }

  setAimedAt(aimedAt: boolean): void {
    if (aimedAt !== this.view.aimedAt) this.stale.base = true;
    this.view.aimedAt = aimedAt;
  }

  setKept(isKept: boolean): void {
    if (isKept !== this.view.isKept) this.stale.base = true;
    this.view.isKept = isKept;
  }

  /** Without `glows`, cleared rows keep their colours until they go. */
  play(event: GameEvent, glows: boolean, now: number): void {
    if (event.kind === 'lock') this.locked = event.piece;
    // The piece is then no longer where it locked.
    if (event.kind === 'clear' || event.kind === 'garbageRose') this.locked = null;
    if (event.kind === 'makingRoom') this.say(announceRoom(), now);
    if (event.kind !== 'clear') return;
    this.picture.glows = glows;
    this.clearedAt = now;
    this.say(announce(event, this.display !== null && MODES[this.display.choice.mode].attacks), now);
  }

  say(announcement: Announcement, now: number): void {
    this.view.announcement = announcement;
    this.announcedUntil = now + ANNOUNCEMENT_TIME;
    this.stale.announcement = this.stale.tally = true;
  }

  update(now: number, level: EffectLevel): void {
    const { view, stale, display, extent } = this;
    if (extent === 'nothing') return;
    const isLively = level === 'full';
    const changed = display !== view.display;
    if (changed) this.adopt(display, now);
    const greyRows = display?.phase === 'lost' ? this.greyRowsAt(now, isLively) : 0;
    const since = now - this.clearedAt;
    const slid = isLively && since < PARTED_TIME ? Math.min(HALF_ROW, Math.floor(since / SLIDE_TIME)) : 0;
    if (changed || greyRows !== this.greyRows || slid !== this.slid) this.paintBoard(greyRows, slid);
    if (this.locked && isLively) this.well.shine(this.locked, now);
    this.locked = null;
    this.well.dim(isLively ? now : Infinity);
    this.readClock();
    this.fadeAnnouncement(now);

    this.rebuilt = stale.base || stale.upcoming;
    this.redrawn = this.rebuilt || stale.tally || stale.announcement;
    if (this.rebuilt) this.well.setMood(view.danger, view.aimedAt, display === null);
    if (stale.base) this.draw(this.layers.base);
    if (stale.upcoming) this.draw(this.layers.upcoming);
    if (stale.tally) this.draw(this.layers.tally);
    if (stale.announcement) this.draw(this.layers.announcement);
    stale.base = stale.upcoming = stale.tally = stale.announcement = false;
  }

  private draw(layers: readonly DrawnLayer[]): void {
    for (let index = 0; index < layers.length; index++) {
      const { draw, sign, shownIn } = layers[index];
      if (!shownIn.includes(this.extent)) continue;
      draw(sign, this.view);
      sign.finish();
    }
  }

  private adopt(display: CabinetDisplay | null, now: number): void {
    const { view, stale } = this;
    const hidden = !display || isHiddenByPause(display) || display.phase === 'choosing';
    const snapshot = hidden ? BLANK_SNAPSHOT : display.snapshot;
    if (!sameBase(display, view.display)) this.refresh();
    if (display?.phase !== view.display?.phase) this.lostAt = now;
    // A clear belongs to its game: it goes with a retry, an undo or a seek backwards.
    if (hidden || snapshot.lines < view.snapshot.lines) this.announcedUntil = 0;
    stale.upcoming ||= !sameUpcoming(snapshot, view.snapshot);
    stale.tally ||= !display || !view.display || !sameTally(display.snapshot, view.display.snapshot);
    view.display = display;
    view.snapshot = snapshot;
  }

  private greyRowsAt(now: number, isLively: boolean): number {
    return Math.min(SHOWN_ROWS, isLively ? Math.floor((now - this.lostAt) / GREY_OUT_ROW_TIME) : Infinity);
  }

  private paintBoard(greyRows: number, slid: number): void {
    const { view, picture } = this;
    this.greyRows = greyRows;
    this.slid = slid;
    picture.paint(view.snapshot, greyRows, slid);
    if (this.well.show(picture.looks)) this.supplies.flatCells.show(view.cabinet, picture.looks);
    const danger = dangerOf(view.display);
    this.stale.upcoming ||= danger !== view.danger;
    view.danger = danger;
  }

  private readClock(): void {
    const { view, display } = this;
    const clock = display && MODES[display.choice.mode].timed ? display.clock() : 0;
    const running = display?.phase === 'playing' || display?.phase === 'countdown';
    const step = !running ? 1 : display.phase === 'playing' ? CLOCK_STEPS[display.choice.mode] : CLOCK_STEP;
    this.stale.tally ||= Math.floor(clock / step) !== Math.floor(view.clock / step);
    view.clock = clock;
  }

  private fadeAnnouncement(now: number): void {
    const { view } = this;
    if (!view.announcement) return;
    const alpha = Math.min(1, (this.announcedUntil - now) / ANNOUNCEMENT_FADE);
    this.stale.announcement ||= alpha !== view.announcementAlpha;
    view.announcementAlpha = alpha;
    if (alpha > 0) return;
    view.announcement = null;
    this.stale.tally = true;
  }
}
