import { pino } from 'pino';
import { parseMatchReplay } from '../../../engine/match-replay.ts';
import { Random } from '../../../engine/random.ts';
import { replayOf } from '../../../engine/record.ts';
import { GuestBots } from '../../../server/bots/guests/guest-bots.ts';
import { Hall } from '../../../server/hall/hall.ts';
import { MAX_PEOPLE } from '../../../server/protocol/limits.ts';
import { Shares } from '../../../server/shares/shares.ts';
import { PEOPLE_AN_ADDRESS } from '../../../server/shares/sizes.ts';
import { NO_RULES } from '../../../server/store/hall-keeper.ts';
import { Visitor } from '../../support/hall-client.ts';
import { rankMoves } from '../../support/planner/plan.ts';
import { FakeShelf } from './fake-shelf.ts';

const TICK = 50;

/** Bots keep their rung's pace, and think at once with the tests' cheap planner. */
const QUICK_THINKERS = {
  mindFor({ level, seed }) {
    const [style, random] = [level < 4 ? 'easy' : level < 7 ? 'medium' : 'hard', new Random(seed)];
    return { ask: (position, answer) => answer(rankMoves(position, style, random)), close() {} };
  },
};

export function ticketOf({
  key: keyHash,
  secret,
  identity = null,
  name,
  host,
  address,
  screen,
  code,
  anyHallWillDo,
  pose = [1, 2, 0, 0, 0, 0],
}) {
  const profile = { name, colour: 0, device: 'keyboard' };
  const who = { keyHash, deviceHash: secret, playerHash: identity?.playerHash ?? secret, identity };
  return { ...who, address, host, screen, code, anyHallWillDo, profile, pose };
}

/** A hall on a clock of its own, with visitors whose messages arrive at once. */
export class FakeHall {
  now = 0;
  visitors = [];
  saved = [];
  /** Stored sets, as their files would be read. */
  matches = [];
  /** Each as the store was given it, with its replay or without. */
  sets = [];
  names = [];
  /** Devices that a private hall has counted as its own. */
  welcomed = [];
  happenings = [];
  voiceTickets = new Map();
  /** A private hall's rules, as the store has them. */
  stored = NO_RULES;
  isStoreDown = false;
  tournaments = new FakeShelf(() => this.isStoreDown);

  constructor({ bots = 0, save = undefined, seed = 1, shares = undefined, voice = 'all', ...given } = {}) {
    const random = new Random(seed);
    const keep = async (game) => ({
      replayId: `r${this.saved.push({ ...game, replay: replayOf(game, game.log) })}`,
      personalBest: true,
      record: false,
      tableChanged: true,
      standing: { place: 1, players: 1, previousBest: null },
    });
    const keepSet = async (set) => {
      const { replay: match, rated, contenders } = set;
      const changeOf = ({ place }) => ({
        before: 1500,
        after: place === 1 ? 1662.3 : 1337.7,
        provisional: true,
        weight: 1,
      });
      const ratings = rated ? contenders.map(changeOf) : null;
      this.sets.push(set);
      if (!match) return { replayId: null, ratings };
      const isFirst = set.beaten && this.sets.filter(({ beaten }) => beaten === set.beaten).length === 1;
      const rounds = match.rounds.map(({ boards, attacks }) => ({
        attacks,
        boards: boards.map(({ replay, ...board }) => ({ ...board, replay: replayOf(replay, replay.log) })),
      }));
      return {
        replayId: `m${this.matches.push(parseMatchReplay({ ...match, rounds }))}`,
        ratings,
        ...(isFirst && { firstWin: set.beaten }),
      };
    };
    const rename = async (given) => {
      this.names.push(given);
      return this.saved
        .filter((game) => game.deviceHash === given.deviceHash)
        .map((game) => game.options.mode);
    };
    const halls = {
      welcome: async (_, deviceHash) => void this.welcomed.push(deviceHash),
      keep: async (_, rules) => {
        if (this.isStoreDown) throw new Error('The database is down');
        this.stored = rules;
      },
    };
    const services = {
      bots,
      hallSize: MAX_PEOPLE,
      thinkers: QUICK_THINKERS,
      guests: new GuestBots(new Map(), null),
      ...given,
      voice: { policy: voice, tickets: this.voiceTickets },
      shares: shares ?? new Shares(PEOPLE_AN_ADDRESS, () => this.now),
      tournaments: this.tournaments,
      scores: {
        save: save ?? keep,
        saveSet: save ?? keepSet,
        bestsOf: async () => ({}),
        playersOn: async (devices) => devices,
        rename,
        halls,
      },
      log: pino({ level: 'silent' }),
      count: (happening) => this.happenings.push(happening),
    };
    let codes = 0;
    const newCode = () => `CODE${++codes}`;
    this.environment = { services, now: () => this.now, newSeed: () => random.below(2 ** 32), newCode };
    this.hall = new Hall({ code: 'HALLS', private: false }, this.environment);
  }

