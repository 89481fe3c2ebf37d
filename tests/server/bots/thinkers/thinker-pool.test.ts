import { describe, expect, test, vi } from 'vitest';
import { MOST_WAITING, ThinkerPool } from '../../../../server/bots/thinkers/thinker-pool.ts';

const settled = () => new Promise(setImmediate);

/** Its threads answer when the test lets them. A position is any name, and the answer is that name again. */
function poolOf(threads) {
  const around = { time: 0, asked: [], made: [], answers: [], errors: [], loopDelay: { value: 0 } };
  const newThinker = () => {
    const think = (question) =>
      new Promise((resolve, reject) => around.asked.push({ ...question, resolve, reject }));
    around.made.push({ think, close: vi.fn() });
    return around.made.at(-1);
  };
  const log = { error: ({ err }) => around.errors.push(err.message) };
  const pool = new ThinkerPool({
    log,
    loopDelay: around.loopDelay,
    threads,
    newThinker,
    now: () => around.time,
  });
  return Object.assign(around, {
    pool,
    ask(name, forShow = false, mind = pool.mindFor({ level: 10, seed: 1, forShow })) {
      mind.ask(name, (moves) => around.answers.push(moves));
      return mind;
    },
    async finish(count = 1) {
      for (let done = 0; done < count; done++) {
        const { position, resolve } = around.asked.at(-1);
        resolve(position);
        await settled();
      }
    },
  });
}

describe('the pool of thinkers', () => {
  test('starts a thread only when the others are busy, and no more than it may', async () => {
    const { ask, finish, made } = poolOf(2);
    ask('a');
    await finish();
    ask('b');
    expect(made).toHaveLength(1);
    for (const name of 'cde') ask(name);
    expect(made).toHaveLength(2);
  });

  test("answers opponents before the show, only a mind's latest question, and no mind that has closed", async () => {
    const { ask, finish, answers } = poolOf(1);
    ask('closed while thinking').close();
    ask('show', true);
    ask('later', false, ask('earlier'));
    ask('closed while waiting').close();
    ask('last');
    await finish(4);
    expect(answers).toEqual(['later', 'last', 'show']);
  });

  test.each([
    ['at rest', 0, 0, [1, 0.25]],
    ['as questions begin to wait', 50, 0, [1, 0.125]],
    ['after a long wait', 400, 0, [0.25, 0.02]],
    ['while the halls are late', 0, 20, [0.5, 0.03125]],
  ])('gives an opponent and the show their effort %s', async (_, wait, delay, efforts) => {
    const around = poolOf(1);
    for (const forShow of [false, false, true]) around.ask('', forShow);
    [around.time, around.loopDelay.value] = [wait, delay];
    await around.finish(2);
    expect(around.asked.slice(1).map(({ effort }) => effort)).toEqual(efforts);
  });

  test("keeps only so many questions, and drops the show's to make room", async () => {
    const { ask, finish, answers } = poolOf(1);
    ask('first');
    ask('pushed out', true);
    for (let index = 1; index < MOST_WAITING; index++) ask(index);
    ask('no room for the show', true);
    ask('pushes in');
    ask('no room');
    await finish(MOST_WAITING + 3);
    expect([answers.length, answers.at(-1)]).toEqual([MOST_WAITING + 1, 'pushes in']);
  });

  test('replaces a thread that fails, whose question gets no moves; and closes them all', async () => {
    const { pool, ask, asked, made, finish, answers, errors } = poolOf(1);
    ask('poison');
    ask('next');
    asked[0].reject(new Error('out of memory'));
    await expect.poll(() => asked).toHaveLength(2);
    await finish();
    await pool.close();
    ask('too late');
    expect([answers, errors, asked.length]).toEqual([[[], 'next'], ['out of memory'], 2]);
    for (const { close } of made) expect(close).toHaveBeenCalledOnce();
  });
});
