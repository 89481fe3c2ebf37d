import type { Scene } from '@babylonjs/core/scene.js';
import { createNanoEvents } from 'nanoevents';
import type { Game } from '../../engine/game.ts';
import type { Pose } from '../../server/protocol/pose.ts';
import { MIRROR } from '../floor-plan/layout.ts';
import { frameOf, type Place, type Scatter } from '../floor-plan/places.ts';
import { Targets, type Target } from '../floor-plan/targets.ts';
import { keepWalkable } from '../floor-plan/walkable.ts';
import { NO_REACH, pointOn, type Frame, type Reach } from '../geometry/frame.ts';
import type { Point, Spot } from '../geometry/space.ts';
import type { RigPlace } from '../geometry/viewpoint.ts';
import type { Controls } from '../input/controls.ts';
import type { SettingsStore } from '../storage/store.ts';
import type { MenuDriver } from '../ui/menu-driver.ts';
import { Vr } from '../xr/vr.ts';
import { FlatScreen } from './flat-screen.ts';
import { SpotFinder } from './spot-finder.ts';
import { OwnGaze } from './own-gaze.ts';
import { placementOf, type Filming } from './view.ts';
import { Walker } from './walker.ts';

/** After a longer frame, such as a hidden tab's, nobody wants to have walked on. */
const LONGEST_FRAME = 0.25;
/** What stands left of a screen floats no further out than this, and overlaps the screen by no more than that. */
const BESIDE = { out: 0.35, overlap: 0.05 };

/** Where the local person is and what they aim at, whether they see it on a flat screen or in VR. */
export class Body {
  readonly events = createNanoEvents<{ pick(target: Target): void }>();
  readonly vr: Vr;
  readonly targets = new Targets();
  readonly spotFinder: SpotFinder;
  /** They have come into a hall, or are about to, and have yet to be found a spot in it. */
  isNowhere = true;
  aimed: Target | null = null;
  readonly gaze = new OwnGaze();
  /** What nobody may cover: the frame that they play or watch, and what is kept in view beside it. */
  watched: readonly Frame[] = [];
  private kept = NO_REACH;
  private readonly screen: FlatScreen;
  private readonly walker: Walker;
  private place: Place = { kind: 'walking' };
  private game: () => Game | null = () => null;
  private lastFrameAt = Infinity;

  constructor(
    scene: Scene,
    canvas: HTMLCanvasElement,
    private readonly settings: SettingsStore,
    private readonly controls: Controls,
    driver: MenuDriver,
  ) {
    const scatter: Scatter = [Math.random() * 2 - 1, Math.random() * 2 - 1];
    const walker = (this.walker = new Walker(scatter));
    this.spotFinder = new SpotFinder(scatter);
    const pick = (target: Target): void => this.events.emit('pick', target);
    const shared = { scene, controls, targets: this.targets, pick, place: () => this.place };
    this.vr = new Vr({
      ...shared,
      settings,
      driver,
      scatter,
      game: () => this.game(),
      spot: () => walker.head,
      leftAt: ({ x, z, yaw }) => {
        if (this.place.kind === 'walking') walker.standAt({ ...keepWalkable(x, z), yaw });
      },
    });
    this.screen = new FlatScreen({
      ...shared,
      canvas,
      walker,
      isInUse: () => !this.vr.isOn,
      isCalm: () => settings.value.reducedMotion,
    });
    controls.events.on('command', (command) => command === 'interact' && this.aimed && pick(this.aimed));
  }

  get eye(): Point {
    return this.vr.worn?.rig.eye ?? this.screen.camera.view;
  }

  get yaw(): number {
    return this.vr.worn?.rig.heading ?? this.screen.camera.view.yaw;
  }

  /** Whether the camera is still on its way to a cabinet or a frame. */
  get flying(): boolean {
    return !this.vr.isOn && this.screen.camera.flying;
  }

  /** Where the headset's own space lies in the hall. */
  get rig(): RigPlace | null {
    return this.vr.worn?.rig.place ?? null;
  }

