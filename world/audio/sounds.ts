import data from '../../assets/audio/sounds.json';
import type { ClearEvent, GameEvent } from '../../engine/game-event.ts';

export interface Sound {
  /** Seconds a step of its phrases. */
  readonly step: number;
  readonly peak: number;
  /** With too many playing, a sound of a lower rank makes way. */
  readonly rank: number;
  /** Seconds before the same cabinet can make it again. */
  readonly gap: number;
  /** It would mislead or tire if it came from a neighbour. */
  readonly focusOnly?: boolean;
  /** The semitones by which each version is moved up. */
  readonly takes?: readonly number[];
  readonly play: readonly { readonly instrument: string; readonly notes: string; readonly level?: number }[];
}

export type SoundName = keyof typeof data;
type Take = readonly [sound: SoundName, take?: number];

export const SOUNDS: Readonly<Record<SoundName, Sound>> = data;

/** The name of a take's recording. Past the last take, it is the last. */
export function takeName(sound: SoundName, take: number): string {
  return `${sound} ${Math.min(take, (SOUNDS[sound].takes?.length ?? 1) - 1)}`;
}

export interface SoundTake {
  readonly name: string;
  readonly sound: Sound;
  readonly semitones: number;
}

export const everyTake = (): SoundTake[] =>
  Object.entries(SOUNDS).flatMap(([name, sound]) =>
    (sound.takes ?? [0]).map((semitones, take) => ({
      name: takeName(name as SoundName, take),
      sound,
      semitones,
    })),
  );

function takesOfClear({ clear: { lines, spin, ren }, perfect }: ClearEvent): Take[] {
  const takes: Take[] = [];
  if (perfect) takes.push(['perfectClear']);
  else if (lines === 4 || spin === 'full') takes.push(['bigClear']);
  else takes.push(['clear', lines - 1]);
  if (spin !== 'none') takes.push(['spin']);
  if (ren > 0) takes.push(['ren', ren - 1]);
  return takes;
}

export function takesOf(event: GameEvent): Take[] {
  switch (event.kind) {
    case 'lock': {
      const lock: Take = [event.dropped === null ? 'softLock' : 'hardDrop'];
      // A spin is heard whether or not it clears. Its `gap` keeps the clear from sounding it again.
      return event.spin === 'none' ? [lock] : [lock, ['spin']];
    }
    case 'clear':
      return takesOfClear(event);
    case 'garbageArrived':
      return [[event.lines < 4 ? 'garbageWarning' : 'garbageAlarm']];
    default:
      return [[event.kind]];
  }
}
