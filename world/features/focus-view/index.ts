import type { Interior } from '../../hall/interior.ts';
import type { SettingsStore } from '../../storage/store.ts';
import type { Seclusion } from '../seclusion/index.ts';

interface Parts {
  readonly settings: Pick<SettingsStore, 'value'>;
  readonly interior: Pick<Interior, 'showQuietPlace'>;
}

/** With the setting on, somebody at a cabinet sees their board alone. */
export function addFocusView({ settings, interior }: Parts, seclusion: Seclusion): void {
  seclusion.wishes.focus = () => (settings.value.focusView ? seclusion.seat : null);
  seclusion.events.on('change', () =>
    interior.showQuietPlace(seclusion.retreat === 'focus' ? seclusion.cabinet : null),
  );
}
