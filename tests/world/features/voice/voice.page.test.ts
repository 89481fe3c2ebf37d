import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readPlacings } from '../../../../world/features/voice/threads/placings.ts';
import { VOICE_CLOSE_CODES } from '../../../../server/protocol/voice.ts';
import { ADDRESS } from '../../../../world/page/address.ts';
import { FakeHall } from '../../../server/hall/fake-hall.ts';
import { wishesOf } from '../../../support/voice-client.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();
const DEVICES = ['Built in', 'Headset'].map((label) => ({ kind: 'audioinput', deviceId: label, label }));

/** The browser's side: its prompt, the tracks that it gave, and the worker with what it was last told. */
let browser;

class FakeWorker {
  orders = {};
  calls = 0;

  constructor() {
    browser.worker = this;
  }

  postMessage(order) {
    this.orders[order.kind] = order;
    if (order.kind !== 'call' || !order.url) return;
    this.calls++;
    queueMicrotask(() => this.tell({ kind: 'open', call: order.call }));
  }

  tell(data) {
    this.onmessage({ data });
  }

  terminate() {}
}

function streamOf({ audio }) {
  const deviceId = audio.deviceId?.exact ?? DEVICES[0].deviceId;
  if (!DEVICES.some((device) => device.deviceId === deviceId))
    throw new DOMException('', 'OverconstrainedError');
  const track = { isOpen: true, stop: () => (track.isOpen = false), getSettings: () => ({ deviceId }) };
  browser.tracks.push(track);
  return { getTracks: () => [track], getAudioTracks: () => [track] };
}

const offer = (name, value) => Object.defineProperty(navigator, name, { value, configurable: true });

beforeEach(() => {
  browser = { prompt: async () => {}, permission: { state: 'prompt' }, tracks: [], worker: null };
  offer('permissions', { query: async () => browser.permission });
  offer('mediaDevices', {
    addEventListener() {},
    enumerateDevices: async () => DEVICES,
    getUserMedia: (wanted) => browser.prompt().then(() => streamOf(wanted)),
  });
  vi.stubGlobal('Worker', FakeWorker);
  vi.stubGlobal('MessageChannel', class {});
  vi.stubGlobal(
    'AudioWorkletNode',
    class {
      port = { postMessage: (sent) => (browser.placings = sent.port ? undefined : readPlacings(sent)) };
      connect() {}
    },
  );
});
afterEach(() => ['mediaDevices', 'permissions'].forEach((name) => delete navigator[name]));

async function settle() {
  await vi.dynamicImportSettled();
  await world.pass(300);
}

async function open(options = {}) {
  const page = await world.open(options);
  const context = { state: 'running', audioWorklet: { addModule: async () => {} } };
  context.createMediaStreamSource = (mediaStream) => ({
    context,
    mediaStream,
    connect() {},
    disconnect() {},
  });
  page.sound.audio.voiceJack = { context };
  vi.spyOn(page.connection, 'address', 'get').mockReturnValue('ws://hall/process/CODE?sessionId=1');
  return page;
}

async function speaking(options = {}) {
  const page = await open(options);
  page.click('#microphone-button');
  await settle();
  await settle();
  return page;
}

function otherSpeaker() {
  const other = world.fake.join({ name: 'Bo' });
  other.send('voiceTicket');
  world.fake.voiceTickets
    .get(other.last('voiceTicket').ticket)({ close() {} })
    .hearWishes(wishesOf());
  return other;
}

const shown = () => [document.body.dataset.talk, document.body.hasAttribute('data-heard')];
const sending = () => browser.worker.orders.gate.sending;
const openTracks = () => browser.tracks.filter(({ isOpen }) => isOpen).length;
const PUSH = { stored: { voice: { mode: 'push' } } };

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

test('push-to-talk sends while the key is down, through the opening of a menu, and not after a blur', async () => {
  const page = await speaking(PUSH);
  expect([...shown(), sending()]).toEqual(['ready', false, 'nothing']);
  page.keyEvent('keydown', 'KeyM');
  page.strike('Escape');
  await settle();
  expect([...shown(), sending()]).toEqual(['live', true, 'everything']);
  window.dispatchEvent(new Event('blur'));
  await settle();
  expect([...shown(), sending()]).toEqual(['ready', false, 'nothing']);
});

test("with push-to-talk the page's button is held to talk, and tapped to turn off", async () => {
  const page = await speaking(PUSH);
  const point = (type, timeStamp) =>
    document
      .querySelector('#microphone-button')
      .dispatchEvent(Object.defineProperty(new Event(type), 'timeStamp', { value: timeStamp }));
  for (const [heldFor, status] of [
    [2000, 'ready'],
    [100, 'off'],
  ]) {
    point('pointerdown', 0);
    expect(sending()).toBe('everything');
    point('pointerup', heldFor);
    page.click('#microphone-button');
    expect([shown()[0], sending()]).toEqual([status, 'nothing']);
  }
});

test("a menu's push-to-talk button does not stay down when the menu is closed under the finger", async () => {
  const page = await speaking(PUSH);
  page.strike('Escape');
  page.press('voice');
  document.querySelector('[data-name="push"]').dispatchEvent(new PointerEvent('pointerdown'));
  await settle();
  expect(sending()).toBe('everything');
  page.strike('Escape');
  await settle();
  expect(sending()).toBe('nothing');
});

test('echo turns it to push-to-talk, once', async () => {
  const page = await speaking();
  browser.worker.tell({ kind: 'echo' });
  expect([page.notices, sending()]).toEqual([expect.stringContaining('Headphones'), 'nothing']);
  page.strike('Escape');
  page.press('voice', 'mode.more');
  browser.worker.tell({ kind: 'echo' });
  expect(sending()).toBe('speech');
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
