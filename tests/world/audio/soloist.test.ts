import { describe, expect, test } from 'vitest';
import { Soloist } from '../../../world/audio/music/soloist.ts';
import { SOUNDS } from '../../../world/audio/sounds.ts';
import { pitchOf } from '../../../world/audio/synth/notation.ts';
import { renderTimbre } from '../../../world/audio/synth/render-timbre.ts';
import { sampledPitchesOf, sampleName } from '../../../world/audio/synth/timbre.ts';
import { REALMS } from '../../../world/storage/settings.ts';
import { TUNES } from './tunes.ts';

describe.each(REALMS)("the player's part in %s", (name) => {
  const tune = TUNES[name];
  const { solo } = tune;
  const bar = 240 / tune.tempo;
  const chords = tune.sections
    .flatMap((section) => section.chords.split(' '))
    .map((chord) => tune.chords[chord].split(' ').map((note) => pitchOf(note) % 12));
  const sounds = [...Object.keys(solo.melodies), ...Object.keys(solo.phrases)];
  const recordings = new Map(
    Object.entries(solo.timbres).flatMap(([timbre, played]) =>
      sampledPitchesOf(played).map((pitch) => [sampleName(timbre, pitch), { pitch }]),
    ),
  );

  function player() {
    const clock = { position: 0 };
    const soloist = new Soloist(tune, solo, recordings, clock);
    return (time, sound, take = 0) => {
      clock.position = time;
      return soloist.play(sound, take).map(({ buffer, speed, after, gain }) => ({
        pitch: Math.round(buffer.pitch + 12 * Math.log2(speed)),
        after,
        gain,
      }));
    };
  }
  const presses = (count, gap) => {
    const play = player();
    return Array.from({ length: count }, (_, i) => play(i * gap, 'move')[0]);
  };

  test('stands in for sounds that exist', () =>
    expect(Object.keys(SOUNDS)).toEqual(expect.arrayContaining(sounds)));

  test('begins at once, and every note is of the chord that it sounds over, also the second time round', () => {
    const play = player();
    for (let time = 0.013; time < (chords.length + 2) * bar; time += 0.61 * bar) {
      for (const sound of sounds) {
        const notes = play(time, sound, Math.floor(time) % 20);
        // A Ren's note follows its clear's.
        if (sound !== 'ren') expect(Math.min(...notes.map(({ after }) => after)), sound).toBe(0);
        const chordAt = (after) => chords[Math.floor((time + after + 0.06) / bar) % chords.length];
        expect(
          notes.filter(({ pitch, after }) => !chordAt(after).includes(pitch % 12)),
          sound,
        ).toEqual([]);
      }
    }
  });

  test('has timbres that speak within a millisecond', () => {
    for (const timbre of Object.values(solo.timbres)) {
      const samples = renderTimbre(tune, timbre, sampledPitchesOf(timbre)[0]);
      expect(
        samples.findIndex((value) => Math.abs(value) > 1e-7),
        timbre.instrument,
      ).toBeOneOf([...Array(32).keys()]);
    }
  });

  test('makes a melody of moves, which is softer under auto-repeat', () => {
    expect(new Set(presses(14, 0.1).map(({ pitch }) => pitch)).size).toBeGreaterThanOrEqual(4);
    const last = (gap) => presses(12, gap).at(-1).gain;
    expect(last(0.1) / last(2)).toBeLessThan(0.85);
    expect(last(0.033) / last(2)).toBeLessThan(0.6);
  });

  test('gives a larger clear more notes, and climbs with Ren', () => {
    const play = player();
    const clears = [['clear', 0], ['clear', 1], ['clear', 2], ['bigClear'], ['perfectClear']];
    const sizes = clears.map((clear) => play(0, ...clear).length);
    const rens = [0, 1, 2, 3, 4, 5, 6].map((take) => play(0, 'ren', take)[0].pitch);
    for (const rising of [sizes, rens]) expect(rising).toEqual([...new Set(rising)].sort((a, b) => a - b));
  });
});
