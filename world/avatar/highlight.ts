import { Vector2 } from '@babylonjs/core/Maths/math.vector.js';

export const HIGHLIGHT_TIME = 300;
const NOBODY = -1;

/** The light on whoever is pointed at. It swells and dies away, or a crowd that crosses the aim would flash. */
export class Highlight {
  /** The uniform `aimed`: the slot that is lit, and how strongly. */
  readonly value = new Vector2(NOBODY, 0);
  private updatedAt = -Infinity;

  update(now: number, slot = NOBODY): void {
    const { value } = this;
    const step = (now - this.updatedAt) / HIGHLIGHT_TIME;
    this.updatedAt = now;
    if (value.y === 0) value.x = slot;
    const isWanted = slot !== NOBODY && slot === value.x;
    value.y = isWanted ? Math.min(1, value.y + step) : Math.max(0, value.y - step);
  }
}
