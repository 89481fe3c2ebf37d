import type { Cheers } from '../../avatar/cheers.ts';
import type { Crowd } from '../../avatar/crowd.ts';
import type { Body } from '../../body/body.ts';
import type { Cabinets } from '../../cabinet/cabinets.ts';
import type { Director } from '../../director/director.ts';
import type { Interior } from '../../hall/interior.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { Sign } from '../../render/sign.ts';
import type { SettingsStore } from '../../storage/store.ts';

interface Parts {
  readonly settings: Pick<SettingsStore, 'value'>;
  readonly eachFrame: FrameEvents;
  readonly director: Pick<Director, 'activity' | 'cabinet' | 'detour'>;
  readonly body: Pick<Body, 'flying'>;
  readonly cabinets: Pick<Cabinets, 'showOnly'>;
  readonly interior: Pick<Interior, 'showOnly'>;
  readonly crowd: Pick<Crowd, 'setVisible'>;
  readonly cheers: Pick<Cheers, 'setVisible'>;
  readonly signs: Record<string, Pick<Sign, 'setVisible'>>;
}

/** With the setting on, somebody at a cabinet sees their board alone. */
export function addFocusView(parts: Parts): void {
  const { settings, eachFrame, director, body, cabinets, interior, crowd, cheers, signs } = parts;
  let shown: number | null = null;
  eachFrame.on('show', () => {
    const isAtSeat = director.activity.isSeated?.() && !director.detour;
    const wanted = settings.value.focusView && isAtSeat ? director.cabinet : null;
    // The way to the cabinet leads through the hall.
    const alone = wanted !== shown && body.flying ? null : wanted;
    if (alone === shown) return;
    shown = alone;
    for (const part of [cabinets, interior]) part.showOnly(alone);
    for (const part of [crowd, cheers, ...Object.values(signs)]) part.setVisible(alone === null);
  });
}
