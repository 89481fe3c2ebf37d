import { bracketAfter, isOn } from '../../server/protocol/tournaments.ts';
import { Attendee } from '../support/tournament-night.ts';
import { Patron } from './patron.ts';

const COMPETITORS = 8;
const TALKERS = 8;

class Competitor extends Patron {
  bracket = null;
  attendee = new Attendee(this, { loses: () => this.local?.game.tally.pieces > 10 + this.random.below(30) });

  hear(type, payload) {
    super.hear(type, payload);
    if (type !== 'bracket') return;
    const bracket = (this.bracket = bracketAfter(this.bracket, payload));
    const { brackets } = this.ledger;
    if (!(brackets.get(bracket.id)?.revision > bracket.revision)) brackets.set(bracket.id, bracket);
  }

  act() {
    if (!this.player) return;
    this.attendee.step();
    const { phase, competitors = [] } = this.bracket ?? {};
    const isListed = competitors.some(({ tag }) => tag === this.player.tag);
    if (phase === 'signUp' && !isListed && this.every(2)) this.send('signUp');
    if (this.every(120)) this.drop();
  }
}

/** Plays too, and begins the next tournament when one is over. */
class Host extends Competitor {
  act() {
    const { bracket } = this;
    if (!this.every(3)) return super.act();
    if (!bracket || !isOn(bracket)) {
      const format = this.ledger.brackets.size % 2 ? 'double' : 'single';
      this.send('planTournament', { format, firstTo: [2, 1, 1, 1] });
    } else if (bracket.phase === 'signUp' && bracket.competitors.length === COMPETITORS) {
      this.send('startTournament');
    }
  }
}

class Onlooker extends Patron {
  act() {
    if (this.talks) this.mouth.speak();
    if (this.every(20)) this.send('cheer', { cabinet: this.random.below(8), kind: 'star' });
    if (this.every(120)) this.drop();
  }
}

/** A private hall of so many people, of whom eight play one tournament after another and eight talk. */
export async function startGameNight(urls, people, ledger) {
  const host = await new Host(urls, 1, ledger, { hall: 'newPrivate' }).connect();
  const { hall } = host;
  const guests = Array.from({ length: people - 1 }, (_, index) => {
    const seed = index + 2;
    if (seed <= COMPETITORS) return new Competitor(urls, seed, ledger, { hall });
    const talks = seed <= COMPETITORS + TALKERS;
    return Object.assign(new Onlooker(urls, seed, ledger, { hall, blind: true }), { talks });
  });
  return [host, ...guests];
}
