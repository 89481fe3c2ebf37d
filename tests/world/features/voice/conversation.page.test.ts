import { expect, test, vi } from 'vitest';
import { VOICE_CLOSE_CODES } from '../../../../server/protocol/voice.ts';
import { browser, openTracks, sending, shown, useVoiceWorld } from './voice-world.ts';

const { world, settle, open, speaking, otherSpeaker } = useVoiceWorld();

test('nothing is asked for or fetched until somebody turns a microphone on, and listening needs none', async () => {
  await open();
  await settle();
  expect([browser.worker, ...shown()]).toEqual([null, 'off', false]);
  otherSpeaker();
  await settle();
  await settle();
  const { call, wishes } = browser.worker.orders;
  expect(call.url).toMatch(/^ws:\/\/hall\/process\/voice\?ticket=\w{32}$/);
  expect([wishes.wishes.microphone, sending(), browser.tracks]).toEqual([false, 'nothing', []]);
});

test('it pauses in a hidden tab, comes back after a dropped link, and is off in another hall', async () => {
  const page = await speaking();
  page.setHidden(true);
  expect([...shown(), sending()]).toEqual(['away', false, 'nothing']);
  page.setHidden(false);
  page.unplug();
  await settle();
  expect([...shown(), browser.worker.orders.call.url]).toEqual(['connecting', false, null]);
  page.hasNetwork = true;
  await world.passUntil(() => shown()[1]);
  expect(browser.worker.calls).toBe(2);
  page.connection.events.emit('leaving');
  expect([...shown(), openTracks()]).toEqual(['off', false, 0]);
});

test('a socket that closes is opened again; one that was cut off says so and turns the microphone off', async () => {
  const page = await speaking();
  const close = (code) =>
    browser.worker.tell({ kind: 'closed', code, call: browser.worker.orders.call.call });
  close(1006);
  await world.passUntil(() => browser.worker.calls === 2 && shown()[1]);
  close(VOICE_CLOSE_CODES.excessive);
  expect([page.notices, ...shown()]).toEqual([expect.stringContaining('cut off'), 'off', false]);
});

test("a person's volume, mute and block reach the ears and the server at once", async () => {
  const bo = otherSpeaker();
  const page = await speaking();
  vi.spyOn(page.avatars, 'headOf').mockReturnValue({ x: 0, y: 1, z: 0 });
  const state = () => {
    const { muted, blocked } = browser.worker.orders.wishes.wishes;
    return [browser.placings.get(bo.netId)?.volume, muted, blocked];
  };
  page.strike('Escape');
  page.press('people', `person.${bo.netId}`, 'volume.less', 'volume.less');
  expect(state()).toEqual([0.8, [], []]);
  page.settings.update({ volume: { voices: 0.5 } });
  expect(state()).toEqual([0.4, [], []]);
  page.press('mute');
  expect(state()).toEqual([undefined, [bo.player.tag], []]);
  page.press('mute', 'block');
  expect(state()).toEqual([undefined, [], [bo.player.tag]]);
});

test("a host speaks to the whole hall until the microphone is off; a guest's menu has no such switch", async () => {
  world.fake.openPrivate();
  const page = await speaking({ host: true });
  page.strike('Escape');
  page.press('voice', 'toAll');
  await settle();
  expect([shown()[0], browser.worker.orders.wishes.wishes.toAll]).toEqual(['toAll', true]);
  page.press('microphone', 'microphone');
  await settle();
  expect(shown()[0]).toBe('live');
  page.roster.me.host = false;
  expect(page.text).not.toContain('whole hall');
});
