import type { SettingsStore } from '../../storage/store.ts';

export const PERSON_VOLUMES = { min: 0, max: 2, step: 0.1 };

/** How loud the listener has set each person, by tag. It is stored as a list of `TAG:VOLUME`, which tabs can merge. */
export class Loudness {
  constructor(private readonly settings: Pick<SettingsStore, 'value' | 'update'>) {}

  isMuted(tag: string): boolean {
    return this.settings.value.muted.includes(tag);
  }

  setMuted(tag: string, isMuted: boolean): void {
    const others = this.settings.value.muted.filter((other) => other !== tag);
    this.settings.update({ muted: isMuted ? [...others, tag] : others });
  }

  volumeOf(tag: string): number {
    if (this.settings.value.voiceVolumes.length === 0) return 1;
    const entry = this.settings.value.voiceVolumes.findLast((entry) => entry.startsWith(`${tag}:`));
    const volume = Number(entry?.slice(tag.length + 1));
    return volume >= PERSON_VOLUMES.min && volume <= PERSON_VOLUMES.max ? volume : 1;
  }

  setVolume(tag: string, volume: number): void {
    const others = this.settings.value.voiceVolumes.filter((entry) => !entry.startsWith(`${tag}:`));
    this.settings.update({ voiceVolumes: volume === 1 ? others : [...others, `${tag}:${volume}`] });
  }
}
