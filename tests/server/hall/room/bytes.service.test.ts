import { Encoder } from '@colyseus/schema';
import { expect, it } from 'vitest';
import { MAX_PEOPLE, PING_INTERVAL, POSE_INTERVAL } from '../../../../server/protocol/limits.ts';
import { POSES, recordGames } from '../../../bench/server-workload.ts';
import { FakeHall, forge } from '../fake-hall.ts';
import { useRealHall } from '../real-hall.ts';
import { readSnapshot } from '../../../support/boards.ts';

const SECONDS = 60;
const games = recordGames();

/** The bytes of a minute's patches, each with the byte that says that it is one. */
function patchBytes({ playing, moving }) {
  const fake = new FakeHall();
  const encoder = new Encoder(fake.hall.state);
  const people = Array.from({ length: MAX_PEOPLE }, () => fake.join());
  const players = games.slice(0, playing).map(({ setup, steps }, cabinet) => {
    people[cabinet].send('sit', { cabinet });
    people[cabinet].start({ setup });
    people[cabinet].local = null;
    return { visitor: people[cabinet], steps: [...steps], late: cabinet * 61 };
  });
  encoder.discardChanges();

  let bytes = 0;
  while (fake.now < SECONDS * 1000) {
    for (const { visitor, steps, late } of players) {
      while (steps[0]?.at + late <= fake.now) {
        const { from, inputs, time } = steps.shift().report;
        forge(visitor, { from, inputs, time });
      }
    }
    const turn = fake.now / POSE_INTERVAL;
    const movers = moving ? people.filter((_, index) => Number.isInteger(turn + index / 2)) : [];
    for (const visitor of movers) visitor.send('pose', POSES[Math.floor(turn) % POSES.length]);
    fake.pass(50);
    if (encoder.hasChanges) bytes += 1 + encoder.encode().length;
    encoder.discardChanges();
  }
  return { bytes, pieces: players.reduce((sum, { visitor }) => sum + readSnapshot(visitor.board).pieces, 0) };
}

it.each([1, 8])('a piece costs a spectator at most 40 bytes, with %i playing', (playing) => {
  const { bytes, pieces } = patchBytes({ playing, moving: false });
  expect(pieces).toBeGreaterThan(playing * SECONDS * 1.9);
  expect(bytes / pieces).toBeLessThanOrEqual(40);
});

it('a full hall costs a client at most 15 KB a second', () => {
  const perSecond = patchBytes({ playing: 8, moving: true }).bytes / SECONDS;
  expect(perSecond).toBeGreaterThan((MAX_PEOPLE * 6 * 4 * 1000) / POSE_INTERVAL);
  expect(perSecond).toBeLessThanOrEqual(15_000);
});

const real = useRealHall();

it('a still hall sends only pongs, which cost under 100 bytes a second', async () => {
  expect(patchBytes({ playing: 0, moving: false }).bytes).toBe(0);
  const ada = await real.join();
  await ada.until(() => ada.last('bests'));
  ada.bytes = 0;
  await ada.roundTrip();
  expect(ada.bytes / (PING_INTERVAL / 1000)).toBeLessThan(100);
});
