import { h, type ComponentChild } from 'preact';
import { t } from '../../text/translate.ts';
import { withPlayhead } from '../drawing.ts';
import {
  isCard,
  isComposer,
  isControl,
  shortCount,
  type Button,
  type Dial,
  type Field,
  type Item,
  type Row,
  type Text,
} from '../items.ts';
import { chosenTabOf, isBrief, present, takesKeys, type Menu } from '../menu.ts';
import type { MenuDriver } from '../menu-driver.ts';
import type { Clicks } from './clicks.ts';
import { composerElement } from './composer.ts';
import { gridElement } from './grid.ts';
import type { LogView } from './log-view.ts';
import { icon, svgOf } from './pictures.ts';
import type { Typing } from './typing.ts';

/** What the elements act through. */
interface Hands {
  readonly driver: MenuDriver;
  readonly log: LogView;
  readonly clicks: Clicks;
  readonly typing: Typing;
  /** The id that the keys are on. */
  readonly ring: string | null;
}

const classes = (...names: (string | false | null | undefined)[]): string => names.filter(Boolean).join(' ');
/** People's own words may run either way, and must not turn the line round them. */
const words = (name: string, content?: string): ComponentChild =>
  content && h('bdi', { class: name }, content);
const sized = ({ weight = 1 }: Item): Record<string, number> => ({ '--weight': weight });

function textElement(item: Text): ComponentChild {
  const { text, tone, align, size } = item;
  const props = { class: classes('text', tone, align, size), style: sized(item) };
  return h(size === 'heading' ? 'h3' : 'p', props, icon(item.icon), words('words', text));
}

function personFace({ label, line, portrait, badges = [], icon: way }: Button): ComponentChild[] {
  const facts = badges.map(({ icon: name, label, tone }) =>
    h('span', { class: classes('badge', tone), title: label }, icon(name), words('small', label)),
  );
  return [
    svgOf(portrait!.drawing, portrait!.label),
    h(
      'span',
      { class: 'lines' },
      words('label', label),
      h('span', { class: 'facts' }, words('line', line), facts),
    ),
    icon(way),
  ];
}

function setFace({ lead, sides = [], line }: Button): ComponentChild[] {
  const lines = sides.map(({ name, score, tone }) =>
    h(
      'span',
      { class: classes('side', tone !== 'plain' && tone) },
      words('label', name),
      words('score', score),
    ),
  );
  return [words('lead', lead), h('span', { class: 'lines' }, lines, words('line', line))];
}

function buttonFace(item: Button): ComponentChild[] {
  const { label, picture, lead, line, remark, keyCap, shape } = item;
  if (shape === 'mark') return [icon(item.icon)];
  if (item.portrait) return personFace(item);
  if (item.sides) return setFace(item);
  if (!isCard(item))
    return [
      icon(item.icon),
      words('label', label),
      keyCap && !shape && h('kbd', { 'aria-hidden': true }, keyCap),
    ];
  return [
    picture && svgOf(picture),
    words('lead', lead),
    h(
      'span',
      { class: 'lines' },
      words('label', label),
      words('line', line),
      picture && words('remark', remark),
    ),
    !picture && words('remark', remark),
    icon(item.icon),
  ];
}

function buttonElement(item: Button, { clicks, ring }: Hands): ComponentChild {
  const { id, label, look, isTab, shape, colour, picture } = item;
  if (look === 'plain') return h('div', { class: 'entry plain', style: sized(item) }, ...buttonFace(item));
  return h(
    'button',
    {
      key: id,
      type: 'button',
      class: classes(look, shape, isCard(item) && (picture ? 'card' : 'entry'), id === ring && 'ring'),
      style: { ...sized(item), background: colour },
      disabled: look === 'disabled',
      title: shape === 'mark' ? label : undefined,
      'data-control': id,
      'data-name': id,
      'aria-label': shape === 'mark' ? label : undefined,
      'aria-pressed': isTab || look === 'selected' ? look === 'selected' : undefined,
      ...clicks.of(id, item.press, item.release),
    },
    ...buttonFace(item),
    item.count ? h('span', { class: 'count' }, shortCount(item.count)) : null,
  );
}

function dialElement(item: Dial, { clicks, ring }: Hands): ComponentChild {
  const { id, label, value, step, track, isOn, isBare } = item;
  const frame = {
    key: id,
    class: classes('dial', isBare && 'bare', id === ring && 'ring'),
    style: sized(item),
    'data-control': id,
  };
  const name = !isBare && words('label', label);
  const stepsOn = { type: 'button' as const, 'data-name': id, ...clicks.of(id, () => step(1)) };
  if (isOn !== undefined)
    return h(
      'button',
      { ...frame, ...stepsOn, role: 'switch', 'aria-checked': isOn },
      name,
      h('span', { class: 'switch' }),
    );

  const stepper = (way: 'less' | 'more', direction: -1 | 1): ComponentChild =>
    h(
      'button',
      {
        type: 'button',
        class: 'mark',
        tabIndex: -1,
        'data-name': `${id}.${way}`,
        'aria-label': t(`menu.${way}`, { label }),
        ...clicks.of(id, () => step(direction)),
      },
      icon(track && !track.drawing ? way : direction < 0 ? 'left' : 'right'),
    );
  const middle = track
    ? h(
        'span',
        { class: 'value track', style: { '--at': track.at } },
        track.drawing
          ? svgOf(withPlayhead(track.drawing, track.at))
          : h('span', { 'aria-hidden': true }, value),
        h('input', {
          type: 'range',
          ...{ min: 0, max: 1, step: 'any', value: track.at },
          'data-name': `${id}.track`,
          'aria-label': label,
          'aria-valuetext': value || undefined,
          onInput: ({ currentTarget }: Event) =>
            clicks.drag(id, () => track.set((currentTarget as HTMLInputElement).valueAsNumber)),
        }),
      )
    : h('button', { ...stepsOn, class: 'value', 'aria-label': `${label}: ${value}` }, value);
  return h(
    'div',
    frame,
    name,
    h('span', { class: 'stepper' }, stepper('less', -1), middle, stepper('more', 1)),
  );
}

