import type { IncomingMessage, Server } from 'node:http';
import type { Socket } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';
import type { VoiceEnd, VoiceLine, VoiceServices } from '../hall/core/voice-line.ts';
import { framed } from '../hall/room/outbox.ts';
import { CLOSING_TIME } from '../hall/room/socket-guard.ts';
import { metrics } from '../http/metrics.ts';
import { MAX_WISHES_BYTES, VOICE_CLOSE_CODES } from '../protocol/voice.ts';
import { Budget } from '../shares/budget.ts';
import { STREAM_RATES } from '../shares/sizes.ts';

/** Half a second of speech, or a second of a crowd's. */
export const BUNDLES_A_PING = 25;
/** Silence sends nothing, and a router forgets a connection on which nothing moves. */
const KEEP_ALIVE = 25_000;

/**
 * The system would buffer many seconds for a slow listener. So a ping follows every so many bundles, and
 * whoever has not answered after as many again gets nothing until they do.
 */
function lineOver(socket: WebSocket, wire: Socket): VoiceLine {
  let sinceLastPing = 0;
  let isAnswerDue = false;
  socket.on('pong', () => (isAnswerDue = false));
  return {
    send(bundle) {
      if (sinceLastPing === BUNDLES_A_PING) {
        if (isAnswerDue || socket.bufferedAmount > 0) return;
        [sinceLastPing, isAnswerDue] = [0, true];
        socket.ping();
      }
      sinceLastPing++;
      if (socket.readyState === socket.OPEN) wire.write(framed(bundle));
    },
    close: (code) => socket.close(code),
  };
}

function carry(socket: WebSocket, wire: Socket, end: VoiceEnd): void {
  const bytes = new Budget(STREAM_RATES.bytes);
  // ws goes on reading a socket that is closing, and a flood would last as long as that takes.
  const stopReading = (): void => {
    if (socket.readyState === socket.OPEN) metrics.happenings.inc({ event: 'voiceCutOff' });
    socket.close(VOICE_CLOSE_CODES.excessive);
    setImmediate(() => socket.pause());
    end.closed();
  };
  wire.setKeepAlive(true, KEEP_ALIVE);
  // As they come off the wire, so that fragments and pings count too.
  wire.prependListener(
    'data',
    ({ length }: Buffer) => bytes.spend(performance.now(), length) || stopReading(),
  );
  socket.on('message', (data: Buffer, isBinary) =>
    isBinary ? end.hearFrame(data) : end.hearWishes(`${data}`),
  );
  socket.on('error', stopReading).on('close', end.closed);
}

/** Takes the upgrades of `…/voice?ticket=` out of the way of those of the halls, whose listener must be there. */
export function routeVoiceSockets(server: Server, tickets: VoiceServices['tickets']): void {
  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_WISHES_BYTES,
    // One frame from each socket in turn, so that a backlog of speech holds up no game.
    allowSynchronousEvents: false,
    ...{ closeTimeout: CLOSING_TIME },
  });
  const [toHall] = server.listeners('upgrade');
  server
    .removeAllListeners('upgrade')
    .on('upgrade', (request: IncomingMessage, wire: Socket, head: Buffer) => {
      const connect = tickets.get(/\/voice\?ticket=(\w+)$/.exec(request.url!)?.[1] ?? '');
      // A ticket that is no good is refused there, as a reservation would be.
      if (!connect) return void toHall.call(server, request, wire, head);
      sockets.handleUpgrade(request, wire, head, (socket) =>
        carry(socket, wire, connect(lineOver(socket, wire))),
      );
    });
}
