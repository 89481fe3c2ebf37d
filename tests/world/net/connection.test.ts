import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { PING_INTERVAL } from '../../../server/protocol/limits.ts';
import { CLOSE_CODES } from '../../../server/protocol/messages.ts';
import { Refused } from '../../../world/net/api.ts';
import { Connection } from '../../../world/net/connection.ts';
import { HallClock } from '../../../world/net/hall-clock.ts';
import { whyNot } from '../../../world/net/refusals.ts';
import { t } from '../../../world/text/translate.ts';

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

  test('notices at once that the other has dropped us while we took our leave', async () => {
    const { connection, sockets, heard, welcome } = await inAHall();
    const moving = connection.moveTo('any', async () => sockets[1].listener.closed(1006));
    await vi.advanceTimersByTimeAsync(0);
    welcome();
    await moving;
    expect(heard).toEqual(['leaving', 'dropped 0']);
  });

  /** The other hall gives a reservation, and then closes the socket. */
  async function turnedBack({ connection, sockets }, hall, code) {
    const outcome = connection.moveTo(hall).catch((error) => whyNot(error));
    await vi.advanceTimersByTimeAsync(0);
    sockets.at(-1).listener.closed(code);
    return { outcome };
  }

  test.each([
    ['full', { error: 'full', hallSize: 12 }],
    ['full', { error: 'tooFast', cause: 'addressPeopleLimit' }],
    ['shutOut', { error: 'inviteReplaced' }],
    ['removed', { error: 'removed' }],
    ['votedOut', { error: 'votedOut' }],
  ])('a socket that is closed as %s is explained by asking again: %j', async (closing, answer) => {
    const link = await inAHall();
    const refusal = new Refused({ ...answer, message: '' });
    const turning = turnedBack(link, { code: 'OTHER' }, CLOSE_CODES[closing]);
    link.failures.push(refusal);
    expect([await (await turning).outcome, link.heard]).toEqual([whyNot(refusal), []]);
  });

  test('somebody for whom any hall will do is not stopped by one that has just filled', async () => {
    const link = await inAHall();
    const { outcome } = await turnedBack(link, 'any', CLOSE_CODES.full);
    await vi.advanceTimersByTimeAsync(0);
    link.welcome();
    expect([await outcome, link.heard, link.sockets.length]).toEqual([undefined, ['leaving'], 3]);
  });

  test('a hall that turns them back twice is not asked a third time', async () => {
    const link = await inAHall();
    const { outcome } = await turnedBack(link, { code: 'OTHER' }, CLOSE_CODES.full);
    await vi.advanceTimersByTimeAsync(0);
    link.sockets[2].listener.closed(CLOSE_CODES.full);
    expect([await outcome, link.sockets.length]).toEqual([t('refused.full'), 3]);
  });

  test.each([
    [
      'is refused',
      ({ failures }) => failures.push(new Refused({ error: 'busy', message: 'limit' })),
      () => {},
      'limit',
    ],
    ['is closed unwelcomed', () => {}, ({ sockets }) => sockets[1].listener.closed(1006), '1006'],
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
