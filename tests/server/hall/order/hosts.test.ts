import { describe, expect, it } from 'vitest';
import { CLOSE_CODES } from '../../../../server/protocol/messages.ts';
import { MAX_CO_HOSTS } from '../../../../server/protocol/order.ts';
import { RATES } from '../../../../server/shares/sizes.ts';
import { NO_RULES } from '../../../../server/store/hall-keeper.ts';
import { privateHall, storeAnswers, tagOfVisitor } from './private-hall.ts';

const mutes = (...visitors) => visitors.map(({ player }) => player.muted);
const nameCoHost = (owner, visitor, named = true) =>
  owner.send('coHost', { tag: tagOfVisitor(visitor), named });

describe('a mute', () => {
  it("by name follows the device into its other tabs and through a restart, and can be lifted while it's away", async () => {
    const { fake, owner, guest, restart, again } = privateHall();
    const [tab, other, tag] = [fake.connect(again(guest)), fake.join(), guest.player.tag];
    owner.send('mute', { tag, muted: true });
    expect(mutes(guest, tab, other)).toEqual(['byName', 'byName', '']);
    await restart();
    const back = fake.connect(again(guest));
    expect(mutes(back)).toEqual(['byName']);
    fake.hall.leave(back.person);
    const host = fake.connect(again(owner));
    expect(host.last('hostLists').muted).toEqual([{ tag, name: 'Gus' }]);
    host.send('mute', { tag, muted: false });
    expect(mutes(fake.connect(again(guest)))).toEqual(['']);
  });

  it('of all spares the hosts, takes in newcomers, and leaves a mute by name when it ends', () => {
    const { fake, owner, guest, turn } = privateHall();
    const coHost = fake.join();
    nameCoHost(owner, coHost);
    owner.send('mute', { tag: guest.player.tag, muted: true });
    turn('allMuted', true);
    const newcomer = fake.join();
    expect(mutes(owner, coHost, guest, newcomer)).toEqual(['', '', 'byName', 'withAll']);
    nameCoHost(owner, coHost, false);
    expect(mutes(coHost)).toEqual(['withAll']);
    turn('allMuted', false);
    expect(mutes(coHost, guest, newcomer)).toEqual(['', 'byName', '']);
  });
});

describe('a co-host', () => {
  it('keeps order, but cannot touch a host, name one or replace the invite', async () => {
    const { fake, owner, guest, turn } = privateHall();
    const other = fake.join();
    nameCoHost(owner, guest);
    expect([guest.player.host, guest.last('hostLists').isOwner]).toEqual([true, false]);
    guest.send('remove', { player: owner.netId });
    guest.send('mute', { tag: owner.player.tag, muted: true });
    nameCoHost(guest, other);
    nameCoHost(guest, guest, false);
    guest.send('replaceInvite');
    expect(guest.notices).toEqual(Array(5).fill('refused'));
    turn('locked', true, guest);
    guest.send('remove', { player: other.netId });
    expect([owner.entities('rules')[0].locked, other.closeCode]).toEqual([true, CLOSE_CODES.removed]);
  });

  it('is one after a restart, and once it is taken back is a guest who need not knock', async () => {
    const { fake, owner, guest, turn, restart, again } = privateHall();
    nameCoHost(owner, guest);
    fake.hall.leave(guest.person);
    turn('locked', true);
    await restart();
    const [host, back] = [owner, guest].map((visitor) => fake.connect(again(visitor)));
    expect(back.player.host).toBe(true);
    nameCoHost(host, back, false);
    turn('locked', false, back);
    expect([back.player.host, back.notices, fake.ask(again(guest))]).toEqual([
      false,
      ['refused'],
      'admitted',
    ]);
  });

  it('is one of a few', () => {
    const { fake, owner } = privateHall();
    for (let count = 0; count <= MAX_CO_HOSTS; count++) nameCoHost(owner, fake.join());
    expect([owner.last('hostLists').coHosts.length, owner.notices]).toEqual([
      MAX_CO_HOSTS,
      ['tooManyCoHosts'],
    ]);
  });
});

describe('a removal', () => {
  it("takes the device's tabs and screens, outlasts a restart, and is undone even at a locked hall", async () => {
    const { fake, owner, guest, turn, restart, again } = privateHall();
    const screen = fake.connect(again(guest, { screen: true }));
    turn('locked', true);
    owner.send('remove', { player: guest.netId });
    owner.send('remove', { player: guest.netId });
    expect([screen.closeCode, owner.notices]).toEqual([CLOSE_CODES.removed, ['personGone']]);
    await restart();
    const host = fake.connect(again(owner));
    const cleared = [fake.outsider({ key: guest.key }), fake.outsider()];
    expect([again(guest), ...cleared].map((visitor) => fake.ask(visitor))).toEqual([
      'removed',
      'removed',
      'knocked',
    ]);
    expect(host.last('hostLists').removed).toEqual([{ tag: tagOfVisitor(guest), name: 'Gus' }]);
    host.send('undoRemoval', { tag: tagOfVisitor(guest) });
    expect([fake.ask(again(guest)), host.last('hostLists').removed]).toEqual(['admitted', []]);
  });
});

it('house bots leave when they are turned off, stay away after a restart, and can still be opponents', async () => {
  const { fake, owner, turn, restart, again } = privateHall({ bots: 3 });
  const bots = () => [...fake.hall.state.entities.values()].filter(({ device }) => device === 'bot').length;
  fake.passUntil(() => bots() === 3);
  turn('houseBots', false);
  fake.passUntil(() => bots() === 0);
  await restart();
  const host = fake.connect(again(owner));
  host.send('sit', { cabinet: null });
  host.send('openMatch', { speedCap: 0 });
  host.send('addBot', { strength: 'easy' });
  fake.pass(1000);
  expect(bots()).toBe(1);
  turn('houseBots', true, host);
  fake.passUntil(() => bots() === 4);
});

it("a guest can change nothing, and cannot use up the share of a host's address by trying", async () => {
  const { fake, owner, guest, turn } = privateHall();
  const tag = fake.join().player.tag;
  const requests = {
    setSwitch: { name: 'locked', on: true },
    answerKnock: { tag, letIn: true },
    mute: { tag, muted: true },
    remove: { player: owner.netId + 2 },
    undoRemoval: { tag },
    coHost: { tag, named: true },
    replaceInvite: null,
    startVote: { player: owner.netId },
  };
  for (const request of Object.entries(requests)) guest.send(...request);
  expect(guest.notices).toEqual(Array(8).fill('refused'));
  for (const pest of Array.from({ length: 10 }, () => fake.join()))
    for (let time = 0; time < 80; time++) turn('locked', true, pest);
  await storeAnswers();
  expect(fake.stored).toBe(NO_RULES);
  let changes = 0;
  // Slowly enough for the share of all actions.
  for (; owner.notices.length === 0 && changes < 1000; changes++, fake.now += 50)
    turn('allMuted', changes % 2 === 0);
  expect([owner.notices, changes > RATES.hallChanges.person.burst]).toEqual([['tooFast'], true]);
});
