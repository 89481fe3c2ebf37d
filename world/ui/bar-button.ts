import { iconElement, type IconName } from '../page/icons.ts';

/** With an empty `span` for its label. It gives up the focus, or Space and Enter would press it again in play. */
export function barButton(id: string, icon: IconName, press: () => void): HTMLButtonElement {
  const button = Object.assign(document.createElement('button'), { id, type: 'button' });
  button.append(iconElement(icon), document.createElement('span'));
  button.onclick = () => {
    button.blur();
    press();
  };
  return button;
}
