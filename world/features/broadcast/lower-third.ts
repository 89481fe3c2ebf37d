import { setText } from '../../page/elements.ts';
import { concealed } from '../../text/concealed.ts';
import type { Headline } from './billing.ts';
import './lower-third.css';

/** The line over a camera's picture of the hall. What it returns shows one, or none. */
export function addLowerThird(): (headline: Headline | null) => void {
  const strip = Object.assign(document.createElement('p'), { id: 'lower-third', hidden: true });
  const [label, text] = ['b', 'bdi'].map((tag) => strip.appendChild(document.createElement(tag)));
  document.body.append(strip);
  return (headline) => {
    strip.hidden = !headline;
    setText(label, headline?.label ?? '');
    setText(text, concealed(headline?.text ?? ''));
  };
}
