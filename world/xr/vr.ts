import { createNanoEvents } from 'nanoevents';
import type { VrPhase } from '../input/controls.ts';
import type { Caption } from '../ui/caption-rows.ts';
import type { Headset, HeadsetHost, VrEvents } from './headset.ts';
import type { OpenRoom } from './passthrough.ts';
import type { VrScheme } from './wearer.ts';

function loadHeadset(): Promise<{ Headset: typeof Headset }> {
  return import(/* webpackChunkName: "xr" */ './headset.ts');
}

/** Whether the person is in VR, and the way in and out. The rest of this folder is fetched only if they can be. */
export class Vr {
  readonly events = createNanoEvents<VrEvents>();
  private headset: Headset | null = null;
  private entering: Promise<void> | null = null;

  constructor(private readonly host: HeadsetHost) {}

  get phase(): VrPhase {
    return this.headset?.phase ?? 'off';
  }

  get isOn(): boolean {
    return this.phase === 'on';
  }

  /** The headset, while the person is in it. */
  get worn(): Headset | null {
    return this.isOn ? this.headset : null;
  }

  /** In passthrough: they see their own room, and one cabinet in it. */
  get isInRoom(): boolean {
    return Boolean(this.worn?.room);
  }

  get scheme(): VrScheme | null {
    return this.headset?.wearer?.scheme ?? null;
  }

  /** Off the head, with the session still running. */
  get isLifted(): boolean {
    return this.headset?.isLifted ?? false;
  }

  async support(): Promise<'ready' | 'insecure' | 'none'> {
    if (!isSecureContext) return 'insecure';
    if (!(await navigator.xr?.isSessionSupported('immersive-vr').catch(() => false))) return 'none';
    // A session must be asked for soon after the click, so the code is fetched ahead. `enter` reports a failure.
    loadHeadset().catch(() => {});
    return 'ready';
  }

  /** Call it from a click. It rejects with the browser's reason if there is no session to be had. */
  enter(openRoom?: OpenRoom): Promise<void> {
    if (this.isOn) return Promise.resolve();
    return (this.entering ??= this.putOn(openRoom).finally(() => (this.entering = null)));
  }

  async leave(): Promise<void> {
    await this.headset?.leave();
  }

  recentre(): void {
    this.headset?.recentre();
  }

  /** A flat screen has its own, on the page. With `isLeftTaken`, something stands left of the game. */
  showPanels(now: number, accent: string, captions: readonly Caption[], isLeftTaken: boolean): void {
    if (!this.headset?.viewpoint) return;
    const { viewpoint, panel, plate } = this.headset;
    panel.show(now, viewpoint, accent);
    plate.show(captions, viewpoint, { menuYaw: panel.heading, isLeftTaken });
  }

  private async putOn(openRoom?: OpenRoom): Promise<void> {
    this.headset ??= new (await loadHeadset()).Headset(this.host, this.events);
    document.exitPointerLock?.();
    await this.headset.enter(openRoom);
  }
}
