import { CLOSE_CODES } from '../../server/protocol/messages.ts';
import { POSES } from '../bench/server-workload.ts';
import { HallClient } from '../support/hall-client.ts';
import { newSecret } from '../support/join.ts';

export const STEP = 100;
const SOLO_MODES = ['marathon', 'marathon', 'sprint', 'ultra', 'dig', 'practice'];
const GARBAGE = [
  ['pose', [NaN, 1, 2, 3, 4, 5]],
  ['report', { board: 1, epoch: 1, time: 1e15 }],
  ['sit', { cabinet: 'all' }],
  ['score', 999_999],
  ['chat', { text: { length: 1e9 } }],
];

/** A client that does what people do, at random, and now and then what they should not. */
export class Regular extends HallClient {
  busy = false;
  steps = 0;

  constructor(url, seed, tally) {
    super(url, { seed });
    this.tally = tally;
  }

  get isOnline() {
    return !this.busy && this.room?.connection.isOpen;
  }

  hear(type, payload) {
    super.hear(type, payload);
    this.inbox.length = 0;
    if (type === 'takenOver') this.send('resync');
    if (type !== 'result') return;
    if (payload.storage === 'saved') this.tally.acknowledged.set(payload.replayId, payload);
    if (payload.storage === 'failed') this.tally.faults.push('A score was not saved');
    if (payload.unranked) this.tally.faults.push(`An honest game was unranked: ${payload.unranked}`);
    if (this.local?.is(payload)) this.local = null;
  }

  step() {
    if (this.busy) return;
    if (!this.isOnline) return this.during(() => this.comeBack());
    this.send('pose', POSES[this.steps++ % POSES.length]);
    if (this.every(0.4)) this.placePiece('easy');
    this.frame();
    if (this.every(2)) this.useCabinet();
    if (this.every(20)) this.send('chat', { text: `step ${this.steps}` });
    if (this.every(10)) this.send('cheer', { cabinet: this.random.below(8), kind: 'star' });
    if (this.every(15)) this.sendGarbage();
    if (this.every(45)) this.drop();
    else if (this.every(90)) this.during(() => this.makeWayForAnother());
  }

  /** True about once in this many seconds. */
  every(seconds) {
    return this.random.below((seconds * 1000) / STEP) === 0;
  }

  pick(list) {
    return list[this.random.below(list.length)];
  }

  during(task) {
    this.busy = true;
    task()
      .catch((error) => this.tally.faults.push(`A client failed: ${error.message}`))
      .finally(() => (this.busy = false));
  }

  async comeBack() {
    if (Object.values(CLOSE_CODES).includes(this.closeCode))
      this.tally.faults.push(`Closed: ${this.closeCode}`);
    await this.connect();
    this.tally.joins++;
  }

  async makeWayForAnother() {
    await this.leave();
    Object.assign(this, { key: newSecret(), secret: newSecret(), hall: 'any', local: null });
  }

  useCabinet() {
    const { board } = this;
    const match = this.entities('match')[0]?.netId;
    if (!board) this.send('sit', { cabinet: null });
    else if (this.local && this.random.below(8) > 0) return;
    else if (this.local) this.send(this.pick(['quit', 'stand']));
    else if (board.match && this.random.below(4) > 0) this.ready();
    else if (this.random.below(3) > 0) this.start({ mode: this.pick(SOLO_MODES) });
    else if (match) this.send('joinMatch', { match });
    else {
      this.send('openMatch', { firstTo: 2 });
      this.send('addBot', { level: 4 });
    }
  }

  sendGarbage() {
    this.tally.garbage++;
    if (this.random.below(2)) return this.send(...this.pick(GARBAGE));
    this.socket.send(Buffer.from([13, ...Array.from({ length: 20 }, () => this.random.below(256))]));
  }
}
