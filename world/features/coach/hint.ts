import * as v from 'valibot';
import { Field } from '../../../engine/field.ts';
import type { GameEvent } from '../../../engine/game-event.ts';
import type { Game } from '../../../engine/game.ts';
import { moved } from '../../../engine/piece.ts';
import { positionOf, type Move } from '../../../engine/position.ts';
import { footprintOf } from '../../../engine/routes.ts';
import type { Marker } from '../../cabinet/display.ts';
import { Kept } from '../../storage/kept.ts';
import { explain } from '../../text/faults.ts';
import { t } from '../../text/translate.ts';
import type { Messages } from '../../ui/messages.ts';
import type { LocalGame, Tutor } from '../play/index.ts';
import type { Thinker } from './thinker.ts';

const TOPIC = 'hint';

/** Marks the best bot's choice for each piece of a practice game, for as long as it is on. */
export class Hint {
  private readonly kept = new Kept(() => sessionStorage, 'minohall.hints', v.boolean());
  isOn = this.kept.read() ?? false;
  private taught: { readonly game: Game; readonly tutor: { marker: Marker | null } } | null = null;
  private move: Move | null = null;
  /** Rises whenever the question changes, so that a late answer is known for one. */
  private position = 0;
  private asked = -1;
  private isWaiting = false;
  private markedAt = -1;

  constructor(
    private readonly thinker: Pick<Thinker, 'ask'>,
    private readonly messages: Pick<Messages, 'mention' | 'notify' | 'notices'>,
  ) {}

  /** Null for a game in which nobody may be helped. */
  follow(local: LocalGame | null): void {
    this.taught = local && { game: local.game, tutor: { marker: null } satisfies Tutor };
    if (this.taught) local!.takeTutor(this.taught.tutor);
    this.forget();
  }

  turn(on: boolean): void {
    this.kept.write((this.isOn = on));
    this.forget();
  }

  hear({ kind }: GameEvent): void {
    // A hold that the hint asked for leaves it true.
    const wasAsked = kind === 'hold' && this.move?.piece.type !== this.taught?.game.hold;
    if (wasAsked && this.move) this.messages.notices.remove(TOPIC);
    else if (kind === 'lock' || kind === 'undo' || kind === 'hold') this.forget();
  }

  /** Each frame. */
  update(): void {
    if (!this.isOn || !this.taught) return;
    const { game, tutor } = this.taught;
    if (this.asked !== this.position && !this.isWaiting && game.piece) void this.ask(game);
    if (!this.move || !game.piece || this.markedAt === game.revision) return;
    this.markedAt = game.revision;
    const { piece, spin } = this.move;
    const drop = game.field.dropDistance(game.piece);
    const isLinedUp =
      footprintOf(moved(game.piece, 0, -drop)) === footprintOf(piece) && (spin === 'none' || drop === 0);
    if (tutor.marker?.isLinedUp !== isLinedUp)
      tutor.marker = { piece, rows: Field.of(game.field.rows).place(piece), isLinedUp };
  }

  private forget(): void {
    if (this.move) this.messages.notices.remove(TOPIC);
    if (this.taught) this.taught.tutor.marker = null;
    this.move = null;
    this.markedAt = -1;
    this.position++;
  }

  private async ask(game: Game): Promise<void> {
    const { messages } = this;
    [this.asked, this.isWaiting] = [this.position, true];
    try {
      const move = await this.thinker.ask('hint', positionOf(game)!);
      if (this.asked !== this.position || !move) return;
      this.move = move;
      const advice = [
        move.piece.type !== game.piece?.type && t('coach.holdFirst'),
        move.spin !== 'none' && t('coach.spinIn'),
      ];
      if (advice.some(Boolean)) messages.mention(advice.filter(Boolean).join(' '), TOPIC);
    } catch (error) {
      this.isOn = false;
      messages.notify(explain(error));
    } finally {
      this.isWaiting = false;
    }
  }
}