  /** Puts an empty private hall in this one's place, under the stored rules: as after a restart. */
  openPrivate() {
    // Read first: a hall that was killed stores nothing of its own end.
    const { shelf } = this.tournaments;
    this.hall.dispose();
    this.visitors = [];
    this.hall = new Hall({ code: 'HALLS', private: true, rules: this.stored, shelf }, this.environment);
    return this;
  }

  /** `clock` turns hall time into the visitor's own. */
  join(options = {}) {
    const visitor = this.outsider(options);
    this.visitors.push(visitor);
    return this.connect(visitor);
  }

  /** Somebody who has not come in yet. Without a `code` they have the present one. */
  outsider({
    clock = (now) => now,
    name = 'Ada',
    host = false,
    address = 'here',
    screen = false,
    code = undefined,
    anyHallWillDo = false,
    ...identity
  } = {}) {
    return Object.assign(new Visitor(() => clock(this.now), identity), {
      name,
      host,
      address,
      screen,
      code,
      anyHallWillDo,
    });
  }

  /** The hall's answer to matchmaking. */
  ask(visitor) {
    return this.hall.ask(ticketOf(visitor));
  }

  connect(visitor) {
    const link = {
      send: (type, payload) => visitor.hear(type, structuredClone(payload)),
      close: (code) => Object.assign(visitor, { closeCode: code, transmit: null }),
    };
    const person = this.hall.arrive(ticketOf(visitor), link);
    const transmit = person && ((type, payload) => this.hall.receive(person, type, payload));
    return Object.assign(visitor, { person, transmit, state: this.hall.state });
  }

  drop(visitor) {
    Object.assign(visitor, { transmit: null, linked: false });
    visitor.person.drop();
  }

  seated(options = {}) {
    const visitor = this.join(options);
    visitor.send('sit', { cabinet: null });
    return visitor;
  }

  playing(choice = {}, options = {}) {
    const visitor = this.seated(options);
    visitor.start(choice);
    return visitor;
  }

  /** Holds what the visitor sends, until the returned function lets it through. */
  stall(visitor) {
    const { transmit } = visitor;
    const held = [];
    visitor.transmit = (...message) => held.push(message);
    return () => {
      visitor.transmit = transmit;
      for (const message of held) transmit(...message);
    };
  }

  /** Those in `playing` place a piece every 400 ms. */
  pass(ms, playing = []) {
    for (const end = this.now + ms; this.now < end;) {
      this.now += TICK;
      if (this.now % 400 === 0) for (const visitor of playing) visitor.placePiece();
      for (const visitor of this.visitors) visitor.frame();
      this.hall.tick();
    }
  }

  passUntil(condition, playing = []) {
    for (const end = this.now + 30 * 60_000; !condition(); this.pass(TICK, playing)) {
      if (this.now > end) throw new Error(`Half an hour has passed without ${condition}`);
    }
  }

  topOut(visitor) {
    this.passUntil(() => {
      if (this.now % 100 === 0) visitor.tap('hardDrop');
      return visitor.local.phase === 'lost';
    });
    visitor.report();
  }

  /** Once the store has answered. */
  async resultOf(visitor) {
    await new Promise(setImmediate);
    return visitor.last('result');
  }

  refereeOf(visitor) {
    return this.hall.cabinets.seats.get(visitor.person).referee;
  }
}

/** A report as a forger would write it. */
export function forge(visitor, fields) {
  const { board, epoch } = visitor.last('game');
  const blank = { from: 0, inputs: [], time: 0, paused: false, pauses: 0, pausedFor: 0 };
  visitor.local = null;
  visitor.send('report', { board, epoch, ...blank, ...fields });
}
