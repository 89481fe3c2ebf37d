import { describe, expect, it } from 'vitest';
import { runReplay } from '../../../../engine/index.ts';
import { MAX_GAME_TIME, packInput } from '../../../../engine/input.ts';
import { replayOf } from '../../../../engine/record.ts';
import { MAX_REPLAY_BYTES } from '../../../../engine/replay.ts';
import { MAX_LOG_LENGTH, Referee } from '../../../../server/hall/referee/referee.ts';
import { SEAT_HOLD } from '../../../../server/protocol/limits.ts';
import { UnconfirmedSave } from '../../../../server/store/score-keeper.ts';
import { FakeHall, forge } from '../fake-hall.ts';

const packed = (...inputs) => inputs.map(packInput);

describe('reports', () => {
  it('run a game to the reported time and no further', () => {
    const fake = new FakeHall();
    const ada = fake.playing();
    fake.pass(1500);
    forge(ada, { time: 1500 });
    fake.pass(20_000);
    expect(fake.refereeOf(ada).game.time).toBe(1500);
  });

  it('may repeat themselves, and a gap is answered with the log', () => {
    const fake = new FakeHall();
    const ada = fake.playing();
    const inputs = packed([10, 'left', 'down'], [20, 'left', 'up'], [30, 'cw', 'down']);
    forge(ada, { inputs: inputs.slice(0, 2), time: 20 });
    forge(ada, { inputs, time: 30 });
    forge(ada, { inputs: inputs.slice(0, 1), time: 10 });
    forge(ada, { from: 5, inputs, time: 40 });
    expect(ada.last('game')).toMatchObject({ log: inputs, time: 30, epoch: 1 });
    expect(ada.notices).toEqual([]);
  });

  it.each([
    ['out of order', packed([20, 'left', 'down'], [10, 'left', 'up'])],
    ['later than its time', packed([20, 'left', 'down'], [999, 'left', 'up'])],
    ['has no undo', packed([20, 'left', 'down'], [30, 'undo'])],
    ['has no garbage', packed([20, 'left', 'down'], [30, 'garbage', 1])],
  ])('are refused whole: %s', (cause, inputs) => {
    const fake = new FakeHall();
    const ada = fake.playing();
    forge(ada, { inputs, time: 100 });
    expect(ada.last('notice').detail).toContain(cause);
    expect(fake.refereeOf(ada).log).toEqual([]);
  });

  it('count only for the sender’s own board and its present game', () => {
    const fake = new FakeHall();
    const [ada, bo] = [fake.playing(), fake.playing()];
    const inputs = packed([0, 'hardDrop', 'down']);
    forge(bo, { board: ada.board.netId, inputs });
    ada.start();
    forge(ada, { epoch: 1, inputs });
    expect([ada, bo].map((visitor) => fake.refereeOf(visitor).log)).toEqual([[], []]);
    expect(bo.notices).toEqual(['refused']);
  });
});

describe('a run is never thrown away', () => {
  it.each([
    ['quitting', (_, ada) => ada.send('quit')],
    ['a retry', (_, ada) => ada.start()],
    ['standing up', (_, ada) => ada.send('stand')],
    ['moving to another cabinet', (_, ada) => ada.send('sit', { cabinet: 0 })],
    ['opening a match', (_, ada) => ada.send('openMatch', { speedCap: 0 })],
    ['leaving', (fake, ada) => fake.hall.leave(ada.person)],
    ['an expired seat', (fake, ada) => (fake.drop(ada), fake.pass(SEAT_HOLD))],
    ['a shutdown', (fake) => fake.hall.close()],
  ])('by %s', async (_, end) => {
    const fake = new FakeHall();
    const ada = fake.playing({ startLevel: 3 });
    fake.passUntil(() => ada.board.score > 0, [ada]);
    const { score } = ada.board;
    await end(fake, ada);
    expect(fake.saved).toMatchObject([{ score, name: 'Ada', deviceHash: ada.secret }]);
    expect(runReplay(fake.saved[0].replay)).toMatchObject({ score, level: 3 });
  });

  it('but a game lost without a point is no record', () => {
    const fake = new FakeHall();
    const ada = fake.playing();
    fake.topOut(ada);
    expect([ada.board.phase, ada.board.score, fake.saved]).toEqual(['lost', 0, []]);
  });

  it('but an unfinished sprint and practice are not kept', async () => {
    const fake = new FakeHall();
    const visitors = [fake.playing({ mode: 'sprint' }), fake.playing({ mode: 'practice' })];
    fake.passUntil(() => visitors.every(({ board }) => board.score > 0), visitors);
    await fake.hall.close();
    expect(visitors.map((visitor) => visitor.last('result').storage)).toEqual(['skipped', 'skipped']);
  });
});

