import { expect, test } from 'vitest';
import { RATES } from '../../../../server/shares/sizes.ts';
import { FakeHall } from '../fake-hall.ts';

const call = (visitor, name, colour = 0) => visitor.send('profile', { name, colour, device: 'keyboard' });
const stored = (fake) => fake.names.map(({ name }) => name);

test('a name reaches the store tidied and once, and the hall hears which tables it has changed', async () => {
  const fake = new FakeHall();
  const [guest, bo] = [fake.playing({}, { name: '' }), fake.join({ name: '' })];
  fake.passUntil(() => guest.board.score > 0, [guest]);
  guest.send('quit');
  await fake.resultOf(guest);
  expect(stored(fake)).toEqual([]);

  for (const colour of [0, 1]) {
    call(guest, ' Ada\n', colour);
    fake.pass(50);
  }
  await fake.resultOf(guest);
  expect(fake.names).toEqual([{ deviceHash: guest.secret, name: 'Ada', at: expect.any(Number) }]);
  expect(bo.heard('renamed')).toEqual([{ modes: ['marathon'] }]);
});

test('a name that was given with no link is stored on coming back, and an unchanged one is not', () => {
  const fake = new FakeHall();
  const ada = fake.join();
  for (const name of ['Ada', 'Mino']) {
    fake.pass(50);
    fake.drop(ada);
    fake.connect(Object.assign(ada, { name }));
  }
  fake.pass(50);
  expect(stored(fake)).toEqual(['Ada', 'Mino']);
});

test('a tab with no name takes none away', () => {
  const fake = new FakeHall();
  const ada = fake.join();
  const second = fake.join({ name: '', secret: ada.secret });
  fake.pass(50);
  call(second, '\u200b', 3);
  call(ada, '');
  fake.pass(50);
  expect(stored(fake)).toEqual(['Ada']);
});

test.each([
  ['waits', (fake) => fake.pass(1000 / RATES.names.person.perSecond)],
  ['leaves', (fake, ada) => fake.hall.leave(ada.person)],
  ['is shut out by a closing hall', (fake) => fake.hall.close()],
])('a flood of names is cut to a share, and ends at the last if its giver %s', async (_, end) => {
  const fake = new FakeHall();
  const ada = fake.join();
  for (let count = 1; count <= 80; count++) {
    call(ada, `Ada ${count}`);
    fake.pass(50);
  }
  expect(fake.names).toHaveLength(RATES.names.person.burst);
  await end(fake, ada);
  expect(stored(fake).slice(RATES.names.person.burst)).toEqual(['Ada 80']);
});

test("coming and going under new keys is bounded by the address's share", () => {
  const fake = new FakeHall();
  const { burst } = RATES.names.address;
  for (let count = 0; count < burst + 20; count++) fake.hall.leave(fake.join({ name: `A${count}` }).person);
  expect(fake.names).toHaveLength(burst);
});
