import { describe, expect, it } from 'vitest';
import { MOST_REPLACEMENTS } from '../../../../server/hall/order/host-requests.ts';
import { KNOCK_LIFE, MOST_KNOCKS, TURNED_AWAY_FOR } from '../../../../server/hall/order/knocks.ts';
import { LONGEST_LIST } from '../../../../server/hall/order/lists.ts';
import { STORE_AGAIN_AFTER } from '../../../../server/hall/order/rulebook.ts';
import { CLOSE_CODES } from '../../../../server/protocol/messages.ts';
import { RATES } from '../../../../server/shares/sizes.ts';
import { NO_RULES } from '../../../../server/store/hall-keeper.ts';
import { FakeHall } from '../fake-hall.ts';
import { privateHall, storeAnswers, tagOfVisitor } from './private-hall.ts';

function lockedHall() {
  const hall = privateHall();
  hall.turn('locked', true);
  const answer = (visitor, letIn) => hall.owner.send('answerKnock', { tag: tagOfVisitor(visitor), letIn });
  return { ...hall, answer, names: () => hall.owner.last('knocks').map(({ name }) => name) };
}

describe('a locked hall', () => {
  it('shows a knock to its hosts alone, under a tidied name, and lets in only who was answered', () => {
    const { fake, owner, guest, answer, names } = lockedHall();
    const [kim, lee] = [fake.outsider({ name: ' Kim\u202e\n' }), fake.outsider({ name: '' })];
    expect([fake.ask(kim), fake.ask(lee), fake.ask(kim)]).toEqual(['knocked', 'knocked', 'knocked']);
    expect(names()).toEqual(['Kim', expect.stringMatching(/^Guest \d{3}$/)]);
    expect(guest.heard('knocks')).toEqual([]);
    expect(owner.entities('rules')).toMatchObject([{ locked: true }]);
    answer(kim, true);
    answer(kim, true);
    expect([fake.ask(kim), fake.ask(lee), names().length]).toEqual(['admitted', 'knocked', 1]);
  });

  it('takes back those who were inside or let in, even after a restart, and no earlier visitor', async () => {
    const { fake, owner, guest, turn, restart, again } = privateHall();
    const [earlier, kim] = [fake.join(), fake.outsider()];
    fake.hall.leave(earlier.person);
    turn('locked', true);
    fake.ask(kim);
    owner.send('answerKnock', { tag: tagOfVisitor(kim), letIn: true });
    await restart();
    const answers = [owner, guest, kim, earlier].map((visitor) => fake.ask(again(visitor)));
    expect(answers).toEqual(['admitted', 'admitted', 'admitted', 'noHost']);
  });

  it('says when no host is in, stays open for the knock, and shows it to the host who comes', async () => {
    const { fake, owner, restart, again } = lockedHall();
    await restart();
    const kim = fake.outsider({ name: 'Kim' });
    expect([fake.ask(kim), fake.hall.isEmpty]).toEqual(['noHost', false]);
    const back = fake.connect(again(owner));
    expect([back.last('knocks'), fake.ask(kim)]).toMatchObject([[{ name: 'Kim' }], 'knocked']);
    fake.drop(back);
    expect(fake.ask(kim)).toBe('noHost');
  });

  it('forgets somebody who stops asking, and for a while does not hear one who was turned away', () => {
    const { fake, answer, names } = lockedHall();
    const [kim, lee] = [fake.outsider({ name: 'Kim' }), fake.outsider({ name: 'Lee' })];
    for (const visitor of [kim, lee]) fake.ask(visitor);
    fake.pass(KNOCK_LIFE - 50);
    fake.ask(lee);
    fake.pass(50);
    expect(names()).toEqual(['Lee']);
    answer(lee, false);
    expect([fake.ask(lee), names()]).toEqual(['turnedAway', []]);
    fake.pass(TURNED_AWAY_FOR);
    expect(fake.ask(lee)).toBe('knocked');
  });

  it('bounds the knocks that wait, those of one address, and how fast they come', () => {
    const { fake, owner, names } = lockedHall();
    const crowd = (address) => Array.from({ length: 20 }, () => fake.ask(fake.outsider({ address })));
    const heard = (address) => crowd(address).filter((answer) => answer === 'knocked').length;
    expect(['a', 'b', 'c'].map(heard)).toEqual([MOST_KNOCKS.ofAnAddress, MOST_KNOCKS.ofAnAddress, 0]);
    fake.pass(KNOCK_LIFE);

    const talker = fake.outsider();
    for (let word = 1; word <= 50; word++) fake.ask(Object.assign(talker, { name: `word ${word}` }));
    expect(names()).toEqual([`word ${RATES.doorKnocks.person.burst}`]);

    let knocks = 0;
    for (; fake.ask(fake.outsider({ address: 'pest' })) === 'knocked'; knocks++) {
      owner.send('answerKnock', { tag: owner.last('knocks').at(-1).tag, letIn: false });
      fake.pass(500);
    }
    expect(knocks).toBeGreaterThanOrEqual(RATES.doorKnocks.address.burst);
    expect(knocks).toBeLessThan(RATES.doorKnocks.address.burst * 1.2);
  });

  it('closes the socket of somebody whose place was reserved before the lock', () => {
    const { fake } = lockedHall();
    expect(fake.join()).toMatchObject({ person: null, closeCode: CLOSE_CODES.shutOut });
  });

  it('lets everybody in once it is unlocked', () => {
    const { fake, turn, names } = lockedHall();
    const kim = fake.outsider();
    fake.ask(kim);
    turn('locked', false);
    expect([names(), fake.ask(kim)]).toEqual([[], 'admitted']);
  });

  it('keeps a bounded list of guests, from which nobody who is inside lapses', async () => {
    const { fake, guest, answer, restart, again } = lockedHall();
    const visitors = Array.from({ length: LONGEST_LIST }, (_, index) =>
      fake.outsider({ address: `${index}` }),
    );
    for (const visitor of visitors) {
      fake.ask(visitor);
      answer(visitor, true);
      fake.now += 2000;
    }
    await restart();
    expect(fake.stored.guests).toHaveLength(LONGEST_LIST);
    const answers = [guest, visitors[0], visitors.at(-1)].map((visitor) => fake.ask(again(visitor)));
    expect(answers).toEqual(['admitted', 'noHost', 'admitted']);
  });
});

