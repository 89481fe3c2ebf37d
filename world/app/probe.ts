import type { Point } from '../geometry/space.ts';
import type { Toolkits } from './toolkits.ts';

/** With `?probe`, lets tests and benchmarks look inside the page. It is no interface, and changes freely. */
export function openProbe(toolkits: Toolkits, others: object): void {
  const { vr } = toolkits;
  /** Where a button of a headset's menu is in the hall. */
  const menuSpot = (name: string): Point | null => {
    const panel = vr.worn?.panel;
    const spot = panel?.layout?.hotspots.find((hotspot) => hotspot.name === name);
    if (!spot) return null;
    const { x, y, z } = panel!.surface.pointAt({ x: spot.x + spot.width / 2, y: spot.y + spot.height / 2 });
    return { x, y, z };
  };
  Object.assign(window, { minohall: { ...toolkits, ...others, menuSpot } });
}
