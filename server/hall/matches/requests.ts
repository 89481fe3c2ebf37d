import type { BotChoice } from '../../protocol/bots.ts';
import type { VersusRequests } from '../../protocol/versus.ts';
import type { Share } from '../../shares/shares.ts';
import { isBot } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import type { Handlers, Person } from '../people/person.ts';
import type { Cabinets } from '../seats/cabinets.ts';
import type { Seat } from '../seats/seat.ts';
import type { Lobby } from './lobby.ts';
import type { Matches } from './matches.ts';
import { versusBy } from './running-set.ts';

interface Entry {
  readonly seat: Seat;
  readonly lobby: Lobby;
}

/** Somebody who has already gone is no fault: people click twice. */
const entrantIn = ({ seats }: Lobby, player: number): Seat | undefined =>
  seats.find(({ sitter }) => sitter.player.netId === player);

export function matchRequests(
  matches: Matches,
  cabinets: Pick<Cabinets, 'seatOf' | 'stand'>,
  bots: { seatOpponent(choice: BotChoice, near: number, share: Share): Seat },
): Handlers<Exclude<keyof VersusRequests, 'challenge' | 'answerChallenge'>> {
  function entryOf(person: Person): Entry {
    const seat = cabinets.seatOf(person);
    const lobby = matches.of(seat);
    if (!lobby) throw new Refusal('open or join a match first', 'matchUnavailable');
    return { seat, lobby };
  }

  function ownedBy(person: Person): Entry {
    const entry = entryOf(person);
    if (!entry.lobby.isOwner(entry.seat)) throw new Refusal("that is for the match's owner", 'notOwner');
    return entry;
  }

  function takeOut(seat: Seat): void {
    const lobby = matches.of(seat);
    if (!lobby) return;
    matches.leave(seat);
    seat.choose(versusBy(lobby.terms));
  }

  return {
    openMatch: (person, terms) => void matches.open(cabinets.seatOf(person), terms),
    joinMatch(person, { match }) {
      const [seat, lobby] = [cabinets.seatOf(person), matches.withNetId(match)];
      if (!lobby) throw new Refusal(`there is no match ${match}`, 'matchUnavailable');
      if (lobby.match.open) matches.join(seat, lobby);
      else if (matches.of(seat) !== lobby) throw new Refusal('that match is by invitation', 'byInvitation');
    },
    leaveMatch: (person) => takeOut(cabinets.seatOf(person)),
    ready(person, { ready, handling }) {
      const { seat } = entryOf(person);
      person.handling = handling;
      if (!matches.isInSet(seat)) seat.board.ready = ready;
    },
    chooseRated(person, { rated }) {
      const { seat, lobby } = entryOf(person);
      lobby.chooseRated(seat, rated);
    },
    setTerms(person, changes) {
      const { seat, lobby } = ownedBy(person);
      lobby.changeTerms(seat, changes);
    },
    setFooting(person, { player, ...changes }) {
      const isOwnTeam =
        player === person.player.netId && Object.keys(changes).every((name) => name === 'team');
      const { seat, lobby } = isOwnTeam ? entryOf(person) : ownedBy(person);
      const entrant = entrantIn(lobby, player);
      if (entrant) lobby.changeFooting(seat, entrant, changes);
    },
    addBot(person, choice) {
      const { seat, lobby } = ownedBy(person);
      matches.join(bots.seatOpponent(choice, seat.cabinet, person.share), lobby);
    },
    removeEntrant(person, { player }) {
      const entrant = entrantIn(ownedBy(person).lobby, player);
      if (!entrant) return;
      if (matches.isInSet(entrant)) throw new Refusal('removeEntrant: they are playing a set', 'setIsOn');
      if (isBot(entrant.sitter)) return void cabinets.stand(entrant.sitter);
      takeOut(entrant);
      entrant.sitter.send('notice', { code: 'removedFromMatch' });
    },
    startSet: (person) => ownedBy(person).lobby.startNow(),
  };
}
