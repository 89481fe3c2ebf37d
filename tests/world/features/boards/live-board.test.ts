import { expect, test } from 'vitest';
import { writeClear, writeLock, writeSnapshot } from '../../../../server/protocol/board-sync.ts';
import { Board, Player } from '../../../../server/protocol/entities.ts';
import { LiveBoard } from '../../../../world/features/boards/live-board.ts';
import { Roster } from '../../../../world/net/entities/roster.ts';
import { Spawner } from '../../../../world/net/entities/spawner.ts';
import { SelfPlay } from '../../../support/self-play.ts';

function watched(blocked = []) {
  const play = new SelfPlay({ mode: 'sprint', seed: 3 }, 'hard');
  const board = new Board({
    owner: 1,
    phase: 'playing',
    mode: 'sprint',
    clock: 400,
    lastLock: 0,
    lastClear: 0,
  });
  const [made, seen] = [[], []];
  play.game.onEvent = (event) => {
    if (event.kind === 'lock') writeLock(board, event);
    else if (event.kind === 'clear') writeClear(board, event);
    else return;
    made.push(event);
  };
  writeSnapshot(board, play.game.snapshot());
  const roster = new Roster(new Spawner(), () => blocked);
  roster.players.set(1, new Player({ netId: 1, name: 'Mino', tag: 'abc', device: 'pad', away: false }));
  const live = new LiveBoard(
    board,
    roster,
    () => 1000,
    (event) => seen.push(event),
  );
  return { play, board, live, made, seen };
}

test("a spectator gets the player's own snapshots, locks and clears", () => {
  const { play, board, live, made, seen } = watched();
  while (play.game.tally.lines < 20) {
    play.playPiece();
    writeSnapshot(board, play.game.snapshot());
    live.update();
    expect(live.display.snapshot).toEqual(play.game.snapshot());
  }
  expect(seen).toEqual(made);
});

test("another board's patch leaves the display the same object, and its clock runs", () => {
  const { live } = watched();
  const { display } = live;
  live.update();
  expect(live.display).toBe(display);
  expect(display.clock()).toBe(600);
});

test('blocking somebody takes their name off the cabinet', () => {
  const blocked = [];
  const { live } = watched(blocked);
  expect(live.display.player.name).toBe('Mino');
  blocked.push('abc');
  live.update();
  expect(live.display.player.name).toBe('Blocked');
});
