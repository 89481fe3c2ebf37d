// A bot of the Tetris Bot Protocol for tests: `node scripted-bot.mjs MANNER FILE`. It drops each piece flat at the
// lowest place that it finds, unless its manner is a fault. FILE gets its process ids and all that it hears.
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import process from 'node:process';
import { createInterface } from 'node:readline';
import { setInterval } from 'node:timers';

const [manner, file] = process.argv.slice(2);
const note = (entry) => appendFileSync(file, `${JSON.stringify(entry)}\n`);
const print = (text) => process.stdout.write(text);
const say = (message) => print(`${JSON.stringify(message)}\r\n`);
const suggest = (...locations) =>
  say({ type: 'suggestion', moves: locations.map((location) => ({ location, spin: 'none' })) });

const FAULTS = {
  crashes: () => (process.stderr.write('out of cheese'), process.exit(3)),
  stalls: () => {},
  babbles: () => print('hello, world\n'),
  rambles: () => setInterval(() => print('x'.repeat(50_000)), 1),
  chatters: () => setInterval(() => print('{"type":"chat"}\n'.repeat(1000)), 1),
  complains: () => setInterval(() => process.stderr.write('x'.repeat(500_000)), 1),
  refuses: () => say({ type: 'error', reason: 'unsupported_rules' }),
  garbles: () => suggest({ type: 'T', orientation: 'up', x: 1, y: 0 }),
  floats: (type) =>
    suggest({ type, orientation: 'north', x: 4, y: 9 }, { type, orientation: 'north', x: 1e9, y: -5 }),
  resigns: () => suggest(),
};

note({ type: 'pid', pid: process.pid, secret: process.env.DATABASE_URL });
if (manner === 'breeds')
  note({ type: 'pid', pid: spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']).pid });
if (manner !== 'sleeps') say({ type: 'info', name: 'Scripted', version: '1', author: '', features: [] });

let queue = [];
for await (const line of createInterface(process.stdin)) {
  const message = JSON.parse(line);
  note(message);
  if (message.type === 'rules') [{ type: 'novelty' }, { type: 'ready' }].forEach(say);
  else if (message.type === 'start') ({ queue } = message);
  else if (message.type === 'play') queue.shift();
  else if (message.type === 'new_piece') queue.push(message.piece);
  else if (message.type !== 'suggest') continue;
  else if (manner in FAULTS) FAULTS[manner](queue[0]);
  else
    suggest(
      ...Array.from({ length: 90 }, (_, n) => ({
        type: queue[0],
        orientation: 'north',
        x: n % 9,
        y: Math.floor(n / 9),
      })),
    );
}
// Like some real bots, it does not leave when its input ends.
setInterval(() => {}, 1000);
