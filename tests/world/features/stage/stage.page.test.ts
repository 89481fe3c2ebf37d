import { describe, expect, test } from 'vitest';
import { CROWNING } from '../../../../world/features/stage/show.ts';
import { MARKS } from '../../../../world/floor-plan/audience.ts';
import { OCCASION, STAGE, STAGE_WELLS } from '../../../../world/floor-plan/stage.ts';
import { gather } from '../../../server/hall/matches/gather.ts';
import { answerCall } from '../../../support/tournament-night.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();
const LOOK = 400;
const billOf = (page) => page.drawn.cabinets.stage.show.mock.lastCall[0];
const namesOn = (page) => billOf(page).sides.map((side) => side?.name ?? null);

async function duel(options = {}) {
  const players = gather(world.fake, 2, { firstTo: 2 }).sort((a, b) => a.board.cabinet - b.board.cabinet);
  for (const player of players) player.ready();
  const page = await world.open(options);
  await world.passUntil(() => players[0].board.phase === 'playing');
  return { page, left: players[0], right: players[1] };
}

async function giveUpRound(loser) {
  await world.passUntil(() => loser.board.phase === 'playing');
  loser.tap('left');
  await world.pass(100);
  loser.send('quit');
  await world.pass(LOOK);
}

describe('the stage’s words', () => {
  test('invite in an empty hall, and then name one game', async () => {
    const page = await world.open();
    expect([billOf(page).heading, namesOn(page), billOf(page).plaque]).toEqual([
      'Main stage',
      [null, null],
      ['', 'For the next champion'],
    ]);
    world.fake.playing({ mode: 'sprint' }, { name: 'Bo' });
    await world.pass(LOOK);
    expect([billOf(page).heading, namesOn(page)]).toEqual(['Sprint', ['Bo', null]]);
  });

  test('follow a set to its set point and its winner, and are not drawn again as pieces move', async () => {
    const { page, left, right } = await duel();
    expect(billOf(page)).toMatchObject({ score: [0, 0], status: 'FIRST TO 2', occasion: OCCASION.match });
    const before = billOf(page);
    await world.pass(2000, [left, right]);
    expect(billOf(page)).toBe(before);
    await giveUpRound(left);
    expect(billOf(page)).toMatchObject({ score: [0, 1], status: 'SET POINT', winner: 1, isDecided: false });
    await giveUpRound(left);
    expect(billOf(page)).toMatchObject({ score: [0, 2], status: `${right.name} wins`, isDecided: true });
    expect(page.drawn.interior.stageLights.cue.winner).toBe(1);
  });
});

