// The room makes its own frames and reads short ones itself, so these hold it to what `ws` would do.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pack } from '@colyseus/msgpackr';
import { matchMaker } from 'colyseus';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { keptCertificate } from '../../../../server/cli/certificate.ts';
import { CLOSING_TIME, MOST_UNREAD_BYTES } from '../../../../server/hall/room/socket-guard.ts';
import { CLOSE_CODES } from '../../../../server/protocol/messages.ts';
import { UnpackedPose } from '../../../../server/protocol/pose.ts';
import { RATES } from '../../../../server/shares/sizes.ts';
import { trust } from '../../../support/trust.ts';
import { caddyPath, startCaddy } from '../../deploy/caddy.ts';
import { wearer } from '../poses/pose-hall.ts';
import { useRealHall } from '../real-hall.ts';

const folder = mkdtempSync(join(tmpdir(), 'minohall-test-'));
const tls = await keptCertificate(join(folder, 'lan.pem'), ['127.0.0.1']);
rmSync(folder, { recursive: true });

const MASK = [0x12, 0xf4, 0x56, 0x9a];

const messageOf = (pose) => Buffer.concat([Buffer.of(13), pack('pose'), pack(pose)]);
const frameOf = (bytes, first = 0x82) =>
  Buffer.of(first, 0x80 | bytes.length, ...MASK, ...bytes.map((byte, at) => byte ^ MASK[at % 4]));
const roomOf = ({ room }) => matchMaker.getLocalRoomById(room.roomId);
const socketOf = (client) => roomOf(client).clients.getById(client.room.sessionId).ref;
const personOf = (client) =>
  roomOf(client)
    .hall.people.persons()
    .find(({ player }) => player.netId === client.netId);
const tell = (client, length) =>
  personOf(client).send('notice', { code: 'refused', detail: 'x'.repeat(length) });

/** Resolves once the server has read it, so that it comes by itself. */
async function sendAlone(client, bytes) {
  const wire = socketOf(client)._socket;
  const expected = wire.bytesRead + bytes.length;
  client.socket._socket.write(bytes);
  while (wire.bytesRead < expected) await new Promise(setImmediate);
  await new Promise(setImmediate);
}

const partsOf = (pose) => [pose?.head, pose?.left, pose?.right];
const seen = (listener, mover, pose) =>
  vi.waitFor(
    () => expect(partsOf(listener.poses.of(mover.netId))).toEqual(partsOf(new UnpackedPose().read(pose))),
    {
      timeout: 20_000,
      interval: 10,
    },
  );

/** Fills the system's buffers, with messages of every length. Gives a check that they all came in the end. */
function clog(client) {
  const lengths = [100, 110, 120, 20_000, 65_500, 65_530, 12_000_000, 3];
  client.socket.pause();
  for (const length of lengths) tell(client, length);
  return () => expect(client.heard('notice').map(({ detail }) => detail.length)).toEqual(lengths);
}

async function expectSlowReaderToCatchUp(real, url = real.server.url) {
  const [ada, bo] = [await real.join({}, url), await real.join({}, url)];
  const expectAllHeard = clog(ada);
  for (const [step, name] of ['Cy', 'Di', 'Ed'].entries()) {
    bo.send('pose', wearer(2 + step, 4));
    bo.send('profile', { name, colour: 1, device: 'pad' });
    await bo.until(() => bo.player.name === name);
  }
  expect(socketOf(ada).bufferedAmount).toBeGreaterThan(0);
  ada.socket.resume();
  await seen(ada, bo, wearer(4, 4));
  await real.expectBoardsInStep(ada);
  expectAllHeard();
}

