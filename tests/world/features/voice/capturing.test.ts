import { describe, expect, test } from 'vitest';
import { Random } from '../../../../engine/random.ts';
import { isFrame } from '../../../../server/hall/voice/stream-checks.ts';
import { STREAM_RATES } from '../../../../server/shares/sizes.ts';
import { EchoFinder } from '../../../../world/features/voice/signal/echo-finder.ts';
import { levelOf } from '../../../../world/features/voice/signal/level.ts';
import { SpeechGate } from '../../../../world/features/voice/signal/speech-gate.ts';
import { Codec } from '../../../../world/features/voice/threads/codec.ts';

const times = (count, level) => Array(count).fill(level);
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

describe('the gate', () => {
  function gateFor(sending) {
    const gate = Object.assign(new SpeechGate(), { sending });
    let index = 0;
    const pass = (...levels) => levels.flat().flatMap((level) => gate.pass(index++, level));
    return { gate, pass, sent: (...levels) => pass(...levels).map(({ frame }) => frame) };
  }

  test('passes a sentence whole, from before its first sound, and marks its end', () => {
    const passed = gateFor('speech').pass(
      times(10, 0.1),
      times(20, 0.8),
      times(15, 0.1),
      times(5, 0.8),
      times(99, 0.1),
    );
    expect(passed.map(({ frame }) => frame)).toEqual(range(9, 69));
    expect(passed.filter(({ isLast }) => isLast)).toEqual([passed.at(-1)]);
  });

  test.each([
    ['silence', times(500, 0)],
    ["a fan's steady noise", times(500, 0.5)],
    ["keys' clicks", range(0, 500).map((index) => (index % 6 === 5 ? 0.8 : 0.1))],
  ])('sends nothing of %s', (_, levels) => {
    expect(gateFor('speech').sent(levels)).toEqual([]);
  });

  test('takes a whisper only when it is sensitive', () => {
    const framesAt = (sensitivity) => {
      const { gate, sent } = gateFor('speech');
      gate.sensitivity = sensitivity;
      return sent(times(5, 0), times(5, 0.3)).length;
    };
    expect([framesAt(0.2), framesAt(0.8)]).toEqual([0, 6]);
  });

  test('with push-to-talk sends from the push to just after it, and nothing from before', () => {
    const { gate, sent } = gateFor('nothing');
    expect(sent(times(10, 0.1), times(10, 0.9))).toEqual([]);
    gate.sending = 'everything';
    expect(sent(times(10, 0))).toEqual(range(20, 29));
    gate.sending = 'nothing';
    expect(sent(times(50, 0.9))).toEqual(range(30, 37));
  });

  test('has no tail once it is shut', () => {
    const { gate, sent } = gateFor('speech');
    expect(sent(times(5, 0), times(5, 0.9))).not.toEqual([]);
    gate.shut();
    expect(sent(times(50, 0.9))).toEqual([]);
  });
});

describe('echo', () => {
  /** The levels of a minute of syllables and pauses. */
  function speech(seed) {
    const random = new Random(seed);
    const levels = [];
    while (levels.length < 3000)
      levels.push(
        ...times(4 + random.below(12), 0.6 + random.below(30) / 100),
        ...times(2 + random.below(20), 0),
      );
    return levels;
  }
  const played = speech(1);
  const isFound = (captured) => {
    const finder = new EchoFinder();
    return played.some((level, index) => finder.follow(level, captured[index] ?? 0));
  };

  test.each([2, 10, 24])('is found %i frames late and 15 dB down', (lag) => {
    expect(isFound([...times(lag, 0), ...played.map((level) => Math.max(0.05, level - 0.3))])).toBe(true);
  });

  test('is not found in silence, in answers, or in somebody who talks at the same time', () => {
    const others = [[], played.map((level) => (level ? 0 : 0.8)), ...range(2, 12).map(speech)];
    expect(others.filter(isFound)).toEqual([]);
  });
});

describe('Opus', () => {
  const toneAt = (rate, frame) =>
    Float32Array.from(
      { length: rate / 50 },
      (_, i) => 0.1 * Math.sin(2 * Math.PI * 300 * (frame / 50 + i / rate)),
    );

  test.each([
    [48_000, 44_100],
    [44_100, 16_000],
    [16_000, 96_000],
  ])(
    'carries a tone from a device at %i Hz to one at %i Hz, in frames that the server takes',
    async (from, to) => {
      const [mouth, ear] = await Promise.all([Codec.open(from), Codec.open(to)]);
      let heard;
      for (const frame of range(0, 10)) {
        const packet = mouth.encode(toneAt(from, frame));
        expect(isFrame(Uint8Array.of(0, ...packet))).toBe(true);
        heard = await ear.decode(1, packet);
      }
      const cycles = heard.filter((sample, i) => sample > 0 && heard.at(i - 1) <= 0).length;
      expect([heard.length, cycles]).toEqual([to / 50, 6]);
      expect(levelOf(heard)).toBeCloseTo(levelOf(toneAt(to, 0)), 1);
    },
  );

  test('keeps noise, silence and their changes within what the server allows', async () => {
    const [codec, random] = [await Codec.open(48_000), new Random(1)];
    const packets = range(0, 249).map((frame) =>
      codec.encode(
        Float32Array.from({ length: 960 }, () => (frame % 50 < 45 ? random.below(2001) / 1000 - 1 : 0)),
      ),
    );
    expect(packets.filter((packet) => !isFrame(Uint8Array.of(0, ...packet)))).toEqual([]);
    const onTheWire = packets.reduce((sum, { length }) => sum + length + 7, 0);
    expect(onTheWire / 5).toBeLessThan(STREAM_RATES.bytes.perSecond);
  });

  test("a stranger's garbage costs nobody else a frame, however many strangers there are", async () => {
    const [codec, random] = [await Codec.open(48_000), new Random(1)];
    expect(await codec.decode(2, Uint8Array.of(3, 0))).toBeNull();
    for (const frame of range(0, 200)) {
      await codec.decode(
        2 + (frame % 40),
        Uint8Array.of(15 << 3, ...range(0, random.below(100)).map(() => random.below(256))),
      );
      const level = levelOf(await codec.decode(1, codec.encode(toneAt(48_000, frame))));
      if (frame > 2) expect(level).toBeCloseTo(levelOf(toneAt(48_000, 0)), 1);
    }
  });
});
