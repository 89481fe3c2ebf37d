import { describe, expect, test } from 'vitest';
import { CABINETS } from '../../../../server/protocol/limits.ts';
import { EXERCISE, STEPS } from '../../../../world/features/lesson/course.ts';
import { DEFAULT_BINDINGS, KEYBOARD_PRESETS } from '../../../../world/input/bindings.ts';
import { DEFAULT_SETTINGS } from '../../../../world/storage/settings.ts';
import { useWiredWorld } from '../../app/wired-page.ts';
import { instructionOn, NEWCOMERS } from './newcomers.ts';

const world = useWiredWorld();

const choiceOf = (mode) => ({ ...DEFAULT_SETTINGS.choice, mode });
const stepOf = (page) => STEPS[page.items.find(({ kind }) => kind === 'steps')?.done]?.name;
const cuesOf = (page, name) => page.sound.audio.cue.mock.calls.filter(([cue]) => cue === name).length;
const gameOf = ({ game }) => [game.field.format(), game.piece?.type, game.hold];
const refereeOf = (page) => world.fake.hall.cabinets.seats.get(page.socket.person).referee;

async function begin(options) {
  const page = await world.open(options);
  page.click('#learn');
  await world.passUntil(() => page.activity === 'playing');
  return page;
}

/** Does as told, up to that step or to the closing menu, and returns what was done. */
async function follow(page, until = undefined, obey = NEWCOMERS.keyboard(page)) {
  const obeyed = [];
  while (stepOf(page) !== until) {
    if (obeyed.length > 40) throw new Error(`Stuck at: ${page.text}`);
    const instruction = instructionOn(page);
    obey(instruction);
    obeyed.push(instruction.does);
    await world.pass(100);
  }
  if (!until) await world.passUntil(() => page.activity === 'results');
  return obeyed;
}

test.each(Object.keys(NEWCOMERS))(
  'doing as it says by %s finishes it, and a marathon follows',
  async (device) => {
    const page = await begin();
    const obeyed = await follow(page, undefined, NEWCOMERS[device](page));
    expect(obeyed.length).toBeLessThanOrEqual(22);
    expect(refereeOf(page).game.tally).toMatchObject({ pieces: 4, lines: 5 });
    expect(page.items.find(({ look }) => look === 'primary').label).toBe('Play Marathon');
    page.press('start');
    await world.pass(100);
    expect([page.activity, page.game.options.mode, page.seat.display.marker]).toEqual([
      'playing',
      'marathon',
      null,
    ]);
  },
);

describe('the steps', () => {
  test('each have a goal, a marker where a piece is wanted, and praise with a sound', async () => {
    const page = await begin();
    const seen = [];
    for (const { name, target = null } of STEPS) {
      await follow(page, name);
      const praise = page.menu.title;
      await world.pass(1600);
      seen.push([praise, page.menu.title]);
      expect(page.seat.display.marker?.piece ?? null).toBe(target);
    }
    await follow(page);
    expect(seen.slice(3, 5)).toEqual([
      ['Nice drop!', 'The aim: fill a row'],
      ['Row cleared!', 'Hold a piece'],
    ]);
    expect(cuesOf(page, 'praise')).toBe(STEPS.length);
  });

  test('mark the row that would fill, and when a drop would do it', async () => {
    const page = await begin();
    await follow(page, 'row');
    expect(page.seat.display.marker).toMatchObject({ rows: [0], isLinedUp: false });
    page.strike('KeyX', 'ArrowRight', 'ArrowRight');
    await world.pass(50);
    expect(page.seat.display.marker.isLinedUp).toBe(true);
  });

  test('are told in the keys as they are bound, and follow a change of device', async () => {
    const bindings = { ...DEFAULT_BINDINGS, keyboard: { ...KEYBOARD_PRESETS.udoris, cw: [], left: [] } };
    const page = await begin({ stored: { bindings } });
    expect(instructionOn(page).how).toBe('bind a button in Settings');
    await follow(page, 'turn', NEWCOMERS.touch(page));
    page.strike('ArrowDown');
    expect(instructionOn(page).how).toBe('press F');
    await follow(page, 'row', NEWCOMERS.pad(page));
    await follow(page, undefined, NEWCOMERS.hands(page));
    expect(page.menu.title).toBe('You are ready!');
  });
});

