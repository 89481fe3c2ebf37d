import { once } from 'node:events';
import { WebSocketServer } from 'ws';
import { FRAME_TIME, MOST_HEARD } from '../../server/protocol/voice.ts';

/** The baseline: every 20 ms it sends everybody the frames of six other people, with no check, distance or hall. */
export async function startBareRelay() {
  const sockets = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  let waiting = [];
  sockets.on('connection', (socket) => socket.on('message', (frame) => waiting.push({ socket, frame })));
  setInterval(() => {
    const heard = [...new Set(waiting.map(({ socket }) => socket))];
    for (const listener of sockets.clients) {
      const speakers = heard.filter((speaker) => speaker !== listener).slice(0, MOST_HEARD);
      const frames = waiting.filter(({ socket }) => speakers.includes(socket)).map(({ frame }) => frame);
      if (frames.length > 0) listener.send(Buffer.concat(frames));
    }
    waiting = [];
  }, FRAME_TIME);
  await once(sockets, 'listening');
  return `ws://127.0.0.1:${sockets.address().port}`;
}
