import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { KNEE } from '../../world/audio/mixer.ts';
import { SOUNDS, takesOf } from '../../world/audio/sounds.ts';
import { CABINET_LAYOUTS } from '../../world/floor-plan/layout.ts';
import { REALMS } from '../../world/storage/settings.ts';
import { chromiumPath } from '../support/chromium.ts';
import { CALM, HEIGHT, openStudio } from '../world/audio/studio.ts';

let studio;
beforeAll(async () => void (studio = await openStudio()));
afterAll(() => studio?.close());

const open = (...args) => studio.open(...args);
const render = (...args) => studio.render(...args);
const level = ({ left, right }) => Math.hypot(left.rms, right.rms);
const peak = ({ left, right }) => Math.max(left.peak, right.peak);
const clear = (lines, ren = 0, spin = 'none', perfect = false) => ({
  kind: 'clear',
  clear: { lines, spin, ren },
  perfect,
});
const HARD_DROP = { kind: 'lock', dropped: 9, spin: 'none' };
const EVENTS = [
  ...['move', 'turn', 'hold', 'holdRefused', 'undo', 'lost', 'finished'].map((kind) => ({ kind })),
  ...['attack', 'garbageArrived', 'garbageRose', 'makingRoom'].map((kind) => ({ kind, lines: 2 })),
  { kind: 'garbageArrived', lines: 6 },
  { kind: 'lock', dropped: null, spin: 'none' },
  HARD_DROP,
  clear(1),
  clear(4),
  clear(2, 5, 'full'),
  clear(4, 0, 'none', true),
];
const CUES = [
  'start',
  'pause',
  'countdown',
  'record',
  'knockOut',
  'knockedOut',
  'cheer',
  'chat',
  'select',
  'focus',
  'back',
  'refused',
  'praise',
  'call',
  'ovation',
];
const everySound = (time, cabinet) => [
  ...EVENTS.map((event) => [time, 'game', cabinet, event]),
  ...CUES.map((cue) => [time, 'cue', cue, cabinet]),
];
const dropAt = (cabinet) => render([[0, 'game', cabinet, HARD_DROP]]);

