import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { TICKET_LIFE } from '../../../../server/hall/voice/voices.ts';
import { MAX_PEOPLE } from '../../../../server/protocol/limits.ts';
import {
  EARSHOT,
  FRAME_TIME,
  framesIn,
  MARKS,
  MAX_PACKET_BYTES,
  MOST_HEARD,
  MOST_TAGS,
  VOICE_CLOSE_CODES,
} from '../../../../server/protocol/voice.ts';
import { STREAM_RATES } from '../../../../server/shares/sizes.ts';
import { frameOf, standingAt, wishesOf } from '../../../support/voice-client.ts';
import { FakeHall } from '../fake-hall.ts';

let fake;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  fake = new FakeHall();
});
afterEach(() => vi.useRealTimers());

function dial(visitor, wishes = {}) {
  visitor.send('voiceTicket');
  Object.assign(visitor, { bundles: [], voiceClosed: null });
  visitor.end = fake.voiceTickets.get(visitor.last('voiceTicket').ticket)({
    send: (bundle) => visitor.bundles.push([...framesIn(bundle)]),
    close: (code) => (visitor.voiceClosed = code),
  });
  if (wishes) visitor.end.hearWishes(wishesOf(wishes));
  return visitor;
}

function talkerAt(x, { wishes = {}, ...options } = {}) {
  const visitor = fake.join(options);
  visitor.send('pose', standingAt(x, 0));
  return dial(visitor, wishes);
}

function passFrame() {
  fake.now += FRAME_TIME;
  vi.advanceTimersByTime(FRAME_TIME);
}

/** They talk at once for a moment. Listeners keep what came once all of them had begun. */
function talk(...speakers) {
  for (let frame = 0; frame < 10; frame++) {
    if (frame === 2) for (const { bundles } of fake.visitors) bundles?.splice(0);
    for (const speaker of speakers) speaker.end.hearFrame(frameOf(frame));
    passFrame();
  }
  passFrame();
}

const sendersOf = (frames) =>
  fake.visitors
    .filter(({ netId }) => frames.some(({ speaker }) => speaker === netId))
    .map(({ netId }) => netId);
const heardBy = ({ bundles }) => sendersOf(bundles.flat().filter(({ packet }) => packet.length > 0));
const seenBy = ({ bundles }) => sendersOf(bundles.flat());
const ids = (...visitors) => visitors.map(({ netId }) => netId);

describe('in a full hall', () => {
  const fullHall = () => Array.from({ length: MAX_PEOPLE }, (_, index) => talkerAt(index / 16));

  test('where everybody talks, each hears the nearest six and sees sixteen more', () => {
    const people = fullHall();
    talk(...people.toReversed());
    expect(heardBy(people[0])).toEqual(ids(...people.slice(1, 7)));
    expect(seenBy(people[0])).toEqual(ids(...people.slice(1, 23)));
    expect(heardBy(people[64])).toEqual(ids(...people.slice(61, 64), ...people.slice(65, 68)));
  });

  test("a lone speaker's frames all arrive, two to a bundle", () => {
    const [speaker, listener] = fullHall();
    talk(speaker);
    const serials = listener.bundles.map((frames) => frames.map(({ packet }) => packet.at(-1)).join());
    expect(serials).toEqual(['2,3', '4,5', '6,7', '8,9']);
  });
});

