import { vi } from 'vitest';
import { Attendee } from '../../../support/tournament-night.ts';

const NAMES = ['Bo', 'Cy', 'Dee', 'Emi', 'Fern'];

/** A private hall with the page and scripted guests, of whom the later loses to the earlier, and all to the page. */
export class Night {
  attendees = [];

  /** Without `host`, the first guest is the hall's. */
  static async open(world, { guests = 1, host = false, ...options } = {}) {
    const night = Object.assign(new Night(), { world });
    world.fake.openPrivate();
    for (let index = 0; index < guests; index++) night.arrive({ host: !host && index === 0 });
    night.page = await world.open({ host, ...options });
    return night;
  }

  /** The page is the first seed. */
  static async started(world, plan = {}, options = {}) {
    const night = await Night.open(world, options);
    await night.plan(plan);
    night.page.connection.send('signUp', null);
    for (const guest of night.guests) guest.send('signUp');
    await options.before?.(night);
    night.hostSends('startTournament', null);
    await night.until(() => night.page.programme.calls.size > 0);
    return night;
  }

  get guests() {
    return this.attendees.map(({ visitor }) => visitor);
  }

  get bracket() {
    return this.world.fake.tournaments.bracket();
  }

  arrive({ name = NAMES[this.attendees.length], ...options } = {}) {
    const index = this.attendees.length;
    const visitor = this.world.fake.join({ name, ...options });
    const loses = (_, rival) => rival && !this.guests.slice(index).some(({ player }) => player === rival);
    this.attendees.push(new Attendee(visitor, { loses }));
    return visitor;
  }

  /** The hall is gone without a word, and everybody comes back to one that opens from the store. */
  async kill() {
    const { world, page, guests } = this;
    page.unplug();
    world.fake.openPrivate();
    for (const guest of guests)
      world.fake.visitors.push(world.fake.connect(Object.assign(guest, { local: null })));
    await world.plugIn(page);
  }

  hostSends(type, payload) {
    (this.page.host ? this.page.connection : this.guests[0]).send(type, payload);
  }

  async plan(plan = {}) {
    this.hostSends('planTournament', { firstTo: [1, 1, 1, 1], seeding: 'hand', ...plan });
    await this.pass(100);
    await vi.dynamicImportSettled();
    await this.pass(50);
  }

  /** Opens the tournament's menu from the main one, and presses these. */
  async choose(...names) {
    const { page } = this;
    page.menus.closeAll();
    page.director.openInstead(page.menus.main.source);
    page.press('tournament');
    await vi.dynamicImportSettled();
    await this.press(...names);
  }

  async press(...names) {
    for (const name of names) {
      this.page.press(name);
      await this.pass(100);
    }
  }

  async pass(ms) {
    const end = this.world.fake.now + ms;
    await this.until(() => this.world.fake.now >= end);
  }

  async until(condition) {
    await this.world.passUntil(() => {
      for (const attendee of this.attendees) attendee.step();
      return condition();
    });
  }
}

/** What a question in the bar says, if it is there. */
export const strip = (id) => document.querySelector(`#${id}`)?.textContent;
