import { Field } from '../../../engine/field.ts';
import type { Button } from '../../../engine/input.ts';
import type { Piece, PieceType } from '../../../engine/piece.ts';
import type { Marker } from '../../cabinet/display.ts';
import type { Guide, LocalGame } from '../play/index.ts';
import { EXERCISE, STEPS, type Step } from './course.ts';
import { needOf, type Need } from './need.ts';

/** A wrong placement is shown for this long, so that the person sees what is being taken back. */
const TAKE_BACK_AFTER = 900;
/** With no gravity nothing locks, and a piece that was lowered into the wrong gap would stay there. */
const SETTLE_AFTER = 1000;
const REMARK_TIME = 1500;

/** A word on what has just happened. */
export type Remark = `${Step['name']}.praise` | 'missed' | 'holdLater';

const positionOf = (field: Field, hold: PieceType | null): string => `${field.format()} ${hold}`;

/** The board and the hold before each step, and after the last. */
function positionsOfCourse(): string[] {
  const field = Field.parse(EXERCISE.setup.rows);
  const queue = [...EXERCISE.setup.queue] as PieceType[];
  let hold: PieceType | null = null;
  const after = STEPS.map((step) => {
    if (step.until === 'held') hold = queue.splice(0, 1, ...(hold ? [hold] : []))[0];
    if (step.until === 'placed') {
      field.remove(field.place(step.target));
      queue.shift();
    }
    return positionOf(field, hold);
  });
  return [positionOf(Field.parse(EXERCISE.setup.rows), null), ...after];
}

const POSITIONS = positionsOfCourse();

/** Leads one game through the steps. It reads its place from the board, so a reload or an undo cannot mislead it. */
export class Lesson implements Guide {
  /** How many steps are behind. */
  done = 0;
  marker: Marker | null = null;
  private said: { readonly remark: Remark; readonly at: number } | null = null;
  private strayedAt: number | null = null;
  private resting: { readonly piece: Piece; readonly since: number } | null = null;
  /** Finding its place, after a reload or an undo, earns no praise. */
  private isQuiet = false;

  constructor(
    readonly local: LocalGame,
    private readonly now: () => number,
    private readonly onRemark: (remark: Remark) => void,
  ) {
    this.quietly(() => local.takeTutor(this));
  }

  /** Undefined once all are done. */
  get step(): Step | undefined {
    return STEPS[this.done];
  }

  get finish(): Guide['finish'] {
    return this.step ? null : this.remark ? 'ending' : 'done';
  }

  /** A piece lies where it should not. */
  get isAstray(): boolean {
    return !POSITIONS.includes(this.position);
  }

  get need(): Need | null {
    const { step } = this;
    const { piece } = this.local.game;
    return step && piece && this.strayedAt === null ? needOf(step, piece) : null;
  }

  get remark(): Remark | null {
    return this.said && this.now() - this.said.at < REMARK_TIME ? this.said.remark : null;
  }

  /** Nothing more is dropped on a mistake, so nobody tops out. A hold out of turn would change the pieces' order. */
  allows(button: Button): boolean {
    if (button !== 'hardDrop' && button !== 'hold') return true;
    this.follow();
    if (!this.step || this.strayedAt !== null) return false;
    if (button === 'hardDrop' || this.step.until === 'held' || this.local.game.holdUsed) return true;
    this.say('holdLater');
    return false;
  }

  update(): void {
    if (this.local.phase !== 'playing') return;
    this.follow();
    if (this.strayedAt === null) this.settle();
    else if (this.now() - this.strayedAt >= TAKE_BACK_AFTER) this.undo();
  }

  undo(): void {
    this.quietly(() => (this.isAstray ? this.takeBack() : this.local.undo(this.now())));
  }

  /** By undoing, which needs neither the server nor another turn at the cabinet. */
  restart(): void {
    this.quietly(() => {
      const { local } = this;
      for (let left = local.game.tally.pieces; left >= 0; left--) local.undo(this.now());
      this.done = 0;
    });
  }

  private get position(): string {
    const { field, hold } = this.local.game;
    return positionOf(field, hold);
  }

  /** An undo goes back to before the piece's hold, which was no mistake. */
  private takeBack(): void {
    const { local } = this;
    const { hold } = local.game;
    local.undo(this.now());
    if (local.game.hold !== hold) local.tap('hold', this.now());
  }

  private settle(): void {
    const { piece, field } = this.local.game;
    if (!piece || field.fits(piece, 0, -1)) this.resting = null;
    else if (this.resting?.piece !== piece) this.resting = { piece, since: this.now() };
    else if (this.now() - this.resting.since >= SETTLE_AFTER) this.local.tap('hardDrop', this.now());
  }

  private follow(): void {
    const { position, done: before } = this;
    if (!POSITIONS.includes(position)) {
      if (this.strayedAt === null) this.say('missed');
      this.strayedAt ??= this.now();
      return;
    }
    this.strayedAt = null;
    if (POSITIONS[before] !== position) this.done = POSITIONS.indexOf(position);
    while (this.step && this.need === null && this.local.game.piece) this.done++;
    if (this.done > before) this.say(`${STEPS[this.done - 1].name}.praise`);
    this.mark();
  }

  private mark(): void {
    const { step, marker, need } = this;
    const isLinedUp = need === 'drop';
    if (!step || step.until === 'held') this.marker = null;
    else if (marker?.piece !== step.target || marker.isLinedUp !== isLinedUp) {
      const rows = Field.of(this.local.game.field.rows).place(step.target);
      this.marker = { piece: step.target, rows, isLinedUp };
    }
  }

  private say(remark: Remark): void {
    if (this.isQuiet) return;
    this.said = { remark, at: this.now() };
    this.onRemark(remark);
  }

  private quietly(change: () => void): void {
    this.isQuiet = true;
    change();
    this.follow();
    this.isQuiet = false;
  }
}