describe('who hears whom', () => {
  test('a frame reaches those near as it was sent, at once, and never its speaker', () => {
    const [ada, bo] = [talkerAt(0), talkerAt(3)];
    ada.end.hearFrame(frameOf(7));
    const [[{ speaker, marks, packet }]] = bo.bundles;
    expect([speaker, marks, ...packet]).toEqual([ada.netId, ...frameOf(7)]);
    expect(ada.bundles).toEqual([]);
  });

  test('beyond earshot only the mouth is seen to move, and less often', () => {
    const [ada, near, far] = [talkerAt(-6), talkerAt(EARSHOT - 6.1), talkerAt(EARSHOT - 5.9)];
    talk(ada);
    expect([heardBy(near), heardBy(far), seenBy(far)]).toEqual([ids(ada), [], ids(ada)]);
    expect(far.bundles.length).toBeLessThan(near.bundles.length / 3);
  });

  test('of many, the nearest six are heard, in half as many bundles as frames', () => {
    const listener = talkerAt(0);
    const speakers = [8, 7, 6, 5, 4, 3, 2, 1].map((x) => talkerAt(x));
    talk(...speakers);
    expect(heardBy(listener)).toEqual(ids(...speakers.slice(-MOST_HEARD)));
    expect(listener.bundles.length).toBeLessThanOrEqual(5);
  });

  test('rivals are heard from anywhere, before those who are nearer; another match is not', () => {
    const [ada, rival, other] = [talkerAt(-8), talkerAt(8), talkerAt(8)];
    const crowd = Array.from({ length: MOST_HEARD }, () => talkerAt(-7));
    for (const player of [ada, rival, other]) player.send('sit', { cabinet: null });
    for (const opener of [ada, other]) opener.send('openMatch', { speedCap: 0 });
    rival.send('joinMatch', { match: ada.board.match });
    talk(rival, other, ...crowd);
    expect(heardBy(ada)).toEqual(ids(rival, ...crowd.slice(0, -1)));
    const carrying = ada.bundles.flat().filter(({ marks }) => marks & MARKS.carries);
    expect(sendersOf(carrying)).toEqual(ids(rival));
  });

  test('a host may address the whole hall, and a guest may not', () => {
    fake.openPrivate();
    const wishes = { toAll: true };
    const [host, guest, far] = [talkerAt(8, { host: true, wishes }), talkerAt(8, { wishes }), talkerAt(-8)];
    talk(host, guest);
    expect(heardBy(far)).toEqual(ids(host));
    expect(sendersOf(far.bundles.flat().filter(({ marks }) => marks & MARKS.toAll))).toEqual(ids(host));
  });

  test("a block stops the sound both ways, for each of the other's tabs, and a mute one way", () => {
    const [bo, cy] = [talkerAt(1), talkerAt(2)];
    const bosOtherTab = talkerAt(1, { secret: bo.secret });
    const ada = talkerAt(0, { wishes: { blocked: [bo.player.tag], muted: [cy.player.tag] } });
    talk(ada, bo, cy, bosOtherTab);
    expect(seenBy(ada)).toEqual([]);
    expect([...seenBy(bo), ...seenBy(bosOtherTab)]).not.toContain(ada.netId);
    expect(heardBy(cy)).toContain(ada.netId);
    ada.end.hearWishes(wishesOf());
    talk(ada, bo, cy);
    expect([heardBy(ada), heardBy(bo)]).toEqual([ids(bo, cy), ids(cy, ada)]);
  });

  test('nothing goes to or from a page that has not said whom it blocks', () => {
    const [ada, bo] = [talkerAt(0, { wishes: null }), talkerAt(1)];
    talk(ada, bo);
    expect([ada.bundles, bo.bundles]).toEqual([[], []]);
  });

  test.each([
    ['muted by a host', (host, guest) => host.send('mute', { tag: guest.player.tag, muted: true })],
    ['away', (_, guest) => guest.send('away', true)],
    ['with the microphone off', (_, guest) => guest.end.hearWishes(wishesOf({ microphone: false }))],
  ])('somebody %s is not heard, whatever their page sends, and still hears', async (_, silence) => {
    fake.openPrivate();
    const [host, guest] = [talkerAt(0, { host: true }), talkerAt(1)];
    silence(host, guest);
    await new Promise(setImmediate);
    talk(host, guest);
    expect([seenBy(host), heardBy(guest)]).toEqual([[], ids(host)]);
  });

  test("of a stall's backlog only the end is passed on, and silence sends nothing", () => {
    const [ada, bo] = [talkerAt(0), talkerAt(1)];
    for (let frame = 0; frame < 100; frame++) ada.end.hearFrame(frameOf(frame));
    for (let frame = 0; frame < 50; frame++) passFrame();
    const serials = bo.bundles.flat().map(({ packet }) => packet.at(-1));
    expect(serials).toEqual([0, ...Array.from({ length: 12 }, (_, index) => 88 + index)]);
    expect([ada.voiceClosed, vi.getTimerCount()]).toEqual([null, 0]);
  });
});

describe('a bad stream', () => {
  const { malformed, excessive } = VOICE_CLOSE_CODES;
  const often = (times, send) => (end) => Array.from({ length: times }, () => send(end));
  const withByte = (at, value) => frameOf().fill(value, at, at + 1);
  test.each([
    ['an empty frame', (end) => end.hearFrame(new Uint8Array()), malformed],
    ['a large one', (end) => end.hearFrame(frameOf(0, MAX_PACKET_BYTES + 1)), malformed],
    ['a claim to be heard everywhere', (end) => end.hearFrame(withByte(0, MARKS.carries)), malformed],
    ['a packet of 60 ms', (end) => end.hearFrame(withByte(1, 3 << 3)), malformed],
    ['a packet of many frames', (end) => end.hearFrame(withByte(1, (15 << 3) | 3)), malformed],
    ['wishes that are not JSON', (end) => end.hearWishes('{'), malformed],
    [
      'too many blocks',
      (end) => end.hearWishes(wishesOf({ blocked: Array(MOST_TAGS + 1).fill('') })),
      malformed,
    ],
    ['a flood of frames', often(STREAM_RATES.frames.burst + 1, (end) => end.hearFrame(frameOf())), excessive],
    ['a flood of wishes', often(STREAM_RATES.wishes.burst, (end) => end.hearWishes(wishesOf())), excessive],
  ])('with %s is cut off alone, and keeps its place in the hall', (_, misbehave, code) => {
    const [pest, ada, bo] = [talkerAt(0), talkerAt(1), talkerAt(2)];
    misbehave(pest.end);
    talk(pest, ada);
    expect([pest.voiceClosed, pest.closeCode, pest.player.microphone]).toEqual([code, null, false]);
    expect([seenBy(bo), ada.voiceClosed]).toEqual([ids(ada), null]);
    expect(fake.happenings).toEqual(['voiceCutOff']);
  });

  test('is not made of five minutes of honest speech', () => {
    const ada = talkerAt(0);
    for (const frame = frameOf(); fake.now < 300_000; fake.now += FRAME_TIME) ada.end.hearFrame(frame);
    expect(ada.voiceClosed).toBeNull();
  });
});

