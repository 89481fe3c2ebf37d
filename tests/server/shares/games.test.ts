import { describe, expect, it } from 'vitest';
import { INPUTS } from '../../../server/hall/referee/referee.ts';
import { CABINETS, SEAT_HOLD } from '../../../server/protocol/limits.ts';
import { Shares } from '../../../server/shares/shares.ts';
import { PEOPLE_AN_ADDRESS, RATES, STOCKS } from '../../../server/shares/sizes.ts';
import { PADDING } from '../../support/raw-client.ts';
import { FakeHall, forge } from '../hall/fake-hall.ts';

const PRACTICE = { mode: 'practice', gravity: false };

function pad(fake, visitor, inputs) {
  const { log } = fake.refereeOf(visitor);
  for (let sent = 0; sent < inputs; sent += PADDING.length)
    forge(visitor, { from: log.length, inputs: PADDING });
}

/** Halls of one process, on the first one's clock. */
function hallsOfOneProcess(count, options = {}) {
  const shares = new Shares(PEOPLE_AN_ADDRESS, () => halls[0].now);
  const halls = Array.from({ length: count }, () => new FakeHall({ ...options, shares }));
  return { halls, shares };
}

describe('inputs', () => {
  it('are bounded by the time that has really passed, and the player is told', () => {
    const fake = new FakeHall();
    const ada = fake.playing();
    fake.now += 3000;
    pad(fake, ada, 570_000);
    expect(fake.refereeOf(ada).log.length).toBeLessThanOrEqual(INPUTS.atOnce + 3 * INPUTS.perSecond);
    expect([ada.heard('cutOff'), ada.board.phase]).toMatchObject([[{ why: 'limit' }], 'finished']);
  });

  it('are not what stops eight pieces a second at five presses each', () => {
    const fake = new FakeHall();
    const ada = fake.playing(PRACTICE);
    for (let second = 0; second < 300; second++) {
      ada.tap(...Array(40).fill('cw'));
      fake.pass(1000);
    }
    expect([ada.board.phase, fake.refereeOf(ada).log.length]).toEqual(['playing', 24_000]);
  });

  it("of all an address's games are bounded together, and come back as the games go", async () => {
    const { halls } = hallsOfOneProcess(8);
    const games = halls
      .slice(0, -1)
      .flatMap((fake) => Array.from({ length: CABINETS }, () => [fake, fake.playing(PRACTICE)]))
      .slice(0, 52);
    const honest = halls.at(-1).playing(PRACTICE, { address: 'elsewhere' });
    const held = () =>
      games.reduce((sum, [fake, visitor]) => sum + (fake.refereeOf(visitor)?.log.length ?? 0), 0);
    // Two hours on, by the halls' clocks, any one of them could be as long as a game can be.
    for (const fake of halls) fake.now += 7_200_000;
    for (const [fake, visitor] of games) pad(fake, visitor, 100_000);
    expect(held()).toBe(STOCKS.inputs);
    pad(halls.at(-1), honest, 10_000);
    expect(honest.heard('cutOff')).toEqual([]);

    await halls[0].hall.close();
    halls[0].hall.dispose();
    const [fake, last] = games.at(-1);
    last.start(PRACTICE);
    pad(fake, last, 1000);
    expect(fake.refereeOf(last).log).toHaveLength(1000);
  });
});

