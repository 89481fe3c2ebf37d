import { pitchOf, readPhrase, type Note } from './notation.ts';
import { BAR, type Part, type Tune } from './tune.ts';

interface Score {
  /** Timed in sixteenths from the start of the tune. */
  readonly notes: readonly (Note & { readonly part: Part })[];
  readonly length: number;
}

/** Writes out every note of a tune. */
export function scoreOf(tune: Tune): Score {
  const notes: Score['notes'][number][] = [];
  let start = 0;
  for (const { name, chords, play } of tune.sections) {
    const find = <T>(table: Readonly<Record<string, T>>, key = ''): T => {
      if (!(key in table)) throw new Error(`Section "${name}" uses "${key}", which the tune does not define`);
      return table[key];
    };
    for (const [bar, chordName] of chords.split(' ').entries()) {
      const chord = find(tune.chords, chordName).split(' ').map(pitchOf);
      for (const [partName, phraseName] of Object.entries({ ...tune.throughout, ...play })) {
        const part = find(tune.parts, partName);
        const bars = find(tune.phrases, phraseName);
        const text = bars[bar % bars.length];
        const phrase = readPhrase(text, chord);
        if (phrase.length !== BAR) throw new Error(`"${text}" lasts ${phrase.length} sixteenths, not ${BAR}`);
        for (const note of phrase.notes) {
          const pitch = note.pitch && note.pitch + 12 * (part.octave ?? 0);
          notes.push({ ...note, pitch, at: start + note.at, part });
        }
      }
      start += BAR;
    }
  }
  return { notes, length: start };
}

/** One layer's notes, up to where they begin to repeat. Drums that go round in four bars take the memory of four. */
export function loopOf(tune: Tune, layer: string): Score {
  const whole = scoreOf(tune);
  const notes = whole.notes.filter(({ part }) => (part.layer ?? 'bed') === layer);
  const bars = Array<string>(whole.length / BAR).fill('');
  for (const { at, length, pitch, velocity, part } of notes)
    bars[Math.floor(at / BAR)] += `${[at % BAR, length, pitch, velocity, part.instrument].join()};`;
  let period = 1;
  while (bars.length % period !== 0 || bars.some((bar, i) => bar !== bars[i % period])) period++;
  return { notes: notes.filter(({ at }) => at < period * BAR), length: period * BAR };
}
