import { describe, expect, it } from 'vitest';
import { packInput } from '../../../../engine/input.ts';
import { FairPlay } from '../../../../server/hall/referee/fair-play.ts';
import { readSnapshot } from '../../../support/boards.ts';
import { FakeHall, forge } from '../fake-hall.ts';

/** Reports every `every` ms of server time for a minute; `progress` says what each claims. */
function faultOf(progress, { mayPause = true, every = 100 } = {}) {
  const fairPlay = new FairPlay(mayPause);
  for (let elapsed = every; elapsed <= 60_000; elapsed += every) {
    fairPlay.hear({ paused: false, pauses: 0, pausedFor: 0, ...progress(elapsed) }, elapsed);
  }
  fairPlay.end();
  return fairPlay.fault;
}

describe('clocks', () => {
  it.each([
    ['true time', null, (t) => ({ time: t })],
    ['a clock 0.1% fast and 200 ms ahead', null, (t) => ({ time: t * 1.001 + 200 })],
    ['a clock 2% fast', 'fast', (t) => ({ time: t * 1.02 })],
    ['a steady 2.9 s of lag', null, (t) => ({ time: t < 5000 ? t : Math.max(5000, t - 2900) })],
    ['half speed', 'slow', (t) => ({ time: t / 2 })],
    ['a start put off for 8 s', null, (t) => ({ time: Math.max(0, t - 8000) }), { every: 9000 }],
    ['half speed, reported every 5 s', 'slow', (t) => ({ time: t / 2 }), { every: 5000 }],
    [
      'half speed, declared as one growing pause',
      'pauses',
      (t) => ({ time: t / 2, pauses: 1, pausedFor: t / 2 }),
    ],
    ['half speed while claiming to be paused', 'pauses', (t) => ({ time: t / 2, pauses: 1, paused: true })],
    ['a pause longer than the game', 'fast', (t) => ({ time: t, pauses: 1, pausedFor: 1e6 })],
    ['a pause in a sprint', 'pauses', () => ({ time: 0, pauses: 1, paused: true }), { mayPause: false }],
  ])('%s: %s', (_, fault, progress, options = {}) => {
    expect(faultOf(progress, options)).toBe(fault);
  });

  it.each([
    [21, 50, false],
    [21, 49, true],
    [31, 80, false],
    [31, 79, true],
    [1000, 110, false],
    [61, 109, true],
  ])('%i locks, one every %i ms, are too quick: %s', (locks, interval, tooQuick) => {
    const fairPlay = new FairPlay(true);
    for (let lock = 0; lock < locks; lock++) fairPlay.countLock(lock * interval);
    expect(fairPlay.fault).toBe(tooQuick ? 'pieces' : null);
  });
});

/** Plays a race to its end at this pace, reporting as a page does unless the link is held. */
function race(fake, visitor, piecesASecond) {
  for (let due = fake.now; visitor.local.phase === 'playing'; fake.now++) {
    if (fake.now >= due) {
      visitor.placePiece();
      due += 1000 / piecesASecond;
    }
    visitor.frame();
  }
  visitor.report();
}

describe('a race', () => {
  function begun(mode = 'sprint') {
    const fake = new FakeHall();
    const ada = fake.playing({ mode });
    fake.pass(2950);
    fake.now += 50;
    return { fake, ada };
  }

  it.each([
    ['sprint', 8, null],
    ['sprint', 10, 'pieces'],
    ['sprint', 19, 'pieces'],
    ['dig', 8, null],
    ['dig', 11, 'pieces'],
  ])('in %s at %i pieces a second is unranked for: %s', async (mode, pace, unranked) => {
    const { fake, ada } = begun(mode);
    ada.local.advance(fake.now);
    race(fake, ada, pace);
    expect(await fake.resultOf(ada)).toMatchObject({ outcome: 'finished', unranked });
  });

  const WAYS_BACK = {
    'as the link wakes': () => {},
    'after a resync': (_, ada) => ada.send('resync'),
    'on a new socket': (fake, ada) => fake.connect(ada),
  };

  it.each(Object.keys(WAYS_BACK).flatMap((way) => [0, 30_000].map((wait) => [way, wait])))(
    'that arrives in one lump %s, %i ms after its end, does not rank',
    async (way, wait) => {
      const { fake, ada } = begun();
      ada.local.advance(fake.now);
      ada.linked = false;
      race(fake, ada, 6);
      fake.pass(wait);
      WAYS_BACK[way](fake, ada);
      ada.linked = true;
      ada.report();
      expect(await fake.resultOf(ada)).toMatchObject({ outcome: 'finished', unranked: 'lump' });
      expect(fake.saved).toEqual([]);
    },
  );

  it.each([
    [0, 'lump'],
    [1000, 'lump'],
    [4000, null],
  ])(
    'whose many small reports are held from %i ms until its end is unranked for: %s',
    async (from, unranked) => {
      const { fake, ada } = begun();
      ada.local.advance(fake.now);
      const { transmit } = ada;
      const [held, startedAt] = [[], fake.now];
      ada.transmit = (...message) =>
        fake.now - startedAt < from ? transmit(...message) : held.push(message);
      race(fake, ada, 5);
      for (const message of held) transmit(...message);
      expect(await fake.resultOf(ada)).toMatchObject({ outcome: 'finished', unranked });
    },
  );

  it('over a link that delivers in bunches ranks', async () => {
    const { fake, ada } = begun();
    ada.local.advance(fake.now);
    const { transmit } = ada;
    const held = [];
    let deliveredAt = fake.now;
    ada.transmit = (...message) => {
      held.push(message);
      if (fake.now - deliveredAt < 1500 && ada.local.phase === 'playing') return;
      deliveredAt = fake.now;
      for (const waiting of held.splice(0)) transmit(...waiting);
    };
    race(fake, ada, 4);
    expect(await fake.resultOf(ada)).toMatchObject({ unranked: null, storage: 'saved' });
  });
});

