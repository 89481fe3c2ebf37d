import { afterEach, describe, expect, it } from 'vitest';
import { MODE_NAMES } from '../../../engine/modes.ts';
import { ANNOUNCEMENT_TIME } from '../../../world/cabinet/drawn-cabinet.ts';
import { announce } from '../../../world/cabinet/words/announcement.ts';
import { COUNTERS } from '../../../world/cabinet/words/counters.ts';
import { CABINET_LAYOUTS } from '../../../world/floor-plan/layout.ts';
import { hitFrame, pointOn } from '../../../world/geometry/frame.ts';
import { CAP_HEIGHT } from '../../../world/render/glyph-painter.ts';
import { LANGUAGES, setLanguage } from '../../../world/text/translate.ts';
import { displayOf, gameOf, setUpCabinets, tap, versusWith } from './support.ts';

afterEach(() => setLanguage('en'));

describe('announcements', () => {
  it.each([
    [[1, 'none', false, 0, 100], false, ['Single +100']],
    [[4, 'none', false, 0, 2400], true, ['Tetris +2400', 'Perfect Clear']],
    [[2, 'full', true, 3, 1950], false, ['B2B T-Spin Double +1800', 'Ren x3 +150']],
    [[1, 'mini', false, 10, 8400], false, ['Mini T-Spin Single +1400', 'Ren x10 +7000']],
  ])('of %j', ([lines, spin, backToBack, ren, points], perfect, expected) => {
    const { headline, extras } = announce(
      { clear: { lines, spin, backToBack, ren, points }, perfect },
      false,
    );
    expect([headline, ...extras]).toEqual(expected);
  });

  it.each([
    [[1, 'none', false, 0], 'I', 0, 0, ['Single']],
    [[2, 'mini', true, 0], 'S', 2, 0, ['B2B Mini S-Spin Double +2']],
    [[2, 'none', false, 2], 'O', 7, 6, ['Double +1', 'Ren x2', 'Surge +6']],
  ])('of %j in versus give its lines', ([lines, spin, backToBack, ren], type, attack, surge, expected) => {
    const clear = { lines, spin, backToBack, ren, points: 100 };
    const { headline, extras } = announce({ clear, perfect: false, type, attack, surge }, true);
    expect([headline, ...extras]).toEqual(expected);
  });

  it('show with the clear, and go after a while or with their game', () => {
    const { cabinets, show } = setUpCabinets();
    const game = gameOf({ rows: ['X_________', 'JJJ____LLL', 'JJJ____LLL'], queue: 'II' }, { mode: 'ultra' });
    game.onEvent = (event) => cabinets.play(0, event, game.time);
    tap(game, 'hardDrop');
    expect(show(displayOf(game))).toContain('Single +100');
    expect(show(displayOf(game), ANNOUNCEMENT_TIME)).not.toContain('Single +100');
    game.advanceTo(ANNOUNCEMENT_TIME);
    tap(game, 'hardDrop');
    expect(show(displayOf(game), game.time)).toContain('Ren x1 +50');
    expect(show(displayOf(gameOf({}, { mode: 'ultra' })), game.time)).not.toContain('Ren x1 +50');
  });
});

it.each([
  ['marathon', 'score lines level time'],
  ['relaxed', 'lines score pieces'],
  ['sprint', 'time linesLeft pieces pace'],
  ['ultra', 'score timeLeft lines pace'],
  ['dig', 'time linesLeft pieces pace'],
  ['versus', 'time pace attack vs'],
  ['practice', 'score lines pieces pace'],
])('%s counts %s', (mode, counters) => {
  expect(COUNTERS[mode].join(' ')).toBe(counters);
});

const STATES = [
  ['marathon', {}, ['Aoi', 'Marathon', 'SCORE', 'LINES', 'LEVEL', 'HOLD', 'NEXT', 'YOUR BEST', 'HALL BEST']],
  ['sprint', { clock: () => 61_290 }, ['1:01.2', 'LINES LEFT', '40', 'PIECES/S']],
  ['ultra', { clock: () => 20_000 }, ['TIME LEFT', '1:40.0']],
  ['dig', { phase: 'countdown', clock: () => -2400 }, ['3', '0:00.0', '18']],
  ['sprint', { phase: 'finished', clock: () => 61_234 }, ['FINISHED', '1:01.234']],
  ['marathon', { phase: 'choosing' }, ['CHOOSING', 'Marathon', 'START LEVEL', '1']],
  ['marathon', { phase: 'choosing', choice: { mode: 'marathon', startLevel: 20, vm: true } }, ['VM']],
  ['marathon', { phase: 'lost' }, ['GAME OVER']],
  ['marathon', { unranked: 'pauses' }, ['UNRANKED', 'Too many pauses']],
  ['practice', { away: true }, ['AWAY', 'NOT RANKED']],
  ['marathon', { source: 'replay' }, ['REPLAY']],
  ['marathon', { player: { name: 'Pixel', device: 'bot' } }, ['Pixel', 'BOT']],
  ['versus', { phase: 'choosing', versus: versusWith({ ready: true, place: 0, wins: 0 }) }, ['READY']],
  ['versus', { phase: 'choosing', versus: versusWith({ ready: false, place: 0, wins: 0 }) }, ['NOT READY']],
  ['versus', { phase: 'lost', versus: versusWith({ ready: false, place: 3, wins: 2 }) }, ['#3', '2 / 3']],
  ['versus', { phase: 'finished', versus: versusWith({ ready: false, place: 1, wins: 1 }) }, ['WINNER']],
  ['versus', { phase: 'finished', versus: versusWith({ isInSet: true, place: 1 }) }, ['ROUND WON']],
  ['versus', { phase: 'countdown', versus: versusWith({ round: 2 }) }, ['ROUND 2']],
  ['versus', { phase: 'countdown', versus: versusWith({ round: 3, setPoint: 'rival' }) }, ['SET POINT']],
  [
    'versus',
    { versus: versusWith({ team: 2, multiplier: 0.75, speedCap: 1.25 }) },
    ['TEAM B', '×0.75 1.25/s'],
  ],
];

