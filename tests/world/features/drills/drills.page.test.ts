import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { CABINETS } from '../../../../server/protocol/limits.ts';
import { DRILLS, exerciseOf } from '../../../../world/features/drills/course.ts';
import { DRILL_SEED } from '../../../../world/features/drills/signature.ts';
import { DEFAULT_BINDINGS } from '../../../../world/input/bindings.ts';
import { DEFAULT_SETTINGS } from '../../../../world/storage/settings.ts';
import { useWiredWorld } from '../../app/wired-page.ts';
import { buttonsFor } from './solving.ts';

const world = useWiredWorld();

const byId = (wanted) => DRILLS.find(({ id }) => id === wanted);
const before = (id) => DRILLS.slice(0, DRILLS.indexOf(byId(id))).map((drill) => drill.id);
const refereeOf = (page) => world.fake.hall.cabinets.seats.get(page.socket.person).referee;
const isIn = (page, id) => page.activity === 'playing' && page.game.options.setup?.queue === byId(id).queue;

async function loaded() {
  await world.pass(50);
  await vi.dynamicImportSettled();
  await world.pass(100);
}

async function openCourse(page) {
  if (!page.menu) page.strike('Escape');
  page.press('drills');
  await loaded();
}

/** With all the drills before it solved. */
async function begin(id, stored = {}) {
  const page = await world.open({ stored: { drills: before(id), ...stored } });
  await openCourse(page);
  page.press('continue');
  await world.passUntil(() => isIn(page, id));
  return page;
}

async function make(page, moves) {
  for (const move of moves) {
    for (const button of buttonsFor(page.game, move)) {
      const [code] = DEFAULT_BINDINGS.keyboard[button];
      page.keyEvent('keydown', code);
      if (button === 'softDrop') await world.pass(800);
      page.keyEvent('keyup', code);
    }
    await world.pass(50);
  }
}

async function solve(page, id) {
  await make(page, byId(id).solution.flat().slice(page.game.tally.pieces));
  await world.passUntil(() => page.activity === 'results');
}

test('a solved drill is ticked and leads to the next, and the course goes on from there after a reload', async () => {
  const page = await begin('steps');
  expect(page.text).toMatch(/^No holes, 2 high.*2 pieces left.*step of one/);
  await solve(page, 'steps');
  expect(refereeOf(page).game.tally.pieces).toBe(2);
  expect(page.text).toMatch(new RegExp(`^Solved!.*1/${DRILLS.length}.*Next: Hooks`));
  await world.pass(400);
  page.strike('Enter', 'Enter');
  await world.passUntil(() => isIn(page, 'hooks'));
  expect(page.seat.local.ref.epoch).toBe(2);
  page.seat.stand();
  await world.pass(100);

  const later = await world.reload(page);
  await openCourse(later);
  expect(later.text).toContain('Continue: Hooks');
  expect(later.items.filter(({ icon }) => icon === 'check').map(({ id }) => id)).toEqual(['drill.steps']);
});

describe('a failed try', () => {
  test('says why, takes no more pieces, and is started again by a drop once it has been seen', async () => {
    const page = await begin('whole-bag');
    page.strike('Space', 'Space', 'Space', 'KeyC', 'Space');
    await world.pass(100);
    expect([page.menu.title, page.game.tally.pieces, page.game.hold]).toEqual([
      'That covers a hole',
      2,
      null,
    ]);
    await world.pass(800);
    page.strike('Space');
    expect([page.menu.title, page.game.tally.pieces]).toEqual(['No holes, 4 high', 0]);
    await solve(page, 'whole-bag');
  });

  test('is taken back a piece by Undo, and to the start by Retry, in the same game', async () => {
    const page = await begin('whole-bag');
    const { game } = page;
    page.strike('Space', 'Space', 'Backspace');
    expect([page.menu.title, game.tally.pieces]).toEqual(['No holes, 4 high', 1]);
    page.strike('KeyC');
    page.press('retry');
    expect([page.game, game.field.height, game.hold, game.piece.type]).toEqual([game, 0, null, 'I']);
  });
});

describe('Show me', () => {
  test('goes back to where the solution was left, marks each move, and takes a stray piece back', async () => {
    const page = await begin('long-ren');
    const solution = byId('long-ren').solution.flat();
    await make(page, solution.slice(0, 1));
    page.strike('Space');
    expect(page.seat.display.marker).toBeNull();
    page.strike('Enter');
    expect([page.game.tally.pieces, page.seat.display.marker.piece]).toEqual([1, solution[1].piece]);
    expect(page.text).toContain('Now: Hold');
    page.strike('Space', 'Space');
    expect(page.text).toContain('coming back');
    await world.pass(1000);
    expect(page.game.tally.pieces).toBe(1);
    await solve(page, 'long-ren');
    page.press('retry');
    await world.pass(50);
    expect([page.activity, page.game.tally.pieces, page.seat.display.marker]).toEqual(['playing', 0, null]);
  });

  test('frees a piece that was shut in hold, and lets it not be shut in again', async () => {
    const page = await begin('steps');
    page.strike('KeyC', 'Escape');
    page.press('show');
    page.strike('KeyC');
    expect([page.activity, page.game.piece.type, page.game.hold]).toEqual(['playing', 'S', null]);
  });
});

