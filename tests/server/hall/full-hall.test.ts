import { Encoder, Reflection } from '@colyseus/schema';
import { describe, expect, it } from 'vitest';
import { THICK_AIR } from '../../../server/hall/chat/chat.ts';
import { LARGEST_STATE } from '../../../server/hall/core/entity-registry.ts';
import { MOST_UNREAD_BYTES } from '../../../server/hall/room/socket-guard.ts';
import { following } from '../../../server/hall/tournament/registrar.ts';
import { CABINETS, MAX_PEOPLE, MAX_SCREENS } from '../../../server/protocol/limits.ts';
import { CLOSE_CODES } from '../../../server/protocol/messages.ts';
import { MOST_COMPETITORS } from '../../../server/protocol/tournaments.ts';
import { FRAME_TIME } from '../../../server/protocol/voice.ts';
import { bracketHeardBy } from '../../support/tournament-night.ts';
import { FakeHall } from './fake-hall.ts';
import { privateHall, tagOfVisitor } from './order/private-hall.ts';
import { Evening } from './tournament/evening.ts';

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const noticesOf = (people) => people.flatMap(({ notices }) => notices);

/** What a newcomer's decoder makes of the hall. */
function sent({ hall }) {
  const encoder = new Encoder(hall.state);
  const bytes = encoder.encodeAll({ offset: 0 }, Buffer.alloc(2 * LARGEST_STATE));
  const decoder = Reflection.decode(Reflection.encode(encoder));
  decoder.decode(bytes);
  return { bytes: bytes.length, entities: [...decoder.state.entities.values()] };
}

it("the largest state fits the encoder's buffer, and what a socket may leave unread", () => {
  const fake = new FakeHall();
  // Four UTF-16 units of three bytes to each character.
  const name = 'ཀྐྐྐ'.repeat(16);
  const identity = (playerHash) => ({ playerHash, deviceHashes: [], formerHashes: [...'abcdefgh'] });
  const people = times(MAX_PEOPLE, (index) => fake.join({ name, address: `${index}` }));
  const screens = times(MAX_SCREENS, () => fake.join({ screen: true }));
  for (const { person } of [...people, ...screens])
    person.become({ playerHash: person.playerHash, identity: identity(person.playerHash), host: false });
  for (const visitor of people) {
    for (let cheer = 0; cheer < 7; cheer++)
      visitor.send('cheer', { cabinet: 7, kind: 'heart', atStage: true });
    visitor.send('sit', { cabinet: null });
  }
  for (const visitor of people) visitor.send('emote', { kind: 'dance' });
  expect([people[0].player.name, noticesOf(people)]).toEqual([name, []]);

  const { bytes, entities } = sent(fake);
  expect(bytes).toBeGreaterThan(64 * 1024);
  expect(bytes).toBeLessThan(0.8 * LARGEST_STATE);
  expect(LARGEST_STATE).toBeLessThan(MOST_UNREAD_BYTES);
  const places = entities.map(({ queuePlace }) => queuePlace).filter(Boolean);
  expect(places).toEqual(times(MAX_PEOPLE - CABINETS, (index) => index + 1));
});

describe('a full hall behind one address', () => {
  it('cheers as fast as it may: nobody is refused or left out, and the air stays bounded', () => {
    const fake = new FakeHall();
    const people = times(MAX_PEOPLE, () => fake.join());
    for (let round = 0; round < 20; round++) {
      for (const visitor of people) visitor.send('cheer', { cabinet: 3, kind: 'fire', atStage: true });
      const cheers = people[0].entities('cheer');
      expect(new Set(cheers.map(({ owner }) => owner)).size).toBe(MAX_PEOPLE);
      expect(cheers.length).toBeLessThanOrEqual(THICK_AIR + MAX_PEOPLE);
      fake.pass(500);
    }
    expect(noticesOf(people)).toEqual([]);
  });

  it('says a line each at once', () => {
    const fake = new FakeHall();
    const people = times(MAX_PEOPLE, () => fake.join());
    for (const visitor of people) visitor.send('chat', { text: 'gg' });
    expect([people.at(-1).heard('chat').length, noticesOf(people)]).toEqual([MAX_PEOPLE, []]);
  });

  it('may talk, move and report for as long as it likes', () => {
    const fake = new FakeHall();
    const shares = times(MAX_PEOPLE, () => fake.join().person.share);
    // A second of each, for everybody. Frames and bytes are those of a player, which only eight can be.
    const costs = Object.entries({ speech: 1000 / FRAME_TIME, frames: 60, bytes: 4000 });
    for (; fake.now < 60_000; fake.now += 1000)
      expect(costs.filter(([rate, cost]) => !shares.every((share) => share.spend(rate, cost)))).toEqual([]);
  });

  it('is let in at a locked door, one after another, and is all still welcome after a restart', async () => {
    const { fake, owner, guest, turn, restart, again } = privateHall();
    turn('locked', true);
    const pupils = times(MAX_PEOPLE - 2, () => fake.outsider());
    for (const pupil of pupils) {
      fake.now += 100;
      expect(fake.ask(pupil)).toBe('knocked');
      owner.send('answerKnock', { tag: tagOfVisitor(pupil), letIn: true });
      expect(fake.connect(pupil).closeCode).toBeNull();
    }
    await restart();
    expect([guest, ...pupils].filter((visitor) => fake.ask(again(visitor)) !== 'admitted')).toEqual([]);
  });

  it('has a round robin of 64, which everybody is sent whole as they come back', async () => {
    const evening = new Evening(MAX_PEOPLE);
    const { fake, host, people } = evening;
    // Copying a bracket for each visitor at each change would take seconds.
    const listen = (visitor) => (visitor.person.link.send = (...message) => visitor.hear(...message));
    people.forEach(listen);
    host.send('planTournament', { format: 'roundRobin' });
    for (const visitor of people.slice(0, MOST_COMPETITORS)) visitor.send('signUp');
    host.send('startTournament');
    await evening.until(() => evening.calls.length === CABINETS / 2);
    expect(noticesOf(people)).toEqual([]);

    const record = fake.hall.tournaments.ledger.latest;
    expect(following(record, fake.hall.people.persons())).toBe(record);
    for (const visitor of people) {
      visitor.inbox = [];
      fake.hall.tournaments.greet(visitor.person);
    }
    expect(bracketHeardBy(people.at(-1)).fixtures).toHaveLength(2016);
    expect(new Set(people.map((visitor) => visitor.last('bracket'))).size).toBe(1);
  });
});

it.each([
  ['one address', () => 'school'],
  ['an address each', (index) => `${index}`],
])('a vote among a full hall at %s is counted to the last voter', (_, addressOf) => {
  const fake = new FakeHall();
  const [pest, starter, ...others] = times(MAX_PEOPLE, (index) => fake.join({ address: addressOf(index) }));
  starter.send('startVote', { player: pest.netId });
  const [{ netId: vote }] = starter.entities('vote');
  const deciding = others.pop();
  for (const [index, visitor] of others.entries()) visitor.send('vote', { vote, yes: index % 2 === 0 });
  const counts = { voters: MAX_PEOPLE, yes: MAX_PEOPLE / 2, no: MAX_PEOPLE / 2 - 2, outcome: '' };
  expect(sent(fake).entities.find(({ netId }) => netId === vote)).toMatchObject(counts);
  deciding.send('vote', { vote, yes: true });
  expect(pest.closeCode).toBe(CLOSE_CODES.votedOut);
});