describe('an honest player stays ranked', () => {
  it('through a 30 s stall whose backlog catches up', () => {
    const fake = new FakeHall();
    const ada = fake.playing();
    const release = fake.stall(ada);
    fake.pass(30_000, [ada]);
    release();
    fake.pass(15_000, [ada]);
    expect([ada.board.unranked, readSnapshot(ada.board).pieces]).toEqual(['', ada.local.game.tally.pieces]);
  });

  it('when the sprint finishes during a drop', async () => {
    const fake = new FakeHall();
    const ada = fake.playing({ mode: 'sprint' });
    fake.pass(20_000, [ada]);
    fake.drop(ada);
    fake.passUntil(() => ada.local.phase === 'finished', [ada]);
    fake.pass(15_000);
    fake.connect(ada).report();
    const { time } = ada.local.game;
    expect(await fake.resultOf(ada)).toMatchObject({ outcome: 'finished', storage: 'saved', time });
  });

  it.each([true, false])('through a 20 s reload of a marathon (paused before: %s)', (pausedBefore) => {
    const fake = new FakeHall();
    const ada = fake.playing();
    fake.pass(5000, [ada]);
    if (pausedBefore) ada.local.pause(fake.now);
    fake.pass(5000);
    fake.drop(ada);
    ada.local = null;
    fake.pass(20_000);
    fake.connect(ada).local.pause(fake.now);
    fake.pass(15_000);
    ada.local.resume(fake.now);
    fake.pass(15_000, [ada]);
    expect(ada.board).toMatchObject({ unranked: '', phase: 'playing' });
    expect(fake.now - ada.board.clock).toBeCloseTo(ada.local.game.time, -3);
  });

  it('for ten pauses, and plays on unranked after the eleventh', () => {
    const fake = new FakeHall();
    const ada = fake.playing();
    const seen = Array.from({ length: 11 }, () => {
      ada.local.pause(fake.now);
      fake.pass(12_000);
      expect(ada.board.phase).toBe('paused');
      ada.local.resume(fake.now);
      fake.pass(1000, [ada]);
      return ada.board.unranked;
    });
    expect(seen).toEqual([...Array(10).fill(''), 'pauses']);
    expect(ada.board.phase).toBe('playing');
  });

  it('when they end the game in an eleventh pause', async () => {
    const fake = new FakeHall();
    const ada = fake.playing();
    for (let pause = 0; pause < 11; pause++) {
      ada.local.resume(fake.now);
      fake.pass(1000, [ada]);
      ada.local.pause(fake.now);
      fake.pass(5000);
    }
    ada.send('quit');
    expect(await fake.resultOf(ada)).toMatchObject({ unranked: null, storage: 'saved' });
  });
});

describe('a cheat gets no ranked result', () => {
  const dropsAtZero = Array.from({ length: 200 }, (_, i) =>
    packInput([0, 'hardDrop', i % 2 ? 'up' : 'down']),
  );

  it.each([
    ['fast', (now) => now * 1.5, 9000],
    ['slow', (now) => now / 2, 30_000],
    // It ends before ten seconds of lag have passed.
    ['slow', (now) => now / 2, 10_000],
  ])('with a %s clock', async (unranked, clock, length) => {
    const fake = new FakeHall();
    const ada = fake.playing({}, { clock });
    fake.pass(length, [ada]);
    ada.send('quit');
    expect(await fake.resultOf(ada)).toMatchObject({ unranked, storage: 'skipped' });
    expect(fake.saved).toEqual([]);
  });

  it('for 100 pieces dropped at time 0', async () => {
    const fake = new FakeHall();
    const ada = fake.playing();
    forge(ada, { inputs: dropsAtZero });
    expect(await fake.resultOf(ada)).toMatchObject({ outcome: 'lost', unranked: 'pieces' });
    expect(fake.saved).toEqual([]);
  });

  it('for 100 well-placed pieces at time 0', async () => {
    const fake = new FakeHall();
    const ada = fake.playing({ mode: 'sprint' });
    fake.pass(3000);
    while (ada.local.phase === 'playing') ada.placePiece();
    ada.report();
    expect(await fake.resultOf(ada)).toMatchObject({ outcome: 'finished', unranked: 'pieces' });
    expect(fake.saved).toEqual([]);
  });

  it('for a time far in the future', async () => {
    const fake = new FakeHall();
    const ada = fake.playing();
    forge(ada, { time: 20_000_000 });
    expect(await fake.resultOf(ada)).toMatchObject({ outcome: 'lost', unranked: 'fast', storage: 'skipped' });
  });

  it('for a seed of their own', () => {
    const ada = new FakeHall().playing({ mode: 'sprint', seed: 7 });
    expect([ada.notices, ada.local]).toEqual([['refused'], null]);
  });

  it('for a well that is swept', () => {
    const ada = new FakeHall().playing({ mode: 'ultra', sweep: true });
    expect([ada.notices, ada.local]).toEqual([['refused'], null]);
  });

  it('for a claimed score or a prepared board', async () => {
    const fake = new FakeHall();
    const ada = fake.playing({ setup: { rows: ['XXX____XXX'], queue: 'I' } });
    ada.tap('hardDrop');
    ada.report();
    forge(ada, { from: 2, score: 999_999 });
    ada.send('quit');
    expect(await fake.resultOf(ada)).toMatchObject({ score: 100, storage: 'skipped' });
  });
});