test('an opener outlines a bag at a time, and no outline outlasts it', async () => {
  const page = await begin('dt-cannon');
  const [first, second] = byId('dt-cannon').solution;
  expect(page.seat.display.outlines).toEqual(first.map(({ piece }) => piece));
  await make(page, first);
  expect(page.seat.display.outlines).toEqual(second.map(({ piece }) => piece));
  await solve(page, 'dt-cannon');
  expect(page.text).toContain('You have solved every drill.');
  page.press('leave');
  await world.passUntil(() => page.activity === 'choosing');
  page.press('start');
  await world.passUntil(() => page.activity === 'playing');
  expect([page.game.options.mode, page.seat.display.outlines]).toEqual(['marathon', null]);
});

test("from its pause another drill can be chosen, and leaving keeps the person's own practice", async () => {
  const choice = { ...DEFAULT_SETTINGS.choice, mode: 'practice' };
  const page = await begin('steps', { choice });
  expect(page.seat.practice.isFree(page.game.options)).toBe(false);
  page.strike('Escape');
  page.press('course', 'spin', 'drill.spin-triple');
  await world.passUntil(() => isIn(page, 'spin-triple'));
  page.strike('Escape');
  page.press('leave');
  await world.passUntil(() => page.activity === 'choosing');
  page.press('start');
  await world.passUntil(() => page.activity === 'playing');
  expect(page.game.options.setup).toBeUndefined();
  expect(page.game.options.seed).not.toBe(DRILL_SEED);
});

test('a drill that is begun over a replay at the seat takes its place', async () => {
  const page = await world.seated();
  const file = new File([readFileSync('tests/fixtures/replays/v1/sprint.json', 'utf8')], 'game.json');
  dispatchEvent(Object.assign(new Event('drop'), { dataTransfer: { files: [file] } }));
  await loaded();
  expect(page.activity).toBe('replay');
  page.click('#menu-button');
  await openCourse(page);
  page.press('continue');
  await world.pass(200);
  expect(isIn(page, 'steps')).toBe(true);
});

describe('an interruption', () => {
  test('by a reload comes back paused, with the Ren so far', async () => {
    const first = await begin('long-ren');
    await make(first, byId('long-ren').solution.flat().slice(0, 5));
    first.strike('Backspace');
    await world.pass(100);
    const page = await world.reload(first);
    await loaded();
    expect(page.menu.title).toBe('The long way down');
    page.press('resume');
    expect(page.menu.title).toBe('Reach Ren 9 3/9');
    await solve(page, 'long-ren');
    expect(page.settings.value.choice.mode).toBe('marathon');
  });

  test.each([
    ['a moment', 2000],
    ['longer than the seat is held', 70_000],
  ])('of the link for %s costs neither the tick nor the next drill', async (_, outage) => {
    const page = await begin('steps');
    page.unplug();
    await world.pass(outage);
    await solve(page, 'steps');
    page.press('next');
    expect([page.menu.title, page.settings.value.drills]).toEqual(['Solved!', ['steps']]);
    await world.plugIn(page);
    page.press('next');
    await world.passUntil(() => isIn(page, 'hooks'));
  });

  test("by a release that no longer has the drill ends at the cabinet's menu", async () => {
    const page = await world.seated();
    page.seat.startExercise({ ...exerciseOf(DRILLS[0]), setup: { queue: 'OOOO' } });
    await loaded();
    await world.passUntil(() => page.activity === 'choosing');
  });
});

test('in a full hall it waits its turn, and the next drill waits behind whoever has queued since', async () => {
  const sitters = Array.from({ length: CABINETS }, () => world.fake.playing());
  const page = await world.open();
  await openCourse(page);
  page.press('continue');
  await world.pass(200);
  expect(page.roster.me.queuePlace).toBe(1);
  sitters[0].send('stand');
  await world.passUntil(() => isIn(page, 'steps'));
  const next = world.fake.seated();
  await solve(page, 'steps');
  expect(page.text).toContain('Queue for the next drill');
  page.press('next');
  await world.pass(200);
  expect([page.roster.me.queuePlace, next.person.player.cabinet >= 0]).toEqual([1, true]);
  sitters[1].send('stand');
  await world.passUntil(() => isIn(page, 'hooks'));
});
