import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Playback } from '../../../../engine/playback.ts';
import { RULE_SET_NAMES } from '../../../../engine/rule-sets.ts';
import { areAllies } from '../../../../engine/sets.ts';
import { SEEDED, seeds } from '../../../engine/arbitrary.ts';
import { FakeHall } from '../fake-hall.ts';
import { begin, gather, isOver, setOf } from './gather.ts';

const sum = (lines) => lines.reduce((total, each) => total + each, 0);

const player = fc.record({
  multiplier: fc.constantFrom(0.25, 0.75, 1, 1.5, 4),
  speedCap: fc.constantFrom(0, 0, 1.5),
  /** In stretches of two seconds. A stalled player's reports wait, so attacks come late and go to the dead. */
  stallsAt: fc.integer({ min: 4, max: 20 }),
  topsOutThen: fc.boolean(),
  quitsAt: fc.nat(60),
});
const matches = fc.record({
  seed: seeds,
  rules: fc.constantFrom(...RULE_SET_NAMES),
  teams: fc.boolean(),
  players: fc.array(player, { minLength: 2, maxLength: 5 }),
});

async function play({ seed, rules, teams, players }) {
  const fake = new FakeHall({ seed });
  const visitors = gather(fake, players.length, { rules, teams });
  players.forEach(({ multiplier, speedCap }, index) =>
    visitors[0].send('setFooting', { player: visitors[index].netId, multiplier, speedCap }),
  );
  begin(fake, visitors);
  const contenders = setOf(visitors[0]).contenders.map(({ player }) =>
    visitors.find(({ netId }) => netId === player),
  );
  const referees = contenders.map((visitor) => fake.refereeOf(visitor));
  for (let stretch = 0; !isOver(visitors[0])() && stretch < 25; stretch++) {
    const releases = visitors.flatMap((visitor, index) => {
      if (players[index].stallsAt !== stretch) return [];
      const release = fake.stall(visitor);
      if (players[index].topsOutThen) visitor.tap(...Array(14).fill('hardDrop'));
      return release;
    });
    fake.pass(2000, visitors);
    for (const release of releases) release();
    visitors.forEach((visitor, index) => players[index].quitsAt === stretch && visitor.send('quit'));
    if (setOf(visitors[0]).phase !== 'round') break;
  }
  await fake.hall.close();
  return { match: fake.matches[0], referees };
}

/** What became of the lines in one game, by its replay alone. */
function ledgerOf(replay) {
  const ledger = { sent: 0, arrived: 0, risen: 0 };
  const runningTotals = [0];
  const entries = { attack: 'sent', garbageArrived: 'arrived', garbageRose: 'risen' };
  const playback = new Playback(replay);
  playback.seek(Infinity, ({ kind, lines }) => {
    if (entries[kind]) ledger[entries[kind]] += lines;
    if (kind === 'attack') runningTotals.push(ledger.sent);
  });
  const { attack, pendingGarbage: waiting } = playback.game.snapshot();
  // What its clears were worth and it did not send, it spent on cancelling.
  return {
    ...ledger,
    runningTotals,
    waiting,
    cancelled: Math.floor(attack * (replay.garbageMultiplier ?? 1)) - ledger.sent,
  };
}

it('in any match, every line sent is cancelled, waiting, risen or lost with its target', async () => {
  const seen = { cancelled: 0, waiting: 0, risen: 0, lost: 0 };
  const accountsFor = async (plan) => {
    const { match, referees } = await play(plan);
    const [{ boards, attacks }] = match.rounds;
    for (const [, from, to] of attacks) expect(areAllies(match.players[from], match.players[to])).toBe(false);
    for (const { player, replay } of boards) {
      const { sent, runningTotals, arrived, ...fates } = ledgerOf(replay);
      const linesWhere = (end) =>
        attacks.filter((attack) => attack[end] === player).map(([, , , lines]) => lines);
      const [outgoing, incoming] = [linesWhere(1), linesWhere(2)];
      const stamped = replay.events.filter(([, kind]) => kind === 'garbage').map(([, , lines]) => lines);
      // Only the last attacks can miss a game, by coming after its end.
      expect([referees[player].announced, stamped]).toEqual([incoming, incoming.slice(0, stamped.length)]);
      const lost = sum(incoming.slice(stamped.length));
      expect([arrived, fates.cancelled + fates.waiting + fates.risen + lost]).toEqual([
        sum(stamped),
        sum(incoming),
      ]);
      // Only its own last can find nobody: those that it made once every rival's game had ended.
      const rivals = boards.filter((other) => !areAllies(match.players[other.player], match.players[player]));
      const outlived = rivals.every(
        (rival) => rival.place >= boards.find((own) => own.player === player).place,
      );
      if (!outlived) expect(sum(outgoing)).toBe(sent);
      expect(runningTotals).toContain(sum(outgoing));
      for (const [fate, lines] of Object.entries({ ...fates, lost })) seen[fate] += lines;
    }
  };
  await fc.assert(fc.asyncProperty(matches, accountsFor), { ...SEEDED, numRuns: 20 });
  expect(Object.entries(seen).filter(([, lines]) => lines === 0)).toEqual([]);
}, 60_000);
