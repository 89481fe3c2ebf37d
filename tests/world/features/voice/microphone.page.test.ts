import { expect, test, vi } from 'vitest';
import { FakeHall } from '../../../server/hall/fake-hall.ts';
import { browser, offer, openTracks, sending, shown, useVoiceWorld } from './voice-world.ts';

const { world, settle, open, speaking } = useVoiceWorld();

test('the button and the key turn it on and off, and off lets go of the device', async () => {
  const page = await speaking();
  expect([...shown(), sending(), openTracks()]).toEqual(['live', true, 'speech', 1]);
  expect(document.querySelector('#microphone-button').getAttribute('aria-pressed')).toBe('true');
  page.strike('KeyM');
  expect([...shown(), sending(), openTracks()]).toEqual(['off', false, 'nothing', 0]);
  page.strike('Escape', 'KeyM');
  await settle();
  expect(shown()).toEqual(['live', true]);
});

test('a prompt that is ignored blocks nothing, and a late yes after a second click opens nothing', async () => {
  let answer;
  browser.prompt = () => new Promise((resolve) => (answer = resolve));
  const page = await speaking();
  page.click('#play-now');
  await settle();
  expect([page.activity, ...shown()]).toEqual(['choosing', 'asking', false]);
  page.click('#microphone-button');
  answer();
  await settle();
  expect([...shown(), browser.tracks.length, openTracks()]).toEqual(['off', false, 1, 0]);
});

test.each([
  ['NotAllowedError', 'not allowed'],
  ['NotFoundError', 'No microphone'],
  ['NotReadableError', 'Another program'],
  ['plain HTTP', '--lan'],
])('%s is explained', async (name, words) => {
  browser.prompt = () => Promise.reject(new DOMException('', name));
  if (name === 'plain HTTP') offer('mediaDevices', undefined);
  const page = await speaking();
  expect([page.notices, ...shown()]).toEqual([expect.stringContaining(words), 'off', false]);
});

test('a device is chosen and kept; one that is gone gives way; one that is unplugged turns it off', async () => {
  const page = await speaking({ stored: { voice: { device: 'Sold' } } });
  page.strike('Escape');
  page.press('voice');
  expect(page.text).toContain('Device Built in');
  page.press('device.more');
  await settle();
  expect([page.settings.value.voice.device, openTracks(), ...shown()]).toEqual(['Headset', 1, 'live', true]);
  browser.tracks.at(-1).onended();
  expect([page.notices, ...shown()]).toEqual([expect.stringContaining('unplugged'), 'off', false]);
});

test('in VR no prompt is risked: the person is led out for it, and the device is then kept until they leave', async () => {
  const page = await open();
  const leave = vi.spyOn(page.vr, 'leave');
  const wear = (phase) => {
    vi.spyOn(page.vr, 'phase', 'get').mockReturnValue(phase);
    page.vr.events.emit('change');
  };
  leave.mockImplementation(async () => wear('off'));
  page.wearHeadset('stick');
  page.controls.router.press('controller', 'OffStickPress', page.now);
  page.controls.router.release('OffStickPress', page.now);
  await settle();
  expect([browser.tracks, page.text]).toEqual([[], expect.stringContaining('outside VR')]);
  page.press('askOutside');
  await settle();
  expect([page.notices, openTracks()]).toEqual([expect.stringContaining('Enter VR again'), 1]);
  wear('on');
  page.press('microphone');
  expect([shown()[0], openTracks(), browser.tracks[0].enabled]).toEqual(['off', 1, false]);
  wear('off');
  expect(openTracks()).toBe(0);
});

test('where the operator has turned voice off, the button is gone and the key says why', async () => {
  world.fake.hall = new FakeHall({ voice: 'off' }).hall;
  const page = await open();
  page.strike('KeyM');
  await settle();
  expect([document.querySelector('#microphone-button').hidden, browser.tracks]).toEqual([true, []]);
  expect(page.notices).toContain('turned voice off');
});
