import { Protocol } from '@colyseus/core';
import { Outbox } from '../../server/hall/room/outbox.ts';
import { takeShortcut } from '../../server/hall/room/shortcut.ts';
import { BareRoom } from './server-bare-room.ts';

/** In bytes, for each other person: about what a full hall sends. */
const BATCH_SHARE = 8;

/**
 * The least that a hall could cost: the bare room with a hall's own reads and writes, and no work on poses at all.
 * It throws them away, and writes each socket ten times a second: the patches, and a batch that it has not filled in.
 */
export class FloorRoom extends BareRoom {
  outboxes = [];
  ticks = 0;

  onCreate(options) {
    super.onCreate(options);
    this.onMessage('pose', () => {});
  }

  onJoin(client, options) {
    super.onJoin(client, options);
    const outbox = new Outbox(client.ref);
    client.raw = (data) => {
      if (data[0] === Protocol.ROOM_STATE) this.outboxes.push(outbox);
      // A patch's buffer is used again, which spoils it. Nobody in the load reads one.
      outbox.hold(data);
      if (data[0] !== Protocol.ROOM_STATE_PATCH) outbox.flush();
    };
    takeShortcut(client.ref, { takePose: () => true, countBytes() {} });
  }

  broadcastPatch() {
    const hasChanges = super.broadcastPatch();
    const { outboxes } = this;
    for (let at = this.ticks++ % 2; at < outboxes.length; at += 2)
      outboxes[at].flush(BATCH_SHARE * outboxes.length);
    return hasChanges;
  }
}
