import { h, type VNode } from 'preact';
import { ICONS, type IconName } from '../../page/icons.ts';
import { ACCENT, type Drawing } from '../drawing.ts';

export function icon(name: IconName | undefined): VNode | undefined {
  return (
    name &&
    (h(
      'svg',
      { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': true },
      h('path', { d: ICONS[name] }),
    ) as VNode)
  );
}

const paintOf = (colour = 'none'): string => (colour === ACCENT ? 'currentColor' : colour);

/** Without a `label` it is decoration. */
export function svgOf({ width, height, shapes, margin = 0, stretches }: Drawing, label?: string): VNode {
  const paths = shapes.map(({ path, fill, stroke, width, opacity, x }) =>
    h('path', {
      d: path,
      fill: paintOf(fill),
      stroke: paintOf(stroke),
      'stroke-width': width,
      opacity,
      transform: x ? `translate(${x})` : undefined,
    }),
  );
  return h(
    'svg',
    {
      class: stretches ? 'drawing stretches' : 'drawing',
      viewBox: `${-margin} ${-margin} ${width + 2 * margin} ${height + 2 * margin}`,
      preserveAspectRatio: stretches ? 'none' : undefined,
      ...(label ? { role: 'img' as const, 'aria-label': label } : { 'aria-hidden': true }),
    },
    paths,
  ) as VNode;
}