describe('replacing the invite', () => {
  it('shuts out strangers with any old code, and leaves those inside their games and their way back', async () => {
    const { fake, owner, restart, again } = privateHall();
    const [player, earlier] = [fake.playing(), fake.join()];
    fake.hall.leave(earlier.person);
    for (let time = 0; time < 2; time++) {
      owner.send('replaceInvite');
      await storeAnswers();
    }
    expect([player.heard('invite'), player.board.phase]).toEqual([
      [{ hall: 'CODE1' }, { hall: 'CODE2' }],
      'playing',
    ]);
    await restart();
    const answersTo = (visitor) =>
      ['HALLS', 'CODE1', 'CODE2'].map((code) => fake.ask(again(visitor, { code })));
    expect(answersTo(earlier)).toEqual(['inviteReplaced', 'inviteReplaced', 'admitted']);
    expect(answersTo(player)).toEqual(['admitted', 'admitted', 'admitted']);
    expect(fake.connect(again(player, { code: 'HALLS' })).last('welcome').hall).toBe('CODE2');
  });

  it("never tells the new code to a stranger's screen, which no list of people shows", async () => {
    const { fake, owner, guest } = privateHall();
    const [spy, own] = [fake.join({ screen: true }), fake.join({ screen: true, secret: guest.secret })];
    owner.send('replaceInvite');
    await storeAnswers();
    expect([spy.closeCode, spy.heard('invite')]).toEqual([CLOSE_CODES.shutOut, []]);
    expect(fake.ask(Object.assign(spy, { code: 'HALLS' }))).toBe('inviteReplaced');
    expect([own.closeCode, own.last('invite')]).toEqual([null, { hall: 'CODE1' }]);
  });

  it('has an end, since every code is kept', () => {
    const fake = Object.assign(new FakeHall(), { stored: { ...NO_RULES, replacements: MOST_REPLACEMENTS } });
    const owner = fake.openPrivate().join({ host: true });
    owner.send('replaceInvite');
    expect(owner.notices).toEqual(['tooManyInvites']);
  });
});

it('while the store is down, rules hold and keep the hall open, and a new invite waits', async () => {
  const { fake, owner, guest, turn } = privateHall();
  fake.isStoreDown = true;
  turn('locked', true);
  owner.send('replaceInvite');
  await storeAnswers();
  expect([owner.last('hostLists').isUnstored, owner.heard('invite')]).toEqual([true, []]);
  expect(fake.ask(fake.outsider({ code: 'HALLS' }))).toBe('inviteReplaced');
  fake.hall.leave(guest.person);
  fake.isStoreDown = false;
  fake.pass(STORE_AGAIN_AFTER);
  fake.isStoreDown = true;
  await storeAnswers();
  expect([owner.last('hostLists').isUnstored, owner.last('invite')]).toEqual([false, { hall: 'CODE1' }]);

  turn('allMuted', true);
  await storeAnswers();
  fake.hall.leave(owner.person);
  expect(fake.hall.isEmpty).toBe(false);
  fake.isStoreDown = false;
  fake.pass(STORE_AGAIN_AFTER);
  await storeAnswers();
  expect([fake.hall.isEmpty, fake.stored]).toMatchObject([true, { locked: true, allMuted: true }]);
});
