import { afterEach, beforeEach, vi } from 'vitest';
import { readPlacings } from '../../../../world/features/voice/threads/placings.ts';
import { wishesOf } from '../../../support/voice-client.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const DEVICES = ['Built in', 'Headset'].map((label) => ({ kind: 'audioinput', deviceId: label, label }));

/** The browser's side: its prompt, the tracks that it gave, and the worker with what it was last told. */
export const browser = {};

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

export const offer = (name, value) => Object.defineProperty(navigator, name, { value, configurable: true });

export const shown = () => [document.body.dataset.talk, document.body.hasAttribute('data-heard')];
export const sending = () => browser.worker.orders.gate.sending;
export const openTracks = () => browser.tracks.filter(({ isOpen }) => isOpen).length;

/** Gives each test a wired world, in a browser that has microphones. */
export function useVoiceWorld() {
  const world = useWiredWorld();
  beforeEach(() => {
    Object.assign(browser, {
      prompt: async () => {},
      permission: { state: 'prompt' },
      tracks: [],
      worker: null,
      placings: undefined,
    });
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

  return { world, settle, open, speaking, otherSpeaker };
}
