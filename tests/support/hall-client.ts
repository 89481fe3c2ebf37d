import { Client } from 'colyseus.js';
import { DEFAULT_HANDLING } from '../../engine/handling.ts';
import { Random } from '../../engine/random.ts';
import { planPiece } from './planner/plan.ts';
import { POSE_BATCH } from '../../server/protocol/pose-batch.ts';
import { DEFAULT_CHOICE } from '../../server/protocol/vocabulary.ts';
import { LocalGame } from '../../world/features/play/local-game.ts';
import { Poses } from '../../world/net/poses.ts';
import { newSecret, postJoin } from './join.ts';

/** Somebody who speaks the protocol, over whatever `transmit` is. Their game is the browser's own `LocalGame`. */
export class Visitor {
  /** Every message so far, as `{ type, payload }`. */
  inbox = [];
  local = null;
  state = null;
  closeCode = null;
  transmit = null;
  netId = 0;
  /** False from a drop until the referee has said where the log stands. */
  linked = false;

  constructor(now, { key = newSecret(), secret = newSecret(), seed = 1 } = {}) {
    Object.assign(this, { now, key, secret, random: new Random(seed) });
  }

  send(type, payload = null) {
    this.transmit?.(type, payload);
  }

  hear(type, payload) {
    this.inbox.push({ type, payload });
    const now = this.now();
    if (type === 'welcome') this.netId = payload.player;
    else if (type === 'takenOver') this.local = null;
    else if (type === 'garbage' && this.local?.is(payload)) {
      this.local.receiveGarbage(payload.index, payload.lines, now);
    } else if (type === 'game') {
      this.linked = true;
      if (this.local?.is(payload)) this.local.resendFrom(payload.log.length);
      else this.local = new LocalGame(payload, now, () => {});
      payload.garbage.forEach((lines, index) => this.local.receiveGarbage(index, lines, now));
    }
  }

  heard(type) {
    return this.inbox.filter((message) => message.type === type).map(({ payload }) => payload);
  }

  last(type) {
    return this.inbox.findLast((message) => message.type === type)?.payload;
  }

  get notices() {
    return this.heard('notice').map(({ code }) => code);
  }

  entities(assetId) {
    return [...(this.state?.entities?.values() ?? [])].filter((entity) => entity.assetId === assetId);
  }

  get player() {
    return this.state?.entities?.get(String(this.netId));
  }

  get board() {
    return this.entities('board').find(({ owner }) => owner === this.netId);
  }

  start(fields = {}) {
    this.send('start', { ...DEFAULT_CHOICE, handling: DEFAULT_HANDLING, ...fields });
  }

  ready(ready = true) {
    this.send('ready', { ready, handling: DEFAULT_HANDLING });
  }

  tap(...buttons) {
    for (const button of buttons) {
      this.local.button(button, true, this.now());
      this.local.button(button, false, this.now());
    }
  }

  /** Places the piece in play as the tests' planner would, all at once. */
  placePiece(style = 'hard') {
    this.local?.advance(this.now());
    if (this.local?.phase === 'playing') this.tap(...planPiece(this.local.game, style, this.random));
  }

  report() {
    this.local?.advance(this.now());
    if (this.linked)
      for (const report of this.local?.takeReports(this.now()) ?? []) this.send('report', report);
  }

  /** What a page does each frame. */
  frame() {
    this.local?.advance(this.now());
    if (this.local?.isReportDue(this.now())) this.report();
  }
}

/** Decoding costs more than serving, and colyseus.js keeps the classes that it makes for each join for ever. */
class BlindClient extends Client {
  createRoom(name) {
    const serializer = { setState() {}, patch() {}, getState() {}, teardown() {} };
    return Object.assign(super.createRoom(name), { serializer });
  }
}

/** A visitor on a real socket, by way of `POST /api/join` and colyseus.js. */
export class HallClient extends Visitor {
  room = null;
  hall = 'any';
  /** The payload bytes of every frame received. */
  bytes = 0;
  poses = new Poses();
  onPatch = () => {};

  /** A `blind` one never decodes the state or the poses. Other `fields` go into the join request. */
  constructor(url, { key, secret, seed, hall = 'any', blind = false, ...fields } = {}) {
    super(() => performance.now(), { key, secret, seed });
    Object.assign(this, { url, hall, blind, fields });
  }

  async reserve() {
    const { url, key, secret, hall, fields } = this;
    const { status, json } = await postJoin(url, { key, secret, hall, ...fields });
    if (status !== 200) throw new Error(json.error);
    return json;
  }

  /** Also comes back, as the same person to the same hall. Resolves once the state and the welcome are in. */
  async connect(reservation = undefined) {
    const client = new (this.blind ? BlindClient : Client)(this.url);
    const room = await client.consumeSeatReservation(reservation ?? (await this.reserve()));
    const isCurrent = () => this.room === room;
    Object.assign(this, { room, state: room.state, linked: false, closeCode: null });
    this.transmit = (type, payload) => room.connection.isOpen && room.send(type, payload);
    this.socket.on('message', (data) => (this.bytes += data.byteLength));
    this.poses.forget();
    room.onMessage(POSE_BATCH, (batch) => !this.blind && isCurrent() && this.poses.read(batch, this.now()));
    room.onStateChange(() => isCurrent() && this.onPatch());
    await new Promise((resolve, reject) => {
      room.onMessage('*', (type, payload) => {
        if (isCurrent()) this.hear(type, payload);
        resolve();
      });
      room.onLeave((code) => {
        if (isCurrent()) Object.assign(this, { closeCode: code, linked: false });
        reject(new Error(`closed with ${code}`));
      });
    });
    this.hall = { code: room.roomId };
    return this;
  }

  get socket() {
    return this.room.connection.transport.ws;
  }

  /** As if the link had gone: the server holds the seat. */
  drop() {
    this.linked = false;
    this.socket.terminate();
  }

  async leave() {
    if (this.room?.connection.isOpen) await this.room.leave();
  }

  /** Resolves with the first truthy value of `condition`. */
  async until(condition, patience = 30_000) {
    // Not by `now`, which a test may put forward.
    for (const deadline = Date.now() + patience; Date.now() < deadline;) {
      const value = condition();
      if (value) return value;
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    throw new Error(`Still waiting for ${condition}`);
  }

  async sit(cabinet = null) {
    this.send('sit', { cabinet });
    return this.until(() => this.board);
  }

  /** Sits if need be, and resolves when the game has arrived. */
  async play(fields = {}) {
    if (!this.board) await this.sit();
    const before = this.local;
    this.start(fields);
    return this.until(() => this.local !== before && this.local);
  }

  /** Resolves once the server has handled everything sent so far. */
  async roundTrip() {
    const sent = this.now();
    this.send('ping', sent);
    await this.until(() => this.last('pong')?.[0] === sent);
  }
}

export const joinHall = (url, options = {}) => new HallClient(url, options).connect();
