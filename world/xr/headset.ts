import type { Scene } from '@babylonjs/core/scene.js';
import type { Emitter } from 'nanoevents';
import type { Game } from '../../engine/game.ts';
import type { Placement, Pose } from '../../server/protocol/pose.ts';
import { frameOf, mirrorSpot, spotBefore, type Place, type Scatter } from '../floor-plan/places.ts';
import type { Target, Targets } from '../floor-plan/targets.ts';
import type { Spot } from '../geometry/space.ts';
import type { Viewpoint } from '../geometry/viewpoint.ts';
import { leftHanded, Rig } from './rig.ts';
import { CABINET_LAYOUTS } from '../floor-plan/layout.ts';
import type { Controls, VrPhase } from '../input/controls.ts';
import type { VrSettings } from '../storage/settings.ts';
import type { SettingsStore } from '../storage/store.ts';
import type { MenuDriver } from '../ui/menu-driver.ts';
import { PanelView } from '../ui/panel/panel-view.ts';
import { Capsules } from './capsules.ts';
import { CaptionPlate } from './caption-plate.ts';
import { Display } from './display.ts';
import { drawGear } from './gear.ts';
import { STRENGTHS, vibrate } from './haptics.ts';
import type { OpenRoom, Passthrough } from './passthrough.ts';
import { Sources } from './sources.ts';
import { spanOf } from './steering.ts';
import { Vignette } from './vignette.ts';
import { Wearer } from './wearer.ts';

export interface VrEvents {
  /** Into VR, or out of it. */
  change(): void;
  /** The headset was lifted, or put back on. */
  lifted(): void;
}

export interface HeadsetHost {
  readonly scene: Scene;
  readonly settings: SettingsStore;
  readonly controls: Controls;
  readonly driver: MenuDriver;
  readonly scatter: Scatter;
  readonly targets: Targets;
  game(): Game | null;
  place(): Place;
  pick(target: Target): void;
  /** Where the person stands as the headset goes on. */
  spot(): Spot;
  /** Where they stand as it comes off. */
  leftAt(spot: Spot): void;
}

/** For each column that a pointed piece moves. */
const TICK = { strength: 0.12, milliseconds: 8 };
const FIT: readonly (keyof VrSettings)[] = ['boardDistance', 'boardSize'];

/** Joins a WebXR session to the wearer's logic and to what is drawn for them. */
export class Headset {
  /** Null until a session's first tracked frame, and after its end. */
  wearer: Wearer | null = null;
  truePose: Pose | null = null;
  viewpoint: Viewpoint | null = null;
  isLifted = false;
  /** Only in passthrough. */
  room: Passthrough | null = null;
  readonly rig = new Rig();
  readonly plate: CaptionPlate;
  readonly panel: PanelView;
  private sources: Sources | null = null;
  /** Where they go back to from the mirror. */
  private cameFrom: Spot | null = null;
  private openRoom: OpenRoom | undefined;
  private recentreDue = false;
  private pulsingUntil = 0;
  private readonly display: Display;
  private readonly capsules: Capsules;
  private readonly vignette: Vignette;

  constructor(
    private readonly host: HeadsetHost,
    private readonly events: Emitter<VrEvents>,
  ) {
    this.display = new Display(host.scene);
    this.capsules = new Capsules(host.scene);
    this.vignette = new Vignette(host.scene);
    this.panel = new PanelView(host.scene, host.driver);
    this.plate = new CaptionPlate(host.scene);
    this.display.manager.onXRFrameObservable.add((frame) => this.trackHead(frame));
    this.display.manager.onXRSessionEnded.add(() => this.takeOff());
    let before = host.settings.value.vr;
    host.settings.onChange(({ vr }) => {
      const stand = this.wearer?.stand;
      if (vr.posture !== before.posture) stand?.recentre();
      else if (stand?.cabinet !== null && FIT.some((field) => vr[field] !== before[field])) stand?.refit();
      before = vr;
    });
  }

  get phase(): VrPhase {
    return this.wearer ? 'on' : this.sources ? 'starting' : 'off';
  }

  /** As the others see it. */
  get pose(): Pose | null {
    const { truePose, room } = this;
    return truePose && room ? room.standIn(truePose) : truePose;
  }

  get aimed(): Target | null {
    return this.wearer?.aimed ?? null;
  }

  /** Settles once the wearer is in the hall, or has left again before that. With `openRoom`, in passthrough. */
  async enter(openRoom?: OpenRoom): Promise<void> {
    const { manager } = this.display;
    this.openRoom = openRoom;
    const session = await this.display.start(openRoom !== undefined);
    this.sources = new Sources(session, manager.referenceSpace, this.rig);
    session.addEventListener('visibilitychange', () => this.onVisibility(session.visibilityState));
    // The system's own recentring moves the room under the wearer.
    manager.referenceSpace.addEventListener('reset', () => (this.recentreDue = true));
    await new Promise<void>((resolve) => {
      const stop = this.events.on('change', () => {
        stop();
        resolve();
      });
      session.addEventListener('end', () => resolve());
    });
    // Only now is it known whether they are wanted for multiview.
    await Promise.all(
      [this.capsules.batch, this.vignette.batch, this.plate.surface, this.panel.surface].map((part) =>
        part.ready(),
      ),
    );
  }