describe('a mistake', () => {
  test.each(['move', 'row', 'hold', 'build', 'swap', 'tetris'])(
    'at %s is shown, and then taken back',
    async (name) => {
      const page = await begin();
      await follow(page, name);
      const before = gameOf(page);
      const praised = cuesOf(page, 'praise');
      page.strike('Space');
      await world.pass(100);
      expect(page.text).toMatch(/^Not quite.*coming back/);
      expect(gameOf(page)).not.toEqual(before);
      await world.pass(1000);
      expect([gameOf(page), stepOf(page), cuesOf(page, 'praise')]).toEqual([before, name, praised]);
      await follow(page);
    },
  );

  test('cannot be piled on, however fast the drops come', async () => {
    const page = await begin();
    for (let round = 0; round < 40; round++) {
      page.strike('Space', 'Space', 'KeyC', 'Space');
      expect(page.game.tally.pieces).toBe(1);
      await world.pass(100);
    }
    await world.pass(1000);
    expect([page.game.field.format(), stepOf(page)]).toEqual([EXERCISE.setup.rows, 'move']);
  });

  test('of holding too soon changes nothing, and is explained', async () => {
    const page = await begin();
    page.strike('KeyC');
    expect([page.game.hold, page.menu.title]).toEqual([null, 'Hold comes later']);
  });

  test('of lowering the piece into the wrong gap does not trap it there', async () => {
    const page = await begin();
    await follow(page, 'hold');
    page.strike('KeyX', 'ArrowRight');
    page.keyEvent('keydown', 'ArrowDown');
    await world.passUntil(() => page.game.piece.y === 4);
    page.keyEvent('keyup', 'ArrowDown');
    await world.pass(2500);
    expect([page.game.piece, stepOf(page)]).toMatchObject([{ type: 'I', y: 20 }, 'hold']);
  });
});

test('Undo goes back a piece, and Retry to the start of the same game', async () => {
  const page = await begin();
  const { game } = page;
  await follow(page, 'tetris');
  page.strike('Backspace');
  expect(stepOf(page)).toBe('hold');
  await follow(page, 'swap');
  page.strike('KeyR');
  await world.pass(100);
  expect([stepOf(page), ...gameOf(page)]).toEqual(['move', EXERCISE.setup.rows, 'T', null]);
  await follow(page);
  expect(page.game).toBe(game);
});

describe('the offer', () => {
  test('is not in the way of Play now and Enter, and is gone from the next visit', async () => {
    const page = await world.open();
    expect(document.querySelector('#learn').hidden).toBe(false);
    page.click('#play-now');
    page.strike('Enter');
    await world.pass(200);
    expect([page.activity, page.game.options.mode]).toEqual(['playing', 'marathon']);
    await world.reload(page);
    expect(document.querySelector('#learn').hidden).toBe(true);
  });

  test("is new on the cabinet's menu until the lesson is done", async () => {
    const page = await world.seated();
    const remark = () => page.items.find(({ id }) => id === 'learn').remark;
    expect(remark()).toBe('New');
    page.press('learn');
    await world.pass(100);
    await follow(page);
    page.press('modes');
    await world.pass(200);
    expect([page.activity, remark()]).toEqual(['choosing', undefined]);
  });

  test("is in a headset's list before the first game", async () => {
    const page = await world.seated();
    page.wearHeadset('hands');
    page.press('start');
    expect(page.menu.title).toBe('How to play');
    page.press('learn');
    await world.pass(100);
    expect(stepOf(page)).toBe('move');
  });

  test('is in the main menu, but not over a game', async () => {
    const page = await world.playing();
    const isOffered = () =>
      page.menus.main
        .source()
        .rows.flat()
        .some(({ id }) => id === 'learn');
    expect(isOffered()).toBe(false);
    page.seat.stand();
    await world.pass(100);
    expect(isOffered()).toBe(true);
  });

  test('starts one game, though it is pressed twice with Enter after it', async () => {
    const page = await world.open();
    page.click('#learn');
    page.click('#learn');
    page.strike('Enter');
    await world.pass(500);
    expect([stepOf(page), page.seat.local.ref.epoch]).toEqual(['move', 1]);
  });
});

