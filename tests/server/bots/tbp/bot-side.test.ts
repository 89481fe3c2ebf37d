import { describe, expect, test } from 'vitest';
import { Game } from '../../../../engine/game.ts';
import { controlsOf, Hands } from '../../../../engine/hands/hands.ts';
import { positionOf } from '../../../../engine/position.ts';
import { BotSide } from '../../../../server/bots/tbp/bot-side.ts';
import { LineCutter, LONGEST_LINE } from '../../../../server/bots/tbp/lines.ts';
import { FROM_BOT, moveToWire, readMessage, startMessageFor } from '../../../../server/bots/tbp/messages.ts';
import { situationOf } from '../../../../server/bots/tbp/situation.ts';

const boardOf = (...rows) =>
  Array.from({ length: 40 }, (_, y) =>
    [...(rows[y] ?? '_'.repeat(10))].map((cell) => (cell === '_' ? null : cell)),
  );
const START = {
  type: 'start',
  board: boardOf(),
  queue: ['T', 'I'],
  hold: null,
  combo: 0,
  back_to_back: false,
};
const playing = (type, x, y) => ({
  type: 'play',
  move: { location: { type, orientation: 'north', x, y }, spin: 'none' },
});

function botAt(level) {
  const said = [];
  const bot = new BotSide(level, '1.2.3', (message) => said.push(JSON.parse(JSON.stringify(message))));
  const tell = (...messages) => {
    for (const message of messages) bot.hear(typeof message === 'string' ? message : JSON.stringify(message));
    return said.at(-1);
  };
  return { bot, said, tell };
}

describe('a rung as a bot of the protocol', () => {
  test('introduces itself, and ignores what it does not know', () => {
    const { bot, said, tell } = botAt(3);
    tell('', ' \r', { type: 'constructor' }, { type: 'new_piece', piece: 'T' }, { type: 'stop' });
    tell('\ufeff{"type":"rules","randomizer":"seven_bag"}\r', { type: 'quit' });
    expect(said).toMatchObject([
      { type: 'info', name: expect.stringContaining('level 3'), version: '1.2.3', features: [] },
      { type: 'ready' },
    ]);
    expect(bot.hasQuit).toBe(true);
  });

  test("gives a Tetris in the protocol's coordinates", () => {
    const board = boardOf(...Array(4).fill('GGGJJJ?GG_'));
    const [{ location }] = botAt(8).tell(
      { ...START, board, queue: ['O', 'I', 'S'] },
      { type: 'suggest' },
    ).moves;
    expect([
      { type: 'I', orientation: 'east', x: 9, y: 2 },
      { type: 'I', orientation: 'west', x: 9, y: 1 },
    ]).toContainEqual(location);
  });

  test('follows a game through play and new_piece as the engine does, holds and clears included', () => {
    const { bot, tell } = botAt(6);
    const game = new Game({ mode: 'practice', seed: 4, gravity: false });
    let move;
    const hands = new Hands(controlsOf(game), { think: 1, tap: 1, holdsToWall: false }, (_, answer) => {
      [move] = readMessage(JSON.stringify(tell({ type: 'suggest' })), FROM_BOT).moves;
      answer([move]);
    });
    tell(startMessageFor(situationOf(positionOf(game))));
    while (game.tally.pieces < 40) {
      hands.playUntil(Infinity, 1);
      const real = situationOf(positionOf(game));
      tell({ type: 'play', move: moveToWire(move) });
      tell(...real.queue.slice(bot.situation.queue.length).map((piece) => ({ type: 'new_piece', piece })));
      expect(bot.situation).toEqual(real);
    }
    expect([game.tally.lines > 5, game.hold]).toEqual([true, expect.any(String)]);
  });

  test.each([
    ['one piece and no more', { queue: ['S'] }, true],
    ['a long queue', { queue: [...'TIOSZJL'.repeat(50)] }, true],
    ['no piece', { queue: [] }, false],
    ['no room', { board: boardOf(...Array(30).fill('GGGGGGGGG_')) }, false],
  ])('answers with %s', (_, fields, hasMoves) => {
    expect(botAt(7).tell({ ...START, ...fields }, { type: 'suggest' }).moves.length > 0).toBe(hasMoves);
  });

  test.each([
    [['{"type":'], /is not JSON/],
    [['null'], /is not an object with a "type"/],
    [[{ type: 'suggest' }], /"suggest" needs a "start"/],
    [[START, { type: 'stop' }, playing('T', 4, 0)], /"play" needs a "start"/],
    [[{ ...START, queue: ['T', 'X'] }], /in "start", queue.1 must be one of I, O/],
    [[{ ...START, board: undefined }], /in "start", board is missing/],
    [[{ ...START, board: [[null]] }], /board.0 must have 10 cells/],
    [[START, playing('S', 4, 0)], /S is neither the next piece nor/],
    [[START, playing('T', 0, 0)], /T does not fit at 0, 0/],
  ])('names the fault in bad input %#', (messages, fault) => {
    expect(() => botAt(1).tell(...messages)).toThrow(fault);
  });
});

test('lines are cut wherever the text breaks, and an endless one is refused', () => {
  const cutter = new LineCutter();
  expect(['a', 'b\nc\n\nd', '\n'].flatMap((text) => [...cutter.cut(text)])).toEqual(['ab', 'c', '', 'd']);
  expect([...cutter.cut('x'.repeat(LONGEST_LINE))]).toEqual([]);
  expect(() => [...cutter.cut('x')]).toThrow(/longer than/);
});
