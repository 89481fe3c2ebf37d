import { arrive } from '../net/arrive.ts';
import { ADDRESS, rememberHall } from '../page/address.ts';
import { liftCover, loadingStep, sayOnCover } from '../page/cover.ts';
import { element } from '../page/elements.ts';
import { Graphics } from '../render/graphics.ts';
import type { SettingsStore } from '../storage/store.ts';
import { FrameLoop } from './frame-loop.ts';
import { openProbe } from './probe.ts';
import { Visuals } from './visuals.ts';
import { Toolkits } from './toolkits.ts';
import { wire } from './wiring.ts';

export async function openHall(settings: SettingsStore): Promise<void> {
  // Not only once the hall has answered, which may take a while at a locked one.
  if (settings.value.hideCode) rememberHall(ADDRESS.hall, true);
  const graphics = new Graphics(element<HTMLCanvasElement>('#view'));
  const visuals = await loadingStep('hall', () => new Visuals(graphics.scene, settings));
  const toolkits = new Toolkits(settings, graphics);
  const { connection, director, sound, vr } = toolkits;
  graphics.engine.onContextLostObservable.add(director.suspend);
  // Multiview needs other variants of the shaders, which must not wait to be compiled in play.
  vr.events.on('change', () => void visuals.ready());
  await loadingStep('shaders', () => visuals.ready());

  const features = wire(toolkits, visuals);
  // Joining comes last, so that however slow the device, its reservation is fresh.
  await loadingStep('join', () => arrive(connection, ADDRESS.hall, sayOnCover));
  liftCover();
  director.update();
  const loop = new FrameLoop(toolkits, visuals);
  graphics.engine.runRenderLoop(loop.run);
  if (ADDRESS.probe) openProbe(toolkits, { ...features, visuals, loop });
  sound.load().catch((error: Error) => console.warn(`The hall stays silent: ${error.message}`));
}
