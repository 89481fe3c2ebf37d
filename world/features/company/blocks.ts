import * as v from 'valibot';
import type { Player } from '../../../server/protocol/entities.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import { button, type Button } from '../../ui/menu.ts';
import { Kept } from '../../storage/kept.ts';

export interface Somebody {
  readonly tag: string;
  /** Empty for somebody whose name was not kept. */
  readonly name: string;
}

/** Those whom the person has blocked, with the names that they had, for when they have gone. */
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
    const names = new Map(this.names.read()?.map(({ tag, name }) => [tag, name]));
    return this.tags.map((tag) => ({ tag, name: names.get(tag) ?? '' }));
  }

  set people(people: readonly Somebody[]) {
    this.names.write(people.filter(({ name }) => name));
    this.settings.update({ blocked: people.map(({ tag }) => tag) });
  }

  /** A block or a mute passes to the player whom its object has become by linking devices. */
  passOn({ tag, formerTags }: Player): void {
    const former = formerTags.split(' ');
    const isFormer = (other: string): boolean => former.includes(other);
    const { muted } = this.settings.value;
    if (muted.some(isFormer))
      this.settings.update({ muted: [...muted.filter((other) => !isFormer(other) && other !== tag), tag] });
    const was = this.tags.some(isFormer) && this.people.find((person) => isFormer(person.tag));
    if (was)
      this.people = [
        ...this.people.filter((other) => !isFormer(other.tag) && other.tag !== tag),
        { ...was, tag },
      ];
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
