export type Way = 'Left' | 'Right' | 'Up' | 'Down';

const ENGAGE = 0.55;
const DISENGAGE = 0.35;
/** A way is kept until the stick is 60° off it. */
const KEEP_SLOPE = Math.tan(Math.PI / 3);
/** A guarded way needs the stick within 22.5° of it, and well pushed. */
const GUARDED_SLOPE = Math.tan(Math.PI / 8);
const GUARDED_ENGAGE = 0.7;
/** A stick that is let go springs past the centre for about this long, though not to the rim. */
const SNAP_BACK = 32;
const RIM = 0.9;

const OPPOSITES: Record<Way, Way> = { Left: 'Right', Right: 'Left', Up: 'Down', Down: 'Up' };

function along(way: Way, x: number, y: number): number {
  return way === 'Left' ? -x : way === 'Right' ? x : way === 'Up' ? -y : y;
}

function across(way: Way, x: number, y: number): number {
  return Math.abs(way === 'Left' || way === 'Right' ? y : x);
}

/** A stick as four buttons, of which at most one is down. `y` runs down, as pads report it. */
export class FourWay {
  way: Way | null = null;
  private fromCentre = true;
  private left: { way: Way; at: number } | null = null;

  /** A guarded way is only ever a straight push from the centre, never a roll or a diagonal. */
  constructor(private readonly isGuarded: (way: Way) => boolean = () => false) {}

  read(x: number, y: number, now: number): Way | null {
    if (this.way) {
      const push = along(this.way, x, y);
      if (push >= DISENGAGE && across(this.way, x, y) <= push * KEEP_SLOPE) return this.way;
      this.left = { way: this.way, at: now };
      this.way = null;
    }
    if (Math.hypot(x, y) < DISENGAGE) this.fromCentre = true;
    const way = Math.abs(x) >= Math.abs(y) ? (x < 0 ? 'Left' : 'Right') : y < 0 ? 'Up' : 'Down';
    const push = along(way, x, y);
    if (push < ENGAGE) return null;
    if (this.left?.way === OPPOSITES[way] && now - this.left.at < SNAP_BACK && push < RIM) return null;
    if (this.isGuarded(way)) {
      if (across(way, x, y) > push * GUARDED_SLOPE) this.fromCentre = false;
      if (!this.fromCentre || push < GUARDED_ENGAGE) return null;
    }
    this.fromCentre = false;
    return (this.way = way);
  }
}
