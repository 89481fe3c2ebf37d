import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { HallAudio } from '../../../world/audio/hall-audio.ts';
import { TUNES } from './tunes.ts';

const { decks, made } = vi.hoisted(() => ({ decks: [], made: [] }));
vi.mock('../../../world/page/address.ts', () => ({ ADDRESS: {} }));
vi.mock('../../../world/audio/recordings.ts', () => ({ record: async (job) => (made.push(job), new Map()) }));
vi.mock('../../../world/audio/mixer.ts', () => ({
  Mixer: class {
    constructor(context) {
      this.buses = { music: { context } };
    }
    set() {}
  },
}));
vi.mock('../../../world/audio/music/deck.ts', () => ({
  Deck: class {
    constructor({ context }, recorded) {
      decks.push(Object.assign(this, { context, recorded, position: 0 }));
    }
    fadeOut() {
      this.isOut = true;
    }
  },
}));

const mixOf = (music) => ({ mono: false, volume: { master: 1, music, own: 1, others: 1 } });
const heard = () => decks.filter(({ isOut }) => !isOut).map(({ recorded }) => recorded.name);

let audio;
beforeEach(async () => {
  decks.length = 0;
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('navigator', { userAgent: 'Quest 2', userActivation: { hasBeenActive: true } });
  vi.stubGlobal(
    'AudioContext',
    class extends EventTarget {
      async resume() {}
      close() {}
    },
  );
  audio = new HallAudio(mixOf(1));
  await audio.ready();
});
afterEach(() => vi.unstubAllGlobals());

/** Gives the tunes that are then held. */
async function play(tune, next) {
  audio.setMusic(tune, next);
  await audio.ready();
  expect(heard()).toEqual([tune]);
  return Object.keys(TUNES).filter((name) => audio.library.get(name));
}

test("two tunes are held: the present one, and the next or else the hall's", async () => {
  expect(await play('hall')).toEqual(['hall']);
  expect(await play('hall', 'sea')).toEqual(['hall', 'sea']);
  expect(await play('sea', 'lanterns')).toEqual(['sea', 'lanterns']);
  expect(await play('sea')).toEqual(['hall', 'sea']);
  expect(await play('vm', 'vm')).toEqual(['hall', 'vm']);
});

test('a tune plays on until the next is ready, and is not made or begun again if it is come back to', async () => {
  await play('sea', 'lanterns');
  const [deck] = decks.slice(-1);
  made.length = 0;
  audio.setMusic('orbit');
  expect(heard()).toEqual(['sea']);
  await play('sea', 'lanterns');
  expect(decks.at(-1)).toBe(deck);
  expect(made).not.toContainEqual(TUNES.sea);
});

test('a context that is made anew takes up the tune', async () => {
  await play('orbit');
  const { context } = decks.at(-1);
  audio.followRoute({});
  expect(decks.at(-1).recorded.name).toBe('orbit');
  expect(decks.at(-1).context).not.toBe(context);
});

test('music that is turned off stops, and is let go', async () => {
  await play('orbit');
  audio.setMix(mixOf(0));
  expect([heard(), audio.library.get('orbit')]).toEqual([[], undefined]);
});
