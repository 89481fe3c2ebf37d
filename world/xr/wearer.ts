import type { Game } from '../../engine/game.ts';
import type { Pointable } from '../input/pointable.ts';
import type { Point } from '../geometry/space.ts';
import { CABINET_LAYOUTS } from '../floor-plan/layout.ts';
import type { Target, Targets } from '../floor-plan/targets.ts';
import type { Frame } from '../geometry/frame.ts';
import { partInMenus, shapeOf, type ControllerShape } from '../input/controller-shape.ts';
import type { Motion } from '../input/controls.ts';
import type { Equipment } from '../input/equipment.ts';
import type { Router } from '../input/router.ts';
import type { VrSettings } from '../storage/settings.ts';
import { Controller } from './controller.ts';
import { Locomotion, type Thumb } from './locomotion.ts';
import { PinchPlay } from './pinch-play.ts';
import type { HandPlace } from './pinch.ts';
import { Pointer } from './pointer.ts';
import { columnAlong, RayAim } from './ray-aim.ts';
import type { Reading } from './reading.ts';
import { AHEAD, rotated } from '../geometry/rotation.ts';
import type { Rig } from './rig.ts';
import { Stand } from './stand.ts';
import { Steering } from './steering.ts';

export type VrScheme = 'stick' | 'ray' | 'hands' | 'gaze';

/** What takes the triggers and pinches that miss every menu, while the cabinet is being moved about a real room. */
export interface Grabber {
  readonly isHolding: boolean;
  /** Tells whether it has taken this one. */
  grab(limb: Limb): boolean;
}

interface WearerHost {
  /** Only in passthrough. */
  readonly room?: Grabber | null;
  readonly router: Router;
  readonly equipment: Equipment;
  readonly motion: Motion;
  readonly menus: Pointable;
  readonly targets: Targets;
  vr(): VrSettings;
  game(): Game | null;
  pick(target: Target): void;
  /** The piece has followed the ray by a column or more. */
  tick(): void;
}

/** A controller, a hand or a pinch, for as long as its source lasts. */
export interface Limb {
  reading: Reading;
  pinching: boolean;
  readonly pointer: Pointer;
  readonly controller: Controller | null;
}

/** Overshooting a wall is the quick way to reach it. */
const RAY_MARGIN = 0.4;
/** The rise of a ray that is well over any menu. */
const AT_THE_CEILING = 0.55;
const GAZE_MARGIN = 0.02;

/** Everything that the person in a headset does with their hands. It knows neither WebXR nor the scene. */
export class Wearer {
  readonly limbs = new Map<string, Limb>();
  readonly stand: Stand;
  readonly locomotion: Locomotion;
  readonly steering: Steering;
  readonly pinches: PinchPlay;
  readonly dispose: () => void;
  scheme: VrScheme | null = null;
  private readonly rayAim = new RayAim();

  constructor(
    readonly rig: Rig,
    private readonly host: WearerHost,
  ) {
    const { router, vr, game } = host;
    this.stand = new Stand(rig, vr, Boolean(host.room));
    this.locomotion = new Locomotion(rig, this.stand, vr);
    this.steering = new Steering(router, game);
    this.pinches = new PinchPlay(router, this.steering, game);
    this.dispose = router.events.on('button', (button, down) => down && this.steering.notice(button));
  }

  /** The well that is being played. */
  get well(): Frame | null {
    const { cabinet } = this.stand;
    return cabinet !== null && this.host.router.context === 'playing' ? CABINET_LAYOUTS[cabinet].well : null;
  }

  /** By the main hand before the other; by the head for somebody with a pad or keys. */
  get aimed(): Target | null {
    if (!this.roaming) return null;
    const { rig } = this;
    if (this.host.router.device !== 'headset')
      return this.host.targets.along({
        origin: rig.eye,
        direction: rotated(rig.inHall(rig.head).rotation, AHEAD),
      });
    let aimed: Target | null = null;
    for (const limb of this.limbs.values()) {
      const { aim } = limb.pointer;
      if (aim.kind === 'target' && (!aimed || this.isMain(limb))) aimed = aim.target;
    }
    return aimed;
  }

