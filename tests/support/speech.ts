import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../engine/random.ts';
import { findProgram } from './programs.ts';

export const espeakPath = findProgram({
  names: ['espeak-ng'],
  setting: 'ESPEAK',
  install: 'apt-get install espeak-ng',
});

const HEADER_BYTES = 44;
/** Milliseconds for each value of an envelope. */
export const STEP = 10;

/** The root mean square of each step. */
function envelopeOf(samples, rate) {
  const startOf = (step) => Math.round((step * STEP * rate) / 1000);
  return Array.from({ length: Math.floor((1000 * samples.length) / rate / STEP) }, (_, step) => {
    const part = samples.subarray(startOf(step), startOf(step + 1));
    return Math.hypot(...part) / Math.sqrt(part.length) / 32_768;
  });
}

/**
 * A sentence and then `pause` ms, over a room's faint noise, as a file for Chromium to loop as its microphone.
 * Gives the flags for that, and the sentence's samples and envelope.
 */
export function writeSpeech(folder, sentence, pause) {
  const spoken = execFileSync(espeakPath, ['--stdout', '-z', sentence]);
  const rate = spoken.readUInt32LE(24);
  const words = new Int16Array(new Uint8Array(spoken.subarray(HEADER_BYTES)).buffer);
  const random = new Random(1);
  const length = words.length + Math.round((pause * rate) / 1000);
  const samples = Int16Array.from({ length }, (_, i) => 0.6 * (words[i] ?? 0) + random.below(61) - 30);
  const header = spoken.subarray(0, HEADER_BYTES);
  header.writeUInt32LE(HEADER_BYTES - 8 + samples.byteLength, 4);
  header.writeUInt32LE(samples.byteLength, HEADER_BYTES - 4);
  const file = join(folder, 'speech.wav');
  writeFileSync(file, Buffer.concat([header, new Uint8Array(samples.buffer)]));
  return {
    flags: ['--use-fake-device-for-media-stream', `--use-file-for-fake-audio-capture=${file}`],
    words,
    rate,
    envelope: envelopeOf(words, rate),
    loopSteps: Math.ceil((1000 * length) / rate / STEP),
  };
}

function correlation(a, b) {
  const [meanA, meanB] = [a, b].map((values) => values.reduce((sum, value) => sum + value) / values.length);
  const [x, y] = [a.map((value) => value - meanA), b.map((value) => value - meanB)];
  return x.reduce((sum, value, i) => sum + value * y[i], 0) / (Math.hypot(...x) * Math.hypot(...y) || 1);
}

/** For each step of `recorded`, how well `envelope` fits if it begins there. */
export const fitsOf = (envelope, recorded) =>
  recorded
    .slice(0, Math.max(0, recorded.length - envelope.length))
    .map((_, start) => correlation(envelope, recorded.slice(start, start + envelope.length)));

/**
 * For `addInitScript`. Keeps the envelopes of what the page plays and of what its microphone gives, in
 * `window.taps`. A step is `{ at, left, right, zeros }`: when it ended, its levels, and its share of exact silence.
 */
function installTaps(stepTime) {
  const taps = (window.taps = { played: [], captured: [] });
  async function follow(track, steps) {
    const reader = new MediaStreamTrackProcessor({ track, maxBufferSize: 1000 }).readable.getReader();
    let sums = { count: 0, left: 0, right: 0, zeros: 0 };
    for (let chunk; (chunk = (await reader.read()).value); chunk.close()) {
      const { numberOfFrames, numberOfChannels, sampleRate } = chunk;
      const [left, right] = [0, numberOfChannels - 1].map((planeIndex) => {
        const samples = new Float32Array(numberOfFrames);
        chunk.copyTo(samples, { planeIndex, format: 'f32-planar' });
        return samples;
      });
      for (let i = 0; i < numberOfFrames; i++) {
        sums.left += left[i] ** 2;
        sums.right += right[i] ** 2;
        sums.zeros += Number(left[i] === 0);
        if (++sums.count < (stepTime * sampleRate) / 1000) continue;
        const level = (ear) => Math.sqrt(sums[ear] / sums.count);
        const at =
          performance.timeOrigin + performance.now() - (1000 * (numberOfFrames - 1 - i)) / sampleRate;
        steps.push({ at, left: level('left'), right: level('right'), zeros: sums.zeros / sums.count });
        sums = { count: 0, left: 0, right: 0, zeros: 0 };
      }
    }
  }
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      taps.context = this.context;
      const tap = connect.call(this, new MediaStreamAudioDestinationNode(this.context));
      void follow(tap.stream.getAudioTracks()[0], taps.played);
    }
    return connect.call(this, target, ...rest);
  };
  if (!isSecureContext) return;
  const { getUserMedia } = MediaDevices.prototype;
  MediaDevices.prototype.getUserMedia = async function (constraints) {
    const stream = await getUserMedia.call(this, constraints);
    [taps.track] = stream.getAudioTracks();
    void follow(taps.track, taps.captured);
    return stream;
  };
}

/** `PageVisitor`'s options for somebody who hears voices and nothing else, and whose microphone is allowed. */
export const talker = (name, stored = {}) => ({
  bare: true,
  sound: true,
  permissions: ['microphone'],
  async prepare(page) {
    const settings = { version: 1, name, volume: { music: 0, own: 0, others: 0 }, ...stored };
    await page.addInitScript('window.__name = (named) => named');
    await page.addInitScript(
      (text) => (localStorage['minohall.settings'] ??= text),
      JSON.stringify(settings),
    );
    await page.addInitScript(installTaps, STEP);
  },
});