describe.each([
  ['in the clear', {}],
  ['under TLS', { tls }],
])('%s', (_, settings) => {
  const real = useRealHall(settings);
  beforeEach(() => trust(tls.cert));

  it('a lone pose goes round the streams, with words of every size, and is passed on exactly', async () => {
    const [ada, bo] = [await real.join(), await real.join()];
    const heard = vi.fn();
    socketOf(ada).on('message', heard);
    for (const pose of [wearer(1, 2), [0xffff_ffff, 5, 200, 60_000, 0, 0]]) {
      await sendAlone(ada, frameOf(messageOf(pose)));
      await seen(bo, ada, pose);
    }
    await sendAlone(ada, Buffer.concat([wearer(2, 1), wearer(2, 2)].map((pose) => frameOf(messageOf(pose)))));
    await seen(bo, ada, wearer(2, 2));
    expect(heard).not.toHaveBeenCalled();
  });

  it('a pose that comes in pieces, in fragments or behind another is read all the same', async () => {
    const [ada, bo] = [await real.join(), await real.join()];
    const split = frameOf(messageOf(wearer(1, 1)));
    for (const piece of [split.subarray(0, 9), split.subarray(9)]) await sendAlone(ada, piece);
    await seen(bo, ada, wearer(1, 1));
    const whole = messageOf(wearer(2, 2));
    for (const fragment of [frameOf(whole.subarray(0, 9), 0x02), frameOf(whole.subarray(9), 0x80)])
      await sendAlone(ada, fragment);
    await seen(bo, ada, wearer(2, 2));
    await sendAlone(ada, Buffer.concat(Array(50).fill(split)));
    await sendAlone(ada, frameOf(messageOf(wearer(3, 3))));
    await ada.roundTrip();
    await seen(bo, ada, wearer(3, 3));
  });

  it('bytes that look like a pose inside another message are no pose', async () => {
    const ada = await real.join({ pose: wearer(1, 1) });
    const inner = frameOf(messageOf(wearer(5, 5)));
    await sendAlone(ada, Buffer.of(0x82, 0x80 | inner.length, 0, 0, 0, 0));
    await sendAlone(ada, inner);
    await ada.until(() => ada.notices.includes('refused'));
    await seen(await real.join(), ada, wearer(1, 1));
  });

  it('a screen’s pose is refused, and lone poses count towards a flood', async () => {
    const ada = await real.join();
    const screen = await real.join({ hall: ada.hall, screen: true });
    const frame = frameOf(messageOf(wearer(1, 1)));
    await sendAlone(screen, frame);
    await screen.until(() => screen.notices.includes('refused'));
    const socket = socketOf(ada);
    const close = vi.spyOn(socket, 'close');
    for (let sent = 0; sent < 2 * RATES.frames.person.burst; sent++) socket._socket.push(Buffer.from(frame));
    expect(close).toHaveBeenCalledWith(CLOSE_CODES.flooding);
  });

  it('a slow reader gets every message and patch whole and in order, and then the latest pose', () =>
    expectSlowReaderToCatchUp(real));

  it('somebody who reads nothing is dropped once too much waits, and cut off soon after', async () => {
    const [ada, bo] = [await real.join(), await real.join()];
    const socket = socketOf(ada);
    ada.socket.pause();
    while (!bo.state.entities.get(`${ada.netId}`).away) {
      for (let sent = 0; sent < 20; sent++) tell(ada, 10_000);
      await bo.roundTrip();
    }
    expect(socket.bufferedAmount).toBeGreaterThan(MOST_UNREAD_BYTES);
    real.skip(bo, CLOSING_TIME);
    await bo.until(() => socket.readyState === socket.CLOSED);
  });

  it('a socket that goes between a patch and its write disturbs nobody, nor whoever connects next', async () => {
    const [ada, bo] = [await real.join(), await real.join()];
    const { courier } = roomOf(ada);
    const [deliver, wire] = [courier.deliver.bind(courier), socketOf(ada)._socket];
    vi.spyOn(courier, 'deliver').mockImplementationOnce((now) => {
      personOf(ada).post('notice', { code: 'refused' });
      wire.destroy();
      deliver(now);
    });
    await ada.until(() => ada.closeCode);
    const cy = await real.join();
    bo.send('pose', wearer(4, 4));
    await seen(cy, bo, wearer(4, 4));
    for (const client of [bo, cy]) await real.expectBoardsInStep(client);
    expect([ada.notices, cy.notices]).toEqual([[], []]);
  });
});

describe('a hall', () => {
  const real = useRealHall();

  it.skipIf(!caddyPath)('behind Caddy lets a slow reader catch up', async () =>
    expectSlowReaderToCatchUp(real, await startCaddy(real.server.port)),
  );

  it('does not take somebody for gone whose pongs are late, while it hears other things from them', async () => {
    const ada = await real.join();
    ada.socket._autoPong = false;
    // The transport's next round would cut it.
    socketOf(ada).pingCount = 2;
    await ada.roundTrip();
    expect(socketOf(ada).pingCount).toBe(1);
  });

  it('lets no pose that waits for its address’s turn undo a later one', async () => {
    const ada = await real.join();
    personOf(ada).share.charge('cpu', 50);
    const early = frameOf(messageOf(wearer(1, 1)));
    for (const bytes of [early.subarray(0, 9), early.subarray(9), frameOf(messageOf(wearer(2, 2)))])
      await sendAlone(ada, bytes);
    await ada.roundTrip();
    await seen(await real.join(), ada, wearer(2, 2));
  });

  it('syncs strings of every length, such as a title of 255 bytes', async () => {
    const ada = await real.join();
    const { entities } = roomOf(ada).hall.context;
    const titles = [0, 31, 32, 254, 255, 256].map((length) => 'x'.repeat(length));
    titles.push('ཀྐྐྐ'.repeat(21) + 'ཀ');
    for (const title of titles) entities.spawn('statue', null, (statue) => statue.assign({ title }));
    for (const client of [ada, await real.join()]) {
      await client.until(() => client.entities('statue').length === titles.length);
      expect(client.entities('statue').map(({ title }) => title)).toEqual(titles);
    }
  });
});
