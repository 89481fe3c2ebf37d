import { expect, test } from 'vitest';
import { newHallState, SnapshotWriter } from '../../../../server/hall/seats/snapshot-writer.ts';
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
  });
  const writer = new SnapshotWriter(board, newHallState().wells[0]);
  const [made, seen] = [[], []];
  play.game.onEvent = (event) => {
    writer.note(event);
    if (event.kind === 'lock' || event.kind === 'clear') made.push(event);
  };
  writer.write(play.game.snapshot());
  const roster = new Roster(new Spawner(), () => blocked);
  roster.players.set(1, new Player({ netId: 1, name: 'Mino', tag: 'abc', device: 'pad', away: false }));
  const live = new LiveBoard(
    board,
    roster,
    () => 1000,
    (event) => seen.push(event),
  );
  return { play, writer, live, made, seen };
}

test("a spectator gets the player's own snapshots, locks and clears", () => {
  const { play, writer, live, made, seen } = watched();
  while (play.game.tally.lines < 20) {
    play.playPiece();
    writer.write(play.game.snapshot());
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
