import { createNanoEvents } from 'nanoevents';
import { afterEach, beforeEach, vi } from 'vitest';
import { Boards } from '../../../world/features/boards/boards.ts';
import { OwnSeat } from '../../../world/features/play/own-seat.ts';
import { Matches } from '../../../world/features/versus/matches.ts';
import { Connection } from '../../../world/net/connection.ts';
import { Programme } from '../../../world/net/entities/programme.ts';
import { Roster } from '../../../world/net/entities/roster.ts';
import { Spawner } from '../../../world/net/entities/spawner.ts';
import { DEFAULT_SETTINGS } from '../../../world/storage/settings.ts';
import { FakeHall } from '../../server/hall/fake-hall.ts';
import { FakeLink } from './fake-link.ts';

const TICK = 50;

/** The page's own link, roster and seat, with no document round them. */
class SeatPage extends FakeLink {
  /** What the seat has announced, as `[event, ...details]`. */
  announced = [];
  person = { events: createNanoEvents(), isAway: false };

  constructor(world, { stored = DEFAULT_SETTINGS, ...identity }) {
    super(world, identity);
    const settings = { value: stored, update: (patch) => (settings.value = { ...settings.value, ...patch }) };
    const connection = new Connection(async (_, listener) => this.open(listener));
    const spawner = new Spawner();
    connection.events.on('state', (entities) => spawner.sync(entities, connection.welcome.player));
    const roster = new Roster(spawner, () => settings.value.blocked);
    const programme = new Programme(spawner, connection);
    const boards = new Boards(spawner, roster, () => world.fake.now);
    const seat = new OwnSeat(connection, roster, boards, settings, this.person, () => this.now);
    const matches = new Matches(roster, seat, settings);
    Object.assign(this, { settings, connection, roster, programme, boards, seat, matches });
    for (const name of ['cutOff', 'lost', 'called', 'offline', 'lateResult'])
      seat.events.on(name, (...details) => this.announced.push([name, ...details]));
    connection.join('any');
  }

  get activity() {
    return this.matches.activity ?? this.seat.activity ?? 'walking';
  }

  heard(name) {
    return this.announced.filter(([event]) => event === name).map(([, ...details]) => details);
  }

  setHidden(hidden) {
    if (hidden) this.seat.pause();
    this.connection.send('away', hidden);
    this.person.isAway = hidden;
    this.person.events.emit('attention');
  }

  frame() {
    this.seat.tick();
  }
}

/** A hall and pages on one faked clock. */
export class FakeWorld {
  fake = new FakeHall();
  pages = [];

  constructor(Page = SeatPage) {
    this.Page = Page;
  }

  async open(options = {}) {
    const page = new this.Page(this, options);
    this.pages.push(page);
    await this.pass(TICK);
    return page;
  }

  async seated(options = {}) {
    const page = await this.open(options);
    page.seat.sit(null);
    await this.pass(TICK);
    return page;
  }

  /** Resolves once the countdown, if there is one, is over. */
  async playing(mode = 'marathon', practice = undefined) {
    const page = await this.seated();
    page.seat.choose({ ...page.settings.value.choice, mode });
    if (practice) Object.assign(page.seat.practice, practice);
    page.seat.start();
    await this.passUntil(() => page.seat.local?.phase === 'playing');
    return page;
  }

  close(page) {
    page.hasNetwork = false;
    page.hangUp();
    this.pages = this.pages.filter((other) => other !== page);
  }

  async reload(page, takes = 1000, identity = { key: page.key }) {
    this.close(page);
    await this.pass(takes);
    return this.open({ secret: page.secret, ...identity });
  }

  /** `gracefully` stores the games and tells the pages first. */
  async restart({ gracefully = false } = {}) {
    if (gracefully) {
      await this.fake.hall.close();
      for (const page of this.pages) page.receive();
    }
    for (const page of this.pages) page.unplug();
    await this.pass(2000);
    this.fake = new FakeHall();
    for (const page of this.pages) page.hasNetwork = true;
    await this.passUntil(() => this.pages.every(({ connection }) => connection.online));
    await this.pass(TICK);
  }

  /** Those in `playing` place a piece every 800 ms. */
  async pass(ms, playing = []) {
    for (let left = ms; left > 0; left -= TICK) {
      await vi.advanceTimersByTimeAsync(TICK);
      this.fake.pass(TICK);
      if (this.fake.now % 800 === 0) for (const page of playing) page.placePiece();
      for (const page of this.pages) {
        page.receive();
        page.frame();
      }
    }
  }

  async passUntil(condition, playing = []) {
    for (let left = 600_000; !condition(); left -= TICK) {
      if (left < 0) throw new Error(`Ten minutes have passed without ${condition}`);
      await this.pass(TICK, playing);
    }
  }

  async topOut(page) {
    while (page.seat.local.phase === 'playing') {
      page.tap('hardDrop');
      await this.pass(2 * TICK);
    }
  }

  async plugIn(page) {
    page.hasNetwork = true;
    await this.passUntil(() => page.connection.online);
    await this.pass(3 * TICK);
  }
}

export function useFakeClock() {
  beforeEach(
    () =>
      void vi.useFakeTimers({
        toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'],
      }),
  );
  afterEach(() => void vi.useRealTimers());
}
