import { expect, test } from 'vitest';
import { EMOTE_LIFE } from '../../../../server/protocol/entities.ts';
import { FakeHall } from '../fake-hall.ts';

test.each([
  ['byName', [], ['muted', 'muted']],
  ['withAll', ['hi', 'hello'], []],
])('of somebody muted %s, the hall hears %j', (muted, heard, notices) => {
  const fake = new FakeHall();
  const [ada, bo] = [fake.join(), fake.join()];
  ada.player.muted = muted;
  for (const words of [{ text: 'hi' }, { phrase: 'hello' }]) ada.send('chat', words);
  expect(bo.heard('chat').map(({ text, phrase }) => text ?? phrase)).toEqual(heard);
  expect(ada.heard('notice').map(({ code }) => code)).toEqual(notices);
});

test("a new emote ends its maker's last, and nobody else's", () => {
  const fake = new FakeHall();
  const [ada, bo] = [fake.join(), fake.join()];
  const kinds = () => bo.entities('emote').map(({ kind }) => kind);
  bo.send('emote', { kind: 'cry' });
  ada.send('emote', { kind: 'wave' });
  fake.pass(1000);
  ada.send('emote', { kind: 'dance' });
  expect(kinds()).toEqual(['cry', 'dance']);
  fake.pass(EMOTE_LIFE - 500);
  expect(kinds()).toEqual(['dance']);
});
