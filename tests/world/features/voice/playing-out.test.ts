import { describe, expect, test } from 'vitest';
import { Random } from '../../../../engine/random.ts';
import { EARSHOT, FRAME_TIME } from '../../../../server/protocol/voice.ts';
import { Chorus } from '../../../../world/features/voice/signal/chorus.ts';
import { DELAYS, JitterBuffer } from '../../../../world/features/voice/signal/jitter-buffer.ts';
import { placingOf } from '../../../../world/features/voice/signal/placing.ts';

const SENTENCE = 100;
const PAUSE = 1000;

/**
 * Plays sentences whose frames come `lateBy(index)` after their time, in order as over TCP. At 1000 samples a
 * second a sample is a millisecond, and each says when its frame was spoken.
 */
function playOut(sentences, lateBy) {
  const buffer = new JitterBuffer(1000);
  const due = [];
  for (let index = 0; index < sentences * SENTENCE; index++) {
    const spokenAt = 1 + index * FRAME_TIME + Math.floor(index / SENTENCE) * PAUSE;
    const at = Math.max(due.at(-1)?.at ?? 0, spokenAt + lateBy(index));
    const frame = {
      samples: new Float32Array(FRAME_TIME).fill(spokenAt),
      isLast: index % SENTENCE === SENTENCE - 1,
      isQuiet: index % 10 === 9,
    };
    due.push({ at, frame });
  }
  const delays = [];
  const out = new Float32Array(1);
  let gaps = 0;
  for (let now = 0, end = due.at(-1).at + PAUSE; now < end; now++) {
    while (due[0]?.at <= now) buffer.push(due.shift().frame);
    buffer.read(out);
    if (buffer.state === 'starved') gaps++;
    if (buffer.position === FRAME_TIME / 2) delays.push(now - buffer.current.samples[0] - FRAME_TIME / 2 + 1);
  }
  return { delays, gaps: gaps / (sentences * SENTENCE * FRAME_TIME), buffer };
}

describe('the jitter buffer', () => {
  test('on a sound link plays every frame, with no gap and the least delay', () => {
    const random = new Random(1);
    const { delays, gaps } = playOut(10, () => random.below(15));
    expect([delays.length, gaps]).toEqual([10 * SENTENCE, 0]);
    expect(Math.max(...delays)).toBeLessThanOrEqual(DELAYS.least + 15);
  });

  test.each([1, 2, 3])(
    'keeps gaps under one in a hundred where one frame in 25 stalls the rest by 100 ms (seed %i)',
    (seed) => {
      const random = new Random(seed);
      const { delays, gaps } = playOut(30, () => (random.below(25) === 0 ? 100 : 0));
      expect(gaps).toBeGreaterThan(0);
      expect(gaps).toBeLessThan(0.01);
      expect(delays.reduce((sum, delay) => sum + delay) / delays.length).toBeLessThan(130);
    },
  );

  test('drops what a long stall held up, and comes back to the least delay', () => {
    const { delays } = playOut(6, (index) => (index === 20 ? 1200 : 0));
    expect(Math.max(...delays)).toBeLessThanOrEqual(DELAYS.most + FRAME_TIME);
    expect(delays.at(-1)).toBeLessThanOrEqual(DELAYS.least);
  });

  test('shortens its delay again once a bad link has mended', () => {
    const { delays } = playOut(60, (index) => (index < 300 && index % 30 === 5 ? 200 : 0));
    expect(delays[250]).toBeGreaterThan(150);
    expect(delays.at(-1)).toBeLessThanOrEqual(DELAYS.least);
  });

  test('does not click where a voice is cut short', () => {
    const buffer = new JitterBuffer(48_000);
    for (let frame = 0; frame < 3; frame++)
      buffer.push({ samples: new Float32Array(960).fill(0.5), isLast: false, isQuiet: false });
    const out = new Float32Array(4800);
    buffer.read(out);
    expect([out[1500], out.at(-1)]).toEqual([0.5, 0]);
    expect(Math.max(...out.map((sample, i) => Math.abs(sample - (out[i - 1] ?? 0))))).toBeLessThan(0.02);
  });
});

describe('a voice', () => {
  const RATE = 48_000;
  const EAR = { x: 0, y: 1.6, z: 0 };
  const rms = (samples) => Math.hypot(...samples) / Math.sqrt(samples.length);

  /** The last of some frames of a tone from there, at each ear. */
  function hear(
    x,
    z,
    { yaw = 0, volume = 1, carries = false, hertz = 500, chorus = new Chorus(RATE), speaker = 1 } = {},
  ) {
    chorus.place(new Map([[1, placingOf({ x, y: 1.6, z }, EAR, yaw, volume)]]));
    const samples = Float32Array.from(
      { length: 960 },
      (_, i) => 0.1 * Math.sin((2 * Math.PI * hertz * i) / RATE),
    );
    let channels;
    for (let frame = 0; frame < 15; frame++) {
      chorus.push({ speaker, samples, carries, isLast: false, isQuiet: false });
      chorus.mix((channels = [new Float32Array(960), new Float32Array(960)]));
    }
    const [left, right] = channels.map((channel) => rms(channel) / rms(samples));
    return { left, right, level: Math.hypot(left, right) / Math.SQRT2, chorus };
  }

  test('comes from its side, and follows a turn of the head', () => {
    const [onRight, onLeft, ahead] = [hear(2, 0), hear(-2, 0), hear(2, 0, { yaw: Math.PI / 2 })];
    expect(onRight.right / onRight.left).toBeGreaterThan(4);
    expect(onLeft.left / onLeft.right).toBeGreaterThan(4);
    expect(ahead.left).toBeCloseTo(ahead.right);
    for (const { level } of [onRight, onLeft, ahead]) expect(level).toBeCloseTo(1, 1);
  });

  test('is duller from behind', () => {
    expect(hear(0, -2).level).toBeGreaterThan(0.9);
    expect(hear(0, -2, { hertz: 5000 }).level).toBeLessThan(0.5);
  });

  test('fades to nothing at the end of earshot, unless it carries', () => {
    const levels = [2, 4, 6, 8, 10, EARSHOT].map((z) => hear(0, z).level);
    expect(levels).toEqual(levels.toSorted((a, b) => b - a));
    expect([new Set(levels).size, levels.at(-1)]).toEqual([6, 0]);
    expect(hear(0, 18, { carries: true }).level).toBeGreaterThan(0.8);
  });

  test("has the listener's volume for it, and none unless it is placed", () => {
    expect(hear(0, 2, { volume: 2 }).level).toBeCloseTo(2, 1);
    expect(hear(0, 2, { volume: 0, carries: true }).level).toBe(0);
    expect(hear(0, 2, { speaker: 2, carries: true }).level).toBe(0);
  });

  test('makes the music dip while it is heard, and not from afar', () => {
    const { chorus } = hear(0, 2);
    expect(chorus.dip).toBeGreaterThan(0.5);
    for (let frame = 0; frame < 75; frame++) chorus.mix([new Float32Array(960), new Float32Array(960)]);
    expect([chorus.dip, hear(0, 10.8).chorus.dip]).toEqual([0, 0]);
  });
});