describe('a tournament', () => {
  async function final() {
    world.fake.openPrivate();
    const [bo, cy] = [world.fake.join({ name: 'Bo', host: true }), world.fake.join({ name: 'Cy' })];
    const page = await world.open();
    bo.send('planTournament', { title: 'Cup', firstTo: [1, 1, 1, 1], seeding: 'hand', wait: 60 });
    for (const player of [bo, cy]) player.send('signUp');
    bo.send('startTournament');
    await world.passUntil(() => billOf(page).heading === 'Final');
    return { page, bo, cy };
  }

  test('offers a place at its final to somebody who walks about, once', async () => {
    const { page } = await final();
    await world.pass(LOOK);
    document.querySelector('#final-yes').click();
    await world.pass(LOOK);
    expect(page.director.activity.name).toBe('atStage');
    page.strike('Escape');
    await world.pass(LOOK);
    expect([page.director.activity.name, document.querySelector('#final')]).toEqual(['walking', null]);
  });

  test('shows who is called and the wait, and then crowns its champion for a while', async () => {
    const { page, bo, cy } = await final();
    answerCall(bo);
    await world.pass(5000);
    expect(billOf(page)).toMatchObject({ title: 'Cup', score: 'VS', occasion: OCCASION.final });
    expect(billOf(page).status).toMatch(/^Waiting 0:5[56]$/);
    expect(billOf(page).sides).toMatchObject([
      { name: 'Bo', note: 'READY', cabinet: null },
      { name: 'Cy', note: 'CALLED', cabinet: null },
    ]);
    answerCall(cy);
    await world.passUntil(() => cy.board);
    await giveUpRound(cy);
    expect(billOf(page)).toMatchObject({ heading: 'CHAMPION', score: 'Bo', plaque: ['Bo', 'Cup'] });
    expect(page.drawn.crowd.showStatue.mock.lastCall).toEqual([
      expect.objectContaining({ isBot: false }),
      expect.any(Number),
    ]);
    expect(page.sound.audio.swellCrowd).toHaveBeenCalledWith(0.75, 6);
    await world.pass(CROWNING);
    expect(billOf(page)).toMatchObject({ isCrowning: false, plaque: ['Bo', 'Cup'] });
  });

  test('is old news to a later visitor, who does not see the name of a champion whom they block', async () => {
    const { page: first, bo, cy } = await final();
    for (const player of [bo, cy]) answerCall(player);
    await world.passUntil(() => cy.board);
    await giveUpRound(cy);
    const page = await world.reload(first);
    expect(billOf(page)).toMatchObject({ isCrowning: false, plaque: ['Bo', 'Cup'] });
    page.settings.update({ blocked: [bo.player.tag] });
    await world.pass(50);
    expect(JSON.stringify(billOf(page))).not.toMatch(/"Bo\b/);
  });
});

test('a contest has two of its tries on the stage, named before they begin', async () => {
  world.fake.openPrivate();
  const players = [world.fake.join({ name: 'Bo', host: true }), world.fake.join({ name: 'Cy' })];
  const page = await world.open();
  players[0].send('planTournament', { format: 'sprint' });
  for (const player of players) player.send('signUp');
  players[0].send('startTournament');
  await world.passUntil(() => namesOn(page).every(Boolean));
  expect([billOf(page).heading, billOf(page).score, namesOn(page).sort()]).toEqual([
    'Sprint contest',
    'Try 1',
    ['Bo', 'Cy'],
  ]);
  for (const player of players) answerCall(player);
  await world.passUntil(() => players.every(({ board }) => board?.phase === 'playing'));
  expect(
    billOf(page)
      .sides.map(({ cabinet }) => cabinet)
      .sort(),
  ).toEqual(players.map(({ board }) => board.cabinet).sort());
});

describe('the audience', () => {
  test('is joined from the menu or by a pick, on a mark, and left by Esc or for a seat', async () => {
    const { page } = await duel();
    page.strike('Escape');
    page.press('stage');
    await world.pass(300);
    const { x, z } = world.fake.hall.poses.placeOf(page.socket.person.player);
    expect([page.activity, MARKS.some((mark) => Math.hypot(mark.x - x, mark.z - z) < 0.02)]).toEqual([
      'atStage',
      true,
    ]);
    page.strike('Escape');
    expect(page.activity).toBe('walking');
    page.pick('stage');
    expect(page.activity).toBe('atStage');
    page.seat.sit(null);
    await world.pass(100);
    page.seat.stand();
    await world.pass(100);
    expect(page.activity).toBe('walking');
  });

  test('takes a side, sees it close up, hears both games, and cheers onto the stage', async () => {
    const { page, left, right } = await duel();
    const origin = { x: 0, y: STAGE_WELLS[1].centre.y, z: 0 };
    const [x, z] = [STAGE_WELLS[1].centre.x, STAGE.centre.z];
    const target = page.body.targets.along({
      origin,
      direction: { x: x / Math.hypot(x, z), y: 0, z: z / Math.hypot(x, z) },
    });
    expect(target).toMatchObject({ kind: 'stage', cabinet: right.board.cabinet });
    page.pick('stage');
    const whole = page.body.place.frame;
    page.pick('stage', target.cabinet);
    expect(page.body.place.frame.width).toBeLessThan(whole.width / 2);
    page.press('fire');
    await world.pass(50);
    expect(page.drawn.cheers.throw.mock.lastCall).toEqual([
      'fire',
      expect.anything(),
      right.board.cabinet,
      expect.any(Number),
      1,
      true,
    ]);
    expect(page.sound.audio.setShown).toHaveBeenLastCalledWith([left.board.cabinet, right.board.cabinet]);
  });

  test('of a friendly set is heard only by those who are in it', async () => {
    const { page, left } = await duel();
    const { swellCrowd } = page.sound.audio;
    await world.passUntil(() => left.heard('attack').length > 0, [left]);
    expect(swellCrowd).not.toHaveBeenCalled();
    page.pick('stage');
    await giveUpRound(left);
    expect(swellCrowd).toHaveBeenCalledWith(1, 1.5);
  });
});

test('a host features the game that they watch, and gives the choice back; a guest cannot', async () => {
  world.fake.openPrivate();
  world.fake.playing({}, { name: 'Bo' });
  const page = await world.open({ host: true });
  await world.pass(LOOK);
  const cy = world.fake.playing({}, { name: 'Cy' });
  await world.pass(LOOK);
  page.pick('board', cy.board.cabinet);
  page.press('feature');
  await world.pass(100);
  expect([billOf(page).title, namesOn(page)]).toEqual(['Host’s choice', ['Cy', null]]);
  page.pick('stage');
  page.press('release');
  await world.pass(100);
  expect(billOf(page).title).toBe('Main stage');

  const guest = await world.reload(page, 100, { secret: undefined });
  guest.pick('board', cy.board.cabinet);
  expect(() => guest.press('feature')).toThrow('There is no feature');
});
