import { expect } from 'vitest';
import { readSnapshot } from './boards.ts';
import { joinHall } from './hall-client.ts';

// For tests of hosting: somebody who joins any server by its URL and plays for a ranked score.

/** Just slow enough to rank. */
const PIECE_INTERVAL = 115;

export async function visit(url, fields = {}) {
  const client = await joinHall(url, fields);
  const { room, key, secret } = client;
  const closed = new Promise((resolve) => room.onLeave(resolve));
  const taken = {};
  /** The oldest message of that type that has not been asked for yet. */
  const next = (type) => {
    const index = (taken[type] = (taken[type] ?? -1) + 1);
    return client.until(() => client.heard(type)[index]);
  };
  const { host } = await client.until(() => client.player);
  return {
    client,
    room,
    identity: { key, secret },
    code: room.roomId,
    welcome: await next('welcome'),
    host,
    closed,
    next,
  };
}

/** Places pieces until `done`, and waits for the server to have followed. */
async function playUntil(client, done) {
  const { game } = client.local;
  while (!done(game.tally) && game.status === 'playing') {
    const due = client.now() + PIECE_INTERVAL;
    await client.until(() => client.now() >= due);
    client.placePiece('medium');
    client.report();
  }
  await client.until(() => readSnapshot(client.board).pieces === game.tally.pieces);
  return game.tally;
}

/** Starts a marathon and leaves it running with a line cleared. Gives its score. */
export async function earnScore({ client }) {
  await client.play();
  return (await playUntil(client, ({ score }) => score > 0)).score;
}

/** Places one more piece and quits. Gives the result, which must be of the game that was played. */
export async function endGame({ client, next }) {
  const before = client.local.game.tally.pieces;
  const { score, pieces } = await playUntil(client, (tally) => tally.pieces > before);
  client.send('quit');
  const result = await next('result');
  expect(result).toMatchObject({ score, pieces, unranked: null });
  return result;
}

export async function playForScore(visitor) {
  await earnScore(visitor);
  return endGame(visitor);
}
