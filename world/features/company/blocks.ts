import * as v from 'valibot';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import { button, type Button } from '../../ui/menu.ts';
import { Kept } from './kept.ts';

export interface Somebody {
  readonly tag: string;
  /** Empty for somebody whose name was not kept. */
  readonly name: string;
}

/** The devices that the person has blocked, with the names that they had, for when they have gone. */
export class Blocks {
  private readonly names = new Kept(
    () => localStorage,
    'minohall.blockedNames',
    v.array(v.object({ tag: v.string(), name: v.string() })),
  );

  constructor(private readonly settings: Pick<SettingsStore, 'value' | 'update'>) {}

  get tags(): readonly string[] {
    return this.settings.value.blocked;
  }

  get people(): Somebody[] {
    const names = this.names.read();
    return this.tags.map((tag) => names?.find((named) => named.tag === tag) ?? { tag, name: '' });
  }

  /** Blocks them, or lifts the block. */
  button(id: string, { tag, name }: Somebody): Button {
    const isBlocked = this.tags.includes(tag);
    const press = (): void => {
      const without = this.tags.filter((other) => other !== tag);
      // Another tab may have kept names that this one's settings do not know of.
      const names = this.names.read()?.filter((named) => named.tag !== tag) ?? [];
      this.names.write(isBlocked ? names : [...names, { tag, name }]);
      this.settings.update({ blocked: isBlocked ? without : [...without, tag] });
    };
    const look = isBlocked ? 'selected' : null;
    return button(id, t(isBlocked ? 'people.unblock' : 'people.block'), press, { icon: 'block', look });
  }
}
