import { Encoder } from '@colyseus/schema';
import { expect, it } from 'vitest';
import { ALL_NEAR } from '../../../../server/hall/poses/tiers.ts';
import { MAX_PEOPLE, PING_INTERVAL } from '../../../../server/protocol/limits.ts';
import { HUDDLE, MOTIONS } from '../../../bench/crowd-motion.ts';
import { recordGames } from '../../../bench/server-workload.ts';
import { forge } from '../fake-hall.ts';
import { PoseHall } from '../poses/pose-hall.ts';
import { useRealHall } from '../real-hall.ts';
import { readSnapshot } from '../../../support/boards.ts';

const games = recordGames();

/** The most that anybody is sent in that time, with the bytes that say what each message is. */
function bytesOver(seconds, { playing, motions = null, size = MAX_PEOPLE }) {
  const fake = new PoseHall();
  const encoder = new Encoder(fake.hall.state);
  const people = Array.from({ length: size }, (_, index) => fake.enter((motions ?? MOTIONS)[index][0]));
  fake.run(100);
  const players = games.slice(0, playing).map(({ setup, steps }, cabinet) => {
    people[cabinet].send('sit', { cabinet });
    people[cabinet].start({ setup });
    people[cabinet].local = null;
    return { visitor: people[cabinet], steps: [...steps], late: fake.now + cabinet * 61 };
  });
  encoder.discardChanges();

  fake.encode = () => {
    const length = encoder.hasChanges ? 1 + encoder.encode().length : 0;
    encoder.discardChanges();
    return length;
  };
  for (const { outbox } of people) outbox.bytes = 0;

  const move = fake.moving(
    motions ? people : [],
    (index, step) => motions[index][step % motions[index].length],
  );
  fake.run(seconds * 1000, () => {
    for (const { visitor, steps, late } of players) {
      while (steps[0]?.at + late <= fake.now) {
        const { from, inputs, time } = steps.shift().report;
        forge(visitor, { from, inputs, time });
      }
    }
    move();
  });
  const bytes = Math.max(...people.map(({ outbox }) => outbox.bytes));
  return { bytes, pieces: players.reduce((sum, { visitor }) => sum + readSnapshot(visitor.board).pieces, 0) };
}

it.each([1, 8])('a piece costs a spectator at most 40 bytes, with %i playing', (playing) => {
  const { bytes, pieces } = bytesOver(60, { playing, size: 8 });
  expect(pieces).toBeGreaterThan(playing * 60 * 1.9);
  expect(bytes / pieces).toBeLessThanOrEqual(40);
});

it.each([
  ['a full hall', MOTIONS, MAX_PEOPLE],
  ['a full hall that mills about in one spot', HUDDLE, MAX_PEOPLE],
  ['the largest hall in which everybody is near', HUDDLE, ALL_NEAR + 1],
  ['a hall between the two', HUDDLE, 80],
])('%s costs a client at most 12 KB a second', (_, motions, size) => {
  const perSecond = bytesOver(10, { playing: 8, motions, size }).bytes / 10;
  expect(perSecond).toBeGreaterThan(9000);
  expect(perSecond).toBeLessThanOrEqual(12_000);
});

const real = useRealHall();

it('a still hall sends only pongs, which cost under 100 bytes a second', async () => {
  expect(bytesOver(2, { playing: 0 }).bytes).toBe(0);
  const ada = await real.join();
  await ada.until(() => ada.last('bests'));
  ada.bytes = 0;
  await ada.roundTrip();
  expect(ada.bytes / (PING_INTERVAL / 1000)).toBeLessThan(100);
});
