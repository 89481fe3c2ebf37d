// The room makes its own frames and reads short ones itself, so these hold it to what `ws` would do.
import { pack } from '@colyseus/msgpackr';
import { expect, it, vi } from 'vitest';
import { CLOSE_CODES } from '../../../../server/protocol/messages.ts';
import { UnpackedPose } from '../../../../server/protocol/pose.ts';
import { RATES } from '../../../../server/shares/sizes.ts';
import { wearer } from '../poses/pose-hall.ts';
import { useRealHall } from '../real-hall.ts';

const real = useRealHall();
const MASK = [0x12, 0xf4, 0x56, 0x9a];

const messageOf = (pose) => Buffer.concat([Buffer.of(13), pack('pose'), pack(pose)]);
const frameOf = (bytes, first = 0x82) =>
  Buffer.of(first, 0x80 | bytes.length, ...MASK, ...bytes.map((byte, at) => byte ^ MASK[at % 4]));
const socketOf = (client) =>
  real.roomOf(client).clients.find(({ sessionId }) => sessionId === client.room.sessionId).ref;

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

it('messages of every length arrive whole and in order through a full socket, and then the latest pose', async () => {
  const [ada, bo] = [await real.join(), await real.join()];
  const { link } = [...real.roomOf(ada).hall.people.all()].find(({ player }) => player.netId === ada.netId);
  const lengths = [100, 110, 120, 20_000, 65_500, 65_530, 12_000_000, 3];
  ada.socket.pause();
  for (const length of lengths) link.send('notice', { code: 'refused', detail: 'x'.repeat(length) });
  expect(socketOf(ada).bufferedAmount).toBeGreaterThan(0);
  bo.send('pose', wearer(4, 4));
  await bo.roundTrip();
  ada.socket.resume();
  await seen(ada, bo, wearer(4, 4));
  expect(ada.heard('notice').map(({ detail }) => detail.length)).toEqual(lengths);
});