describe('a result', () => {
  function endedGame() {
    const store = {};
    const fake = new FakeHall({
      save: (_game, watcher) =>
        new Promise((answer, fail) => Object.assign(store, { answer, fail }, watcher)),
    });
    const ada = fake.playing();
    fake.passUntil(() => ada.board.score > 0, [ada]);
    fake.topOut(ada);
    return { fake, ada, store };
  }
  const saved = { replayId: 'r', personalBest: true, record: true, tableChanged: true };

  it('waits for the store, and the board stays as it ended', async () => {
    const { fake, ada, store } = endedGame();
    fake.pass(120_000);
    expect(await fake.resultOf(ada)).toBeUndefined();
    store.answer(saved);
    expect(await fake.resultOf(ada)).toMatchObject({ outcome: 'lost', storage: 'saved', replayId: 'r' });
    expect(ada.last('scored')).toEqual({ mode: 'marathon', cabinet: 3, record: true });
    expect(ada.board).toMatchObject({ phase: 'lost', clock: ada.local.game.time });
  });

  it('is no news to the hall if no table has changed', async () => {
    const { fake, ada, store } = endedGame();
    store.answer({ ...saved, record: false, tableChanged: false });
    expect(await fake.resultOf(ada)).toMatchObject({ storage: 'saved', personalBest: true });
    expect(ada.heard('scored')).toEqual([]);
  });

  it('is not called lost if the store could not find out, when the hall closes', async () => {
    const { fake, ada, store } = endedGame();
    store.closing.onabort = () => store.fail(new UnconfirmedSave());
    await fake.hall.close();
    expect(ada.last('result')).toMatchObject({ storage: 'unknown', replayId: null });
  });

  it('says so if the store failed', async () => {
    const { fake, ada, store } = endedGame();
    store.fail(new Error('disk full'));
    expect(await fake.resultOf(ada)).toMatchObject({ storage: 'failed', replayId: null });
    expect(fake.happenings).toContain('scoreFailed');
  });

  it('reaches somebody who had dropped, once, when they come back', async () => {
    const { fake, ada, store } = endedGame();
    fake.drop(ada);
    store.answer(saved);
    expect(await fake.resultOf(ada)).toBeUndefined();
    expect(fake.connect(ada).heard('result')).toMatchObject([{ storage: 'saved' }]);
  });

  it('keeps an emptied hall open until it is stored', async () => {
    const { fake, ada, store } = endedGame();
    fake.hall.leave(ada.person);
    expect(fake.hall.isEmpty).toBe(false);
    store.answer(saved);
    await fake.resultOf(ada);
    expect(fake.hall.isEmpty).toBe(true);
  });
});

describe('the length limits', () => {
  it('end a game at six hours', async () => {
    const fake = new FakeHall();
    const ada = fake.playing({ mode: 'practice', gravity: false });
    forge(ada, { time: MAX_GAME_TIME });
    expect(ada.notices).toEqual(['tooLong']);
    expect(await fake.resultOf(ada)).toMatchObject({ outcome: 'stopped', time: MAX_GAME_TIME });
  });

  it('keep the longest log within a replay file’s size', () => {
    const referee = new Referee({ mode: 'practice', seed: 1, gravity: false }, 0, () => {});
    for (let i = 0; i <= MAX_LOG_LENGTH; i++) referee.play([MAX_GAME_TIME - 1, 'softDrop', 'down']);
    expect(referee.isTooLong).toBe(true);
    expect(JSON.stringify(replayOf(referee.game, referee.log)).length).toBeLessThanOrEqual(MAX_REPLAY_BYTES);
  });
});