describe('leaving', () => {
  test.each([
    ['Skip', (page) => page.press('skip')],
    ['Esc', (page) => (page.strike('Escape'), page.press('skip'))],
  ])("by %s goes straight to the cabinet's menu, with the mode and set-up as they were", async (_, leave) => {
    const page = await world.seated({ stored: { choice: choiceOf('practice') } });
    const setup = { rows: ['X_XXXXXXXX'] };
    page.seat.practice.setup = setup;
    page.press('learn');
    await world.pass(100);
    await follow(page, 'row');
    const passed = [];
    page.director.events.on('enter', ({ name }) => passed.push(name));
    leave(page);
    await world.pass(200);
    expect([passed.includes('results'), page.activity]).toEqual([false, 'choosing']);
    page.strike('Enter');
    await world.pass(100);
    expect(page.game.options.setup).toEqual(setup);
    expect(page.game.options.gravity).toBeUndefined();
  });

  test('for practice does not deal the lesson’s pieces again', async () => {
    const page = await begin({ stored: { choice: choiceOf('practice') } });
    await follow(page);
    page.press('start');
    await world.pass(100);
    expect(page.game.options.seed).not.toBe(EXERCISE.seed);
  });

  test("for versus opens the cabinet's menu", async () => {
    const page = await begin({ stored: { choice: choiceOf('versus') } });
    await follow(page);
    page.press('start');
    await world.pass(200);
    expect([page.activity, page.seat.display.choice.mode]).toEqual(['choosing', 'versus']);
  });

  test('with no link stands the person up', async () => {
    const page = await begin();
    page.unplug();
    page.press('skip');
    expect(page.activity).toBe('walking');
    await world.plugIn(page);
    await world.pass(500);
    expect([page.activity, page.roster.myBoard]).toEqual(['walking', null]);
  });
});

describe('an interruption', () => {
  test('by a reload comes back paused at the same step, and the stored mode stays', async () => {
    const before = await begin({ stored: { choice: choiceOf('sprint') } });
    await follow(before, 'build');
    before.strike('Space');
    await world.pass(200);
    const page = await world.reload(before);
    await world.pass(100);
    expect(page.menu.title).toBe('Lesson paused');
    page.press('resume');
    await world.pass(1100);
    expect(stepOf(page)).toBe('build');
    await follow(page);
    expect([page.settings.value.choice.mode, page.seat.practice.setup]).toEqual(['sprint', undefined]);
  });

  test.each([
    ['a moment', 2000],
    ['longer than the seat is held', 70_000],
  ])('of the link for %s does not stop it', async (_, outage) => {
    const page = await begin();
    page.unplug();
    await world.pass(outage);
    await follow(page);
    page.press('start');
    expect(page.menu.title).toBe('You are ready!');
    await world.plugIn(page);
    page.press('start');
    await world.pass(300);
    expect([page.activity, refereeOf(page).game.options.mode]).toEqual(['playing', 'marathon']);
  });
});

describe('in a full hall', () => {
  async function queued() {
    const sitters = Array.from({ length: CABINETS }, () => world.fake.playing());
    const page = await world.open();
    page.click('#learn');
    await world.pass(200);
    expect([page.activity, page.roster.me.queuePlace]).toEqual(['walking', 1]);
    return { page, makeRoom: () => (sitters[0].send('stand'), world.pass(200)) };
  }

  test('it waits its turn, keeps the seat through a retry, and then queues for a game', async () => {
    const { page, makeRoom } = await queued();
    await makeRoom();
    const next = world.fake.seated();
    await follow(page, 'row');
    page.strike('KeyR');
    await follow(page);
    expect(page.text).toContain('Queue for a game');
    page.press('start');
    await world.pass(200);
    expect([page.roster.me.queuePlace, next.person.player.cabinet >= 0]).toEqual([1, true]);
  });

  test('Play now while waiting asks for a plain seat instead', async () => {
    const { page, makeRoom } = await queued();
    page.click('#play-now');
    await makeRoom();
    expect(page.activity).toBe('choosing');
  });
});
