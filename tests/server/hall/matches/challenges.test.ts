import { describe, expect, it } from 'vitest';
import { CHALLENGE_LIFE } from '../../../../server/protocol/limits.ts';
import { FakeHall } from '../fake-hall.ts';
import { begun, gather } from './gather.ts';

const challenge = (host, guest, terms = {}) => host.send('challenge', { player: guest.netId, terms });
function answer(guest, yes, { netId } = guest.entities('challenge')[0]) {
  guest.send('answerChallenge', { challenge: netId, yes });
}
function sitAt(fake, ...cabinets) {
  return cabinets.map((cabinet) => {
    const visitor = fake.join();
    if (cabinet >= 0) visitor.send('sit', { cabinet });
    return visitor;
  });
}

describe('a challenge that is taken up', () => {
  it.each([
    ['two who stand', [-1, -1], [], [3, 4]],
    ['the guest beside a seated host', [6, -1], [], [6, 5]],
    ['the host beside the guest, if only that is free', [0, 5], [1, 4], [6, 5]],
    ['both anew, if that is the only pair', [0, 7], [1, 2, 5, 6], [3, 4]],
    ['them as near as there is room', [-1, -1], [0, 1, 3, 5, 6, 7], [4, 2]],
  ])('seats %s', (_, from, taken, to) => {
    const fake = new FakeHall();
    const [ada, bo] = sitAt(fake, ...from, ...taken);
    challenge(ada, bo, { firstTo: 7 });
    const [asked] = bo.entities('challenge');
    for (let click = 0; click < 2; click++) answer(bo, true, asked);
    expect([ada.player.cabinet, bo.player.cabinet, bo.notices]).toEqual([...to, []]);
    expect(ada.entities('match')).toMatchObject([
      { netId: bo.board.match, owner: ada.netId, firstTo: 7, open: false },
    ]);
  });

  it('is the way into a match by invitation', () => {
    const fake = new FakeHall({ bots: 6 });
    const [ada] = gather(fake, 1, { open: false, firstTo: 5 });
    const bo = fake.join();
    fake.pass(1000);
    challenge(ada, bo, { firstTo: 1 });
    expect(bo.entities('challenge')).toMatchObject([{ owner: ada.netId, to: bo.netId, firstTo: 5 }]);
    answer(bo, true);
    expect([bo.board.match, Math.abs(bo.player.cabinet - ada.player.cabinet)]).toEqual([ada.board.match, 1]);
  });

  it('never jumps the queue', () => {
    const fake = new FakeHall();
    const [ada] = sitAt(fake, 0, 1, 2, 3, 4, 5, 6, 7);
    const [waiter, bo] = [fake.seated(), fake.seated()];
    challenge(ada, bo);
    answer(bo, true);
    expect([ada.notices, bo.notices, ada.board.match]).toEqual([['noRoomForBoth'], ['noRoomForBoth'], 0]);
    expect([waiter.player.queuePlace, bo.player.queuePlace]).toEqual([1, 2]);
  });
});

describe('a challenge', () => {
  it.each([
    ['is declined', (_, __, bo) => answer(bo, false), ['challengeDeclined']],
    ['lapses', (fake) => fake.pass(CHALLENGE_LIFE), ['challengeLapsed']],
    ['goes when its owner starts a game', (_, ada) => ada.start(), []],
    ['goes with its owner', (fake, ada) => fake.hall.leave(ada.person), []],
  ])('%s', (_, end, notices) => {
    const fake = new FakeHall();
    const [ada, bo] = sitAt(fake, 0, -1);
    for (let click = 0; click < 2; click++) challenge(ada, bo);
    const [asked, ...more] = bo.entities('challenge');
    end(fake, ada, bo);
    answer(bo, true, asked);
    expect([more, bo.entities('challenge'), ada.notices, bo.notices]).toEqual([
      [],
      [],
      notices,
      ['challengeGone'],
    ]);
  });

  it('cannot be answered by somebody else', () => {
    const [ada, bo, cy] = sitAt(new FakeHall(), -1, -1, -1);
    challenge(ada, bo);
    for (const [visitor, yes] of [
      [cy, false],
      [cy, true],
      [ada, true],
      [ada, false],
    ])
      answer(visitor, yes);
    expect([bo.entities('challenge').length, bo.entities('match')]).toEqual([1, []]);
  });

  it('does not reach somebody in a set, and cannot be sent without end', () => {
    const [fake, ada] = begun(2);
    const cy = fake.join();
    for (let times = 0; times < 9; times++) challenge(cy, ada);
    expect(cy.notices).toEqual([...Array(8).fill('personBusy'), 'tooFast']);
  });
});
