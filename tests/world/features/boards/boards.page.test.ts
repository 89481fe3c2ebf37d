import { expect, test, vi } from 'vitest';
import { useWiredWorld } from '../../app/wired-page.ts';
import { readSnapshot } from '../../../support/boards.ts';

const world = useWiredWorld();

const clipboard = () => vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
const locks = (page) => page.drawn.cabinets.play.mock.calls.filter(([, { kind }]) => kind === 'lock');

test("the person's own lock is played at once, and not again when the server's patch has it", async () => {
  const page = await world.playing();
  page.strike('Space');
  expect(locks(page)).toHaveLength(1);
  await world.pass(500);
  expect([readSnapshot(page.roster.myBoard).pieces, locks(page).length]).toEqual([1, 1]);
});

test('each second of a countdown is heard once, and then the start', async () => {
  const page = await world.playing('sprint');
  await world.pass(100);
  const cues = page.sound.audio.cue.mock.calls.map(([name]) => name);
  expect(cues).toEqual(['countdown', 'countdown', 'countdown', 'start']);
});

test.each([
  ['practice', 1, 'Copied.'],
  ['marathon', 0, 'A paused board is hidden, and cannot be copied.'],
])('a paused %s is copied %i times', async (mode, times, notice) => {
  const [page, writeText] = [await world.playing(mode), clipboard()];
  page.strike('Escape');
  page.press('fumen');
  await vi.waitFor(() => expect(page.notices).toBe(notice));
  expect(writeText.mock.calls).toEqual(Array(times).fill([expect.stringMatching(/^v115@/)]));
});
