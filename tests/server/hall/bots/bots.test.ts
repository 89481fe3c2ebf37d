import { describe, expect, it } from 'vitest';
import { runReplay } from '../../../../engine/index.ts';
import { replayOf } from '../../../../engine/record.ts';
import { Random } from '../../../../engine/random.ts';
import { BotHands } from '../../../../server/hall/bots/bot-hands.ts';
import { REST_BETWEEN_GAMES } from '../../../../server/hall/bots/house-bots.ts';
import { Referee } from '../../../../server/hall/referee/referee.ts';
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
    expect(fake.hall.state.entities.size).toBe(1);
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

describe('a bot’s hands', () => {
  function play(strength, startLevel) {
    const referee = new Referee({ mode: 'marathon', seed: 5, startLevel }, 0, () => {});
    const hands = new BotHands(referee, strength, new Random(1));
    for (let time = 0; time <= 60_000; time += 50) {
      hands.playUntil(time);
      referee.catchUp(time);
    }
    return referee;
  }

  it('are quicker the stronger it is, and leave a log that replays', () => {
    const referees = ['easy', 'medium', 'hard'].map((strength) => play(strength, 1));
    const [easy, medium, hard] = referees.map(({ game }) => game.tally.pieces);
    expect([easy < medium, medium < hard, hard < 4 * 60]).toEqual([true, true, true]);
    expect(runReplay(replayOf(referees[2].game, referees[2].log)).score).toBe(referees[2].game.tally.score);
  });

  it.each([
    ['medium', 8],
    ['hard', 13],
    ['hard', 20],
  ])('of strength %s cope with level %i', (strength, level) => {
    expect(play(strength, level).game.tally.lines).toBeGreaterThan(15);
  });

  it('make one plan a tick, however late they are', () => {
    const referee = new Referee({ mode: 'marathon', seed: 5 }, 0, () => {});
    new BotHands(referee, 'hard', new Random(1)).playUntil(600_000);
    expect(referee.game.tally.pieces).toBe(1);
  });
});