  leave(): Promise<void> {
    return this.display.manager.exitXRAsync();
  }

  recentre(): void {
    (this.room ?? this.wearer?.stand)?.recentre();
  }

  goTo(place: Place): void {
    const stand = this.wearer?.stand;
    if (!stand) return;
    this.room?.goTo(place);
    if (this.cameFrom) stand.moveTo(this.cameFrom);
    this.cameFrom = place.kind === 'mirror' ? { ...this.rig.eye, yaw: this.rig.heading } : null;
    if (place.kind === 'walking') stand.leaveCabinet();
    else if (place.kind === 'mirror') stand.arriveAt(mirrorSpot(this.host.scatter));
    else if (place.kind === 'cabinet') stand.sitAt(place.cabinet);
    else if (stand.cabinet === null || CABINET_LAYOUTS[stand.cabinet].screen !== place.frame)
      stand.arriveAt(spotBefore(place, this.host.scatter));
  }

  /** In both hands, without a `side`. */
  pulse(strength: number, milliseconds: number, side?: string): void {
    const scale = STRENGTHS[this.host.settings.value.haptics];
    this.pulsingUntil = performance.now() + milliseconds;
    for (const { gamepad, handedness } of this.display.manager.session.inputSources) {
      if (!side || handedness === side) vibrate(gamepad, strength * scale, milliseconds);
    }
  }

  update(now: number, seconds: number): void {
    const { wearer, sources, rig, display, host } = this;
    const { inXRFrameLoop, currentFrame, session } = display.manager;
    if (!wearer || !sources || !inXRFrameLoop || !currentFrame) return;
    // Before anything moves the rig, so that the eyes and the hands of one frame agree.
    display.carry(rig.place);
    const head = rig.inHall(rig.head);
    const place = host.place();
    const game = place.kind === 'walking' ? null : frameOf(place);
    this.viewpoint = this.room?.viewpoint() ?? {
      eye: head.position,
      yaw: rig.heading,
      rig: rig.place,
      game,
      isPlayer: place.kind === 'cabinet',
    };
    const { edges, current } =
      session.visibilityState === 'visible' ? sources.read(currentFrame) : { edges: [], current: [] };
    const gripOf = (side: string): Placement | null =>
      current.find((reading) => reading.side === side)?.grip ?? null;
    this.truePose = { head, left: gripOf('left'), right: gripOf('right') };
    wearer.update(edges, current, now, seconds);
    host.controls.router.repeatNavigation(now);
    this.room?.update(wearer.limbs, seconds, this.capsules);
    const piece = wearer.pinches.active ? host.game()?.piece : null;
    drawGear(this.capsules, wearer, piece ? spanOf(piece) : null);
    this.vignette.show(head, wearer.locomotion.vignette);
  }

  private tick(): void {
    // A new pulse replaces the one that is running, and the next piece moves straight after a lock.
    if (performance.now() < this.pulsingUntil) return;
    this.pulse(TICK.strength, TICK.milliseconds, this.host.controls.equipment.main.side);
  }

  private trackHead(frame: XRFrame): void {
    const { viewer } = this.display;
    if (!viewer) return;
    const { rig } = this;
    const before = this.recentreDue ? { ...rig.eye, yaw: rig.heading } : null;
    rig.head = leftHanded(viewer.transform);
    if (!this.wearer) return this.putOn();
    this.room?.track(frame);
    if (!before) return;
    this.recentreDue = false;
    this.wearer.stand.moveTo(before);
    this.wearer.stand.recentre();
  }

  private putOn(): void {
    const { controls, settings, targets, game, pick, spot, place, scatter } = this.host;
    const { session, referenceSpace: space } = this.display.manager;
    const { rig, sources } = this;
    this.room = this.openRoom?.({ session, space, rig, scatter, idOf: sources!.idOf }) ?? null;
    this.wearer = new Wearer(rig, {
      room: this.room,
      router: controls.router,
      equipment: controls.equipment,
      motion: controls.motion,
      menus: this.panel,
      targets,
      game,
      vr: () => settings.value.vr,
      pick,
      tick: () => this.tick(),
    });
    this.wearer.stand.arriveAt(spot());
    this.goTo(place());
    this.display.carry(this.rig.place);
    controls.router.use('headset');
    this.events.emit('change');
  }

  private takeOff(): void {
    const { wearer, rig, host, room } = this;
    this.wearer = this.sources = this.room = this.truePose = this.viewpoint = this.cameFrom = null;
    if (!wearer) return;
    wearer.dropAll(performance.now());
    wearer.dispose();
    this.capsules.flush();
    this.plate.hide();
    this.panel.hide();
    this.vignette.show(rig.head, 0);
    host.leftAt(room?.spot ?? { ...rig.eye, yaw: rig.heading });
    host.controls.router.blur(performance.now());
    host.controls.useScreen();
    this.setLifted(false);
    this.events.emit('change');
  }

  private onVisibility(state: XRVisibilityState): void {
    this.sources?.forget();
    if (state !== 'visible') {
      this.wearer?.dropAll(performance.now());
      this.host.controls.router.blur(performance.now());
    }
    this.setLifted(state === 'hidden');
  }

  private setLifted(isLifted: boolean): void {
    if (isLifted === this.isLifted) return;
    this.isLifted = isLifted;
    this.events.emit('lifted');
  }
}
