// Software draws a few frames a second, so on a live socket each frame would carry many frames' changes. Instead a
// full hall's traffic is taped, and played to the page under a clock that steps at a headset's rate.
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { getMessageBytes, Protocol } from '@colyseus/core';
import { Room } from 'colyseus.js';
import { WebSocket } from 'ws';
import { CABINETS } from '../../server/protocol/limits.ts';
import { CHEER_KINDS } from '../../server/protocol/vocabulary.ts';
import { interestOf } from '../../world/net/interest.ts';
import { HallClient } from '../support/hall-client.ts';
import { PageVisitor } from '../support/page-visitor.ts';
import { voiceUrlOf, wishesOf } from '../support/voice-client.ts';
import { supplyNameHelper } from './page-site.ts';
import { withLoad } from './server-load.ts';

export const FRAME_RATE = 72;
/** In seconds of the tape. The stacks grow during the first part, and the compiler begins its work in the second. */
const [SKIPPED, WARM_UP, MEASURED] = [6, 3, 10];
export const LEAD_IN = SKIPPED + WARM_UP;
export const FRAMES = MEASURED * FRAME_RATE;
/** A tape ends with its last message, which may come a little before the recording does. */
const SPARE = 1;
const CHEER_INTERVAL = 500;
const TALKING = 8;

/** Resolves with the person's `netId`. The load's people decode no state, so nothing waits for the hall to show it. */
async function switchMicrophoneOn(person) {
  const socket = new WebSocket(await voiceUrlOf(person)).on('error', () => {});
  await once(socket, 'open');
  socket.send(wishesOf());
  return person.last('welcome').player;
}

/** Where the page stands. */
const STANDPOINT = { x: 0, z: -5, yaw: 0 };

/**
 * Every frame that a real full hall sends to a screen, while eight have microphones on and two cheer a second.
 * A person would not be sent their own poses, and so would have one avatar fewer.
 */
async function record(seconds) {
  const received = new Map();
  const { onMessageCallback } = Room.prototype;
  Room.prototype.onMessageCallback = function (event) {
    if (!received.has(this)) received.set(this, []);
    received.get(this).push({ at: performance.now(), bytes: [...new Uint8Array(event.data)] });
    onMessageCallback.call(this, event);
  };
  let speakers;
  const frames = await withLoad({}, async (load) => {
    const people = await load.addHall();
    const talking = people.slice(-1 - TALKING, -1);
    speakers = await Promise.all(talking.map(switchMicrophoneOn));
    const screen = await new HallClient(load.url, {
      hall: people[0].hall,
      screen: true,
      blind: true,
    }).connect();
    screen.send('interest', interestOf(STANDPOINT, STANDPOINT.yaw, null, null));
    for (let cheer = 0; cheer < ((seconds + SPARE) * 1000) / CHEER_INTERVAL; cheer++) {
      const kind = CHEER_KINDS[cheer % CHEER_KINDS.length];
      people[CABINETS + (cheer % 16)].send('cheer', { cabinet: cheer % CABINETS, kind });
      await sleep(CHEER_INTERVAL);
    }
    screen.drop();
    return [...received.get(screen.room)];
  }).finally(() => (Room.prototype.onMessageCallback = onMessageCallback));

  // Welcomed as nobody, the page does not take itself for the screen.
  const nobody = { player: -1, hall: 'TAPED', id: 'TAPED', private: false, voice: true, time: 0 };
  const welcome = frames.find(({ bytes }) => Buffer.from(bytes).includes('welcome'));
  welcome.bytes = [...getMessageBytes.raw(Protocol.ROOM_DATA, 'welcome', nobody)];
  const state = frames.find(({ bytes }) => bytes[0] === Protocol.ROOM_STATE);
  return { frames, speakers, joinedAt: Math.max(welcome.at, state.at) };
}

