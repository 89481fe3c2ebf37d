import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { chromiumPath } from '../support/chromium.ts';
import { startDelayingProxy } from '../support/delaying-proxy.ts';
import { joinHall } from '../support/hall-client.ts';
import { espeakPath, fitsOf, talker, writeSpeech } from '../support/speech.ts';
import { useHall } from './hall.ts';

const folder = mkdtempSync(join(tmpdir(), 'minohall-speech-'));
const speech = espeakPath && writeSpeech(folder, 'Good game. One more?', 200);
afterAll(() => rmSync(folder, { recursive: true }));

/** Browsers trust loopback's own names as they do HTTPS. This one leads there too, and is not trusted. */
const LAN_NAME = 'hall.test';

/** Gives a function for what the listener's page has played since now. */
async function recording(listener) {
  const from = await listener.read(() => window.taps.played.length);
  return () => listener.read((from) => window.taps.played.slice(from), from);
}

const levelsOf = (steps) => steps.map(({ left, right }) => Math.hypot(left, right));

async function expectSentence(listener) {
  const played = await recording(listener);
  const bestFit = async () => Math.max(...fitsOf(speech.envelope, levelsOf(await played())));
  await expect.poll(bestFit, { interval: 200 }).toBeGreaterThan(0.8);
}

/** For a whole round of the file, in which the speaker's microphone is not silent. */
async function expectSilence(listener) {
  const played = await recording(listener);
  await expect.poll(async () => (await played()).length).toBeGreaterThan(speech.loopSteps);
  const lastRound = async () => Math.max(...levelsOf(await played()).slice(-speech.loopSteps));
  await expect.poll(lastRound).toBeLessThan(1e-4);
}

async function expectVoice(listener, holds) {
  const played = await recording(listener);
  const isHeard = async () =>
    (await played()).filter((step) => step.left + step.right > 0.02 && holds(step)).length;
  await expect.poll(isHeard).toBeGreaterThan(20);
}

/** Steps sideways until they are well to that side of the listener. */
async function walkPast(speaker, key, side) {
  await speaker.page.keyboard.down(key);
  await speaker.until((side) => window.minohall.body.eye.x * side > 2.3, side);
  await speaker.page.keyboard.up(key);
}

const statusOf = (visitor, status) =>
  visitor.until((wanted) => document.body.dataset.talk === wanted, status);

describe.skipIf(!chromiumPath || !espeakPath)('voice', () => {
  const hall = useHall({}, [...(speech?.flags ?? []), `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`]);

  /** The listener is a private hall's host, and each has a link that can be cut. */
  async function meet(listenerOptions = {}) {
    const proxy = await startDelayingProxy(hall.server.url);
    onTestFinished(proxy.stop);
    const owner = await joinHall(hall.server.url, { hall: 'newPrivate', build: hall.server.build });
    await owner.leave();
    const place = { url: proxy.url, query: `hall=${owner.hall.code}`, viewport: { width: 640, height: 400 } };
    const host = talker('Ada');
    const prepare = async (page) => {
      await host.prepare(page);
      await page.addInitScript((secret) => (localStorage['minohall.secret'] = secret), owner.secret);
    };
    const [listener, speaker] = await Promise.all([
      hall.visitor({ ...place, ...host, ...listenerOptions, prepare }),
      hall.visitor({ ...place, ...talker('Bo') }),
    ]);
    await speaker.page.getByRole('button', { name: 'Microphone', exact: true }).click();
    await statusOf(speaker, 'live');
    return { listener, speaker, proxy };
  }

  async function expectAllOfIt(listener, speaker, openMenu) {
    await expectSentence(listener);
    await walkPast(speaker, 'KeyA', -1);
    await expectVoice(listener, ({ left, right }) => left > 2 * right);
    await walkPast(speaker, 'KeyD', 1);
    await expectVoice(listener, ({ left, right }) => right > 2 * left);

    await openMenu();
    await listener.choose('people');
    await listener.choose(`person.${await speaker.read(() => window.minohall.roster.me.netId)}`);
    for (const silencer of ['mute', 'block', 'hostMute']) {
      await listener.choose(silencer);
      await expectSilence(listener);
      await statusOf(speaker, silencer === 'hostMute' ? 'muted' : 'live');
      await listener.choose(silencer);
      await expectVoice(listener, () => true);
    }
    await listener.read(() => window.minohall.director.clearView());
  }

  async function dropLinks(proxy, speaker) {
    hall.expectErrors(/WebSocket|ERR_/);
    proxy.setOffline(true);
    proxy.cut();
    await statusOf(speaker, 'connecting');
    proxy.setOffline(false);
    await statusOf(speaker, 'live');
  }

  test('follows the speaker from ear to ear, and is silenced three ways; again after a dropped link', async () => {
    const { listener, speaker, proxy } = await meet({ permissions: [] });
    const openMenu = () => listener.page.click('#menu-button');
    await listener.page.keyboard.press('Shift');
    await expectAllOfIt(listener, speaker, openMenu);
    await dropLinks(proxy, speaker);
    await expectAllOfIt(listener, speaker, openMenu);
    expect(await listener.read(() => window.taps.captured)).toEqual([]);
  });

  test("does the same in an emulated headset, whose wearer talks by a stick's click", async () => {
    const { listener, speaker, proxy } = await meet({ bare: false, headset: { drawing: false } });
    await listener.enterVr();
    await expectAllOfIt(listener, speaker, () => listener.headset.click('right', 'b-button'));
    await dropLinks(proxy, speaker);
    await expectSentence(listener);

    await speaker.page.keyboard.press('KeyM');
    await listener.headset.click('left', 'thumbstick');
    await statusOf(listener, 'live');
    await expectSentence(speaker);
  });

  test('reaches a screen for as long as a host allows it', async () => {
    const host = await joinHall(hall.server.url, { hall: 'newPrivate', build: hall.server.build });
    const query = `hall=${host.hall.code}`;
    const [screen, speaker] = await Promise.all([
      hall.visitor({ ...talker(''), query: `${query}&watch=featured`, permissions: [] }),
      hall.visitor({ ...talker('Bo'), query }),
    ]);
    await speaker.page.click('#microphone-button');
    host.send('setSwitch', { name: 'voicesOnStream', on: true });
    await expectSentence(screen);
    expect(await speaker.page.textContent('#notices')).toContain('are on a stream');
    host.send('setSwitch', { name: 'voicesOnStream', on: false });
    await expectSilence(screen);
  });

  test('over plain HTTP can be heard, and the button says how to get a microphone', async () => {
    const url = hall.server.url.replace('127.0.0.1', LAN_NAME);
    const [listener, speaker] = await Promise.all([
      hall.visitor({ ...talker('Ada'), url, permissions: [] }),
      hall.visitor(talker('Bo')),
    ]);
    for (const { page } of [listener, speaker]) await page.click('#microphone-button');
    await expect.poll(() => listener.page.innerText('#notices')).toContain('HTTPS');
    await expectSentence(listener);
  });
});
