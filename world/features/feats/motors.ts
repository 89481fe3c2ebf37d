import type { Controls } from '../../input/controls.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { STRENGTHS, vibrate } from '../../xr/haptics.ts';
import type { Vr } from '../../xr/vr.ts';
import type { Motor } from './rumble.ts';

interface MotorParts {
  readonly controls: Pick<Controls, 'device'>;
  readonly vr: Pick<Vr, 'worn'>;
  readonly settings: Pick<SettingsStore, 'value'>;
}

/** A phone's motor is not felt for less. */
const SHORTEST_BUZZ = 8;

const isInUse = (pad: Gamepad | null): boolean =>
  pad !== null &&
  (pad.buttons.some(({ value }) => value > 0.5) || pad.axes.slice(0, 2).some((axis) => Math.abs(axis) > 0.5));

/** Gives the motor of whatever the person is playing with, or null if it has none or they want none. */
export function motorFinder({ controls, vr, settings }: MotorParts): () => Motor | null {
  const pads = (): (Gamepad | null)[] => [...(navigator.getGamepads?.() ?? [])];
  const scale = (): number => STRENGTHS[settings.value.haptics];
  // Every connected pad may play, but only the one in hand should rumble.
  let inHand = pads().find(Boolean)?.index ?? 0;
  const motors: Partial<Record<Controls['device'], Motor>> = {
    headset: (strength, milliseconds, side) => vr.worn?.pulse(strength, milliseconds, side),
    pad(strength, milliseconds) {
      inHand = pads().find(isInUse)?.index ?? inHand;
      vibrate(pads()[inHand], strength * scale(), milliseconds);
    },
    // It has one strength, so a weaker beat is a shorter one. Before the first tap it is refused, with an error.
    touch: (strength, milliseconds) =>
      navigator.userActivation?.hasBeenActive !== false &&
      navigator.vibrate?.(
        strength && Math.max(SHORTEST_BUZZ, Math.round(milliseconds * Math.sqrt(strength) * scale())),
      ),
  };
  return () => (scale() > 0 && motors[controls.device]) || null;
}
