import { ADDRESS } from '../page/address.ts';
import { Stats } from '../ui/stats.ts';
import type { Visuals } from './visuals.ts';
import type { Toolkits } from './toolkits.ts';

/** One frame: input, then the game, then the picture, so that a press is in the very next one. */
export class FrameLoop {
  frames = 0;
  private readonly stats = ADDRESS.stats ? new Stats() : null;
  private lastFrameAt = performance.now();

  constructor(
    private readonly toolkits: Toolkits,
    private readonly visuals: Pick<Visuals, 'update'>,
  ) {}

  readonly run = (): void => {
    const { graphics, controls, body, vr, eachFrame, director, menus, sound } = this.toolkits;
    const now = performance.now();
    const interval = now - this.lastFrameAt;
    this.lastFrameAt = now;
    if (!vr.isOn) graphics.adapt(interval);

    controls.update(now);
    body.update(now);
    eachFrame.emit('step', now);
    director.update();
    menus.driver.update(now);
    eachFrame.emit('show', now);
    this.caption(now);

    this.visuals.update(now, body.eye, body.watched, body.gaze);
    sound.audio?.setFocus(director.cabinet);
    sound.audio?.update(body.eye, body.yaw);
    graphics.draw();
    this.frames++;
    this.count(now, interval);
  };

  private caption(now: number): void {
    const { captions, hints, menus, director, appearance, vr } = this.toolkits;
    captions.hint = hints.lineAt(now, menus.hasControls);
    captions.update(now, !appearance.isAway);
    vr.showPanels(now, director.accent, captions.forHeadset, captions.isLeftTaken);
  }

  private count(began: number, interval: number): void {
    if (!this.stats) return;
    const { graphics, vr, connection, captions } = this.toolkits;
    const { drawCalls, triangles, scale } = graphics;
    const figures = { drawCalls, triangles, resolution: vr.isOn ? null : scale, ping: connection.clock.ping };
    this.stats.countFrame(interval, performance.now() - began, figures);
    captions.stats = this.stats.line;
  }
}
