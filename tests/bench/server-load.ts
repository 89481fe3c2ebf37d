import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { pack } from '@colyseus/msgpackr';
import { Protocol } from '@colyseus/core';
import { CABINETS, MAX_PEOPLE, PING_INTERVAL, POSE_INTERVAL } from '../../server/protocol/limits.ts';
import { NO_INTEREST } from '../../server/protocol/messages.ts';
import { UnpackedPose } from '../../server/protocol/pose.ts';
import { interestOf } from '../../world/net/interest.ts';
import { HallClient } from '../support/hall-client.ts';
import { MOTIONS } from './crowd-motion.ts';
import { withServerProcess } from './server-process.ts';
import { recordGames } from './server-workload.ts';

const games = recordGames();
/** In poses. A page looks four times a second. */
const LOOK_EVERY = 2.5;
/** In ms, and no multiple of a tick. */
const OUT_OF_STEP = 61;
/** Few enough that no reservation runs out on a busy machine. */
const JOINING_AT_ONCE = 16;

/** A short message, as it goes on the wire: framed and masked. */
function frameOf(type, payload) {
  const message = Buffer.concat([Buffer.of(Protocol.ROOM_DATA), pack(type), pack(payload)]);
  const mask = randomBytes(4);
  return Buffer.of(0x82, 0x80 | message.length, ...mask, ...message.map((byte, at) => byte ^ mask[at % 4]));
}

/** What a page would send at each step of a motion, made once so that the load is cheap. */
function framesOf(motion, cabinet) {
  return motion.map((pose) => {
    const { position, rotation } = new UnpackedPose().read(pose).head;
    const interest = interestOf(position, 2 * Math.atan2(rotation.y, rotation.w), position, cabinet);
    return {
      pose: frameOf('pose', pose),
      interest: frameOf('interest', interest),
      looksAt: JSON.stringify(interest),
    };
  });
}

export const FRAMES = MOTIONS.map((motion, person) => framesOf(motion, person < CABINETS ? person : null));

/** Whose motion a person has. A smaller hall has all the players, and a fair sample of the rest. */
const roleOf = (index, size) =>
  index < CABINETS
    ? index
    : CABINETS + Math.floor(((index - CABINETS) * (MAX_PEOPLE - CABINETS)) / (size - CABINETS));

/** A headset that moves, and at a cabinet plays that cabinet's recording over and over. */
export class Headset extends HallClient {
  frames = null;
  looksAt = '';
  isWatching = false;
  recording = null;
  game = null;
  step = 0;
  moves = 0;
  // Real clients are not in step with each other.
  poseAt = this.now() + this.random.below(POSE_INTERVAL);
  pingAt = this.now() + this.random.below(PING_INTERVAL);

  /** A blind one passes only messages on to colyseus.js, and not patches or poses. */
  async connect(reservation = undefined) {
    await super.connect(reservation);
    if (!this.blind) return this;
    const { socket } = this;
    const { onmessage } = socket;
    Object.assign(socket, { onmessage: null, binaryType: 'nodebuffer' });
    socket.on('message', (data) => data[0] === Protocol.ROOM_DATA && onmessage({ data }));
    return this;
  }

  hear(type, payload) {
    if (type === 'welcome' || type === 'voiceTicket') this.inbox.push({ type, payload });
    if (type === 'game') Object.assign(this, { game: payload, startedAt: this.now(), step: 0 });
    // A shutdown comes of some other failure, which this would hide.
    if (type === 'notice' && payload.code !== 'shuttingDown')
      throw new Error(`The server objected to the load: ${JSON.stringify(payload)}`);
  }

  playAt(cabinet) {
    this.recording = games[cabinet];
    this.send('sit', { cabinet });
    this.start({ setup: this.recording.setup });
  }

  /** That game alone, from now on. */
  watch(cabinet) {
    this.isWatching = true;
    this.send('interest', { ...NO_INTEREST, cabinets: 1 << cabinet });
  }

