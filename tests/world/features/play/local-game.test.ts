import { describe, expect, test } from 'vitest';
import { runReplay } from '../../../../engine/index.ts';
import { packInput, unpackInput } from '../../../../engine/input.ts';
import { MAX_INPUTS_PER_REPORT, REPORT_INTERVAL } from '../../../../server/protocol/limits.ts';
import { LocalGame } from '../../../../world/features/play/local-game.ts';

/** Game time 0 is page time 1000, unless there is a countdown. */
function begin(options = {}, message = {}) {
  const progress = { time: 0, paused: false, pauses: 0, pausedFor: 0 };
  const game = { board: 1, epoch: 1, startsIn: 0, log: [], garbage: [], ...progress, ...message };
  return new LocalGame(
    { ...game, options: { mode: 'marathon', seed: 1, setup: { queue: 'TT' }, ...options } },
    1000,
    () => {},
  );
}
const reported = (local, now) => local.takeReports(now).flatMap(({ inputs }) => inputs.map(unpackInput));

describe('input runs on its own timestamp', () => {
  test.each([30, 60, 144, 240])(
    'presses of 90 and 100 ms move one cell and two at %i frames a second',
    (rate) => {
      const cellsMoved = (length) => {
        const local = begin({ handling: { das: 95, arr: 10 } });
        const edges = [
          [1007, true],
          [1007 + length, false],
        ];
        for (let frame = 1000; frame < 1300; frame += 1000 / rate) {
          while (edges[0]?.[0] <= frame) local.button('left', edges[0][1], edges.shift()[0]);
          local.advance(frame);
        }
        return 4 - local.game.piece.x;
      };
      expect([cellsMoved(90), cellsMoved(100)]).toEqual([1, 2]);
    },
  );

  test('a key event older than the last frame is stamped with the time reached', () => {
    const local = begin();
    local.advance(1050);
    local.button('left', true, 1040);
    expect(reported(local, 1060)).toEqual([[50, 'left', 'down']]);
  });

  test('what is held through a countdown counts from its press, except hard drop', () => {
    const local = begin({ mode: 'sprint' }, { startsIn: 3000 });
    for (const button of ['left', 'hardDrop', 'cw']) local.button(button, true, 2000);
    local.button('cw', false, 2500);
    expect([local.phase, local.clock(2500), local.takeReports(2500)]).toEqual(['countdown', -1500, []]);
    local.advance(4010);
    expect(reported(local, 4010)).toEqual([[-2000, 'left', 'down']]);
  });
});

describe('pauses', () => {
  test('let go of the buttons, stop the clock, and are declared', () => {
    const local = begin();
    local.button('left', true, 1100);
    local.pause(1200);
    local.button('right', true, 3000);
    local.resume(6200);
    local.advance(6300);
    const [report] = local.takeReports(6300);
    expect(report).toMatchObject({ time: 300, paused: false, pauses: 1, pausedFor: 5000 });
    expect(report.inputs.map(unpackInput)).toEqual([
      [100, 'left', 'down'],
      [200, 'left', 'up'],
    ]);
  });

  test('do not stop a sprint', () => {
    const local = begin({ mode: 'sprint' });
    local.pause(1200);
    expect(local.phase).toBe('playing');
  });
});

describe('reports', () => {
  test("follow gravity's change, but not an unchanged game", () => {
    const local = begin();
    local.advance(1900);
    expect(local.isReportDue(1900)).toBe(false);
    local.takeReports(1990);
    local.advance(2000);
    expect([local.isReportDue(2000), local.isReportDue(1990 + REPORT_INTERVAL)]).toEqual([false, true]);
  });

  test('carry a backlog in parts, none running past its own inputs', () => {
    const local = begin({ mode: 'practice', gravity: false });
    for (let press = 0; press < 1200; press++) local.button('cw', press % 2 === 0, 1000 + press);
    local.takeReports(3000);
    local.resendFrom(100);
    local.advance(3000);
    const parts = local.takeReports(3000).map(({ from, inputs, time }) => [from, inputs.length, time]);
    expect(parts).toEqual([
      [100, MAX_INPUTS_PER_REPORT, 599],
      [600, MAX_INPUTS_PER_REPORT, 1099],
      [1100, 100, 2000],
    ]);
  });

  test('stamp each attack once, however often it is announced', () => {
    const local = begin({ mode: 'versus' });
    for (const [index, lines] of [
      [0, 2],
      [0, 2],
      [1, 4],
    ])
      local.receiveGarbage(index, lines, 1500);
    expect(reported(local, 1500)).toEqual([
      [500, 'garbage', 2],
      [500, 'garbage', 4],
    ]);
  });
});

test("a game rebuilt from the referee's log is the same game, with its buttons let go", () => {
  const events = [
    [10, 'hardDrop', 'down'],
    [20, 'hardDrop', 'up'],
    [30, 'right', 'down'],
  ];
  const local = begin({}, { log: events.map(packInput), time: 2500 });
  const { rows, piece } = runReplay({ version: 1, ...local.game.options, events, end: 2500 });
  expect([local.game.field.format(), local.game.piece]).toEqual([rows, piece]);
  expect(local.takeReports(1000)).toMatchObject([{ from: 3, inputs: [packInput([2500, 'right', 'up'])] }]);
});

describe('a tutor', () => {
  const tutor = { marker: { piece: null }, allows: (button) => button !== 'hardDrop' };

  test('keeps the presses that it refuses out of the log, and marks the game only while it runs', () => {
    const local = begin({ mode: 'practice' });
    local.takeTutor(tutor);
    for (const button of ['hardDrop', 'left']) local.button(button, true, 1010);
    expect([reported(local, 1010), local.mark('marker')]).toEqual([[[10, 'left', 'down']], tutor.marker]);
    local.stop(1020);
    expect(local.mark('marker')).toBeNull();
  });

  test.each(['marathon', 'sprint', 'versus'])('is refused in %s', (mode) => {
    expect(() => begin({ mode }).takeTutor(tutor)).toThrow(`A game of ${mode} may not have a tutor.`);
  });
});
