import { element, onClick, setText } from '../../page/elements.ts';
import { ICONS } from '../../page/icons.ts';
import { language, t } from '../../text/translate.ts';
import type { Talk } from './talk.ts';
import './page-button.css';

/** With push-to-talk, a longer press was for talking, and leaves the microphone on. */
const LONGEST_TAP = 350;

/** Works the bar's Microphone button. What it returns shows the status there, and round the window. */
export function wirePageButton(talk: Talk, changed: () => void): (isSpeaking: boolean) => void {
  const button = element('#microphone-button');
  const tag = button.appendChild(document.createElement('small'));
  // The button's name stays as it is, and `aria-pressed` says the rest.
  tag.setAttribute('aria-hidden', 'true');
  const badge = button.appendChild(document.createElement('mark'));
  let pushedAt = Infinity;
  let wasTalking = false;
  const push = (isDown: boolean): void => {
    talk.pushedIn = isDown ? 'bar' : null;
    changed();
  };
  button.addEventListener('pointerdown', ({ timeStamp }) => {
    pushedAt = talk.status === 'ready' ? timeStamp : Infinity;
    push(talk.status === 'ready');
  });
  for (const end of ['pointerup', 'pointercancel', 'pointerleave'])
    button.addEventListener(end, ({ type, timeStamp }) => {
      if (type === 'pointerup') wasTalking = timeStamp - pushedAt > LONGEST_TAP;
      pushedAt = Infinity;
      push(false);
    });
  button.addEventListener('contextmenu', (event) => event.preventDefault());
  onClick('#microphone-button', () => {
    if (!wasTalking) talk.toggle();
    wasTalking = false;
  });

  let shown: readonly unknown[] = [];
  return (isSpeaking) => {
    const { status, sending } = talk;
    const facts = [status, isSpeaking, talk.isAllowed, talk.tag, talk.onStream.isOn, language()];
    if (facts.every((fact, index) => fact === shown[index])) return;
    shown = facts;
    const { body } = document;
    button.hidden = !talk.isAllowed;
    body.toggleAttribute('data-speaking', isSpeaking);
    setText(tag, talk.tag);
    setText(badge, talk.onStream.isOn ? t('voice.streamBadge') : '');
    if (body.dataset.talk === status) return;
    body.dataset.talk = status;
    body.toggleAttribute('data-heard', sending !== 'nothing');
    button.setAttribute('aria-pressed', String(status !== 'off'));
    button.querySelector('path')?.setAttribute('d', ICONS[talk.icon]);
  };
}
