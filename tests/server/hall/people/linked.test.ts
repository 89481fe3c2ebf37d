import { expect, test } from 'vitest';
import { CLOSE_CODES } from '../../../../server/protocol/messages.ts';
import { tagOf } from '../../../../server/store/tag.ts';
import { FakeHall } from '../fake-hall.ts';
import { privateHall, tagOfVisitor } from '../order/private-hall.ts';

/** A new device, whose player has taken in the visitor's. */
function heirOf(fake, { secret }) {
  const heir = fake.outsider();
  return Object.assign(heir, {
    identity: { playerHash: heir.secret, deviceHashes: [heir.secret, secret], formerHashes: [secret] },
  });
}

test('somebody whose player is merged keeps their seat, under the new tag and with the old one shown', () => {
  const fake = new FakeHall();
  const ada = fake.playing();
  const heir = heirOf(fake, ada);
  fake.ask(heir);
  expect([ada.player.tag, ada.player.formerTags, ada.board.phase]).toEqual([
    tagOf(heir.secret),
    tagOf(ada.secret),
    'playing',
  ]);
});

test("a player's other device does not take the seat that is held for this one", () => {
  const fake = new FakeHall();
  const ada = fake.playing();
  const heir = heirOf(fake, ada);
  fake.ask(heir);
  fake.drop(ada);
  expect(fake.connect(heir).board).toBeUndefined();
});

test('a ticket that the store could not vouch for changes nobody', () => {
  const fake = new FakeHall();
  const ada = fake.playing();
  const heir = heirOf(fake, ada);
  fake.ask(heir);
  fake.ask(ada);
  expect([fake.connect(ada).player.tag, ada.board.phase]).toEqual([tagOf(heir.secret), 'playing']);
});

test('a mute, a way past the lock and a removal all follow a merged player', () => {
  const { fake, owner, guest, turn } = privateHall();
  owner.send('mute', { tag: tagOfVisitor(guest), muted: true });
  const pest = fake.join();
  owner.send('remove', { player: pest.netId });
  turn('locked', true);
  const heir = heirOf(fake, guest);
  expect([fake.ask(heir), fake.ask(heirOf(fake, pest))]).toEqual(['admitted', 'removed']);
  expect([fake.connect(heir).player.muted, guest.player.muted]).toEqual(['byName', 'byName']);
  owner.send('mute', { tag: tagOfVisitor(heir), muted: false });
  expect(guest.player.muted).toBe('');
});

test('a device that has been unlinked is a stranger at a locked door, whatever tab it had inside', () => {
  const { fake, guest, turn } = privateHall();
  turn('locked', true);
  guest.identity = { playerHash: 'anew', deviceHashes: [guest.secret], formerHashes: [] };
  expect([fake.ask(guest), guest.closeCode]).toEqual(['knocked', CLOSE_CODES.shutOut]);
});

test('a private hall counts those who come in as its own, and a public one nobody', () => {
  const { fake, owner, guest } = privateHall();
  fake.join({ screen: true });
  expect(fake.welcomed).toEqual([owner.secret, guest.secret]);
  const open = new FakeHall();
  open.join();
  expect(open.welcomed).toEqual([]);
});

test("a tab whose browser's storage has been cleared comes back as somebody new", () => {
  const { fake, owner } = privateHall();
  const cleared = fake.outsider({ key: owner.key });
  fake.ask(cleared);
  expect(fake.connect(cleared).player).toMatchObject({ tag: tagOf(cleared.secret), host: false });
  expect(fake.hall.people.placesTaken).toBe(2);
});
