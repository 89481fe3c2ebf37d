import { Encoder, Reflection } from '@colyseus/schema';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Game } from '../../../../engine/game.ts';
import { Random } from '../../../../engine/random.ts';
import { EntityRegistry } from '../../../../server/hall/core/entity-registry.ts';
import { newHallState, SnapshotWriter } from '../../../../server/hall/seats/snapshot-writer.ts';
import { BoardReader } from '../../../../server/protocol/board-reader.ts';
import { readClear } from '../../../../server/protocol/board-sync.ts';
import { STEP_FIELDS } from '../../../../server/protocol/entities.ts';
import { readSnapshot } from '../../../support/boards.ts';
import { planPiece } from '../../../support/planner/plan.ts';

const MODES = ['versus', 'practice', 'relaxed', 'marathon', 'dig'];
const BUTTONS = ['left', 'right', 'cw', 'ccw', 'hold', 'stepDown', 'hardDrop', 'hardDrop'];

/** A hall's state with its real encoder, and spectators who each have a real decoder. */
class Broadcast {
  state = newHallState();
  entities = new EntityRegistry(this.state);
  encoder = new Encoder(this.state);
  handshake = Reflection.encode(this.encoder);
  spectators = [];

  /** Gives its bytes. */
  patch() {
    const bytes = Buffer.from(this.encoder.encode());
    this.encoder.discardChanges();
    for (const { decoder } of this.spectators) decoder.decode(bytes);
    return bytes.length;
  }

  join() {
    this.patch();
    const decoder = Reflection.decode(this.handshake);
    decoder.decode(Buffer.from(this.encoder.encodeAll()));
    this.spectators.push({ decoder, views: new Map() });
  }
}

/** A game on a board, whose player now places well and now hammers the keys. */
class Table {
  events = [];
  taps = [];

  constructor({ entities, state }, cabinet, options) {
    this.board = entities.spawn('board', null, (board) => {
      this.writer = new SnapshotWriter(board, state.wells[cabinet]);
    });
    this.game = new Game(options, (event) => {
      this.writer.note(event);
      this.events.push(event);
    });
    this.show();
  }

  tap(button) {
    for (const edge of ['down', 'up']) this.game.apply([this.game.time, button, edge]);
  }

  act(random, isCareful) {
    const { game } = this;
    game.advanceTo(game.time + random.below(120));
    const chance = random.below(100);
    if (chance < 3) return game.apply([game.time, 'garbage', 1 + random.below(3)]);
    if (chance < 5 && game.mode.undo) return game.apply([game.time, 'undo']);
    if (this.taps.length === 0 && game.piece)
      this.taps = isCareful ? planPiece(game, 'easy', random) : [BUTTONS[random.below(BUTTONS.length)]];
    if (this.taps.length > 0) this.tap(this.taps.shift());
  }

  show() {
    this.writer.write(this.game.snapshot());
  }
}

test.each([1, 2, 3])('every spectator has what the referee has, at every patch (seed %i)', (seed) => {
  const complaints = ['warn', 'error'].map((level) => vi.spyOn(console, level));
  onTestFinished(() => vi.restoreAllMocks());
  const random = new Random(seed);
  const sometimes = (oneIn) => random.below(oneIn) === 0;
  const hall = new Broadcast();
  const happened = new Set();
  let mostSteps = 0;
  const seat = (cabinet) => new Table(hall, cabinet, { mode: MODES[cabinet], seed: random.below(1e6) });
  const tables = MODES.map((_, cabinet) => seat(cabinet));

  function look({ decoder, views }, { board: { netId }, game, events }) {
    const board = decoder.state.entities.get(`${netId}`);
    if (!views.has(board)) views.set(board, { reader: new BoardReader(board), told: events.length });
    const view = views.get(board);
    const news = events.slice(view.told);
    const latest = (wanted) => news.findLast(({ kind }) => kind === wanted) ?? null;
    const seen = [view.reader.read(), view.reader.takeLock(), latest('clear') && readClear(board)];
    const wanted = [game.snapshot(), latest('lock'), latest('clear')];
    // `expect` is too slow to be asked every time.
    if (JSON.stringify(seen) !== JSON.stringify(wanted)) expect(seen).toEqual(wanted);
    view.told = events.length;
    for (const { kind } of news) happened.add(kind);
    mostSteps = Math.max(mostSteps, board.well.firstStep);
  }

  hall.join();
  for (let tick = 0; tick < 600; tick++) {
    tables.forEach((table, cabinet) => {
      if (table.game.status !== 'playing' || sometimes(300)) {
        hall.entities.destroy(table.board);
        table = tables[cabinet] = seat(cabinet);
      }
      const isCareful = (Math.floor(tick / 150) + cabinet) % 3 > 0;
      for (let acts = sometimes(20) ? 15 : random.below(3); acts > 0; acts--) table.act(random, isCareful);
      table.show();
    });
    if (sometimes(3)) continue;
    if (sometimes(25)) hall.join();
    else hall.patch();
    if (hall.spectators.length > 3) hall.spectators.splice(1, 1);
    // The first reads seldom, as after a stall.
    for (const spectator of hall.spectators.slice(sometimes(8) ? 0 : 1))
      for (const table of tables) look(spectator, table);
  }
  expect([...happened]).toEqual(
    expect.arrayContaining(['lock', 'clear', 'hold', 'garbageRose', 'undo', 'makingRoom']),
  );
  expect(mostSteps).toBeGreaterThan(3 * STEP_FIELDS.length);
  expect(complaints.flatMap(({ mock }) => mock.calls)).toEqual([]);
});

test('a move, a lock and rising garbage cost a few bytes each, however late the board was made', () => {
  const hall = new Broadcast();
  for (let cheer = 0; cheer < 300; cheer++)
    hall.entities.destroy(hall.entities.spawn('cheer', null, () => {}));
  const table = new Table(hall, 0, { mode: 'versus', seed: 1 });
  const cost = (button) => {
    table.tap(button);
    table.show();
    return hall.patch();
  };
  for (let piece = 0; piece < 4; piece++) cost('hardDrop');
  cost('left');
  expect([cost('left'), cost('hardDrop')]).toEqual([4, 7]);

  const { game, board } = table;
  for (const lines of [2, 1]) game.apply([0, 'garbage', lines]);
  game.advanceTo(600);
  cost('left');
  expect(cost('hardDrop')).toBeLessThan(30);
  expect([table.events.at(-1), readSnapshot(board)]).toEqual([
    { kind: 'garbageRose', lines: 3 },
    game.snapshot(),
  ]);
});

test('a patch for another board makes no new snapshot, and a move no new rows or queue', () => {
  const table = new Table(new Broadcast(), 0, { mode: 'marathon', seed: 1 });
  const reader = new BoardReader(table.board);
  const before = reader.snapshot;
  expect(reader.read()).toBe(before);
  table.tap('left');
  table.show();
  const { piece, rows, next } = reader.read();
  expect([piece.x, rows === before.rows, next === before.next]).toEqual([before.piece.x - 1, true, true]);
});