function fieldElement(item: Field, { typing, ring }: Hands): ComponentChild {
  const { id, label, unit } = item;
  const input = h('input', {
    ...{
      autocomplete: 'off',
      autocapitalize: 'off',
      spellcheck: false,
      enterkeyhint: 'done',
      maxLength: 1000,
    },
    inputMode: unit ? 'decimal' : 'text',
    'data-name': id,
    'aria-label': label,
    'aria-invalid': typing.faultOf(item) !== '',
    ...typing.of(item),
  });
  const props = {
    key: id,
    class: classes('field', unit && 'number', id === ring && 'ring'),
    style: sized(item),
  };
  return h(
    'label',
    { ...props, 'data-control': id },
    !unit && words('label', label),
    input,
    words('unit', unit),
  );
}

function itemElement(item: Item, hands: Hands): ComponentChild {
  switch (item.kind) {
    case 'text':
      return textElement(item);
    case 'button':
      return buttonElement(item, hands);
    case 'dial':
      return dialElement(item, hands);
    case 'field':
      return item.edit ? composerElement(item, hands.driver) : fieldElement(item, hands);
    case 'grid':
      return gridElement(item, hands.clicks, item.id === hands.ring);
    case 'log':
      return hands.log.element(item, item.id === hands.ring);
    case 'picture':
      return h(
        'div',
        { class: classes('picture', item.isTall && 'tall'), style: sized(item) },
        svgOf(item.drawing, item.label),
      );
    case 'figure': {
      const props = {
        class: classes('figure', item.tone, item.isHeadline && 'headline'),
        style: sized(item),
      };
      return h('p', props, words('label', item.label), words('value', item.value));
    }
    case 'steps': {
      const { done, total } = item;
      const marks = Array.from({ length: total }, (_, step) =>
        h('span', { class: classes(step < done && 'done') }),
      );
      return h('div', { class: 'steps', role: 'img', 'aria-label': `${done} / ${total}` }, marks);
    }
  }
}

function rowElement(row: Row, hands: Hands, name = 'row'): ComponentChild {
  const fault = row.map((item) => item.kind === 'field' && hands.typing.faultOf(item)).find(Boolean);
  return h(
    'div',
    // Named by its first control, so that a field keeps its element as notes come and go above it.
    { class: name, key: row.find((item) => 'id' in item)?.id, 'data-row': true },
    row.map((item) => itemElement(item, hands)),
    fault && h('p', { class: 'text small warning fault', role: 'alert' }, fault),
  );
}

/** `serial` tells one menu from the next, which gets new elements and so its own transition. */
export function menuElement(menu: Menu, serial: number, hands: Hands): ComponentChild {
  const { title, header = [], tabs = [], place } = menu;
  const [rows, footer] = [present(menu.rows), present(menu.footer)];
  const elementsOf = (list: Row[]): ComponentChild[] => list.map((row) => rowElement(row, hands));
  const isAllWords = rows.length > 0 && !rows.flat().some(isControl);
  const items = [...rows, ...footer].flat();
  const isTalk = items.some((item) => item.kind === 'log' || isComposer(item));
  return h(
    'section',
    {
      key: serial,
      class: classes('sheet', isBrief(menu) && 'brief', menu.keepsSize && 'steady', isTalk && 'talk'),
      role: takesKeys(menu) ? 'dialog' : 'region',
      'aria-label': title ?? t('page.menu'),
      'aria-busy': menu.isWaiting,
      // The field keeps the focus through a press on a button, and a phone its keyboard.
      onMouseDown: (event: Event) =>
        isTalk && (event.target as Element).closest('button') && event.preventDefault(),
      'aria-live': place === 'banner' ? 'polite' : undefined,
    },
    (title || header.length > 0) &&
      h(
        'div',
        { class: 'head' },
        title && h('h2', null, title),
        header.length > 0 && rowElement(header, hands, 'ways-out'),
      ),
    tabs.length > 0 && rowElement(tabs, hands, 'tabs'),
    // With no control in it, only its own focus lets the keys scroll it.
    h(
      'div',
      { class: 'rows', key: `rows of ${chosenTabOf(menu)}`, tabIndex: isAllWords && !place ? 0 : undefined },
      elementsOf(rows),
    ),
    footer.length > 0 && h('div', { class: 'foot' }, elementsOf(footer)),
  );
}