describe.skipIf(!chromiumPath)('rendered offline', () => {
  test('every sound is heard, is not clipped, and starts within a tenth of a millisecond', async () => {
    const covered = new Set([...CUES, ...EVENTS.flatMap(takesOf).map(([sound]) => sound)]);
    expect(covered).toEqual(new Set(Object.keys(SOUNDS)));
    for (const call of everySound(0, 3)) {
      const heard = await render([call]);
      expect(peak(heard), JSON.stringify(call)).toBeGreaterThan(0.03);
      expect(peak(heard), JSON.stringify(call)).toBeLessThan(KNEE);
      expect(heard.left.onset, JSON.stringify(call)).toBeLessThan(5);
    }
  });

  test.each(['hall', 'vm'])('the %s tune plays in stereo, unclipped, and goes round again', async (tune) => {
    const calls = [[0, 'setMusic', tune]];
    const whole = await render(calls, { seconds: 100, mix: { music: 1 } });
    expect(whole.left.rms).toBeGreaterThan(0.03);
    expect(whole.sides.rms).toBeGreaterThan(0.01);
    expect(peak(whole)).toBeLessThan(KNEE);
    expect(level(await render(calls, { seconds: 100, from: 98, mix: { music: 1 } }))).toBeGreaterThan(0.02);
  });

  test('a change of tune leaves no gap, and nothing of the old tune', async () => {
    const mix = { music: 1 };
    const change = [[4, 'setMusic', 'vm']];
    expect(level(await render(change, { seconds: 4.5, from: 4.25, mix }))).toBeGreaterThan(0.02);
    const after = await render(change, { seconds: 9, from: 8, mix });
    const alone = await render([[0, 'setMusic', 'vm']], { seconds: 5, from: 4, mix });
    expect(level(after) / level(alone)).toBeCloseTo(1, 1);
  });

  test('eight games making every sound at once, over the music, neither clip nor roar', async () => {
    const calls = Array.from({ length: 40 }, (_, i) =>
      CABINET_LAYOUTS.flatMap((_, cabinet) => everySound(i / 8, cabinet)),
    ).flat();
    const heard = await render([[0, 'setMusic', 'vm'], ...calls], { seconds: 6, mix: { music: 1 } });
    expect(heard.left.rms).toBeGreaterThan(0.08);
    expect(heard.left.rms).toBeLessThan(0.25);
    expect(peak(heard)).toBeLessThan(0.96);
  });

  test('the stage’s crowd swells over its murmur, and settles to it again', async () => {
    const calls = [
      [0, 'setCrowd', 0.15],
      [4, 'swellCrowd', 1, 1.5],
    ];
    const during = async (from) => level(await render(calls, { seconds: from + 0.5, from }));
    const [murmur, roar, after] = [await during(3.5), await during(4.5), await during(11)];
    expect(murmur).toBeGreaterThan(0.002);
    expect(roar).toBeGreaterThan(4 * murmur);
    expect(after).toBeLessThan(1.5 * murmur);
  });

  test('Ren rises in pitch at each of twenty steps', async () => {
    let last = 0;
    for (let ren = 1; ren <= 20; ren++) {
      // The clear's own sound is let through early and its repeat is not, which leaves Ren alone.
      const calls = [
        [0, 'game', 3, clear(1)],
        [0.05, 'game', 3, clear(1, ren)],
      ];
      const { left } = await render(calls, { seconds: 0.75, from: 0.6 });
      expect(left.cycles, `Ren ${ren}`).toBeGreaterThan(last);
      last = left.cycles;
    }
  });

  test('a cabinet is heard on its side, also when the head turns during the sound', async () => {
    const [onLeft, onRight] = [await dropAt(2), await dropAt(4)];
    expect(onLeft.left.rms).toBeGreaterThan(2 * onLeft.right.rms);
    expect(onRight.right.rms).toBeGreaterThan(2 * onRight.left.rms);
    const { playerSpot } = CABINET_LAYOUTS[3];
    const turned = await render(
      [
        [0, 'cue', 'record', 4],
        [0.25, 'update', playerSpot, playerSpot.yaw + Math.PI],
      ],
      { from: 0.5 },
    );
    expect(turned.left.rms).toBeGreaterThan(2 * turned.right.rms);
  });

  test('neighbours are soft, far ones softer, and their warnings silent', async () => {
    const [own, next, far] = [await dropAt(3), await dropAt(4), await dropAt(7)].map(level);
    expect(next).toBeLessThan(own / 3);
    expect(far).toBeLessThan(next / 2);
    expect(far).toBeGreaterThan(0);
    expect(peak(await render([[0, 'game', 4, { kind: 'garbageArrived', lines: 4 }]]))).toBe(0);
  });

  test('mono is the same in both ears', async () => {
    const heard = await render([[0, 'setMix', { mono: true, music: 1 }], ...everySound(0.5, 2)]);
    expect(heard.left.rms).toBeGreaterThan(0.01);
    expect(heard.sides.peak).toBe(0);
  });

  test.each([
    ['own', [[0.5, 'game', 3, HARD_DROP]], 0],
    [
      'others',
      [
        [0.5, 'game', 4, HARD_DROP],
        [0.5, 'cue', 'record', 5],
      ],
      0,
    ],
    ['music', [], 1],
  ])('%s follows its own volume and the master, and no other', async (bus, calls, music) => {
    const levelWith = async (change) =>
      level(await render([[0, 'setMix', { music, ...change }], ...calls], { from: 0.5, mix: { music } }));
    const full = await levelWith({});
    expect((await levelWith({ own: 0, others: 0, music: 0, [bus]: 1 })) / full).toBeCloseTo(1, 3);
    expect((await levelWith({ [bus]: 0.5 })) / full).toBeCloseTo(0.5, 3);
    expect((await levelWith({ master: 0.25 })) / full).toBeCloseTo(0.25, 3);
  });
});