describe("a game's log", () => {
  it('is fetched no more often by reconnecting than by resync, and comes once the share allows', () => {
    const fake = new FakeHall();
    const ada = fake.playing(PRACTICE);
    const fetched = () => ada.heard('game').length - 1;
    for (let again = 0; again < 120; again++) {
      fake.pass(50);
      fake.connect(ada);
    }
    const { burst, perSecond } = RATES.resync.person;
    expect(fetched()).toBeLessThanOrEqual(burst + 6 * perSecond);
    const before = fetched();
    fake.pass(10_000);
    expect(fetched()).toBe(before + 1);
  });

  it('nor by a new tab each time', () => {
    const fake = new FakeHall();
    let tab = fake.playing(PRACTICE);
    let fetched = 0;
    for (let again = 0; again < 100; again++) {
      fake.drop(tab);
      tab = fake.join({ secret: tab.secret });
      fetched += tab.heard('game').length;
    }
    expect(fetched).toBe(RATES.resync.person.burst);
  });

  it('holds no silent seat for ever by being asked for', () => {
    const fake = new FakeHall();
    const ada = fake.playing({ mode: 'sprint' });
    ada.report = () => {};
    for (let waited = 0; waited < SEAT_HOLD + 10_000; waited += 5000) {
      ada.send('resync');
      fake.pass(5000);
    }
    expect([ada.board, ada.notices]).toEqual([undefined, ['seatExpired']]);
  });
});

it("an address's bots are bounded across halls, and another's are not touched", () => {
  const { halls } = hallsOfOneProcess(30, { bots: 3 });
  const hosts = halls.map((fake, index) => fake.seated({ address: index < 29 ? 'here' : 'elsewhere' }));
  const botsOf = (visitors) =>
    visitors.flatMap((host) => host.entities('player').filter(({ device }) => device === 'bot'));
  for (const fake of halls) fake.pass(500);
  expect([botsOf(hosts.slice(0, 29)).length, botsOf(hosts.slice(29)).length]).toEqual([STOCKS.houseBots, 3]);

  const opponentsOf = (visitors) =>
    visitors.flatMap((host) => host.entities('board').filter(({ match }) => match)).length - visitors.length;
  for (const host of hosts) {
    host.send('openMatch', { speedCap: 0 });
    for (let bot = 1; bot < CABINETS; bot++) host.send('addBot', { strength: 'hard' });
  }
  expect([opponentsOf(hosts.slice(0, 29)), opponentsOf(hosts.slice(29))]).toEqual([STOCKS.opponents, 7]);
  expect(hosts[28].notices).toContain('tooManyBots');
  hosts[0].send('leaveMatch');
  hosts[28].send('addBot', { strength: 'easy' });
  expect(opponentsOf([hosts[28]])).toBe(1);
});

describe('what is stored', () => {
  /** A set is stored however short it is. */
  function endRounds(fake, visitor, rounds, length = 100) {
    for (let round = 0; round < rounds; round++) {
      visitor.ready();
      fake.pass(3050 + length);
      visitor.report();
      visitor.send('quit');
      fake.pass(50);
    }
  }

  function inAMatch(fake) {
    const visitor = fake.seated();
    visitor.send('openMatch', { firstTo: 1 });
    visitor.send('addBot', { strength: 'easy' });
    return visitor;
  }

  it('of one player who ends tiny games is bounded, they are told, and a real game is still stored', async () => {
    const fake = new FakeHall();
    const ada = inAMatch(fake);
    endRounds(fake, ada, 100);
    const { burst, perSecond } = RATES.storedGames.person;
    expect(fake.matches.length).toBeLessThanOrEqual(burst + (perSecond * fake.now) / 1000);
    expect(ada.heard('setStored').filter(({ storage }) => storage === 'refused')).toHaveLength(
      100 - fake.matches.length,
    );
    endRounds(fake, ada, 1, 3000);
    await fake.resultOf(ada);
    expect(ada.last('setStored')).toMatchObject({ storage: 'saved' });
  });

  it("is bounded by the inputs of an address's games, under whatever name", async () => {
    const fake = new FakeHall();
    const ada = inAMatch(fake);
    ada.person.share.charge('storedInputs', 2 * RATES.storedInputs.address.burst);
    const bo = inAMatch(fake);
    endRounds(fake, bo, 1);
    expect([bo.last('setStored'), fake.matches]).toMatchObject([{ storage: 'refused' }, []]);
  });
});