/** A fresh tape, or the one in the file MINOHALL_TAPE, which is written if it is missing. */
export async function tapeFullHall(seconds = LEAD_IN + MEASURED) {
  const file = process.env.MINOHALL_TAPE;
  if (file && existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'));
  const tape = await record(seconds);
  if (file) writeFileSync(file, JSON.stringify(tape));
  return tape;
}

/** Runs in the page before its own scripts. The tape takes the place of its socket and its clock. */
function installDeck({ frames, joinedAt }) {
  const queue = frames.map(({ at, bytes }) => ({ at, data: new Uint8Array(bytes).buffer }));
  let [now, next, socket] = [joinedAt, 0, null];
  const deck = (window.deck = {
    realNow: performance.now.bind(performance),
    advance(ms) {
      const until = now + ms;
      if (until > queue.at(-1).at) throw new Error('The tape has run out.');
      for (; queue[next].at <= until; next++) {
        now = Math.max(now, queue[next].at);
        socket.onmessage(queue[next]);
      }
      now = until;
      window.talkers?.speakUntil(now);
    },
  });
  performance.now = () => now;
  window.WebSocket = class {
    static OPEN = 1;
    readyState = 1;
    constructor() {
      socket = Object.assign(this, { send() {}, close() {} });
      // The handshake comes in a task of its own, after which the page begins to listen.
      setTimeout(() => {
        socket.onmessage(queue[next++]);
        setTimeout(() => deck.advance(0));
      });
    }
  };
}

/**
 * Runs in the page before its own scripts. Speech goes from a socket through a worker to the audio thread, and the page
 * only hears from the worker how loud each speaker is. This takes that worker's place, on the tape's clock.
 */
function installTalkers(speakers = []) {
  const LEVELS_INTERVAL = 50;
  class Talkers {
    dueAt = performance.now();
    told = 0;
    postMessage() {}
    speakUntil(now) {
      if (now < this.dueAt) return;
      this.dueAt = Math.max(now, this.dueAt + LEVELS_INTERVAL);
      if (this.told++ === 0) this.onmessage({ data: { kind: 'open', call: 0 } });
      const levels = { own: 0, isSending: false, speakers: new Map() };
      for (const speaker of speakers)
        levels.speakers.set(speaker, { level: 0.6 + 0.25 * Math.sin(now / 40 + speaker), toAll: false });
      this.onmessage({ data: { kind: 'levels', levels } });
    }
  }
  window.Worker = new Proxy(Worker, {
    construct: (Real, given) =>
      /opus/.test(given[0]) ? (window.talkers = new Talkers()) : new Real(...given),
  });
}

/** Runs in the page. Every draw call is still made, but of no triangles, so that none waits for software to draw. */
export function emptyDraws() {
  const gl = WebGL2RenderingContext.prototype;
  const { drawElements, drawElementsInstanced } = gl;
  gl.drawElements = function (mode, count, type, offset) {
    drawElements.call(this, mode, 0, type, offset);
  };
  gl.drawElementsInstanced = function (mode, count, type, offset, instances) {
    drawElementsInstanced.call(this, mode, 0, type, offset, instances);
  };
}

/**
 * A visitor who stands at the back of a taped hall, `from` seconds in. `scripts` run before the page's own.
 * Nothing is really drawn without `drawn`.
 */
export async function openTape(browser, url, tape, { from, scripts = [], drawn = false, ...options }) {
  async function prepare(page) {
    await supplyNameHelper(page);
    await page.addInitScript(installDeck, tape);
    await page.addInitScript(installTalkers, tape.speakers);
    for (const script of drawn ? scripts : [emptyDraws, ...scripts]) await page.addInitScript(script);
  }
  const visitor = await PageVisitor.open(browser, url, {
    viewport: { width: 640, height: 360 },
    prepare,
    ...options,
  });
  await visitor.read(
    ([seconds, standpoint]) => {
      const { connection, body } = window.minohall;
      // A tape answers no pings.
      clearInterval(connection.pinger);
      body.walker.standAt(standpoint);
      window.deck.advance(seconds * 1000);
    },
    [from, STANDPOINT],
  );
  return visitor;
}

/** From here on the page's frames come from `stepFrames` alone, with its sound on. */
export async function takeOverFrames(visitor) {
  await visitor.read(() => window.minohall.graphics.engine.stopRenderLoop());
  await visitor.until(() => window.minohall.sound.audio);
  await visitor.read(() => window.minohall.sound.audio.ready());
}

/** A page that is ready for `FRAMES` measured frames. `change` runs in it before the warm-up. */
export async function openWarmedUp(browser, url, tape, { change = () => {}, ...options } = {}) {
  const page = await openTape(browser, url, tape, { from: SKIPPED, resolution: 0.1, ...options });
  await takeOverFrames(page);
  await page.read(change);
  // Voice's code is fetched late, and begins at its next update. The clock stands still, so this brings one about.
  await page.until(() => (window.minohall.appearance.events.emit('attention'), window.talkers));
  // In two goes, since a task must end before the audio thread can take the voices' places.
  for (let half = 0; half < 2; half++) await stepFrames(page, (WARM_UP * FRAME_RATE) / 2);
  return page;
}

/**
 * The milliseconds that each frame took: decoding and applying what arrived for it, then the frame itself.
 * A trace has a stamp before and after each.
 */
export function stepFrames(visitor, count) {
  return visitor.read(
    async ([count, interval]) => {
      const { deck, minohall } = window;
      const { engine, canvas } = minohall.graphics;
      const [gl, pixel, times] = [canvas.getContext('webgl2'), new Uint8Array(4), []];
      for (let frame = 0; frame < count; frame++) {
        minohall.body.walker.look(0.005 * Math.cos(minohall.loop.frames / 20), 0);
        console.timeStamp();
        const start = deck.realNow();
        deck.advance(interval);
        engine.beginFrame();
        minohall.loop.run();
        engine.endFrame();
        times.push(deck.realNow() - start);
        console.timeStamp();
        // Off the clock: the GPU process catches up, and promises settle.
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
        await null;
      }
      return times;
    },
    [count, 1000 / FRAME_RATE],
  );
}
