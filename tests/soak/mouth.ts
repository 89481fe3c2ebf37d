import { WebSocket } from 'ws';
import { FRAME_TIME, framesIn, VOICE_CLOSE_CODES } from '../../server/protocol/voice.ts';
import { frameOf, wishesOf } from '../support/voice-client.ts';

const { malformed, excessive } = VOICE_CLOSE_CODES;
/** After a longer stall, a microphone's old frames are not worth sending. */
const LONGEST_BACKLOG = 300;

/** A client's voice socket. Its frames bear the speaker's `netId`, so that a listener can tell a mix-up. */
export class Mouth {
  socket = null;
  spokenUntil = 0;

  constructor(client, ledger) {
    Object.assign(this, { client, ledger });
  }

  /** Give it the client's messages: it opens a socket after each welcome. */
  hear(type, payload) {
    if (type === 'welcome') setImmediate(() => this.client.send('voiceTicket'));
    if (type !== 'voiceTicket') return;
    this.close();
    const socket = new WebSocket(new URL(`voice?ticket=${payload.ticket}`, this.client.socket.url));
    this.socket = socket
      .on('open', () => socket.send(wishesOf()))
      .on('message', (bundle) => this.listen(bundle))
      // Its client may have dropped meanwhile, which voids the ticket.
      .on('error', () => {})
      .on('close', (code) => {
        if (code === malformed || code === excessive) this.ledger.faults.push(`A voice was cut off: ${code}`);
      });
  }

  /** Sends what has been said since the last call. */
  speak() {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    const now = performance.now();
    const frame = frameOf(this.client.netId % 256);
    this.spokenUntil = Math.max(this.spokenUntil, now - LONGEST_BACKLOG);
    for (; this.spokenUntil < now; this.spokenUntil += FRAME_TIME) {
      this.socket.send(frame);
      this.ledger.counts.framesSpoken++;
    }
  }

  listen(bundle) {
    for (const { speaker, packet } of framesIn(bundle)) {
      if (packet.length === 0) continue;
      this.ledger.counts.framesHeard++;
      if (packet.at(-1) !== speaker % 256) this.ledger.faults.push("A frame was not its speaker's");
    }
  }

  close() {
    this.socket?.terminate();
  }
}
