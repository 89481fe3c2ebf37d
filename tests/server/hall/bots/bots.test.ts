import { describe, expect, it } from 'vitest';
import { LADDER } from '../../../../engine/brain/ladder.ts';
import { runReplay } from '../../../../engine/index.ts';
import { replayOf } from '../../../../engine/record.ts';
import { REST_BETWEEN_GAMES } from '../../../../server/hall/bots/house-bots.ts';
import { BOTS_PLAY_OUT } from '../../../../server/hall/matches/round.ts';
import { FakeHall } from '../fake-hall.ts';

const botsSeenBy = (visitor) => visitor.entities('player').filter(({ device }) => device === 'bot');
const cabinetsOf = (players) => players.map(({ cabinet }) => cabinet).sort();

function visited(bots) {
  const fake = new FakeHall({ bots });
  const ada = fake.join();
  fake.pass(1000);
  return { fake, ada };
}

describe('house bots', () => {
  it.each([
    [0, []],
    [3, [0, 2, 5]],
    [8, [0, 1, 2, 4, 5, 6, 7]],
  ])('%i of them leave a middle cabinet free', (bots, cabinets) => {
    expect(cabinetsOf(botsSeenBy(visited(bots).ada))).toEqual(cabinets);
  });

  it('play, start again after a loss, and are never stored', () => {
    const { fake, ada } = visited(3);
    fake.pass(40_000);
    for (const { lines } of ada.entities('board')) expect(lines).toBeGreaterThan(0);
    const seat = fake.hall.cabinets.at(2);
    seat.end('lost');
    fake.pass(REST_BETWEEN_GAMES);
    expect([seat.board.toJSON(), fake.saved]).toMatchObject([{ phase: 'playing', score: 0 }, []]);
  });

  it('give way at once, so that eight people never queue', () => {
    const { fake, ada } = visited(8);
    ada.send('sit', { cabinet: 5 });
    const people = [ada, ...Array.from({ length: 7 }, () => fake.seated())];
    expect(cabinetsOf(people.map(({ player }) => player))).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    expect(botsSeenBy(ada)).toEqual([]);
  });

  it('stop when nobody is there to watch', () => {
    const { fake, ada } = visited(3);
    fake.drop(ada);
    fake.pass(1000);
    expect(fake.hall.state.entities.size).toBe(2);
  });

  it('fill every other cabinet of a match on request, attack, and wind up once the people are out', () => {
    const { fake, ada } = visited(3);
    ada.send('sit', { cabinet: null });
    ada.send('openMatch', { speedCap: 2, firstTo: 1 });
    for (let bot = 0; bot < 8; bot++) ada.send('addBot', { strength: 'hard' });
    expect(ada.notices).toEqual(['noCabinetForBot']);
    ada.ready();
    fake.passUntil(() => ada.last('garbage'));
    fake.topOut(ada);
    fake.pass(BOTS_PLAY_OUT + 200);
    expect(
      ada
        .entities('set')[0]
        .showings.map(({ place }) => place)
        .sort(),
    ).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    expect(fake.matches).toHaveLength(1);
  });
});

describe('an opponent', () => {
  function hosting(bots = 0, terms = {}) {
    const { fake, ada } = visited(bots);
    ada.send('sit', { cabinet: null });
    ada.send('openMatch', { firstTo: 1, ...terms });
    const seatsOfBots = () => botsSeenBy(ada).map(({ cabinet }) => fake.hall.cabinets.at(cabinet));
    return { fake, ada, seatsOfBots };
  }

  it("bears its rung's name, with a letter for a twin, and takes it from a bot that plays for show", () => {
    const { fake, ada } = hosting(1);
    const [{ level }] = botsSeenBy(ada);
    for (const choice of [{ level }, { level }, { level: 0 }, { level: 2.5 }, {}]) ada.send('addBot', choice);
    fake.pass(100);
    const { name } = LADDER[level];
    const [first, twin, forShow] = botsSeenBy(ada);
    expect([first.name, twin.name, forShow.level === level]).toEqual([name, `${name} B`, false]);
    expect(ada.notices).toEqual(['refused', 'refused', 'refused']);
  });

  it('of a released strength is a rung, quicker the stronger it is, whose log replays', () => {
    const { fake, ada, seatsOfBots } = hosting();
    for (const strength of ['easy', 'medium', 'hard']) ada.send('addBot', { strength });
    ada.ready();
    fake.pass(15_000);
    const referees = seatsOfBots().map(({ referee }) => referee);
    const [easy, medium, hard] = referees.map(({ game }) => game.tally.pieces);
    expect([easy > 0, easy < medium, medium < hard]).toEqual([true, true, true]);
    for (const { game, log } of referees)
      expect(runReplay(replayOf(game, log))).toMatchObject({
        pieces: game.tally.pieces,
        score: game.tally.score,
      });
  });

  it('at the top of the ladder is not too quick to attack, and places one piece a tick however late the hall is', () => {
    const { fake, ada, seatsOfBots } = hosting();
    ada.send('addBot', { level: 10 });
    ada.ready();
    fake.passUntil(() => ada.last('garbage'));
    const [{ referee }] = seatsOfBots();
    const { pieces } = referee.game.tally;
    fake.now += 4000;
    fake.hall.tick();
    expect([referee.game.tally.pieces, referee.fairPlay.pace.isTooQuick]).toEqual([pieces + 1, false]);
  });

  const footing = (who, changes) => (ada) =>
    ada.send('setFooting', { player: who === 'bot' ? botsSeenBy(ada)[0].netId : ada.netId, ...changes });

  it.each([
    ['on even terms', 6, () => {}],
    ['under classic rules', 6, (ada) => ada.send('setTerms', { rules: 'classic' })],
    ['at a disadvantage', 6, footing('own', { multiplier: 0.5, speedCap: 1 })],
    ['with stronger attacks', undefined, footing('own', { multiplier: 1.25 })],
    ['with its attacks weakened', undefined, footing('bot', { multiplier: 0.75 })],
    ['with a cap on it', undefined, footing('bot', { speedCap: 3 })],
    ['with a cap on both', undefined, (ada) => ada.send('setTerms', { speedCap: 3 })],
    ['in a crowd', undefined, (ada) => ada.send('addBot', { level: 1 })],
  ])('that loses %s counts as level %s beaten', async (_, beaten, arrange) => {
    const { fake, ada, seatsOfBots } = hosting();
    ada.send('addBot', { level: 6 });
    arrange(ada);
    ada.ready();
    fake.pass(4000);
    for (const seat of seatsOfBots()) seat.end('lost');
    fake.pass(100);
    await new Promise(setImmediate);
    expect([ada.board.place, fake.sets[0].beaten, ada.last('setStored').firstWin]).toEqual([
      1,
      beaten,
      beaten,
    ]);
  });

  it.each([
    ['wins', ({ ada }) => ada.send('quit')],
    ['is left behind', ({ ada }) => ada.send('leaveMatch')],
    ['is stood up', ({ fake, seatsOfBots }) => fake.hall.cabinets.stand(seatsOfBots()[0].sitter)],
    ['is cut off by a shutdown', ({ fake }) => fake.hall.close()],
  ])('that %s is not beaten', async (_, end) => {
    const hosted = hosting();
    const { fake, ada } = hosted;
    ada.send('addBot', { level: 6 });
    ada.ready();
    fake.pass(4000);
    await end(hosted);
    fake.pass(100);
    expect(fake.sets.map(({ beaten }) => beaten)).toEqual([undefined]);
  });
});
