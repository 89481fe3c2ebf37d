import { MODES } from '../../../engine/modes.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import { field, type Row } from '../../ui/menu.ts';
import type { Prompter } from '../../ui/prompter.ts';
import type { Summary } from '../play/index.ts';
import type { SetName } from './own-name.ts';

const isRanked = ({ mode, storage }: Summary): boolean =>
  MODES[mode].rankedBy !== null && (storage === 'saved' || storage === 'pending');

/** The server draws each ranked game's seed, so it tells this result from the next, after a reload too. */
const occasionOf = ({ options }: Summary): string => `result ${options.seed}`;

/** Asks somebody who has no name for one, on one occasion alone. */
export class Asking {
  constructor(
    private readonly settings: Pick<SettingsStore, 'value' | 'update'>,
    private readonly prompter: Pick<Prompter, 'ask'>,
    private readonly setName: SetName,
  ) {}

  get isDue(): boolean {
    const { name, nameAskedAt } = this.settings.value;
    return !name && !nameAskedAt;
  }

  /** `then` follows whatever the person does with the question. An empty answer declines it. */
  ask(occasion: 'chat' | 'hall', then: () => void = () => {}): void {
    this.settings.update({ nameAskedAt: occasion });
    this.prompter.ask({
      title: t(`name.ask.${occasion}`),
      cancelLabel: t(`name.decline.${occasion}`),
      answer: (typed) => (typed.trim() && this.setName(typed)) || then(),
      declined: then,
    });
  }

  /** For a result that is up. */
  askAt(summary: Summary): void {
    if (this.isDue && isRanked(summary)) this.settings.update({ nameAskedAt: occasionOf(summary) });
  }

  /** It takes no keys until it is chosen, so the results work as they do without it. */
  rowFor(summary: Summary): Row | false {
    const { name, nameAskedAt } = this.settings.value;
    const isItsOccasion = this.isDue || (!name && nameAskedAt === occasionOf(summary));
    const answer = (typed: string): string | undefined => (typed.trim() ? this.setName(typed) : undefined);
    return isItsOccasion && isRanked(summary) && [field('name', t('name.ask.result'), '', answer)];
  }
}
