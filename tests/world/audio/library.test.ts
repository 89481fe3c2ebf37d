import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Library } from '../../../world/audio/music/library.ts';
import { TUNES } from './tunes.ts';

let made, isBroken, now;

beforeEach(() => {
  [made, isBroken, now] = [[], false, 0];
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  vi.stubGlobal(
    'Worker',
    class {
      terminate() {}
      postMessage({ tempo }) {
        made.push(Object.keys(TUNES).find((name) => TUNES[name].tempo === tempo));
        if (isBroken) this.onerror({});
        else this.onmessage({ data: null });
      }
    },
  );
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('tunes are made once, the most urgent first, and let go when they are left behind', async () => {
  const library = new Library(() => undefined);
  library.want(['sea', 'hall', 'lanterns']);
  await library.settled;
  library.want(['lanterns', 'hall', 'clouds']);
  await library.settled;
  expect(made).toEqual(['sea', 'hall', 'lanterns', 'clouds']);
  expect(Object.keys(TUNES).filter((name) => library.get(name))).toEqual(['hall', 'lanterns', 'clouds']);
});

test('somebody who flicks through the places waits only for the first and the last', async () => {
  const library = new Library(() => undefined);
  for (const name of ['sea', 'lanterns', 'clouds', 'orbit']) library.want([name]);
  await library.settled;
  expect(made).not.toContain('lanterns');
  expect([library.get('sea'), library.get('orbit').name]).toEqual([undefined, 'orbit']);
});

test('a tune that there is no memory for counts as failed', async () => {
  vi.stubGlobal('AudioBuffer', function () {
    throw new RangeError('Out of memory');
  });
  vi.spyOn(Worker.prototype, 'postMessage').mockImplementation(function () {
    for (const data of [{ name: 'bed', channels: [] }, null]) {
      try {
        this.onmessage({ data });
      } catch {
        // A browser reports it, and delivers the next message.
      }
    }
  });
  const library = new Library(() => undefined);
  library.want(['sea']);
  await library.settled;
  expect(library.get('sea')).toBeUndefined();
});

test('a tune that fails is tried again, less and less often', async () => {
  const onRecorded = vi.fn();
  const library = new Library(onRecorded);
  isBroken = true;
  library.want(['sea']);
  const triesBy = async (time) => {
    await library.settled;
    now = time;
    library.retry();
    await library.settled;
    return made.length;
  };
  expect([await triesBy(4000), await triesBy(5000), await triesBy(14_000)]).toEqual([1, 2, 2]);
  isBroken = false;
  expect(await triesBy(15_000)).toBe(3);
  expect(onRecorded).toHaveBeenCalledOnce();
});