describe('a cabinet', () => {
  it.each(STATES)('in %s with %j', (mode, changes, expected) => {
    const texts = setUpCabinets().show(displayOf(gameOf({}, { mode }), changes));
    expect(texts).toEqual(expect.arrayContaining(expected));
  });

  it('shows passers-by what is chosen, and nothing else to choose', () => {
    const texts = setUpCabinets().show(displayOf(gameOf({}, { mode: 'sprint' }), { phase: 'choosing' }));
    expect(texts).toContain('Sprint');
    for (const other of ['Marathon', 'Practice', 'START LEVEL']) expect(texts).not.toContain(other);
  });

  it('shows no clock, pace or danger in a relaxed game, and says when it makes room', () => {
    const { cabinets, show, instances } = setUpCabinets();
    const danger = () => instances('cells-0')[0][8];
    const setup = { rows: Array(19).fill('____X_____'), queue: 'OT' };
    show(displayOf(gameOf(setup, { mode: 'practice' })));
    expect(danger()).toBe(1);
    const game = gameOf(setup, { mode: 'relaxed' });
    game.onEvent = (event) => cabinets.play(0, event, 0);
    game.advanceTo(83_000);
    for (const phase of ['playing', 'paused', 'finished']) {
      expect(show(displayOf(game, { phase })).join('|')).not.toMatch(/TIME|\/S|\d[:.]\d/);
      expect(danger()).toBe(0);
    }
    tap(game, 'hardDrop');
    expect(show(displayOf(game))).toContain('Making room');
  });

  it('invites you again once it is left', () => {
    const { show } = setUpCabinets();
    const free = show(null);
    expect(free).toContain('Take a seat');
    expect(show(displayOf(gameOf()))).not.toContain('Take a seat');
    expect(show(null)).toEqual(free);
  });

  it('runs its clock without a new display', () => {
    const { show } = setUpCabinets();
    const game = gameOf({}, { mode: 'sprint' });
    const display = displayOf(game);
    show(display);
    game.advanceTo(700);
    expect(show(display)).toContain('0:00.7');
  });

  it("shows your best and the hall's for its mode", () => {
    const { cabinets, show } = setUpCabinets();
    const sprint = displayOf(gameOf({}, { mode: 'sprint' }));
    show(sprint);
    cabinets.showRecords({
      ownBest: (mode) => ({ sprint: 72_345, marathon: 9000 })[mode],
      hallBest: (mode) => ({ sprint: { name: 'Mika', device: 'pad', score: 1, time: 41_234 } })[mode],
    });
    expect(show(sprint)).toEqual(expect.arrayContaining(['1:12.345', '0:41.234', 'Mika']));
    expect(show(displayOf(gameOf()))).toContain('9,000');
    expect(cabinets.textOf(0)).not.toContain('Mika');
  });

  it('changes language', () => {
    const { cabinets, show } = setUpCabinets();
    const display = displayOf(gameOf());
    show(display);
    setLanguage('ja');
    cabinets.refresh();
    expect(show(display)).toContain('ホールド');
  });

  it.each(LANGUAGES)('in %s keeps its letters on the glass and 0.6° tall from the seat', (language) => {
    setLanguage(language);
    const { show, instances } = setUpCabinets();
    const { screen } = CABINET_LAYOUTS[0];
    const eye = pointOn(screen, 0, 0, 1.2);
    const player = { name: 'W'.repeat(16), device: 'keyboard' };
    for (const [mode, changes] of [...STATES, ...MODE_NAMES.map((mode) => [mode, { player }])]) {
      show(displayOf(gameOf({}, { mode }), changes));
      const onGlass = instances('text').flatMap(([x, y, z, , left, , width, height, , , texels]) => {
        const distance = Math.hypot(x - eye.x, y - eye.y, z - eye.z);
        const hit = hitFrame(screen, eye, {
          x: (x - eye.x) / distance,
          y: (y - eye.y) / distance,
          z: (z - eye.z) / distance,
        });
        const capitals = (height / texels) * 48 * CAP_HEIGHT;
        const reach = Math.max(Math.abs(hit?.right + left), Math.abs(hit?.right + left + width));
        return hit?.inside ? { degrees: (Math.atan(capitals / distance) * 180) / Math.PI, reach } : [];
      });
      expect(onGlass.length).toBeGreaterThan(20);
      expect(Math.min(...onGlass.map(({ degrees }) => degrees))).toBeGreaterThanOrEqual(0.6);
      expect(Math.max(...onGlass.map(({ reach }) => reach))).toBeLessThan(screen.width / 2);
    }
  });
});
