import { Client } from 'colyseus.js';
import { expect } from 'vitest';
import { Game } from '../../engine/game.ts';
import { DEFAULT_HANDLING } from '../../engine/handling.ts';
import { packInput } from '../../engine/input.ts';
import { Random } from '../../engine/random.ts';
import { planPiece } from '../../server/bots/brain/plan.ts';
import { DEFAULT_CHOICE } from '../../server/protocol/vocabulary.ts';
import { newSecret, postJoin } from './join.ts';

// The least of a player, for tests of hosting: it joins any server by its URL and plays for a ranked score.

/** Just slow enough to rank. */
const PIECE_INTERVAL = 60;

export async function visit(url, fields = {}) {
  const identity = { key: newSecret(), secret: newSecret(), ...fields };
  const { json } = await postJoin(url, identity);
  if (json.error) throw new Error(json.message);
  const room = await new Client(url).consumeSeatReservation(json);
  const inbox = {};
  room.onMessage('*', (type, message) => (inbox[type] ??= []).push(message));
  const closed = new Promise((resolve) => room.onLeave(resolve));

  async function next(type) {
    await expect.poll(() => inbox[type]?.length, { message: `no ${type} came` }).toBeTruthy();
    return inbox[type].shift();
  }
  const welcome = await next('welcome');
  const entity = (netId) => room.state.entities?.get(`${netId}`);
  await expect.poll(() => entity(welcome.player)).toBeDefined();
  return {
    room,
    identity,
    code: room.roomId,
    welcome,
    host: entity(welcome.player).host,
    closed,
    next,
    entity,
  };
}

/** Places pieces until `done`, and waits for the server to have followed. */
async function playUntil({ room, entity, marathon }, done) {
  const { game, ref, log, startedAt } = marathon;
  const from = log.length;
  do {
    for (const button of planPiece(game, 'easy', new Random(1))) {
      for (const edge of ['down', 'up']) {
        log.push(packInput([game.time, button, edge]));
        game.apply([game.time, button, edge]);
      }
    }
    game.advanceTo(game.time + PIECE_INTERVAL);
  } while (!done(game) && game.status === 'playing');
  await expect.poll(() => performance.now() - startedAt).toBeGreaterThan(game.time);
  const progress = { time: game.time, paused: false, pauses: 0, pausedFor: 0 };
  room.send('report', { ...ref, ...progress, from, inputs: log.slice(from) });
  await expect.poll(() => entity(ref.board)?.pieces).toBe(game.tally.pieces);
}

/** Starts a marathon and leaves it running with a line cleared. Gives its score. */
export async function earnScore(visitor) {
  if (!visitor.marathon) visitor.room.send('sit', { cabinet: null });
  visitor.room.send('start', { ...DEFAULT_CHOICE, handling: DEFAULT_HANDLING });
  const { board, epoch, options } = await visitor.next('game');
  visitor.marathon = {
    game: new Game(options),
    ref: { board, epoch },
    log: [],
    startedAt: performance.now(),
  };
  await playUntil(visitor, ({ tally }) => tally.score > 0);
  return visitor.marathon.game.tally.score;
}

/** Places one more piece and quits. Gives the result, which must be of the game that was played. */
export async function endGame(visitor) {
  const { tally } = visitor.marathon.game;
  const before = tally.pieces;
  await playUntil(visitor, (game) => game.tally.pieces > before);
  visitor.room.send('quit', null);
  const result = await visitor.next('result');
  expect(result).toMatchObject({
    score: visitor.marathon.game.tally.score,
    pieces: before + 1,
    unranked: null,
  });
  return result;
}

export async function playForScore(visitor) {
  await earnScore(visitor);
  return endGame(visitor);
}
