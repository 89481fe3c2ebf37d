import type { Scene } from '@babylonjs/core/scene.js';
import { MIRROR_VIEWS } from '../floor-plan/mirror.ts';
import { frameOf, type Place } from '../floor-plan/places.ts';
import type { Target, Targets } from '../floor-plan/targets.ts';
import { NO_REACH, type Reach } from '../geometry/frame.ts';
import type { Point } from '../geometry/space.ts';
import type { Ray } from '../geometry/space.ts';
import type { Controls } from '../input/controls.ts';
import { element } from '../page/elements.ts';
import { ScreenCamera } from './screen-camera.ts';
import { ScreenPointer } from './screen-pointer.ts';
import { areaOf, rayThrough, seenFrom, viewFitting, type Filming, type Size, type View } from './view.ts';
import type { Walker } from './walker.ts';

interface FlatScreenHost {
  readonly scene: Scene;
  readonly canvas: HTMLCanvasElement;
  readonly controls: Controls;
  readonly walker: Walker;
  readonly targets: Targets;
  place(): Place;
  /** False in VR, where a computer's mouse cannot see what the headset is showing. */
  isInUse(): boolean;
  /** The camera cuts, and never flies. */
  isCalm(): boolean;
  pick(target: Target): void;
}

/** In pixels of height. */
const ROOM_FOR_WHOLE_MIRROR = 520;
/** A face is not seen at its best from below. */
const MIRROR_EYE = 1.5;

/** The hall in a window: the view from where the person is, and what their mouse or finger is on. */
export class FlatScreen {
  readonly camera: ScreenCamera;
  aimed: Target | null = null;
  aspect = 1;
  filming: Filming | null = null;
  /** Where the camera last came to rest before a cabinet. */
  eye: Point | null = null;
  private readonly pointer: ScreenPointer;
  /**
   * What the style sheet keeps clear of the bar, the touch buttons and menus at the side, as last observed. Measured
   * in mid-frame it could be a passing state, whose end no observer would report.
   */
  private free: DOMRect;
  private size: Size;
  private kept = NO_REACH;
  /** The view of the cabinet or of the watched frame, until the window or its buttons change. */
  private fitted: View | null = null;

  constructor(private readonly host: FlatScreenHost) {
    const { scene, canvas, controls, walker, place, isInUse, pick } = host;
    const measure = (): Size => ({ width: canvas.clientWidth || 1, height: canvas.clientHeight || 1 });
    this.size = measure();
    this.camera = new ScreenCamera(scene, walker.head);
    this.camera.follow(walker.head, this.size, 0);
    this.pointer = new ScreenPointer(canvas, {
      rayAt: (pixel) => {
        const { size } = this;
        return rayThrough(this.camera.view, size, pixel?.x ?? size.width / 2, pixel?.y ?? size.height / 2);
      },
      canLook: () => place().kind === 'walking' && controls.context === 'walking' && isInUse(),
      look: (right, down) => walker.look(right, down),
      pick: (ray) => {
        const target = isInUse() ? this.targetAlong(ray) : null;
        if (target) pick(target);
        return target !== null;
      },
    });
    new ResizeObserver(() => {
      this.size = measure();
      this.fitted = null;
    }).observe(canvas);
    const free = element('#free');
    this.free = free.getBoundingClientRect();
    new ResizeObserver(() => {
      this.free = free.getBoundingClientRect();
      if (this.fitted) this.follow();
    }).observe(free);
  }

  /** The person has gone to another place, or the room for it in the window has changed. The next frame finds the view. */
  follow(): void {
    const { host } = this;
    const place = host.place();
    this.fitted = null;
    document.body.dataset.place = place.kind === 'watching' && place.wholeWindow ? 'window' : place.kind;
    if (!host.isInUse()) return;
    if (host.isCalm() || document.body.dataset.place === 'window') this.camera.land();
    else this.camera.takeOff();
  }

  keepInView(reach: Reach): void {
    this.kept = reach;
    this.follow();
  }

  update(now: number, seconds: number): void {
    const { pointer, host } = this;
    if (host.place().kind === 'walking' && host.walker.move(host.controls.motion, seconds))
      pointer.forgetCursor();
    this.camera.follow(this.filming?.(now, this.size) ?? this.goal(), this.size, now);
    this.aimed = this.targetAlong(pointer.aim());
    pointer.show(this.aimed !== null);
  }

  private goal(): View {
    const { size, free, host } = this;
    const place = host.place();
    if (place.kind === 'walking') return host.walker.head;
    if (this.fitted) return this.fitted;
    if (place.kind === 'mirror') {
      const shown = free.height < ROOM_FOR_WHOLE_MIRROR ? MIRROR_VIEWS.close : MIRROR_VIEWS.whole;
      return (this.fitted = seenFrom(MIRROR_EYE, viewFitting(shown, size, free), shown));
    }
    const frame = frameOf(place);
    this.aspect = free.width / free.height || 1;
    this.fitted = viewFitting(frame, size, free, this.kept);
    this.eye = this.fitted;
    // For the style sheet, which lays a menu on the glass and keeps notices off it.
    for (const [edge, pixels] of Object.entries(areaOf(frame, this.fitted, size)))
      document.body.style.setProperty(`--screen-${edge}`, `${pixels.toFixed(1)}px`);
    if (place.kind === 'watching' && place.from) this.fitted = seenFrom(place.from.eye, this.fitted, frame);
    return this.fitted;
  }

  private targetAlong(ray: Ray | null): Target | null {
    const { context } = this.host.controls;
    return ray && (context === 'walking' || context === 'watching') ? this.host.targets.along(ray) : null;
  }
}
