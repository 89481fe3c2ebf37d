import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { GuestBots, MOST_GUESTS } from '../../../../server/bots/guests/guest-bots.ts';
import { STOCKS } from '../../../../server/shares/sizes.ts';
import { readSnapshot } from '../../../support/boards.ts';
import { startServerProcess } from '../../../support/cli.ts';
import { temporaryFolder } from '../../../support/folders.ts';
import { joinHall } from '../../../support/hall-client.ts';
import { FakeHall } from '../../hall/fake-hall.ts';
import { setOf } from '../../hall/matches/gather.ts';

const PATIENT = { start: 30_000, move: 30_000, ponder: 0 };

function scripted(manner) {
  const file = join(temporaryFolder(), 'heard');
  const heard = (type = undefined) =>
    (existsSync(file) ? readFileSync(file, 'utf8') : '')
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line))
      .filter((message) => !type || message.type === type);
  return {
    command: `"${process.execPath}" "${import.meta.dirname}/scripted-bot.mjs" ${manner} "${file}"`,
    heard,
  };
}

/** One that nobody has collected yet is dead all the same. */
function isRunning({ pid }) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

function hallWith(command, patience = {}) {
  const warnings = [];
  const log = { warn: (fields) => warnings.push(fields) };
  const guests = new GuestBots(new Map([['Rival', command]]), log, { ...PATIENT, ...patience });
  onTestFinished(guests.close);
  const fake = new FakeHall({ guests });
  const host = (address = 'here') => {
    const visitor = fake.seated({ address });
    visitor.send('openMatch', { firstTo: 1, rules: 'classic' });
    return visitor;
  };
  return { fake, guests, warnings, host };
}

/** The hall's clock stops at the first piece, so that a slow program's pieces do not fall meanwhile. */
function against(command, patience = {}) {
  const { fake, warnings, host } = hallWith(command, patience);
  const ada = host();
  ada.send('addBot', { guest: 'Rival' });
  ada.ready();
  fake.pass(3100);
  const seat = [...fake.hall.cabinets.seats.values()].find(({ sitter }) => sitter.player.device === 'bot');
  const until = (condition, step = 0) =>
    vi.waitUntil(() => (step ? fake.pass(step) : fake.hall.tick(), condition()), {
      timeout: 30_000,
      interval: 5,
    });
  return { fake, ada, seat, warnings, until };
}

describe('a guest bot', () => {
  test('is labelled, sees five next pieces, keeps its search between moves and starts afresh after garbage', async () => {
    vi.stubEnv('DATABASE_URL', 'postgres://secret');
    onTestFinished(() => void vi.unstubAllEnvs());
    const bot = scripted('plays');
    const { ada, seat, until, warnings } = against(bot.command);
    expect([ada.last('welcome').guestBots, seat.sitter.player.name]).toEqual([['Rival'], 'Rival (guest)']);
    await until(() => bot.heard('suggest').length > 0);
    await until(() => bot.heard('play').length > 1, 50);
    const [started, rules, start, ...later] = bot.heard();
    expect([started.secret, rules.type, start.queue.length, start.board.length]).toEqual([
      undefined,
      'rules',
      6,
      40,
    ]);
    expect(later.slice(0, 4).map(({ type }) => type)).toEqual(['suggest', 'play', 'new_piece', 'suggest']);
    seat.receiveAttack(2);
    await until(() => bot.heard('start').length > 1, 50);
    expect(bot.heard('start')[1].board[1].filter((cell) => cell === 'G')).toHaveLength(9);
    expect([bot.heard('stop').length, warnings, JSON.stringify(ada.inbox).includes('scripted')]).toEqual([
      1,
      [],
      false,
    ]);
  });

  test.each([
    ['crashes', /ended with code 3/],
    ['sleeps', /no "ready" within 300 ms/, { start: 300 }],
    ['stalls', /no "suggestion" within 100 ms/, { move: 100 }],
    ['babbles', /"hello, world" is not JSON/],
    ['rambles', /a line is longer than/],
    ['chatters', /more than 500 lines/],
    ['complains', /more than 1048576 characters/],
    ['refuses', /gave up.*unsupported_rules/],
    ['garbles', /moves.0.location.orientation must be one of north/],
    ['floats', /no move that can be made/],
    ['resigns', /no move that can be made/],
  ])('that %s loses its game, is killed, and counts for nothing', async (manner, cause, patience = {}) => {
    const bot = scripted(manner);
    const { fake, ada, warnings, until } = against(bot.command, patience);
    await until(() => setOf(ada).phase === 'over');
    expect([ada.board.place, ada.notices, fake.sets[0].beaten]).toEqual([1, ['guestBotFailed'], undefined]);
    expect(warnings).toMatchObject([{ bot: 'Rival', cause: expect.stringMatching(cause) }]);
    expect(warnings[0].stderr).toMatch(manner === 'crashes' ? /^out of cheese$/ : /^.{0,300}$/);
    await expect.poll(() => bot.heard('pid').some(isRunning)).toBe(false);
  });

  test('whose command does not exist loses each round, and the log says why', async () => {
    const { ada, warnings, until } = against('./no-such-program');
    await until(() => setOf(ada).phase === 'over');
    expect(warnings).toMatchObject([{ stderr: expect.stringContaining('no-such-program') }]);
  });

  test('is killed with all that it started when its match ends', async () => {
    const bot = scripted('breeds');
    const { ada, until, warnings } = against(bot.command);
    await until(() => bot.heard('start').length > 0);
    expect(bot.heard('pid').map(isRunning)).toEqual([true, true]);
    ada.send('leaveMatch');
    await expect.poll(() => bot.heard('pid').map(isRunning)).toEqual([false, false]);
    expect(warnings).toEqual([]);
  });

  test('is had only by its name, and only so many times by an address and by all', () => {
    const { guests, host } = hallWith('exit 1');
    const ada = host();
    for (const guest of ['exit 1', 'rival', '__proto__', ...Array(STOCKS.guestBots + 1).fill('Rival')])
      ada.send('addBot', { guest });
    expect(ada.notices).toEqual(['refused', 'refused', 'refused', 'tooManyBots']);
    expect(ada.entities('player').at(-1).name).toBe('Rival C (guest)');
    for (let seated = STOCKS.guestBots; seated < MOST_GUESTS; seated++) guests.admit('Rival');
    const bo = host('there');
    bo.send('addBot', { guest: 'Rival' });
    ada.send('leaveMatch');
    bo.send('addBot', { guest: 'Rival' });
    expect([bo.notices, bo.entities('board').length]).toEqual([['guestBotsBusy'], 3]);
  });

  test('of --guest-bot plays beside a rung that thinks on a thread, and does not outlive the server', async () => {
    const bot = scripted('breeds');
    const server = await startServerProcess({ args: ['--guest-bot', `Rival=${bot.command}`] });
    const ada = await joinHall(server.url);
    await ada.sit(0);
    ada.send('openMatch', {});
    for (const choice of [{ guest: 'Rival' }, { level: 10 }]) ada.send('addBot', choice);
    ada.ready();
    await ada.until(
      () => ada.entities('board').filter((board) => readSnapshot(board).pieces > 1).length === 2,
    );
    server.child.kill('SIGTERM');
    expect(await server.ended).toMatchObject({
      code: 0,
      stderr: expect.not.stringMatching(/"level":[456]0/),
    });
    await expect.poll(() => bot.heard('pid').map(isRunning)).toEqual([false, false]);
  });
});
