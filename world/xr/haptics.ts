import type { Settings } from '../storage/settings.ts';

export const STRENGTHS: Record<Settings['haptics'], number> = {
  off: 0,
  light: 0.35,
  medium: 0.65,
  strong: 1,
};

/** Browsers offer one of these, both or neither. */
interface Vibrating {
  readonly hapticActuators?: readonly { pulse?(strength: number, milliseconds: number): Promise<unknown> }[];
  readonly vibrationActuator?: Partial<Pick<GamepadHapticActuator, 'playEffect'>> | null;
}

/** It takes the place of the pulse that is running, so one of no strength is a stop. */
export function vibrate(gamepad: Vibrating | null | undefined, strength: number, duration: number): void {
  const playing =
    gamepad?.hapticActuators?.[0]?.pulse?.(strength, duration) ??
    gamepad?.vibrationActuator?.playEffect?.('dual-rumble', {
      duration,
      strongMagnitude: strength,
      weakMagnitude: strength,
    });
  // It is refused while the page is hidden, which a computer's may be behind its headset.
  playing?.catch(() => {});
}