  private get roaming(): boolean {
    const { context } = this.host.router;
    return context === 'walking' || context === 'watching';
  }

  private get canMove(): boolean {
    return this.roaming && this.stand.cabinet === null && !this.stand.isFixed;
  }

  isMain({ reading }: Limb): boolean {
    return reading.side === this.host.vr().hand || reading.side === 'none' || this.isLone(reading);
  }

  update(edges: readonly Reading[], current: readonly Reading[], now: number, seconds: number): void {
    this.chooseScheme(edges.length > 0 ? [...edges, ...current] : current);
    if (!this.well) this.pinches.cancelAll(now);
    for (const reading of current) this.limbOf(reading);
    for (const reading of edges) this.read(reading, now);
    for (const id of this.limbs.keys()) if (!current.some((reading) => reading.id === id)) this.drop(id, now);
    this.noteControllers();
    if (!this.pinches.active && (!this.well || this.scheme !== 'ray')) this.steering.aim = null;
    for (const reading of current) this.read(reading, now);
    this.steering.steer(now);
    if (this.canMove) this.locomotion.update(this.thumbs(), this.host.motion, now, seconds);
    else this.locomotion.stop();
  }

  /** Lets go of everything, and drops no piece by it. */
  dropAll(now: number): void {
    for (const id of this.limbs.keys()) this.drop(id, now);
    this.locomotion.stop();
  }

  private isLone({ id, kind }: Reading): boolean {
    if (kind !== 'controller') return false;
    for (const other of this.limbs.values()) if (other.controller && other.reading.id !== id) return false;
    return true;
  }

  /** A gaze headset may also track hands, but they select nothing there. */
  private chooseScheme(readings: readonly Reading[]): void {
    const has = (kind: Reading['kind']): boolean => readings.some((reading) => reading.kind === kind);
    const handSelects = readings.some(({ kind, pinching }) => kind === 'hand' && pinching);
    if (has('controller')) this.scheme = this.host.vr().scheme === 'point' ? 'ray' : 'stick';
    else if (has('gaze')) this.scheme = 'gaze';
    else if (has('hand') && (this.scheme !== 'gaze' || handSelects)) this.scheme = 'hands';
  }

  private noteControllers(): void {
    let main: ControllerShape | null = null;
    let off: ControllerShape | null = null;
    for (const limb of this.limbs.values()) {
      if (!limb.controller) continue;
      if (this.isMain(limb)) main ??= limb.controller.shape;
      else off = limb.controller.shape;
    }
    if (main) this.host.equipment.hold(main, off);
  }

  private limbOf(reading: Reading): Limb {
    const known = this.limbs.get(reading.id);
    if (known) return known;
    const limb: Limb = {
      reading,
      pinching: false,
      pointer: new Pointer(reading.id, this.host.menus, this.host.targets),
      controller:
        reading.controller &&
        new Controller(
          shapeOf(reading.profiles, reading.side, {
            buttons: reading.controller.buttons.length,
            axes: reading.controller.axes.length,
          }),
          (part, down, at) => this.onButton(limb, part, down, at),
          (part) => this.host.router.meaningOf('controller', this.codeOf(limb, part)) === 'hardDrop',
        ),
    };
    this.limbs.set(reading.id, limb);
    return limb;
  }

  private drop(id: string, now: number): void {
    const { pointer, controller } = this.limbs.get(id)!;
    controller?.disconnect(now);
    pointer.leave();
    this.pinches.cancel(id, now);
    this.limbs.delete(id);
  }

  private read(reading: Reading, now: number): void {
    const limb = this.limbOf(reading);
    const { pointer, controller } = limb;
    limb.reading = reading;
    pointer.point(this.points(reading) ? reading.ray : null, { targets: this.roaming, floor: this.canMove });
    if (!controller || !reading.controller) return this.readPinch(limb, now);
    controller.feel(reading.controller, now);
    const { well, steering } = this;
    if (well && this.scheme === 'ray' && this.isMain(limb)) {
      const raw =
        reading.ray && pointer.aim.kind !== 'menu' ? columnAlong(reading.ray, well, RAY_MARGIN) : null;
      steering.aim = this.rayAim.read(raw, controller.stirred, now);
      if (steering.steer(now)) this.host.tick();
    }
    controller.press(reading.controller, now);
  }

