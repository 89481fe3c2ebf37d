import { describe, expect, test } from 'vitest';
import { SOUNDS } from '../../../world/audio/sounds.ts';
import { renderNote } from '../../../world/audio/synth/instrument.ts';
import { pitchOf, readPhrase } from '../../../world/audio/synth/notation.ts';
import { renderTune } from '../../../world/audio/synth/render-tune.ts';
import { scoreOf, TUNES } from '../../../world/audio/synth/score.ts';

const KEY = ['F4', 'G4', 'A4', 'Bb4', 'C4', 'D4', 'E4'].map((name) => pitchOf(name) % 12);
const outOfKey = (notes, shift = 0) =>
  notes.filter(({ pitch }) => pitch !== null && !KEY.includes((pitch + shift) % 12));
const oneBar = (bar) => ({
  ...TUNES.hall,
  phrases: { bar: [bar] },
  sections: [{ name: 'only', chords: 'Dm9', play: { vibes: 'bar' } }],
});

test('a phrase has lengths, rests, chords, chord notes, drums and soft notes', () => {
  expect(readPhrase('A4:3 . (Bb2+2):2 x', [40, 47])).toEqual({
    length: 7,
    notes: [
      { at: 0, length: 3, pitch: 69, velocity: 1 },
      { at: 4, length: 2, pitch: 46, velocity: 0.5 },
      { at: 4, length: 2, pitch: 47, velocity: 0.5 },
      { at: 6, length: 1, pitch: null, velocity: 1 },
    ],
  });
});

test.each([
  ['H4:16', '"H4" is not a note'],
  ['A4:0', 'Cannot read "A4:0"'],
  ['9:16', 'no note 9'],
  ['A4:15', 'lasts 15 sixteenths'],
])('the bar %s is refused', (bar, message) => {
  expect(() => scoreOf(oneBar(bar))).toThrow(message);
});

test('a note is in tune, and starts and ends without a click', () => {
  const samples = renderNote('vibes', pitchOf('A4'), 1, 48_000);
  const cycles = samples.subarray(0, 48_000).filter((value, i) => value > 0 && samples[i - 1] <= 0).length;
  expect(Math.abs(cycles - 440)).toBeLessThanOrEqual(1);
  expect(Math.abs(samples[0]) + Math.abs(samples[samples.length - 1])).toBeLessThan(1e-4);
});

test('the last note of a tune rings on into its start', () => {
  const [left] = renderTune(oneBar('.:15 A4'));
  expect(Math.max(...left.subarray(0, 200))).toBeGreaterThan(Math.max(...left.subarray(-200)) / 2);
});

describe.each(Object.entries(TUNES))('the %s tune', (_name, tune) => {
  test('stays in F major', () => expect(outOfKey(scoreOf(tune).notes)).toEqual([]));
  test('lasts over a minute', () => expect((scoreOf(tune).length * 15) / tune.tempo).toBeGreaterThan(60));
});

test('every take of every sound is in the key of the tunes', () => {
  for (const [name, { play, takes = [0] }] of Object.entries(SOUNDS)) {
    const notes = play.flatMap((line) => readPhrase(line.notes).notes);
    expect(
      takes.flatMap((shift) => outOfKey(notes, shift)),
      name,
    ).toEqual([]);
  }
});
