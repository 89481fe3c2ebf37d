import { describe, expect, it } from 'vitest';
import { outcomeOf } from '../../../../server/hall/order/tally.ts';
import { OUTCOME_LIFE, VOTE_RESTS } from '../../../../server/hall/order/votes.ts';
import { SEAT_HOLD } from '../../../../server/protocol/limits.ts';
import { CLOSE_CODES } from '../../../../server/protocol/messages.ts';
import { VOTE_LIFE, VOTED_OUT_MINUTES } from '../../../../server/protocol/order.ts';
import { FakeHall } from '../fake-hall.ts';

/** One person for each letter, which is their address. The first starts a vote on the last. */
function voteAmong(addresses) {
  const fake = new FakeHall();
  const people = [...addresses].map((address) => fake.join({ address }));
  const [starter, target] = [people[0], people.at(-1)];
  const start = (by = starter, on = target) => by.send('startVote', { player: on.netId });
  const vote = () => starter.entities('vote').at(-1);
  const answer = (visitor, yes = true) => visitor.send('vote', { vote: vote().netId, yes });
  return { fake, people, starter, target, start, vote, answer };
}

// Each word is an address, and each letter a device's answer: yes, no, or none yet. The target is one of the noes.
it.each([
  ['two people', 'y n', 'failed'],
  ['two of three', 'y y n', 'passed'],
  ['half of four', 'y y - n', null],
  ['half against', 'y y n n', 'failed'],
  ['two people at one address', 'yn', 'failed'],
  ['most of a school', 'yyyyyynnnnn', 'passed'],
  ['half of a school', 'yyyyy----n', null],
  ['private windows against one other', 'yyyyyyyyy n', 'failed'],
  ['private windows against two', 'yyyyyyyyy n n', 'failed'],
  ["private windows at the target's address, against another", 'yyyyyyyyn n', 'failed'],
  ['private windows that shield their owner from three', 'y y y nnnnnnnnn', 'passed'],
  ['two outsiders against a school', 'y y nnnnnnnnn', 'failed'],
  ['a school and one more against an outsider', 'yyyyyyyyy y n', 'passed'],
  ['an outsider and one pupil against a school', 'y ynnnnnnnn', 'failed'],
  ['two outsiders and one pupil against a school', 'y y ynnnnnnnn', 'failed'],
  ["the target's housemate and one more", 'y yn', 'passed'],
])('%s: %s is %s', (_, answers, outcome) => {
  const voters = answers
    .split(' ')
    .flatMap((word, address) =>
      [...word].map((letter) => ({ address, yes: { y: true, n: false }[letter] ?? null })),
    );
  expect(outcomeOf(voters)).toBe(outcome);
});

describe('a vote that passes', () => {
  it('puts out every tab of the device, and for a while keeps out its address too', () => {
    const { fake, people, target, start, vote, answer } = voteAmong('abcdee');
    const [housemate, tab] = [people[4], fake.join({ secret: target.secret, address: 'e' })];
    start();
    expect(vote()).toMatchObject({ owner: people[0].netId, tag: target.player.tag, yes: 1, voters: 6 });
    expect([people[1].last('ballot').yes, target.heard('ballot')]).toEqual([null, []]);
    for (const voter of people.slice(1, 3)) answer(voter);
    expect(vote().outcome).toBe('');
    answer(people[3]);
    expect([vote().outcome, target.closeCode, tab.closeCode]).toEqual([
      'passed',
      CLOSE_CODES.votedOut,
      CLOSE_CODES.votedOut,
    ]);
    const comers = [
      { secret: target.secret },
      { address: 'e' },
      { secret: housemate.secret, address: 'e' },
      {},
    ];
    const answers = () => comers.map((fields) => fake.ask(fake.outsider(fields)));
    expect(answers()).toEqual(['votedOut', 'votedOut', 'admitted', 'admitted']);
    fake.pass(OUTCOME_LIFE);
    expect(vote()).toBeUndefined();
    fake.now += VOTED_OUT_MINUTES * 60_000;
    expect(answers()).toEqual(Array(4).fill('admitted'));
  });

  it("leaves a school's address open, and bars somebody who left to dodge it", () => {
    const { fake, people, target, start, answer } = voteAmong('sss');
    start();
    fake.hall.leave(target.person);
    answer(people[1]);
    const answers = [target, fake.outsider({ address: 's' })].map((visitor) => fake.ask(visitor));
    expect(answers).toEqual(['votedOut', 'admitted']);
  });
});

it("one person's many tabs have one vote, and nobody who comes later has any", () => {
  const { fake, people, starter, start, vote, answer } = voteAmong('sssss');
  const tabs = [starter, people[1]].flatMap(({ secret }) =>
    [1, 2, 3].map((tab) => fake.join({ secret, address: `${tab}` })),
  );
  start();
  const late = fake.join();
  for (const voter of [people[1], ...tabs, late]) answer(voter);
  expect([vote().yes, vote().outcome, late.notices]).toEqual([2, '', ['refused']]);
  expect(fake.connect(people[1]).last('ballot').yes).toBe(true);
});

it('a vote that could not pass does not start: screens, own tabs, closed tabs and long absent people are nobody', () => {
  const { fake, people, starter, start, vote } = voteAmong('abc');
  people[1].send('away', true);
  fake.pass(SEAT_HOLD);
  fake.join({ screen: true, address: 'd' });
  fake.drop(fake.join({ address: 'f' }));
  fake.join({ secret: starter.secret, address: 'e' });
  start();
  expect([vote(), starter.notices]).toEqual([undefined, ['voteTooFew']]);
});

it('votes come one at a time and run out; then the starter, their address and the target all get a rest', () => {
  const { fake, people, starter, target, start, vote } = voteAmong('aabcd');
  const [, neighbour, other] = people;
  start();
  start(other, starter);
  fake.pass(VOTE_LIFE);
  expect([vote().outcome, target.closeCode]).toEqual(['failed', null]);
  start(neighbour, other);
  start(other, target);
  fake.pass(VOTE_RESTS.target);
  start(starter, other);
  expect([starter, neighbour, other].map(({ notices }) => notices)).toEqual([
    ['voteTooSoon'],
    ['voteTooSoon'],
    ['voteRunning', 'voteTooSoon'],
  ]);
  start(neighbour, target);
  expect(vote().outcome).toBe('');
});
