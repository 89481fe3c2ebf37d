import { BoardReader } from '../../server/protocol/board-reader.ts';
import { CLOSE_CODES } from '../../server/protocol/messages.ts';
import { MOTIONS } from '../bench/crowd-motion.ts';
import { HallClient } from '../support/hall-client.ts';
import { Mouth } from './mouth.ts';

export const STEP = 100;

/** Somebody who moves, listens, keeps the ledger, and after a drop comes back by way of any of the processes. */
export class Patron extends HallClient {
  busy = false;
  /** What it has asked and not been answered may now fail. */
  expectsKill = false;
  steps = 0;
  readers = new WeakMap();
  onPatch = () => this.entities('board').forEach((board) => this.snapshotOf(board));

  constructor(urls, seed, ledger, options = {}) {
    super(urls[seed % urls.length], { seed, ...options });
    Object.assign(this, { urls, ledger, motion: MOTIONS[seed % MOTIONS.length] });
    this.mouth = new Mouth(this, ledger);
  }

  get isOnline() {
    return !this.busy && this.room?.connection.isOpen;
  }

  /** As a page has it, by following the board from patch to patch. */
  snapshotOf(board) {
    if (!this.readers.has(board)) this.readers.set(board, new BoardReader(board));
    return this.readers.get(board).read();
  }

  hear(type, payload) {
    super.hear(type, payload);
    this.inbox.length = 0;
    this.mouth.hear(type, payload);
    this.ledger.hear(this, type, payload);
    if (type === 'takenOver') this.send('resync');
    if (type !== 'result') return;
    if (payload.unranked) this.ledger.faults.push(`An honest game was unranked: ${payload.unranked}`);
    if (this.local?.is(payload)) this.local = null;
  }

  step() {
    if (this.busy) return;
    if (!this.isOnline) return this.during(() => this.comeBack());
    this.send('pose', this.motion[this.steps++ % this.motion.length]);
    this.frame();
    this.act();
  }

  act() {}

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
      .catch((error) => this.expectsKill || this.ledger.faults.push(`A client failed: ${error.message}`))
      .finally(() => (this.busy = false));
  }

  async comeBack() {
    if (Object.values(CLOSE_CODES).includes(this.closeCode))
      this.ledger.faults.push(`Closed: ${this.closeCode}`);
    await this.connect();
    this.ledger.counts.joins++;
    this.url = this.pick(this.urls);
  }
}
