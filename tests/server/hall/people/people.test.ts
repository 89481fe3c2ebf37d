import { describe, expect, it } from 'vitest';
import { RESERVATION_LIFE } from '../../../../server/hall/people/expected.ts';
import { RATES } from '../../../../server/shares/sizes.ts';
import { CHEER_LIFE } from '../../../../server/protocol/entities.ts';
import { CROWD_FOR_ANY, MAX_PEOPLE, SEAT_HOLD } from '../../../../server/protocol/limits.ts';
import { CLOSE_CODES } from '../../../../server/protocol/messages.ts';
import { FakeHall } from '../fake-hall.ts';

describe('places', () => {
  it('are taken by people, not by bots; a reservation only keeps the hall open until it runs out', () => {
    const fake = new FakeHall({ bots: 3 });
    const { people } = fake.hall;
    const applicant = (keyHash) => ({ keyHash, deviceHash: 'device', address: 'here' });
    const everybody = Array.from({ length: MAX_PEOPLE }, () => fake.join());
    fake.pass(1000);
    const answers = ['stranger', everybody[0].key].map((key) => people.admission(applicant(key)));
    expect([people.placesTaken, ...answers]).toEqual([MAX_PEOPLE, 'full', 'admitted']);
    for (const { person } of everybody) fake.hall.leave(person);
    people.expected.add(applicant('stranger'));
    expect([people.placesTaken, fake.hall.isEmpty]).toEqual([0, false]);
    fake.pass(RESERVATION_LIFE);
    expect(fake.hall.isEmpty).toBe(true);
  });

  it.each([
    [MAX_PEOPLE, CROWD_FOR_ANY],
    [5, 5],
  ])('of a hall for %i go to %i who asked for any, however many were promised one', (hallSize, crowd) => {
    const fake = new FakeHall({ hallSize });
    const rush = Array.from({ length: crowd + 3 }, () => fake.outsider({ anyHallWillDo: true }));
    expect(new Set(rush.map((visitor) => fake.ask(visitor)))).toEqual(new Set(['admitted']));
    const closeCodes = rush.map((visitor) => fake.connect(visitor).closeCode);
    expect(closeCodes).toEqual([...Array(crowd).fill(null), ...Array(3).fill(CLOSE_CODES.full)]);

    for (let place = crowd; place < hallSize; place++) expect(fake.join().closeCode).toBeNull();
    fake.drop(rush[0]);
    expect([fake.ask(fake.outsider()), fake.connect(rush[0]).player.away]).toEqual(['full', false]);
  });

  it('are held for a minute after a drop, and then nothing is left', () => {
    const fake = new FakeHall();
    const ada = fake.playing();
    fake.drop(ada);
    fake.pass(SEAT_HOLD - 50);
    expect([ada.player.away, ada.board.phase, fake.hall.isEmpty]).toEqual([true, 'playing', false]);
    fake.pass(50);
    expect(fake.hall.state.entities.size).toBe(1);
  });

  it('stay with somebody who is away, who loses only the seat', () => {
    const fake = new FakeHall();
    const ada = fake.seated();
    ada.send('away', true);
    fake.pass(SEAT_HOLD - 1000);
    ada.send('away', true);
    fake.pass(5000);
    expect([ada.board, ada.player.away, ada.notices]).toEqual([undefined, true, ['seatExpired']]);
  });

  it('never reuse a netId, and two tabs of one device are two people with one tag', () => {
    const fake = new FakeHall();
    const first = fake.join();
    const { tag } = first.player;
    fake.hall.leave(first.person);
    const tabs = [fake.join({ secret: first.secret }), fake.join({ secret: first.secret })];
    expect([first, ...tabs].map(({ netId }) => netId)).toEqual([2, 3, 4]);
    expect(tabs.map(({ player }) => player.tag)).toEqual([tag, tag]);
    expect(first.secret).not.toContain(tag);
  });

  it("of a closed tab go to its device's next tab, even in a full hall, and never to a stranger", () => {
    const fake = new FakeHall();
    const [closed] = Array.from({ length: MAX_PEOPLE }, () => fake.seated());
    const { netId } = closed.board;
    fake.drop(closed);
    expect(fake.join().person).toBeNull();
    const reopened = fake.join({ secret: closed.secret });
    expect([reopened.netId, reopened.board.netId, reopened.player.away]).toEqual([
      closed.netId,
      netId,
      false,
    ]);
    expect(fake.hall.people.placesTaken).toBe(MAX_PEOPLE);
    fake.hall.leave(reopened.person);
    expect(fake.hall.people.placesTaken).toBe(MAX_PEOPLE - 1);
  });

  it('can be taken away only by the host, from every tab of a device', () => {
    const fake = new FakeHall();
    const [host, guest] = [fake.join({ host: true }), fake.playing()];
    const otherTab = fake.join({ secret: guest.secret });
    guest.send('remove', { player: otherTab.netId });
    host.send('remove', { player: host.netId });
    expect([guest.notices, host.notices]).toEqual([['refused'], ['refused']]);
    host.send('remove', { player: guest.netId });
    expect([guest.closeCode, otherTab.closeCode]).toEqual([CLOSE_CODES.removed, CLOSE_CODES.removed]);
    expect(fake.hall.state.entities.size).toBe(2);
  });
});

describe('names and chat', () => {
  it('names somebody who has no name, the same in every hall', () => {
    const [a, b] = [1, 2].map(() => new FakeHall().join({ name: ' ', secret: 'device' }).player.name);
    expect(a).toMatch(/^Guest \d{3}$/);
    expect(b).toBe(a);
  });

  it('goes to everybody, up to a rate that a new socket does not refill', () => {
    const fake = new FakeHall();
    const [ada, bo] = [fake.join(), fake.join()];
    ada.send('chat', { phrase: 'hello', name: 'Forged' });
    expect(bo.last('chat')).toEqual({ player: ada.netId, name: 'Ada', tag: ada.player.tag, phrase: 'hello' });
    for (let line = 0; line < 100; line++) fake.connect(ada).send('chat', { text: 'spam' });
    expect(bo.heard('chat')).toHaveLength(RATES.chat.person.burst);
    expect(ada.notices).toEqual(Array(RATES.refusal.person.burst).fill('tooFast'));
    fake.pass(1000);
    ada.send('chat', { text: ' sorry\n' });
    expect(bo.last('chat').text).toBe('sorry');
  });
});

it('spawns cheers, up to a rate, and destroys them in time', () => {
  const fake = new FakeHall();
  const ada = fake.join();
  for (let cheer = 0; cheer < 50; cheer++) ada.send('cheer', { cabinet: 5, kind: 'fire' });
  fake.pass(CHEER_LIFE - 50);
  expect(ada.entities('cheer')).toHaveLength(RATES.cheer.person.burst);
  expect(ada.entities('cheer')[0]).toMatchObject({ owner: ada.netId, cabinet: 5, kind: 'fire' });
  fake.pass(50);
  expect(ada.entities('cheer')).toEqual([]);
});
