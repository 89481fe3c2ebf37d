import { Field } from '../../../engine/field.ts';
import { finesseUnder, type Way } from '../../../engine/finesse.ts';
import type { GameEvent, LockEvent } from '../../../engine/game-event.ts';
import type { Button } from '../../../engine/input.ts';
import { moved } from '../../../engine/piece.ts';
import type { Marker } from '../../cabinet/display.ts';
import type { Guide, LocalGame } from '../play/index.ts';
import type { Mastery } from './mastery.ts';

const EMPTY_FIELD = new Field();

/** What was wrong with the last try at the present place. */
interface Miss {
  readonly why: 'place' | 'presses';
  readonly presses: number;
}

interface Senses {
  now(): number;
  /** From 0 up to 1. */
  chance(): number;
  /** Nothing is judged while a ray or a pinch steers. */
  isPointing(): boolean;
  onTry(isRight: boolean): void;
}

/** Asks for one place after another, in a game whose field is swept, and takes a piece back until it is right. */
export class Trainer implements Guide {
  readonly finish = null;
  target: Way | null = null;
  miss: Miss | null = null;
  marker: Marker | null = null;
  private owesUndo = false;
  /** Presses have been spent on the piece that are not to count, as before a reload. */
  private isStale: boolean;

  constructor(
    readonly local: LocalGame,
    private readonly mastery: Mastery,
    private readonly senses: Senses,
  ) {
    this.isStale = local.game.time > 0;
    local.takeTutor(this);
    this.follow();
  }

  hear(event: GameEvent): void {
    if (event.kind !== 'lock' || !this.target) return;
    if (this.isStale || this.senses.isPointing()) this.owesUndo = true;
    else this.judge(event, this.target);
    this.isStale = false;
  }

  /** A piece is taken back before the next press, however soon that comes. Hold would dodge the question. */
  allows(button: Button): boolean {
    this.follow();
    return button !== 'hold';
  }

  update(): void {
    if (this.local.phase !== 'playing') return;
    if (this.isStale) this.local.tap('hardDrop', this.senses.now());
    this.follow();
  }

  /** The same piece from its spawn, unjudged. The game can only undo a lock, so it is given one. */
  restart(): void {
    this.isStale = true;
    this.update();
  }

  undo(): void {
    this.restart();
  }

  private get finesse(): ReturnType<typeof finesseUnder> {
    return finesseUnder(this.local.game.rules.kicks);
  }

  private judge({ piece }: LockEvent, target: Way): void {
    const { presses } = this.local.analyst.last!;
    const isInPlace = this.finesse.wayTo(piece) === target;
    const isRight = isInPlace && presses <= target.keys.length;
    if (!this.miss) this.mastery.noteTry(target.piece, isRight);
    this.miss = isRight ? null : { why: isInPlace ? 'presses' : 'place', presses };
    this.owesUndo = !isRight;
    if (isRight) this.target = null;
    this.senses.onTry(isRight);
  }

  private follow(): void {
    const { local, senses } = this;
    if (this.owesUndo) local.undo(senses.now());
    this.owesUndo = false;
    const { piece } = local.game;
    if (!piece) return;
    if (this.target?.piece.type !== piece.type)
      this.ask(this.mastery.pick(this.finesse.waysOf(piece.type), senses.chance()));
    const isLinedUp = this.finesse.wayTo(piece) === this.target;
    if (this.marker && this.marker.isLinedUp !== isLinedUp) this.marker = { ...this.marker, isLinedUp };
  }

  private ask(target: Way): void {
    const piece = moved(target.piece, 0, -EMPTY_FIELD.dropDistance(target.piece));
    this.target = target;
    this.marker = { piece, rows: [], isLinedUp: false };
  }
}
