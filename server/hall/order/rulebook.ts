import { NO_RULES, type HallRules } from '../../store/hall-keeper.ts';
import type { HallContext } from '../core/context.ts';
import type { HallOptions } from '../core/services.ts';

export const STORE_AGAIN_AFTER = 2000;

/** A hall's rules. A change holds at once, and is offered to the store until the store has it. */
export class Rulebook {
  rules: HallRules;
  /** The store has refused the last offer. */
  isDelayed = false;
  private stored: HallRules;
  private isStoring = false;
  private storeAgainAt = 0;
  private lastOffer: Promise<void> | undefined;

  /** `onAnswer` is called whenever the store has taken or refused an offer. */
  constructor(
    private readonly context: Pick<HallContext, 'services' | 'now'>,
    private readonly options: HallOptions,
    private readonly onAnswer: () => void,
  ) {
    this.rules = this.stored = options.rules ?? NO_RULES;
  }

  /** The only code that lets a stranger in. */
  get validCode(): string {
    return this.rules.code ?? this.options.code;
  }

  /** The code to give out. A new one leads nowhere until it is stored. */
  get shownCode(): string {
    return this.stored.code ?? this.options.code;
  }

  /** A hall that closed now would open again under older rules. */
  get isUnstored(): boolean {
    return this.rules !== this.stored;
  }

  change(changes: Partial<HallRules>): void {
    this.rules = { ...this.rules, ...changes, changedAt: Math.max(Date.now(), this.rules.changedAt + 1) };
    this.tick(this.context.now());
  }

  tick(now: number): void {
    if (!this.isUnstored || this.isStoring || now < this.storeAgainAt) return;
    this.isStoring = true;
    void this.offer().finally(() => (this.isStoring = false));
  }

  /** Resolves after one last try. */
  async close(): Promise<void> {
    if (this.isUnstored) await (this.lastOffer ??= this.offer());
  }

  private async offer(): Promise<void> {
    const { rules, context } = this;
    try {
      await context.services.scores.halls.keep(this.options.code, rules);
      this.stored = rules;
      this.isDelayed = false;
    } catch (error) {
      // Only the message: PostgreSQL's details may quote the hall's code.
      context.services.log.warn({ err: (error as Error).message }, "a private hall's rules are not stored");
      this.storeAgainAt = context.now() + STORE_AGAIN_AFTER;
      this.isDelayed = true;
    }
    this.onAnswer();
  }
}
