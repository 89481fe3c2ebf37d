import { describe, expect, test, vi } from 'vitest';
import {
  databaseUrl,
  guestBots,
  origins,
  publicAddress,
  redisUrl,
  socketHosts,
  switchVariable,
  wholeNumber,
} from '../../../server/cli/values.ts';

describe('values', () => {
  test.each(['', '1.5', '-1', '1e1', '0x1', '11'])('%j is no number from 0 to 10', (text) => {
    expect(() => wholeNumber(0, 10)(text)).toThrow('from 0 to 10');
  });

  test('origins and addresses are taken as people paste them', () => {
    expect(origins('https://A.example:443/play, http://b.example:81', ['https://c.example'])).toEqual([
      'https://c.example',
      'https://a.example',
      'http://b.example:81',
    ]);
    expect(publicAddress(' wss://halls.example:8443/2/ ')).toBe('halls.example:8443/2');
    for (const text of ['example.com', 'https://*.example.com', 'localhost:80'])
      expect(() => origins(text)).toThrow('origin');
    for (const text of ['', 'a b', 'host:port', 'host/?x'])
      expect(() => publicAddress(text)).toThrow('host[:port]');
  });

  test('a guest bot is a name and a whole command, and a variable has one a line', () => {
    expect([...guestBots(' Cold Clear 2 = ./cc --x=1,2 \r\nミサ=m\n', guestBots('A=a'))]).toEqual([
      ['A', 'a'],
      ['Cold Clear 2', './cc --x=1,2'],
      ['ミサ', 'm'],
    ]);
    for (const text of ['', './bot', 'A=', 'A= ']) expect(() => guestBots(text)).toThrow('NAME=COMMAND');
    for (const text of ['=a', './bot --x=1', '<b>=a', `${'A'.repeat(17)}=a`])
      expect(() => guestBots(text)).toThrow('Its name');
    expect(() => guestBots('A=b', guestBots('A=a'))).toThrow('already');
    expect(() => guestBots([...'ABCDEFGHIJKLM'].map((name) => `${name}=a`).join('\n'))).toThrow(
      '12 guest bots',
    );
  });

  test('socket hosts are taken as people paste them, if a policy can name them', () => {
    expect(socketHosts('wss://A.example:443/2/, *.b.example 10.0.0.1:81,', ['c.example'])).toEqual([
      'c.example',
      'a.example:443',
      '*.b.example',
      '10.0.0.1:81',
    ]);
    const unnameable = ['', ',', '*', 'wss:', 'a.*.example', '[::1]:80', 'a_b', 'a:65536', 'me@a.example'];
    for (const text of [...unnameable, 'a.example;script-src', "'unsafe-inline'", 'ftp://a.example'])
      expect(() => socketHosts(text), text).toThrow('a name or an IPv4 address');
  });

  test('variables are checked', ({ onTestFinished }) => {
    onTestFinished(() => void vi.unstubAllEnvs());
    const read = (name, text, reader) => vi.stubEnv(name, text) && reader(name);
    expect(['1', 'TRUE', 'false', '0', ''].map((text) => read('SWITCH', text, switchVariable))).toEqual([
      true,
      true,
      false,
      false,
      false,
    ]);
    expect(() => read('SWITCH', 'maybe', switchVariable)).toThrow('SWITCH must be true or false');
    expect(() => read('REDIS_URL', 'localhost:6379', redisUrl)).toThrow('REDIS_URL must be a URL');
    expect(() => read('DATABASE_URL', 'mysql://host/db', databaseUrl)).toThrow('DATABASE_URL must be a URL');
    const bySocket = 'postgresql://user@/minohall?host=/run/postgresql';
    expect(read('DATABASE_URL', bySocket, databaseUrl)).toBe(bySocket);
  });
});
