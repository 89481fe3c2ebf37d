import { Attendee, bracketHeardBy, callFor, sampleName } from '../../../support/tournament-night.ts';
import { FakeHall } from '../fake-hall.ts';

/** A private hall with a host and people who play to script. Unless told otherwise, the earlier of two wins. */
export class Evening {
  attendees = [];

  /** A `store` gets all that the hall stores of its tournaments. */
  constructor(people, { store = null, ...options } = {}) {
    this.fake = new FakeHall(options).openPrivate();
    this.fake.tournaments.behind = store?.tournaments;
    for (let index = 0; index < people; index++) this.arrive();
  }

  static async started(people, plan = {}, options = {}) {
    const evening = new Evening(people, options);
    evening.host.send('planTournament', { firstTo: [1, 1, 1, 1], seeding: 'hand', ...plan });
    for (const person of evening.people) person.send('signUp');
    evening.host.send('startTournament');
    await evening.until(() => evening.bracket?.phase === 'running' && evening.calls.length > 0);
    return evening;
  }

  get people() {
    return this.attendees.map(({ visitor }) => visitor);
  }

  get host() {
    return this.people[0];
  }

  /** As the store has it. */
  get bracket() {
    return this.fake.tournaments.bracket();
  }

  get heard() {
    return bracketHeardBy(this.host);
  }

  get calls() {
    return [...this.fake.hall.state.entities.values()].filter(({ assetId }) => assetId === 'call');
  }

  arrive(options = {}) {
    const index = this.attendees.length;
    const visitor = this.fake.join({ name: sampleName(index), host: index === 0, ...options });
    const loses = (_, rival) => this.people.some((other, at) => other.player === rival && at < index);
    this.attendees.push(new Attendee(visitor, { loses }));
    return visitor;
  }

  /** These answer no call. */
  stayAway(...indexes) {
    for (const index of indexes) this.attendees[index].comes = () => false;
  }

  /** The hall is gone without a word, and everybody comes back to one that opens from the store. */
  kill() {
    const { fake, people } = this;
    fake.openPrivate();
    for (const visitor of people) fake.visitors.push(fake.connect(Object.assign(visitor, { local: null })));
  }

  async pass(ms) {
    const end = this.fake.now + ms;
    await this.until(() => this.fake.now >= end);
  }

  async until(condition) {
    for (const end = this.fake.now + 60 * 60_000; !condition();) {
      if (this.fake.now > end) throw new Error(`An hour has passed without ${condition}`);
      for (const attendee of this.attendees) if (attendee.visitor.transmit) attendee.step();
      this.fake.pass(50);
      await this.fake.tournaments.writing;
      await new Promise(setImmediate);
    }
  }

  untilOver() {
    return this.until(() => this.bracket.phase === 'over' && this.calls.length === 0);
  }

  untilPlaying(person = this.host) {
    return this.until(() => callFor(person)?.phase === 'playing' && person.local?.phase === 'playing');
  }
}
