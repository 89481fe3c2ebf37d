import { expect, test } from 'vitest';
import { launch, MINOHALL, runCli } from '../../support/cli.ts';

const START = JSON.stringify({
  type: 'start',
  board: [],
  queue: ['T', 'I'],
  hold: null,
  combo: 0,
  back_to_back: false,
});
const typesIn = (stdout) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).type);

test('minohall bot speaks first, prints nothing but its messages, and leaves on quit', async () => {
  const { child, output, ended } = launch([...MINOHALL, 'bot', '--level', '4']);
  await expect.poll(() => output.stdout).toContain('level 4');
  child.stdin.write(`{"type":"rules"}\r\n\r\n${START}\r\n{"type":"suggest"}\r\n{"type":"quit"}\r\n`);
  const { code, stdout, stderr } = await ended;
  expect([code, typesIn(stdout), stderr]).toEqual([0, ['info', 'ready', 'suggestion'], '']);
});

test('it names the line of a fault, even a last one with no line break', async () => {
  const { child, ended } = launch([...MINOHALL, 'bot']);
  child.stdin.end('{"type":"rules"}\n\nsuggest');
  expect(await ended).toMatchObject({ code: 1, stderr: 'minohall: Line 3: "suggest" is not JSON.\n' });
});

test('it refuses a level that is not on the ladder', async () => {
  expect(await runCli(['bot', '--level', '11'])).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('from 1 to 10'),
  });
});
