import { describe, expect, test } from 'vitest';
import { BUILD, WARNINGS } from '../../../world/audio/music/dynamics.ts';
import { SOUNDS } from '../../../world/audio/sounds.ts';
import { renderNote } from '../../../world/audio/synth/instrument.ts';
import { pitchOf, readPhrase } from '../../../world/audio/synth/notation.ts';
import { renderLayer } from '../../../world/audio/synth/render-layer.ts';
import { loopOf, scoreOf } from '../../../world/audio/synth/score.ts';
import { REALMS } from '../../../world/storage/settings.ts';
import { loudnessOf } from './meter.ts';
import { TUNES } from './tunes.ts';

const KEY = ['F4', 'G4', 'A4', 'Bb4', 'C4', 'D4', 'E4'].map((name) => pitchOf(name) % 12);
const outOfKey = (notes, shift = 0) =>
  notes.filter(({ pitch }) => pitch !== null && !KEY.includes((pitch + shift) % 12));
const oneBar = (bar) => ({
  ...TUNES.hall,
  throughout: {},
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
  const [left] = renderLayer(oneBar('.:15 A4'), 'bed');
  expect(Math.max(...left.subarray(0, 200))).toBeGreaterThan(Math.max(...left.subarray(-200)) / 2);
});

describe.each(Object.entries(TUNES))('the %s tune', (name, tune) => {
  test('keeps to the notes of F major', () => expect(outOfKey(scoreOf(tune).notes)).toEqual([]));
  test('lasts over a minute', () => expect((scoreOf(tune).length * 15) / tune.tempo).toBeGreaterThan(60));

  test('has notes in every layer that a game can call for, and takes under 40 MB', () => {
    const layers = ['bed', ...(REALMS.includes(name) ? BUILD : []), 'ren', 'chain', ...WARNINGS];
    expect(Object.keys(tune.layers)).toEqual(layers);
    expect(new Set(scoreOf(tune).notes.map(({ part }) => part.layer ?? 'bed'))).toEqual(new Set(layers));
    const bytesOf = (layer) =>
      ((loopOf(tune, layer).length * 15) / tune.tempo) * tune.layers[layer].rate * (layer === 'bed' ? 8 : 4);
    expect(layers.reduce((sum, layer) => sum + bytesOf(layer), 0)).toBeLessThan(40e6);
  });
});

test('each place has a keynote of its own, and is faster than the one before', () => {
  const tunes = REALMS.map((realm) => TUNES[realm]);
  const keynotes = tunes.map(
    ({ chords, sections }) => chords[sections[0].chords.split(' ')[0]].split(' ')[0],
  );
  expect(new Set(keynotes.map((note) => pitchOf(note) % 12)).size).toBe(4);
  for (let i = 1; i < tunes.length; i++) expect(tunes[i].tempo).toBeGreaterThan(tunes[i - 1].tempo);
});

test('a layer is recorded only as far as it repeats', () => {
  expect(['pulse', 'beat', 'bass'].map((layer) => loopOf(TUNES.orbit, layer).length / 16)).toEqual([
    1, 4, 40,
  ]);
});

test('the meter reads a 997 Hz tone at full scale in one ear as -3.01 LUFS, and does not count silence', () => {
  const tone = (seconds) =>
    Float32Array.from({ length: seconds * 48_000 }, (_, i) =>
      i < 480_000 ? Math.sin((2 * Math.PI * 997 * i) / 48_000) : 0,
    );
  expect(loudnessOf([tone(2)])).toBeCloseTo(-3.01, 2);
  expect(loudnessOf([tone(20)])).toBeCloseTo(-3.05, 1);
});

test('a layer is as loud as its tune says', () => {
  const layers = { drive: { loudness: -27, rate: 48_000 } };
  const [samples] = renderLayer({ ...TUNES.orbit, layers }, 'drive');
  expect(Math.abs(loudnessOf([samples, samples]) + 27)).toBeLessThan(0.3);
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
