import { expect, test, vi } from 'vitest';
import { ADDRESS } from '../../../../world/page/address.ts';
import { browser, useVoiceWorld } from './voice-world.ts';

const { world, settle, open, otherSpeaker } = useVoiceWorld();

function hostWhoStreams() {
  const host = world.fake.openPrivate().join({ host: true });
  return (on) => host.send('setSwitch', { name: 'voicesOnStream', on });
}

test('a newcomer is told that voices are on a stream, sees it all the while, and is told of its end', async () => {
  const stream = hostWhoStreams();
  stream(true);
  const page = await open();
  await settle();
  const button = document.querySelector('#microphone-button');
  expect([page.notices, button.querySelector('mark').textContent]).toEqual([
    expect.stringContaining('are on a stream'),
    'LIVE',
  ]);
  await world.pass(20_000);
  expect(page.notices).toBe('');
  page.click('#microphone-button');
  await settle();
  await settle();
  expect([page.notices, page.voice.tag]).toEqual([expect.stringContaining('are on a stream'), 'On stream']);
  stream(false);
  await settle();
  expect([page.notices, button.textContent.trim()]).toEqual(['Voices are no longer on a stream.', 'On air']);
});

test('a screen fetches nothing until a host allows it, and falls silent as soon as they stop', async () => {
  vi.spyOn(ADDRESS, 'gamesAlone', 'get').mockReturnValue(true);
  const stream = hostWhoStreams();
  const page = await open({ screen: true });
  const bo = otherSpeaker();
  await settle();
  expect(browser.worker).toBe(null);
  stream(true);
  await settle();
  await settle();
  expect([browser.worker.calls, [...browser.placings]]).toEqual([
    1,
    [[bo.netId, expect.objectContaining({ reach: 0.45, side: 0 })]],
  ]);
  stream(false);
  await world.pass(30_000);
  expect([browser.worker.orders.call.url, browser.placings.size, page.notices]).toEqual([null, 0, '']);
});
