// The page of studio.ts.
import { HallAudio } from '../../../world/audio/hall-audio.ts';
import { CABINET_LAYOUTS } from '../../../world/floor-plan/layout.ts';
import { loudnessOf } from './meter.ts';
import { drawSpectrograms } from './spectrogram.ts';

const RATE = 48_000;
const LiveContext = AudioContext;
const mixOf = ({ mono = false, ...volume } = {}) => ({
  mono,
  volume: { master: 1, music: 0, own: 1, others: 1, ...volume },
});

// Each render has a HallAudio of its own, and would synthesise everything again. The worker's answers are kept instead.
const answers = new Map();
window.Worker = class extends Worker {
  postMessage(job) {
    const key = JSON.stringify(job);
    if (answers.has(key)) return answers.get(key).forEach((data) => this.onmessage({ data }));
    const slices = [];
    this.addEventListener(
      'message',
      ({ data }) => slices.push(data) && data === null && answers.set(key, slices),
    );
    super.postMessage(job);
  }
};

const kept = new Map();

function measure(samples) {
  let [peak, energy, cycles] = [0, 0, 0];
  for (let i = 0; i < samples.length; i++) {
    peak = Math.max(peak, Math.abs(samples[i]));
    energy += samples[i] ** 2;
    if (samples[i] > 0 && samples[i - 1] <= 0) cycles++;
  }
  return {
    peak,
    cycles,
    rms: Math.sqrt(energy / samples.length),
    onset: samples.findIndex((value) => Math.abs(value) > 1e-12),
  };
}

/** Seated at cabinet 3, makes each `[time, method, ...arguments]` call and measures what comes out. */
async function render(calls, { seconds = 2.5, from = 0, mix = {}, keptAs = '', isMetered = false } = {}) {
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  // An offline context is only ever reachable while it is suspended.
  Object.defineProperty(context, 'state', { value: 'running' });
  const proceed = context.resume.bind(context);
  context.resume = async () => undefined;
  window.AudioContext = function () {
    return context;
  };
  const audio = new HallAudio(mixOf(mix));
  const { playerSpot } = CABINET_LAYOUTS[3];
  audio.update(playerSpot, playerSpot.yaw);
  audio.setFocus(3);
  // A context can stop only between blocks of 128 samples.
  for (const [block, due] of Map.groupBy(calls, ([time]) => Math.ceil((time * RATE) / 128 - 1e-6))) {
    void context.suspend(Math.max(0, block * 128 - 0.5) / RATE).then(async () => {
      await audio.ready();
      for (const [, method, ...args] of due)
        audio[method](...(method === 'setMix' ? [mixOf(args[0])] : args));
      await audio.ready();
      await proceed();
    });
  }
  // Each of these would otherwise be kept for good, with its tunes, by its listener.
  document.removeEventListener('visibilitychange', audio.followVisibility);
  await audio.ready();
  const buffer = await context.startRendering();
  const [left, right] = [0, 1].map((channel) => buffer.getChannelData(channel).subarray(from * RATE));
  if (keptAs) kept.set(keptAs, [left, right]);
  return {
    loudness: isMetered && loudnessOf([left, right]),
    left: measure(left),
    right: measure(right),
    sides: measure(left.map((value, i) => value - right[i])),
  };
}

// A live HallAudio, used before any gesture as the game uses it.
const live = { contexts: [], sources: 0, playing: 0, resumes: 0 };
window.AudioContext = class extends LiveContext {
  constructor(options) {
    if (location.search === '?noOutput') throw new DOMException('No device', 'NotSupportedError');
    super(options);
    live.contexts.push(this);
  }

  resume() {
    live.resumes++;
    return super.resume();
  }
};
window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
  start(...args) {
    live.sources++;
    live.playing++;
    this.addEventListener('ended', () => live.playing--);
    super.start(...args);
  }
};
const audio = new HallAudio(mixOf());
addEventListener('click', () => audio.resume());
Object.assign(window, { render, live, audio, kept, drawSpectrograms });
void audio.ready().then(() => {
  audio.resume();
  audio.setFocus(3);
  audio.game(3, { kind: 'move' });
  console.info(`contexts before a gesture: ${live.contexts.length}`);
});