  /** No ray is drawn beside a teleport's arc, so none may point. */
  private points({ kind }: Reading): boolean {
    return !this.locomotion.arc && !(kind === 'hand' && this.scheme === 'gaze');
  }

  private readPinch(limb: Limb, now: number): void {
    const { id, kind, pinching, cancelled, handle, ray } = limb.reading;
    const { well, pinches } = this;
    const began = pinching && !limb.pinching;
    limb.pinching = pinching;
    if (!pinching) limb.pointer.release();
    if (cancelled) return pinches.cancel(id, now);
    if (began && this.select(limb, now)) return;
    // A gaze source may have no pose left by the time it ends; a hand without one has been lost.
    if (!pinching && (handle || kind === 'gaze')) return pinches.letGo(id, now);
    if (!well || !handle) return pinches.cancel(id, now);
    const hand = this.placeBefore(well, handle);
    if (!began) return pinches.move(id, hand, now);
    const lookedAt = kind === 'gaze' && ray ? columnAlong(ray, well, GAZE_MARGIN) : null;
    pinches.begin(id, hand, this.isMain(limb) ? 'cw' : 'ccw', lookedAt, now);
  }

  private placeBefore({ yaw }: Frame, { x, y, z }: Point): HandPlace {
    const { scale } = this.rig.place;
    return { x: (x * Math.cos(yaw) - z * Math.sin(yaw)) / scale, y: y / scale };
  }

  private codeOf(limb: Limb, part: string): string {
    const { router } = this.host;
    const asBound = router.context === 'playing' || router.isCapturing('controller');
    const meant = asBound || !limb.controller ? part : partInMenus(limb.controller.shape, part);
    return `${this.isMain(limb) ? 'Main' : 'Off'}${meant}`;
  }

  private onButton(limb: Limb, part: string, down: boolean, at: number): void {
    const { router } = this.host;
    const holder = `${limb.reading.id}:${part}`;
    if (!down) {
      if (part === 'Trigger') limb.pointer.release();
      return router.release(holder, at);
    }
    router.use('headset');
    // The stick is turning the cabinet, and not its menu's dials.
    if (part.startsWith('Stick') && this.host.room?.isHolding) return;
    if (part === 'Trigger' && !router.isCapturing('controller') && this.select(limb, at)) return;
    router.press('controller', this.codeOf(limb, part), at, holder);
  }

  /** Tells whether the trigger or pinch is used up. */
  private select(limb: Limb, now: number): boolean {
    const { router, pick, room } = this.host;
    const { pointer, reading } = limb;
    const { aim } = pointer;
    router.use('headset');
    if (this.locomotion.arc || router.isMashing(now)) return true;
    if (pointer.press()) {
      router.stopMashing();
      return true;
    }
    if (room?.grab(limb)) return true;
    // The ceiling opens the menu, and so closes it.
    const closes = router.context === 'menu' && (reading.ray?.direction.y ?? 0) > AT_THE_CEILING;
    if (!this.roaming && !closes) return false;
    if (aim.kind === 'target') pick(aim.target);
    else if (aim.kind === 'floor') this.locomotion.teleport(aim.landing);
    else router.tap('menu', now);
    return true;
  }

  private thumbs(): Thumb[] {
    const thumbs: Thumb[] = [];
    for (const limb of this.limbs.values()) {
      const role = this.isLone(limb.reading) ? 'lone' : this.isMain(limb) ? 'main' : 'off';
      // While watching, the other stick changes the game.
      if (limb.controller && !(role === 'off' && this.host.router.context === 'watching'))
        thumbs.push({
          id: limb.reading.id,
          x: limb.controller.stick.x,
          y: limb.controller.stick.y,
          ray: limb.reading.ray,
          role,
          onMenu: limb.pointer.aim.kind === 'menu',
        });
    }
    return thumbs;
  }
}