describe.skipIf(!chromiumPath)('in a place', () => {
  const mix = { music: 1 };
  const playing = (tune, dynamics) => [
    [0, 'setDynamics', dynamics],
    [0, 'setMusic', tune],
  ];

  test('all four are within 2 LU of each other and of the hall, calm and at their height', async () => {
    // Their first bars. The benchmark measures the whole of each.
    const heard = [await render([], { seconds: 24, from: 12, mix, isMetered: true })];
    const listenTo = async (realm) => {
      for (const dynamics of [CALM, HEIGHT])
        heard.push(await render(playing(realm, dynamics), { seconds: 14, from: 2, mix, isMetered: true }));
    };
    await Promise.all(REALMS.map(listenTo));
    const loudness = heard.map(({ loudness }) => loudness);
    expect(Math.max(...loudness) - Math.min(...loudness), `${loudness}`).toBeLessThan(2);
    expect(Math.max(...heard.map(peak))).toBeLessThan(KNEE);
  });

  test('an input sounds within a tenth of a millisecond, wherever in the beat it comes', async () => {
    const events = [{ kind: 'move' }, { kind: 'turn' }, { kind: 'hold' }, HARD_DROP, clear(1), clear(4)];
    for (const [i, event] of events.entries()) {
      // Whole blocks of samples, none of them on a sixteenth. The tune is too soft to be measured.
      const time = (128 * (401 + 23 * i)) / 48_000;
      const options = { seconds: 1.75, mix: { music: 1e-20 } };
      const calls = [[time, 'game', 3, event]];
      const [plain, played] = [
        await render(calls, options),
        await render([...playing('sea', CALM), ...calls], options),
      ];
      expect(played.left.onset - Math.round(time * 48_000), event.kind).toBeOneOf([0, 1, 2, 3, 4]);
      expect(played.left.cycles, "the place's own instrument").not.toBe(plain.left.cycles);
    }
  });

  test('a layer waits for the bar, comes in step with the tune, and leaves again', async () => {
    const BAR = 3.2;
    const during = (from, seconds, ...calls) =>
      render([...playing('sea', CALM), ...calls], { from, seconds, mix });
    const built = { ...CALM, build: 4 };
    const apart = (a, b) => Math.abs(level(a) / level(b) - 1);
    const comes = [1, 'setDynamics', built];
    expect(apart(await during(1, BAR, comes), await during(1, BAR))).toBeLessThan(1e-4);
    const [late, always, never] = [
      await during(6, 7, comes),
      await during(6, 7, [0, 'setDynamics', built]),
      await during(6, 7),
    ];
    expect(apart(late, always)).toBeLessThan(1e-3);
    expect(apart(late, never)).toBeGreaterThan(0.02);
    expect(apart(await during(10, 11, comes, [4, 'setDynamics', CALM]), await during(10, 11))).toBeLessThan(
      1e-3,
    );
  });

  test('each row of danger dulls the tune further, and a pause muffles it until play goes on', async () => {
    // The pulse is in the middle, so what differs between the ears is the tune alone.
    const tuneIn = async (...changes) => {
      const calls = changes.map((dynamics, i) => [i, 'setDynamics', { ...HEIGHT, ...dynamics }]);
      return (await render([...playing('orbit', HEIGHT), ...calls], { from: 2.5, seconds: 3.5, mix })).sides;
    };
    const rows = [];
    for (const danger of [0, 0.2, 0.4, 0.6, 0.8, 1]) rows.push(await tuneIn({ danger }));
    for (let row = 1; row < rows.length; row++) expect(rows[row].cycles).toBeLessThan(rows[row - 1].cycles);
    expect((await tuneIn({ state: 'paused' })).cycles).toBeLessThan(rows[5].cycles);
    expect((await tuneIn({ state: 'paused' }, {})).rms / rows[0].rms).toBeCloseTo(1, 1);
  });

  test('its height is the same in both ears in mono', async () => {
    const heard = await render(playing('orbit', HEIGHT), { mix: { mono: true, music: 1 } });
    expect(heard.left.rms).toBeGreaterThan(0.01);
    expect(heard.sides.peak).toBe(0);
  });
});

