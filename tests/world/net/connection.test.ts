import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { PING_INTERVAL } from '../../../server/protocol/limits.ts';
import { CLOSE_CODES } from '../../../server/protocol/messages.ts';
import { Refused } from '../../../world/net/api.ts';
import { Connection } from '../../../world/net/connection.ts';
import { HallClock } from '../../../world/net/hall-clock.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** `failures` are thrown by the next tries, one each. */
async function joined() {
  const [sockets, failures, heard] = [[], [], []];
  const connection = new Connection(async (hall, listener) => {
    if (failures.length > 0) throw failures.shift();
    sockets.push({ hall, listener, send: vi.fn(), close: vi.fn() });
    return sockets.at(-1);
  });
  connection.events.on('state', (_, fresh) => heard.push(fresh ? 'fresh state' : 'state'));
  connection.events.on('dropped', (count) => heard.push(`dropped ${count}`));
  connection.events.on('dismissed', (reason) => heard.push(reason));
  connection.join('any');
  await vi.advanceTimersByTimeAsync(0);
  const welcome = () =>
    sockets.at(-1).listener.message('welcome', { player: 1, hall: 'ABCDE', private: false, time: 0 });
  return { connection, sockets, failures, heard, welcome };
}

test('state is held back until the welcome says who we are', async () => {
  const { sockets, heard, welcome } = await joined();
  sockets[0].listener.state([]);
  expect(heard).toEqual([]);
  welcome();
  sockets[0].listener.state([]);
  expect(heard).toEqual(['fresh state', 'state']);
});

test('after a drop it keeps trying, and goes back to the same hall', async () => {
  const { sockets, failures, heard, welcome } = await joined();
  welcome();
  failures.push(new TypeError('Failed to fetch'), new Refused({ error: 'busy', message: '' }));
  sockets[0].listener.closed(1006);
  await vi.advanceTimersByTimeAsync(3000);
  expect(heard).toEqual(['dropped 0', 'dropped 1', 'dropped 2']);
  expect(sockets.map(({ hall }) => hall)).toEqual(['any', { code: 'ABCDE' }]);
});

test('a stall is waited out, but a link that stays silent is replaced without giving up the seat', async () => {
  const { sockets, welcome } = await joined();
  welcome();
  await vi.advanceTimersByTimeAsync(3 * PING_INTERVAL);
  expect(sockets).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(3 * PING_INTERVAL);
  expect([sockets.length, sockets[0].close.mock.calls]).toEqual([2, [[false]]]);
});

test('a try that never gets an answer is given up for another', async () => {
  const open = vi.fn(() => new Promise(() => {}));
  new Connection(open).join('any');
  await vi.advanceTimersByTimeAsync(30_000);
  expect(open).toHaveBeenCalledTimes(2);
});

test.each(['replaced', 'removed'])('somebody who was %s does not come back', async (reason) => {
  const { sockets, heard } = await joined();
  sockets[0].listener.closed(CLOSE_CODES[reason]);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([heard, sockets.length]).toEqual([[reason], 1]);
});

describe('going to another hall', () => {
  async function inAHall() {
    const link = await joined();
    link.welcome();
    link.sockets[0].listener.state([]);
    link.heard.length = 0;
    link.connection.events.on('leaving', () => link.heard.push('leaving'));
    return link;
  }

  test('leaves this one only once the other has welcomed us', async () => {
    const { connection, sockets, heard } = await inAHall();
    const moving = connection.moveTo('newPrivate');
    await vi.advanceTimersByTimeAsync(0);
    const [old, next] = sockets;
    next.listener.state([]);
    expect([heard, old.close.mock.calls]).toEqual([[], []]);
    connection.events.on('welcome', () => connection.send('away', false));
    next.listener.message('welcome', { player: 5, hall: 'OTHER', private: true, time: 0 });
    await moving;
    expect([heard, old.close.mock.calls]).toEqual([['leaving', 'fresh state'], [[true]]]);
    expect(next.send).toHaveBeenCalledWith('away', false);
    next.listener.closed(1006);
    await vi.advanceTimersByTimeAsync(1000);
    expect(sockets[2].hall).toEqual({ code: 'OTHER' });
  });

  test.each([
    [
      'is refused',
      ({ failures }) => failures.push(new Refused({ error: 'busy', message: 'limit' })),
      () => {},
      'limit',
    ],
    ['is closed unwelcomed', () => {}, ({ sockets }) => sockets[1].listener.closed(4102), '4102'],
    ['gets no answer', () => {}, () => {}, 'did not answer'],
  ])('changes nothing where it %s', async (_, before, after, cause) => {
    const link = await inAHall();
    const { connection, sockets, heard } = link;
    before(link);
    const fault = connection.moveTo({ code: 'OTHER' }).catch(({ message }) => message);
    await vi.advanceTimersByTimeAsync(0);
    after(link);
    for (let second = 0; second < 30; second++) {
      sockets[0].listener.message('pong', [0, 0]);
      await vi.advanceTimersByTimeAsync(1000);
    }
    expect(await fault).toContain(cause);
    expect([heard, sockets[0].close.mock.calls, connection.online]).toEqual([[], [], true]);
    for (const { close } of sockets.slice(1)) expect(close).toHaveBeenCalledWith(true);
  });
});

test('the hall clock trusts the quickest round trip', () => {
  const clock = new HallClock();
  clock.sample(100, 5110, 120);
  clock.sample(200, 5600, 700);
  expect([clock.at(1000), clock.ping]).toEqual([6000, 500]);
});