  /** Whether they would be found a new spot in another hall: not once they have gone anywhere of their own. */
  get isAsArrived(): boolean {
    return this.place.kind === 'walking' && !this.vr.isOn && !this.walker.hasLeftArrival;
  }

  arriveAt(spot: Spot): void {
    if (this.isAsArrived) this.walker.arriveAt(spot);
    this.isNowhere = false;
  }

  leaveHall(): void {
    this.isNowhere = this.isAsArrived;
  }

  walk(): void {
    if (this.place.kind !== 'walking') this.goTo({ kind: 'walking' });
  }

  sitAt(cabinet: number): void {
    if (this.place.kind !== 'cabinet' || this.place.cabinet !== cabinet)
      this.goTo({ kind: 'cabinet', cabinet });
  }

  /** With `wholeWindow`, no room is left for the bar, and the avatar stays where it is. */
  watch(frame: Frame, wholeWindow = false): void {
    if (this.place.kind === 'watching' && this.place.frame === frame) return;
    const spot = wholeWindow ? undefined : this.spotFinder.before(frame, this.vr.isOn);
    this.goTo({ kind: 'watching', frame, wholeWindow, spot });
  }

  /** For a screen, which is nowhere: the camera leaves the body for good. */
  film(filming: Filming): void {
    this.screen.filming = filming;
  }

  visit(place: Place): void {
    if (this.place !== place) this.goTo(place);
  }

  /** The width over the height of what the window has free for a game; Infinity in a headset. */
  get aspect(): number {
    return this.vr.isOn ? Infinity : this.screen.aspect;
  }

  /** From where a flat screen sees the cabinet that it is at; null in a headset, but for passthrough. */
  get restingEye(): Point | null {
    return this.vr.isOn ? (this.vr.worn?.room?.restingEye ?? null) : this.screen.eye;
  }

  /** Keeps this many metres left of the cabinet's screen in view. */
  keepInView(reach: Reach): void {
    if (reach.left === this.kept.left && reach.top === this.kept.top) return;
    this.screen.keepInView((this.kept = reach));
    this.watched = this.framesWatched();
  }

  pose(): Pose {
    return this.vr.worn?.pose ?? { head: placementOf(this.walker.head), left: null, right: null };
  }

  setGame(game: () => Game | null): void {
    this.game = game;
  }

  update(now: number): void {
    const seconds = Math.max(0, Math.min(LONGEST_FRAME, (now - this.lastFrameAt) / 1000));
    this.lastFrameAt = now;
    this.controls.mode = this.game()?.mode ?? null;
    this.makeRoom(now);
    const device = this.vr.worn ?? this.screen;
    device.update(now, seconds);
    this.aimed = device.aimed;
    if (this.vr.worn) this.gaze.followHead(this.vr.worn.rig);
    else this.gaze.followCamera(this.screen.camera);
    this.gaze.roams = this.place.kind === 'walking' && !this.screen.filming;
  }

  private makeRoom(now: number): void {
    const { place, walker } = this;
    if (place.kind !== 'watching' || place.wholeWindow || walker.isSeated || this.vr.isOn) return;
    const spot = this.spotFinder.giveWay(now, place, walker.head);
    if (spot) walker.standAt(spot);
  }

  private goTo(place: Place): void {
    this.place = place;
    this.walker.goTo(
      place.kind === 'mirror' ? { ...place, spot: this.spotFinder.before(frameOf(place), false) } : place,
    );
    this.vr.worn?.goTo(place);
    this.screen.follow();
    this.watched = this.framesWatched();
  }

  private framesWatched(): Frame[] {
    const { place, kept } = this;
    if (place.kind === 'walking') return [];
    if (place.kind === 'mirror') return [MIRROR];
    if (place.kind === 'watching' && place.from) return [place.from.sight];
    const frame = frameOf(place);
    const width = kept.left + BESIDE.overlap;
    const centre = pointOn(frame, BESIDE.overlap - (frame.width + width) / 2, 0, BESIDE.out);
    return kept.left > 0 ? [frame, { ...frame, centre, width }] : [frame];
  }
}
