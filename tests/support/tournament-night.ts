import { DEFAULT_HANDLING } from '../../engine/handling.ts';
import { Random } from '../../engine/random.ts';
import { newRecord, signedUp, started } from '../../server/hall/tournament/entries.ts';
import { triesDue, withResult, withTry } from '../../server/hall/tournament/results.ts';
import { PLAIN_OUTFIT } from '../../server/protocol/outfit.ts';
import { bracketAfter } from '../../server/protocol/tournaments.ts';
import { bracketOf } from '../../server/store/tournaments/bracket.ts';
import { drawFor } from '../../server/tournament/draw.ts';
import { progressOf } from '../../server/tournament/fixtures.ts';

const NAMES = [
  ...['tspin_toast', 'blockfox42', 'みのねこ', 'quadquokka', 'lagless_llama', 'ghostpiece', 'ren_ren_x9'],
  ...['mochi_9', 'bagof7', 'はやおとしのたつじんさん', 'WWWWWWWWWWWWWWWW'],
];

export const sampleName = (index) => NAMES[index] ?? `player_${index + 1}`;

const sampleWho = (index) => ({
  playerHash: `player ${index}`,
  name: sampleName(index),
  look: { ...PLAIN_OUTFIT, colour: index % 8 },
  rating: null,
});

/** With `people` signed up, of whom the first has the id 1. */
function signUpSheet(people, plan = {}, id = 'ab'.repeat(12)) {
  let record = newRecord(id, plan, Date.UTC(2026, 0, 1));
  for (let index = 0; index < people; index++) record = signedUp(record, sampleWho(index), false);
  return record;
}

export async function startedRecord(people, plan = {}, random = new Random(1), id = undefined) {
  const record = signUpSheet(people, plan, id);
  const draw = await drawFor(record.plan.format, Math.max(people, record.plan.fillTo));
  return started(record, draw, random, () => random.below(2 ** 32));
}

export const readyIn = (record) => progressOf(record).fixtures.filter(({ state }) => state === 'ready');

/** `side` is the winner's, 0 or 1. */
export function afterWin(record, { id, sides, firstTo }, side, roundsLost = 0) {
  const wins = side === 0 ? [firstTo, roundsLost] : [roundsLost, firstTo];
  return withResult(record, id, {
    wins,
    rounds: firstTo + roundsLost,
    winner: sides[side],
    decision: 'played',
  });
}

/** The record after one more set or try, decided by chance. */
function afterOneMore(record, random) {
  const [[fixture], [due]] = [readyIn(record), triesDue(record)];
  if (fixture) return afterWin(record, fixture, random.below(2), random.below(fixture.firstTo));
  return withTry(record, { ...due, mark: 30_000 + random.below(90_000), decision: 'played', replayId: null });
}

/** A `Bracket` after `played` sets or tries: Infinity for a finished one, and null for one that is still signing up. */
export async function sampleBracket({ people = 11, played = 0, seed = 1, ...plan } = {}) {
  if (played === null) return bracketOf(signUpSheet(people, plan));
  const random = new Random(seed);
  let record = await startedRecord(people, plan, random);
  for (let count = 0; count < played && record.phase === 'running'; count++)
    record = afterOneMore(record, random);
  return bracketOf(record);
}

/** As far as a `Visitor` or a `HallClient` has heard. */
export const bracketHeardBy = (visitor) => visitor.heard('bracket').reduce(bracketAfter, null);

export const callFor = (visitor) =>
  visitor.entities('call').find(({ sides }) => sides.some(({ tag }) => tag === visitor.player?.tag));

export const answerCall = (visitor, call = callFor(visitor)) =>
  visitor.send('answerCall', { call: call.netId, handling: DEFAULT_HANDLING });

/**
 * Plays a `Visitor` or a `HallClient` through a tournament. Call `step` as a page has frames.
 * `comes(call)` says whether they answer it. `loses(call, rival)` is asked in every frame of a round, with the rival's
 * `Player`: while it is true they drop every piece at once, and otherwise they place one every `pace` ms.
 */
export class Attendee {
  answeredAt = -Infinity;
  movedAt = -Infinity;

  constructor(visitor, { comes = () => true, loses = () => false, pace = 600 } = {}) {
    Object.assign(this, { visitor, comes, loses, pace });
  }

  step() {
    const { visitor } = this;
    const [now, call] = [visitor.now(), callFor(visitor)];
    const own = call?.sides.find(({ tag }) => tag === visitor.player.tag);
    if (call?.phase === 'calling' && !own.answered && now - this.answeredAt > 1000 && this.comes(call)) {
      this.answeredAt = now;
      answerCall(visitor, call);
    }
    visitor.frame();
    if (call?.phase !== 'playing' || visitor.local?.phase !== 'playing') return;
    const boards = visitor.entities('board');
    const owner = boards.find(
      (board) => call.match && board.match === call.match && board !== visitor.board,
    )?.owner;
    const isLosing = this.loses(call, visitor.state.entities.get(String(owner)));
    if (now - this.movedAt < (isLosing ? 100 : this.pace)) return;
    this.movedAt = now;
    if (isLosing) visitor.tap('hardDrop');
    else visitor.placePiece();
    visitor.report();
  }
}

/** For `HallClient`s: steps them by the real clock, until the returned function is called. */
export function keepAttending(attendees) {
  const timer = setInterval(() => attendees.forEach((attendee) => attendee.step()), 50);
  return () => clearInterval(timer);
}

/** A `HallClient` tries until a server has its hall again, as a page does. */
export async function comeBack(client, url = client.url, patience = 90_000) {
  Object.assign(client, { url, local: null });
  for (const deadline = Date.now() + patience; ;) {
    try {
      return await client.connect();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}
