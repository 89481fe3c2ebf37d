import type { Recordings } from '../recordings.ts';
import type { Strike } from '../sound-effects.ts';
import type { SoundName } from '../sounds.ts';
import { pitchOf, readPhrase, type Note } from '../synth/notation.ts';
import { BAR, sixteenthOf, type Lines, type Solo, type Tune } from '../synth/tune.ts';
import { rangeOf, sampledPitchFor, sampleName, type Timbre } from '../synth/timbre.ts';

/** Read against this, a figure in a line gives its rung. */
const RUNGS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/** Seconds. A note that is struck this near to a new chord rings into it, and so belongs to it. */
const ANTICIPATION = 0.06;
/** Each press goes `TIRING` of the way to the `SOFTEST` level, and is got over in about `RECOVERY` seconds. */
const [TIRING, SOFTEST, RECOVERY] = [0.3, 0.4, 0.3];

/** The notes of a chord within a timbre's range, lowest first. Of two that are a semitone apart, one is left out. */
function ladderOf(chord: readonly number[], timbre: Timbre): number[] {
  const has = (pitch: number): boolean => chord.some((note) => (note - pitch) % 12 === 0);
  const isBass = (pitch: number): boolean => (chord[0] - pitch) % 12 === 0;
  const rubs = (pitch: number): boolean => has(pitch + 1) || isBass(pitch - 1);
  const fits = (pitch: number): boolean => isBass(pitch) || (has(pitch) && !rubs(pitch));
  const [lowest, highest] = rangeOf(timbre);
  const ladder = Array.from({ length: highest - lowest + 1 }, (_, i) => lowest + i).filter(fits);
  return timbre.rooted ? ladder.slice(ladder.findIndex(isBass)) : ladder;
}

/** The player's part in a tune. It chooses which notes a press plays, and never when: the first is always now. */
export class Soloist {
  /** One a bar. */
  private readonly chords: number[][];
  private readonly melodies = new Map<SoundName, { played: number; at: number; tiredness: number }>();

  constructor(
    private readonly tune: Tune,
    private readonly solo: Solo,
    private readonly recordings: Recordings,
    private readonly clock: { readonly position: number },
  ) {
    const { sections, chords } = tune;
    this.chords = sections
      .flatMap((section) => section.chords.split(' '))
      .map((name) => chords[name].split(' ').map(pitchOf));
  }

  knows(sound: SoundName): boolean {
    return sound in this.solo.melodies || sound in this.solo.phrases;
  }

  play(sound: SoundName, take: number): Strike[] {
    if (sound in this.solo.melodies) return this.goOn(sound);
    const takes = this.solo.phrases[sound];
    const written = Math.min(take, takes.length - 1);
    // Past the last that is written, as in a Ren, each take is a rung higher.
    return this.strikesOf(takes[written], (notes) => notes, take - written, 1);
  }

  private goOn(sound: SoundName): Strike[] {
    const now = this.clock.position;
    const {
      played,
      at,
      tiredness: before,
    } = this.melodies.get(sound) ?? { played: 0, at: now, tiredness: 0 };
    const tiredness = before * Math.exp((at - now) / RECOVERY);
    this.melodies.set(sound, {
      played: played + 1,
      at: now,
      tiredness: tiredness + TIRING * (1 - tiredness),
    });
    const nextWord = (notes: readonly Note[], length: number): Note[] =>
      notes.filter((note) => note.at === played % length).map((note) => ({ ...note, at: 0 }));
    return this.strikesOf(this.solo.melodies[sound], nextWord, 0, 1 - (1 - SOFTEST) * tiredness);
  }

  private strikesOf(
    lines: Lines,
    choose: (notes: readonly Note[], length: number) => readonly Note[],
    lift: number,
    level: number,
  ): Strike[] {
    const { tune, recordings } = this;
    return Object.entries(lines).flatMap(([timbre, line]) => {
      const { notes, length } = readPhrase(line!, RUNGS);
      return choose(notes, length).map(({ at, pitch: rung, velocity }) => {
        const after = at * this.solo.step * sixteenthOf(tune);
        const ladder = ladderOf(this.chordIn(after), this.solo.timbres[timbre]);
        const pitch = ladder[Math.min(ladder.length - 1, (rung ?? 0) + lift)];
        const sampled = sampledPitchFor(pitch);
        const buffer = recordings.get(sampleName(timbre, sampled))!;
        return { buffer, after, speed: 2 ** ((pitch - sampled) / 12), gain: level * velocity };
      });
    });
  }

  private chordIn(seconds: number): number[] {
    const position = Math.max(0, this.clock.position + seconds + ANTICIPATION);
    return this.chords[Math.floor(position / (BAR * sixteenthOf(this.tune))) % this.chords.length];
  }
}
