import { once } from 'node:events';
import { WebSocket } from 'ws';
import { FRAME_TIME } from '../../server/protocol/voice.ts';

export const TALKING = 8;

/** A voice socket that counts its messages. */
export async function connect(url) {
  const socket = Object.assign(new WebSocket(url), { packetsUp: 0, packetsDown: 0 });
  socket.on('message', () => socket.packetsDown++);
  await once(socket, 'open');
  return socket;
}

/** Sends `frames` over and over with no pause, until the returned function is called. `turn` keeps talkers out of step. */
export function keepTalking(socket, frames, turn) {
  const began = performance.now() + (turn / TALKING - socket.packetsUp) * FRAME_TIME;
  let timer;
  function send() {
    const wait = () => began + socket.packetsUp * FRAME_TIME - performance.now();
    while (wait() <= 0) socket.send(frames[socket.packetsUp++ % frames.length]);
    timer = setTimeout(send, wait());
  }
  send();
  return () => clearTimeout(timer);
}

export const closedAmong = (sockets) =>
  sockets.filter(({ readyState }) => readyState !== WebSocket.OPEN).length;
