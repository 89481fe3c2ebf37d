import { Random } from '../../../engine/random.ts';
import { planPiece } from '../../support/planner/plan.ts';
import { CLOSE_CODES } from '../../../server/protocol/messages.ts';
import { LONGEST_BATCH } from '../../../server/protocol/pose-batch.ts';
import { Refused } from '../../../world/net/api.ts';
import { ticketOf } from '../../server/hall/fake-hall.ts';
import { newSecret } from '../../support/join.ts';

const WAITS = ['knocked', 'noHost', 'doorBusy'];

/** A page's socket to a hall in the same process, and the hands of whoever is at its `seat`. */
export class FakeLink {
  /** While false, nothing gets through either way, and neither end is told. */
  hasNetwork = true;
  /** The page's clock is behind the world's by this. */
  slept = 0;
  socket = null;

  constructor(world, { key = newSecret(), secret = newSecret(), host = false, screen = false }) {
    Object.assign(this, { world, key, secret, host, screen });
  }

  get now() {
    return performance.now() - this.slept;
  }

  get game() {
    return this.seat.local.game;
  }

  tap(...buttons) {
    for (const button of buttons)
      for (const down of [true, false]) this.seat.local.button(button, down, this.now);
  }

  placePiece() {
    this.seat.tick();
    if (this.seat.local?.phase === 'playing') this.tap(...planPiece(this.game, 'hard', new Random(1)));
  }

  /** The link goes, both ends notice, and it stays down until `hasNetwork` is set again. */
  unplug() {
    this.hasNetwork = false;
    this.hangUp();
    this.socket.listener.closed(1006);
  }

  hangUp() {
    const { socket } = this;
    socket.isOpen = false;
    if (socket.person.link === socket.link) socket.person.drop();
  }

  /** Messages wait for the next tick, and the state comes before them, as over Colyseus. */
  open(listener) {
    const { hall } = this.world.fake;
    if (!this.hasNetwork || hall.isClosing) throw new TypeError('Failed to fetch');
    const socket = { listener, hall, inbox: [], mirror: new Map(), isOpen: true, isNew: true };
    socket.link = {
      send: (type, payload) => socket.inbox.push([type, structuredClone(payload)]),
      close: (code) => (socket.closeCode = code),
    };
    const ticket = ticketOf({
      key: this.key,
      secret: this.secret,
      host: this.host,
      screen: this.screen,
      name: 'Ada',
      address: 'here',
    });
    const answer = hall.ask(ticket);
    if (WAITS.includes(answer)) throw new Refused({ error: 'locked', cause: answer });
    if (answer !== 'admitted') throw new Refused({ error: answer });
    socket.person = hall.arrive(ticket, socket.link);
    this.socket = socket;
    return {
      send: (type, payload) => this.hasNetwork && socket.isOpen && hall.receive(socket.person, type, payload),
      close: () => (socket.isOpen = false),
    };
  }

  receive() {
    const { socket } = this;
    if (!socket?.isOpen || !this.hasNetwork) return;
    if ([CLOSE_CODES.removed, CLOSE_CODES.votedOut].includes(socket.closeCode))
      return socket.listener.closed(socket.closeCode);
    if (socket.isNew) this.patch(socket);
    while (socket.inbox.length > 0) {
      // A frame can fall between any two parts of an arrival.
      if (socket.isNew) this.frame();
      socket.listener.message(...socket.inbox.shift());
    }
    socket.isNew = false;
    this.patch(socket);
  }

  patch({ hall, mirror, listener, person }) {
    const hears = hall.poses.listenerOf(person.player);
    const batch = new Uint8Array(LONGEST_BATCH);
    const length =
      hears && hall.poses.writeBatch(new DataView(batch.buffer), hears, this.world.fake.now, false);
    if (length) listener.poses(batch.subarray(0, length));
    const entities = hall.state.toJSON().entities;
    for (const netId of mirror.keys()) if (!entities[netId]) mirror.delete(netId);
    for (const [netId, { well, ...fields }] of Object.entries(entities)) {
      if (!mirror.has(netId)) mirror.set(netId, { well: {} });
      Object.assign(Object.assign(mirror.get(netId), fields).well, well);
    }
    listener.state(mirror);
  }
}