describe('a line', () => {
  test.each([
    ['a drop', (visitor) => fake.drop(visitor)],
    ['a newer socket', (visitor) => fake.connect(visitor)],
    ['leaving', (visitor) => fake.hall.leave(visitor.person)],
    ['another ticket', (visitor) => visitor.send('voiceTicket')],
    ["the hall's closing", () => fake.hall.close()],
  ])('ends with %s', (_, act) => {
    const [ada, bo] = [talkerAt(0), talkerAt(1)];
    const { player } = ada;
    act(ada);
    fake.hall.tick();
    talk(ada, bo);
    expect([ada.voiceClosed, player.microphone]).toEqual([VOICE_CLOSE_CODES.ended, false]);
    expect([ada.bundles, bo.bundles]).toEqual([[], []]);
  });

  test('has one ticket at a time, which is used up or runs out', () => {
    const idler = fake.join();
    talkerAt(0);
    for (let times = 0; times < 3; times++) idler.send('voiceTicket');
    expect([...fake.voiceTickets.keys()]).toEqual([idler.last('voiceTicket').ticket]);
    fake.pass(TICKET_LIFE);
    expect(fake.voiceTickets.size).toBe(0);
  });

  test('is not for a screen in a public hall', () => {
    fake.join({ screen: true }).send('voiceTicket');
    expect(fake.voiceTickets.size).toBe(0);
  });

  test.each([
    ['all', [true, true]],
    ['private', [false, true]],
    ['off', [false, false]],
  ])('with --voice %s is given in a public and a private hall: %j', (voice, allowed) => {
    const answers = [new FakeHall({ voice }), new FakeHall({ voice }).openPrivate()].map((hall) => {
      const visitor = hall.join();
      visitor.send('voiceTicket');
      return [visitor.last('welcome').voice, hall.voiceTickets.size > 0];
    });
    expect(answers).toEqual(allowed.map((is) => [is, is]));
  });
});

describe('a screen', () => {
  let host;
  const allow = (on, by = host) => by.send('setSwitch', { name: 'voicesOnStream', on });
  const listening = (options = {}) => dial(fake.join({ screen: true, ...options }));
  beforeEach(() => void (host = fake.openPrivate().join({ host: true })));

  test('gets no line until a host allows it, which a guest cannot', () => {
    allow(true, fake.join());
    fake.join({ screen: true }).send('voiceTicket');
    expect(fake.voiceTickets.size).toBe(0);
  });

  test('then hears from any distance, but nobody who is muted or has blocked its player', () => {
    allow(true);
    const screen = listening();
    const [far, muted] = [talkerAt(9), talkerAt(0)];
    const blocker = talkerAt(0, { wishes: { blocked: [screen.player.tag] } });
    host.send('mute', { tag: muted.player.tag, muted: true });
    talk(far, muted, blocker);
    expect(seenBy(screen)).toEqual(ids(far));
    expect(heardBy(screen)).toEqual(ids(far));
  });

  test("hears hosts and the stage's players before a crowd that began earlier", () => {
    allow(true);
    const screen = listening();
    const crowd = Array.from({ length: MOST_HEARD }, () => talkerAt(0));
    const star = dial(fake.playing());
    fake.pass(4000);
    talk(...crowd, star, dial(host));
    expect(heardBy(screen)).toEqual(ids(host, ...crowd.slice(0, MOST_HEARD - 2), star));
  });

  test('hears not one frame after it is turned off, and loses its line and an unused ticket', () => {
    allow(true);
    const [screen, ada] = [listening(), talkerAt(0)];
    fake.join({ screen: true }).send('voiceTicket');
    allow(false);
    ada.end.hearFrame(frameOf(1));
    expect(screen.bundles).toEqual([]);
    fake.pass(50);
    expect([screen.voiceClosed, fake.voiceTickets.size, ada.voiceClosed]).toEqual([
      VOICE_CLOSE_CODES.ended,
      0,
      null,
    ]);
  });

  test('never speaks, whatever it wishes', () => {
    allow(true);
    const [screen, ada] = [listening(), talkerAt(0)];
    talk(screen);
    expect([screen.player.microphone, ada.bundles]).toEqual([false, []]);
  });
});
