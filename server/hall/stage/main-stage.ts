import type { Board, HallState, Stage } from '../../protocol/entities.ts';
import type { HallContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import type { Handlers } from '../people/person.ts';
import { actsIn, allOf, RANK, type Act } from './acts.ts';

/** How long a result stays on the stage. */
export const LINGER = 8000;
/** Often enough for a countdown, at a fraction of the cost of looking in every tick. */
const LOOK_EVERY = 250;

/** Keeps the hall's `Stage` pointed at the featured set or game. */
export class MainStage {
  private readonly stage: Stage;
  /** As it was last seen going on, and when that was. */
  private shown: { readonly act: Act; readonly at: number; readonly boards: Board[] } | null = null;
  /** A host's. */
  private choice: { readonly id: number; readonly cabinet: number } | null = null;
  private lookedAt = -Infinity;

  constructor(
    private readonly context: Pick<HallContext, 'entities' | 'now'>,
    private readonly state: HallState,
  ) {
    this.stage = context.entities.spawn('stage', null, (stage) =>
      stage.assign({ left: -1, right: -1, match: 0, call: 0, chosen: false }),
    );
  }

  shows(cabinet: number): boolean {
    return cabinet >= 0 && (cabinet === this.stage.left || cabinet === this.stage.right);
  }

  readonly requests: Handlers<'feature'> = {
    feature: ({ player }, { cabinet }) => {
      if (!player.host) throw new Refusal("feature: only a private hall's host may");
      if (cabinet === null) {
        if (this.choice) this.choice = this.shown = null;
      } else {
        const act = actsIn(this.state).find(({ cabinets }) => cabinets.includes(cabinet));
        if (!act) throw new Refusal(`feature: nothing is being played at cabinet ${cabinet}`);
        this.choice = { id: act.id, cabinet };
      }
      this.look(this.context.now());
    },
  };

  tick(now: number): void {
    if (now - this.lookedAt >= LOOK_EVERY) this.look(now);
  }

  private look(now: number): void {
    this.lookedAt = now;
    const acts = actsIn(this.state);
    const { choice } = this;
    const chosen = acts.find(({ id, cabinets }) => id === choice?.id && cabinets.includes(choice.cabinet));
    if (!chosen) this.choice = null;
    this.stage.chosen = chosen !== undefined;
    const next = chosen ?? this.pick(acts, now);
    if (next !== 'linger') this.show(next, now);
  }

  private pick(acts: readonly Act[], now: number): Act | 'linger' | undefined {
    const { shown } = this;
    const best = acts.at(0);
    if (!shown || !best) return shown && this.lingers(now) ? 'linger' : best;
    const current = acts.find(({ id }) => id === shown.act.id);
    if (current && current.rank !== RANK.halted) {
      // Nothing has begun at a call that waits, so a weightier one may still take its place.
      const yields =
        best.rank > current.rank || (current.rank === RANK.waiting && best.merit > current.merit);
      return yields ? best : current;
    }
    // A tournament waits for nobody else's result.
    return best.rank < RANK.waiting && this.lingers(now) ? 'linger' : best;
  }

  /** Only for as long as the same players are at their cabinets. A call has had its rest already. */
  private lingers(now: number): boolean {
    const { act, at, boards } = this.shown!;
    const isThere = ({ netId }: Board): boolean => this.state.entities.has(String(netId));
    return act.calls.length === 0 && now - at < LINGER && boards.every(isThere);
  }

  private show(act: Act | undefined, now: number): void {
    const { stage } = this;
    const before = act && act.id === this.shown?.act.id ? [stage.left, stage.right] : [];
    const cast = act?.cast(before, this.choice?.cabinet ?? null).toSorted((a, b) => a - b) ?? [];
    // Whoever stays on keeps their side.
    if (cast.length === 2 && (cast[0] === before[1] || cast[1] === before[0])) cast.reverse();
    const [left = -1, right = -1] = cast;
    const call = act?.calls.find(({ sides }) => sides.some(({ cabinet }) => cabinet === left));
    stage.assign({ left, right, match: act?.match ?? 0, call: call?.netId ?? 0 });
    const boards = allOf(this.state, 'board').filter(({ cabinet }) => cast.includes(cabinet));
    this.shown = act ? { act, at: now, boards } : null;
  }
}