describe.skipIf(!chromiumPath)('live', () => {
  const QUIET_START = ['contexts before a gesture: 0'];

  test('audio that is suspended on entering VR resumes, with no burst of queued sounds', async () => {
    const { page, messages } = await open();
    const state = () => page.evaluate('live.contexts[0].state');
    await expect.poll(state).toBe('running');
    const started = await page.evaluate(
      async (calls) => {
        const { audio, live } = window;
        audio.cue('record', 3);
        await live.contexts[0].suspend();
        for (const [, method, ...args] of calls) audio[method](...args);
        audio.resume();
        return live.sources;
      },
      everySound(0, 4),
    );
    expect(started).toBe(1);
    await expect.poll(state).toBe('running');
    await expect.poll(() => page.evaluate('live.playing')).toBe(0);
    expect(await page.evaluate(`audio.game(3, { kind: 'move' }), live.sources`)).toBe(2);

    await page.evaluate(`live.contexts[0].suspend().then(() => audio.game(3, { kind: 'turn' }))`);
    await expect.poll(state).toBe('running');
    expect(await page.evaluate('live.sources')).toBe(2);
    expect(messages).toEqual(QUIET_START);
  });

  const PHONE = { hasTouch: true, isMobile: true };
  const FRAME = 'audio.update({ x: 0, z: 0 }, 0)';
  const stateOn = (page) => () => page.evaluate('live.contexts[0]?.state');
  const hide = (page) =>
    page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });

  test("asks to be heard over an iPhone's silent switch, unless it is turned right down", async () => {
    const { page } = await open('', { ...PHONE, script: `navigator.audioSession = { type: 'auto' }` });
    const typeAt = (master) =>
      page.evaluate((master) => {
        window.audio.setMix({ mono: false, volume: { master, music: 0, own: 1, others: 1 } });
        return navigator.audioSession.type;
      }, master);
    await expect.poll(stateOn(page)).toBe('running');
    expect(await page.evaluate('navigator.audioSession.type')).toBe('playback');
    expect(await typeAt(0)).toBe('auto');
    expect(await typeAt(0.5)).toBe('playback');
  });

  test('a hidden page is silent on a phone, though its game goes on, until a frame is drawn', async () => {
    const { page } = await open('', PHONE);
    await expect.poll(stateOn(page)).toBe('running');
    await hide(page);
    await expect.poll(stateOn(page)).toBe('suspended');
    expect(await page.evaluate(`live.resumes = 0, audio.game(3, { kind: 'move' }), live.resumes`)).toBe(0);
    await page.evaluate(FRAME);
    await expect.poll(stateOn(page)).toBe('running');
  });

  test('a hidden page is still heard on a computer', async () => {
    const { page } = await open();
    await expect.poll(stateOn(page)).toBe('running');
    await hide(page);
    expect(await page.evaluate(`audio.cue('chat', null), live.sources`)).toBe(1);
    await expect.poll(() => page.evaluate('live.playing')).toBe(0);
  });

  test('sound that the browser stops comes back with no gesture, at one try', async () => {
    const { page } = await open();
    await expect.poll(stateOn(page)).toBe('running');
    await page.evaluate(async () => {
      const [context] = window.live.contexts;
      await new Promise((resolve) => {
        context.onstatechange = resolve;
        context.suspend();
      });
    });
    expect(await page.evaluate(`live.resumes = 0, ${FRAME}, ${FRAME}, live.resumes`)).toBe(1);
    await expect.poll(stateOn(page)).toBe('running');
  });

  test('a player whose only gestures are on a pad gets sound', async () => {
    const { page } = await open('', { click: false });
    // Like a pad's button, this counts as a gesture and sends no event.
    await page.evaluate(`audio.cue('select', null)`);
    await expect.poll(stateOn(page)).toBe('running');
  });

  test('a browser with no audio output plays on in silence', async () => {
    const { page, messages } = await open('?noOutput');
    await page.evaluate(
      (calls) => calls.forEach(([, method, ...args]) => window.audio[method](...args)),
      everySound(0, 3),
    );
    expect(await page.evaluate('live.sources')).toBe(0);
    expect(messages).toEqual(QUIET_START);
  });
});
