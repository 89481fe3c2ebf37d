import { expect, test, vi } from 'vitest';
import { BLANK_SNAPSHOT } from '../../../../engine/snapshot.ts';
import { levelOf } from '../../../../world/audio/music/dynamics.ts';
import { Conductor } from '../../../../world/features/music/conductor.ts';

/** Gives what is heard after a frame of such a game. */
function listen(choice = { mode: 'marathon' }) {
  const conductor = new Conductor();
  const audio = { setMusic: vi.fn(), setDynamics: vi.fn(), restartMusic: vi.fn() };
  return ({ phase = 'playing', source = 'own', realm = 'sea', next = null, height = 0, ...figures } = {}) => {
    const rows = Array.from({ length: 24 }, (_, row) => Number(row < height));
    const snapshot = { ...BLANK_SNAPSHOT, rows, pieces: 1, ...figures };
    conductor.conduct(audio, phase && { phase, source, choice, snapshot }, realm, next);
    const [dynamics] = audio.setDynamics.mock.lastCall;
    const layers = ['bass', 'beat', 'counter', 'drive', 'ren', 'chain', 'pulse', 'alarm'].filter((layer) =>
      levelOf(layer, dynamics),
    );
    return {
      tunes: audio.setMusic.mock.lastCall,
      dynamics,
      layers: layers.join(' '),
      restarts: audio.restartMusic.mock.calls.length,
    };
  };
}

test('a marathon builds with its lines and its level, and afresh in each place', () => {
  const frame = listen();
  expect(frame({ lines: 2 }).layers).toBe('');
  expect(frame({ lines: 6 }).layers).toBe('bass');
  expect(frame({ lines: 10, level: 2 }).layers).toBe('bass beat');
  expect(frame({ lines: 29, level: 2 }).layers).toBe('bass beat counter drive');
  expect(frame({ lines: 30, level: 3, realm: 'lanterns' }).layers).toBe('bass');
  const inClouds = ([lines, level]) => frame({ lines, level, realm: 'clouds' }).dynamics.build;
  expect(
    [
      [100, 5],
      [149, 5],
      [150, 6],
      [210, 7],
    ].map(inClouds),
  ).toEqual([1, 2, 3, 4]);
  expect(frame({ lines: 1530, level: 18, realm: 'orbit' }).layers).toBe('bass beat');
});

test('a relaxed game builds with its lines, wherever it goes, and breathes', () => {
  const frame = listen({ mode: 'relaxed' });
  expect([0, 4, 12, 30, 79, 80, 130].map((lines) => frame({ lines }).dynamics.build)).toEqual([
    0, 1, 2, 3, 4, 1, 4,
  ]);
  expect(frame({ lines: 130, realm: 'orbit', height: 19 }).layers).toBe('bass beat counter drive');
});

test('Ren, back-to-back and danger are heard in the hall too, and leave again', () => {
  const frame = listen({ mode: 'versus' });
  const heard = (game) => frame({ realm: null, ...game }).layers;
  expect([{ ren: 1 }, { backToBacks: 1 }, { height: 15 }, { height: 18 }, {}].map(heard)).toEqual([
    'ren',
    'chain',
    'pulse',
    'pulse alarm',
    '',
  ]);
});

test('a pause keeps what was earned, the end takes it away, and a retry starts from the top', () => {
  const frame = listen();
  frame();
  const built = frame({ lines: 5, ren: 2 }).layers;
  expect(frame({ lines: 5, ren: 2, phase: 'paused' })).toMatchObject({
    layers: '',
    dynamics: { state: 'paused' },
  });
  expect(frame({ lines: 5, phase: 'paused', source: 'live' }).dynamics.state).toBe('resting');
  expect(frame({ lines: 5, ren: 2 })).toMatchObject({ layers: built, restarts: 0 });
  expect(frame({ lines: 5, height: 20, phase: 'lost' })).toMatchObject({
    layers: '',
    dynamics: { state: 'lost' },
  });
  frame({ pieces: 0 });
  expect(frame({ pieces: 0 })).toMatchObject({ layers: '', restarts: 1 });
  expect(frame({ phase: null, realm: null })).toMatchObject({
    tunes: ['hall', null],
    dynamics: { state: 'resting' },
  });
});

test("a VM game keeps VM's tune in a place and in a pause, and has it ready for the next game", () => {
  const frame = listen({ mode: 'marathon', vm: true });
  const tunes = ['choosing', 'playing', 'paused', 'lost'].map((phase) =>
    frame({ phase, next: 'clouds' }).tunes.join(),
  );
  expect(tunes).toEqual(['hall,vm', 'vm,vm', 'vm,vm', 'hall,vm']);
});

test("after a game the hall's tune is made ready, and not the next place's", () => {
  const frame = listen();
  const next = (phase) => frame({ phase, next: 'lanterns' }).tunes[1];
  expect(['playing', 'paused', 'lost', 'finished'].map(next)).toEqual(['lanterns', 'lanterns', null, null]);
});

test('a tune starts with the layers of its own beginning, in a new place and on a retry', () => {
  const conductor = new Conductor();
  const starts = [];
  let build, playing;
  const audio = {
    setDynamics: (dynamics) => (build = dynamics.build),
    setMusic: (tune) => playing !== (playing = tune) && starts.push(build),
    restartMusic: () => starts.push(build),
  };
  const frame = (realm, figures) => {
    const snapshot = { ...BLANK_SNAPSHOT, pieces: 1, level: 1, ...figures };
    conductor.conduct(audio, { phase: 'playing', choice: { mode: 'marathon' }, snapshot }, realm, null);
  };
  frame('sea', {});
  frame('sea', { lines: 29, level: 2 });
  frame('lanterns', { lines: 30, level: 3 });
  frame('lanterns', { lines: 60, level: 4 });
  frame('lanterns', { pieces: 0, level: 3 });
  expect(starts).toEqual([0, 1, 1]);
});

test('a piece that moves changes nothing for the music', () => {
  const frame = listen();
  expect(frame({ lines: 5 }).dynamics).toBe(frame({ lines: 5, pieces: 2 }).dynamics);
});

test("the next place's tune is not asked for before the first piece", () => {
  const frame = listen();
  expect([0, 1, 0].map((pieces) => frame({ pieces, realm: null, next: 'sea' }).tunes[1])).toEqual([
    null,
    'sea',
    'sea',
  ]);
});