  move() {
    const { pose, interest, looksAt } = this.frames[this.moves % this.frames.length];
    const { readyState, OPEN, _socket: wire } = this.socket;
    if (readyState !== OPEN) return;
    wire.write(pose);
    if (this.moves++ % LOOK_EVERY >= 1 || this.isWatching || looksAt === this.looksAt) return;
    this.looksAt = looksAt;
    wire.write(interest);
  }

  run(now, moving) {
    if (this.poseAt <= now && moving) this.move();
    // As a page does, it leaves out the poses that it was too busy to send.
    while (this.poseAt <= now) this.poseAt += POSE_INTERVAL;
    for (; this.pingAt <= now; this.pingAt += PING_INTERVAL) this.send('ping', Math.round(now));
    while (this.game && this.startedAt + this.recording.steps[this.step].at <= now) {
      const { board, epoch } = this.game;
      this.send('report', { ...this.recording.steps[this.step++].report, board, epoch });
      if (this.step < this.recording.steps.length) continue;
      this.game = null;
      this.start({ setup: this.recording.setup });
    }
  }
}

class Load {
  halls = [];
  moving = true;
  nextSeed = 0;

  constructor(url) {
    this.url = url;
  }

  /** The last so many `spectators` decode the state. `motions` are in place of the usual crowd's. */
  async addHall({ playing = CABINETS, spectators = 0, size = MAX_PEOPLE, motions = null } = {}) {
    const frames = motions?.map((motion) => framesOf(motion, null)) ?? FRAMES;
    const profile = { name: 'Headset', colour: 1, device: 'headset' };
    const join = (hall, index) => {
      const blind = index < size - spectators;
      const headset = new Headset(this.url, { hall, profile, blind, seed: this.nextSeed++ });
      return Object.assign(headset, { frames: frames[roleOf(index, size)] }).connect();
    };
    const people = [await join('newPrivate', 0)];
    while (people.length < size) {
      const length = Math.min(JOINING_AT_ONCE, size - people.length);
      const more = Array.from({ length }, (_, index) => join(people[0].hall, people.length + index));
      people.push(...(await Promise.all(more)));
    }
    this.halls.push(people);
    await this.startGames(people, 0, playing);
    return people;
  }

  async startGames(people, from, to) {
    for (let cabinet = from; cabinet < to; cabinet++) {
      people[cabinet].playAt(cabinet);
      // Out of step too, or every lock would share a patch with seven others.
      await sleep(OUT_OF_STEP);
    }
  }

  async growTo(halls, size = MAX_PEOPLE) {
    // A little apart, or their ticks would all fall together.
    const add = (_, index) => sleep(index * OUT_OF_STEP).then(() => this.addHall({ size }));
    await Promise.all(Array.from({ length: halls - this.halls.length }, add));
  }

  /** Resolves with the share of the poses that were due in that time which were sent. Under 1, the load was starved. */
  async keptUpOver(ms) {
    const people = this.halls.flat();
    const sent = () => people.reduce((sum, { moves }) => sum + moves, 0);
    const [before, began] = [sent(), performance.now()];
    await sleep(ms);
    return (sent() - before) / people.length / ((performance.now() - began) / POSE_INTERVAL);
  }

  run() {
    const now = performance.now();
    for (const people of this.halls) for (const headset of people) headset.run(now, this.moving);
  }
}

/** Runs `use` with a server in another process and a load, as yet empty, from this one. */
export function withLoad(options, use) {
  return withServerProcess(options, async (server) => {
    const load = new Load(server.url);
    const timer = setInterval(() => load.run(), 2);
    try {
      const figures = await use(load, server);
      const closed = load.halls.flat().flatMap(({ closeCode }) => closeCode ?? []);
      if (closed.length > 0)
        throw new Error(`The server closed sockets, with ${[...new Set(closed)].join(', ')}`);
      return figures;
    } finally {
      clearInterval(timer);
      for (const headset of load.halls.flat()) headset.drop();
    }
  });
}
