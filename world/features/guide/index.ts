import type { Director } from '../../director/director.ts';
import { ACTIONS } from '../../input/actions.ts';
import type { Controls } from '../../input/controls.ts';
import { controllerHint } from '../../input/how-to-play.ts';
import type { Sign } from '../../render/sign.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { onLanguageChange, t, type TextKey } from '../../text/translate.ts';
import type { Hints } from '../../ui/hints.ts';
import type { Vr } from '../../xr/vr.ts';
import { drawControls } from './controls-panel.ts';

interface Parts {
  readonly settings: Pick<SettingsStore, 'value' | 'onChange'>;
  readonly controls: Pick<Controls, 'events' | 'device' | 'family' | 'equipment'>;
  readonly vr: Pick<Vr, 'events' | 'isOn' | 'scheme'>;
  readonly director: Pick<Director, 'activity' | 'walking'>;
  readonly hints: Pick<Hints, 'add'>;
  readonly signs: Record<'controls', Sign>;
}

/** Tells a newcomer the controls of the device in hand: on a panel in the hall, and in a hint as they walk. */
export function addGuide({ settings, controls, vr, director, hints, signs }: Parts): void {
  const { equipment } = controls;
  const draw = (): void => {
    const rows = ACTIONS.map(
      (action) => [t(`action.${action}`), equipment.keysOf(controls.family, action, 2)] as const,
    );
    drawControls(
      signs.controls,
      rows.filter(([, keys]) => keys),
    );
  };
  let drawnFor = settings.value;
  settings.onChange((now) => {
    if (now.bindings !== drawnFor.bindings || now.vr !== drawnFor.vr) draw();
    drawnFor = now;
  });
  onLanguageChange(draw);
  controls.events.on('device', draw);
  controls.events.on('labels', draw);
  vr.events.on('change', draw);
  draw();

  const walkingHint = (): TextKey => {
    if (!vr.isOn) return `hint.${controls.device === 'headset' ? 'keyboard' : controls.device}`;
    // A gaze headset shows no input at all until the first pinch.
    return vr.scheme === 'stick' || vr.scheme === 'ray' ? 'hint.controllers' : 'hint.hands';
  };
  hints.add(
    () => (director.activity === director.walking ? walkingHint() : null),
    (key) => (key === 'hint.controllers' ? controllerHint(equipment, settings.value.vr.locomotion) : t(key)),
  );
}
