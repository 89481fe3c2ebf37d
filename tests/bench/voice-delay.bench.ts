import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startDelayingProxy } from '../support/delaying-proxy.ts';
import { PageVisitor } from '../support/page-visitor.ts';
import { fitsOf, STEP, talker, writeSpeech } from '../support/speech.ts';
import { withSite } from './page-site.ts';

const SENTENCE = 'That was a close game and I want one more round before we all go home';
/** Long enough that the silence between two sentences cannot be taken for a gap. */
const PAUSE = 1500;
const LONGEST_GAP = 500;
/** Short enough that the delay hardly changes within it. */
const PIECE = 1000 / STEP;
const LONGEST_DELAY = 600;

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const levelsOf = (steps) => steps.map(({ left, right }) => Math.hypot(left, right));

/** A page may be late to look at a step, but never early. */
function onSteadyClock(steps) {
  const startAround = (index) => {
    const from = Math.max(0, index - 25);
    return Math.min(...steps.slice(from, index + 25).map(({ at }, offset) => at - (from + offset) * STEP));
  };
  return steps.map((step, index) => ({ ...step, at: startAround(index) + index * STEP }));
}

/** For each second of speech that the microphone gave, how much later its envelope was played. */
function delaysOf(captured, played) {
  const delays = [];
  for (let start = 0; start + PIECE < captured.length; start += PIECE) {
    const piece = levelsOf(captured.slice(start, start + PIECE));
    const from = played.findIndex(({ at }) => at >= captured[start].at);
    const window = played.slice(from, from + PIECE + LONGEST_DELAY / STEP);
    const isSpeech = piece.filter((level) => level > 0.02).length > PIECE / 2;
    if (!isSpeech || from < 0 || window.length < PIECE + LONGEST_DELAY / STEP) continue;
    const fits = fitsOf(piece, levelsOf(window));
    delays.push(window[fits.indexOf(Math.max(...fits))].at - captured[start].at);
  }
  return delays;
}

/** Speech always has the room's noise under it, so exact silence within a sentence is a gap. */
function gapShareOf(played) {
  const runs = [];
  for (const { zeros } of played) {
    if (zeros < 0.05) runs.push({ sound: STEP, silence: 0 });
    else if (runs.length > 0) runs.at(-1).silence += zeros * STEP;
  }
  const gaps = runs.slice(0, -1).filter(({ silence }) => silence < LONGEST_GAP);
  return gaps.reduce((sum, { silence }) => sum + silence, 0) / (runs.length * STEP);
}

async function converse(browser, url, seconds) {
  const place = { viewport: { width: 320, height: 240 }, resolution: 0.1 };
  const speaker = await PageVisitor.open(browser, url, { ...place, ...talker('Ada') });
  const listener = await PageVisitor.open(browser, url, { ...place, ...talker('Bo') });
  await listener.page.keyboard.press('Shift');
  await speaker.page.keyboard.press('KeyM');
  await listener.until(() => window.taps.played.some(({ left }) => left > 0.01));
  await sleep(seconds * 1000);
  const [captured, input] = await speaker.read(() => [
    window.taps.captured,
    window.taps.track.getSettings().latency,
  ]);
  const [played, output] = await listener.read(() => [
    window.taps.played,
    window.taps.context.baseLatency + window.taps.context.outputLatency,
  ]);
  await Promise.all([speaker.close(), listener.close()]);
  const firstHeardAt = played.find(({ left }) => left > 0.01).at;
  const heard = onSteadyClock(captured).filter(({ at }) => at > firstHeardAt);
  const delays = delaysOf(heard, onSteadyClock(played)).map((delay) => delay + 1000 * (input + output));
  return { delay: mean(delays), worst: Math.max(...delays), gaps: 100 * gapShareOf(played) };
}

async function measure(browser, { url }) {
  const sound = await converse(browser, url, 30);
  // Both people's links are this bad.
  const proxy = await startDelayingProxy(url, { delay: 20, loss: 0.02 });
  const lossy = await converse(browser, proxy.url, 120).finally(proxy.stop);
  const figuresOf = (link, { delay, worst, gaps }, atMost) => [
    { what: `Mouth to ear, ${link}, mean`, value: delay, unit: 'ms', atMost },
    { what: `Mouth to ear, ${link}, worst second`, value: worst, unit: 'ms' },
    { what: `Gaps, ${link}`, value: gaps, unit: '% of the speech', atMost: 1 },
  ];
  return [...figuresOf('loopback', sound, 220), ...figuresOf('40 ms round trip with 2% loss', lossy, 320)];
}

export default {
  name: 'Voice: mouth to ear',
  run() {
    const folder = mkdtempSync(join(tmpdir(), 'minohall-speech-'));
    const { flags } = writeSpeech(folder, SENTENCE, PAUSE);
    return withSite({}, measure, flags).finally(() => rmSync(folder, { recursive: true }));
  },
};
