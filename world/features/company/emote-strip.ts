import { EMOTE_KINDS, type EmoteKind } from '../../../server/protocol/vocabulary.ts';
import { element } from '../../page/elements.ts';
import { iconElement } from '../../page/icons.ts';
import { onLanguageChange, t } from '../../text/translate.ts';
import './emote-strip.css';

/** The six emotes as the page's own buttons, one press away for somebody who walks. */
export class EmoteStrip {
  private readonly root = element('#emotes');
  private readonly buttons = EMOTE_KINDS.map((kind, index) => {
    const button = this.root.appendChild(document.createElement('button'));
    Object.assign(button.dataset, { emote: kind, key: index + 1 });
    button.append(iconElement(kind));
    return button;
  });

  constructor(make: (kind: EmoteKind) => void) {
    this.buttons.forEach((button, index) => (button.onclick = () => make(EMOTE_KINDS[index])));
    onLanguageChange(() => this.label());
    this.label();
  }

  /** They are in the way of somebody who has the hall to themselves. */
  offer(hasCompany: boolean): void {
    if (this.root.hidden === hasCompany) this.root.hidden = !hasCompany;
  }

  light(kind: EmoteKind | null): void {
    for (const button of this.buttons) button.classList.toggle('lit', button.dataset.emote === kind);
  }

  private label(): void {
    this.root.setAttribute('aria-label', t('emote.title'));
    this.buttons.forEach((button, index) => {
      button.title = t(`emote.${EMOTE_KINDS[index]}`);
      button.setAttribute('aria-label', button.title);
    });
  }
}
