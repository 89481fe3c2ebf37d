import { Random } from '../../../engine/random.ts';
import {
  isOn,
  FEWEST_COMPETITORS,
  MOST_COMPETITORS,
  type Plan,
  type TournamentRequests,
} from '../../protocol/tournaments.ts';
import { drawFor } from '../../tournament/draw.ts';
import {
  entryOf,
  hasStarted,
  withEntry,
  type Drawn,
  type TournamentRecord,
} from '../../tournament/record.ts';
import { Refusal } from '../core/refusal.ts';
import type { Handlers, Person } from '../people/person.ts';
import { tidyTitle } from '../text/tidy-text.ts';
import type { Calls } from './calls.ts';
import {
  fieldOf,
  inSeedOrder,
  newRecord,
  refuseUnlessOpen,
  replanned,
  signedUp,
  started,
  struckOff,
  withSeedMoved,
} from './entries.ts';
import { withLatecomer } from './latecomers.ts';
import { newId, type Ledger } from './ledger.ts';
import { afterLeaving, entryFor, whoIs } from './registrar.ts';
import { corrected, replayed, withTryCorrected, withWithdrawal } from './results.ts';
import type { Venue } from './summons.ts';

interface Parts extends Pick<Venue, 'context' | 'people'> {
  readonly ledger: Ledger;
  readonly calls: Calls;
  refuse(person: Person, refusal: Refusal): void;
}

type Change = (record: TournamentRecord) => TournamentRecord;

export function tournamentRequests({
  context,
  people,
  ledger,
  calls,
  refuse,
}: Parts): Handlers<keyof TournamentRequests> {
  const { services } = context;

  function apply(change: Change): void {
    ledger.change(change(ledger.record));
    calls.dropOutdated();
  }

  function byAnybody(act: (person: Person) => void) {
    return (person: Person): void => {
      if (!person.share.spend('signUps')) throw new Refusal('too many changes of mind', 'tooFast');
      act(person);
    };
  }

  function byHost<Payload>(act: (payload: Payload, host: Person) => void) {
    return (person: Person, payload: Payload): void => {
      if (!person.player.host) throw new Refusal("only a private hall's host may");
      if (!person.share.spend('tournamentChanges'))
        throw new Refusal('too many changes to the tournament', 'tooFast');
      act(payload, person);
    };
  }

  /** The library answers a moment later, by when the tournament may need another draw. */
  function withDraw(
    host: Person,
    sizeOf: (record: TournamentRecord) => number,
    use: (draw: readonly Drawn[]) => void,
  ): void {
    const asked = ledger.record;
    drawFor(asked.plan.format, sizeOf(asked))
      .then((draw) => (ledger.record === asked ? use(draw) : withDraw(host, sizeOf, use)))
      .catch((err: unknown) =>
        err instanceof Refusal ? refuse(host, err) : services.log.error({ err }, 'a draw failed'),
      );
  }

  /** Without an answer they are seeded as a newcomer, which the list shows. */
  function lookUpRating(person: Person): void {
    const { id } = ledger.record;
    const competitor = entryFor(ledger.record, person)!.id;
    services.tournaments
      .ratingOf(person.playerHash)
      .then((rating) => {
        if (ledger.record.id === id && entryOf(ledger.record, competitor)?.playerHash)
          apply((record) => inSeedOrder(withEntry(record, competitor, { rating })));
      })
      .catch((err: unknown) => services.log.warn({ err }, "a competitor's rating was not read"));
  }

  function signUp(person: Person, checksIn: boolean): void {
    apply((record) => signedUp(record, whoIs(person), checksIn));
    lookUpRating(person);
  }

  function addLatecomer(person: Person, host: Person): void {
    const admit = (draw: readonly Drawn[]): void => {
      const playing = [...calls.open].filter(({ hasBegun }) => hasBegun).map(({ entity }) => entity.fixture);
      apply((record) => withLatecomer(record, whoIs(person), draw, playing));
      lookUpRating(person);
    };
    withDraw(host, ({ entries }) => Math.min(entries.length + 1, MOST_COMPETITORS), admit);
  }

  function plan(changes: Partial<Plan>, host: Person): void {
    const tidy = changes.title === undefined ? changes : { ...changes, title: tidyTitle(changes.title) };
    if (ledger.latest && isOn(ledger.latest)) return apply((record) => replanned(record, tidy));
    if (ledger.isUnstored || !host.share.spend('tournaments'))
      throw new Refusal('too many tournaments', 'tooFast');
    const createdAt = Math.max(Date.now(), (ledger.latest?.createdAt ?? 0) + 1);
    calls.closeThose(() => true);
    ledger.change(newRecord(newId(), tidy, createdAt));
  }

  const changeIf = (isApt: (record: TournamentRecord) => boolean, changes: Partial<TournamentRecord>): void =>
    apply((record) => (isApt(record) ? { ...record, ...changes } : record));

  return {
    signUp: byAnybody((person) => signUp(person, ledger.record.phase === 'checkIn')),
    checkIn: byAnybody((person) => {
      if (ledger.record.phase !== 'checkIn') throw new Refusal('check-in is not open', 'tournamentClosed');
      signUp(person, true);
    }),
    withdraw: byAnybody((person) => {
      const entry = entryFor(ledger.record, person);
      if (entry) apply((record) => afterLeaving(record, entry.id));
    }),
    answerCall(person, { call, handling }) {
      const summons = [...calls.open].find(({ entity }) => entity.netId === call);
      if (!summons?.answer(person, handling))
        throw new Refusal('answerCall: it is not open to you', 'callGone');
    },

    planTournament: byHost(plan),
    openCheckIn: byHost(() => {
      refuseUnlessOpen(ledger.record);
      changeIf(isOn, { phase: 'checkIn' });
    }),
    startTournament: byHost((_, host) => {
      // A second press finds it started.
      const sizeOf = (record: TournamentRecord): number =>
        record.phase === 'running' ? FEWEST_COMPETITORS : fieldOf(record);
      withDraw(host, sizeOf, (draw) =>
        apply((record) =>
          hasStarted(record) ? record : started(record, draw, new Random(context.newSeed()), context.newSeed),
        ),
      );
    }),
    pauseTournament: byHost(({ paused }) => changeIf(({ phase }) => phase === 'running', { paused })),
    cancelTournament: byHost(() => changeIf(isOn, { phase: 'cancelled', paused: false })),
    enterCompetitor: byHost(({ player }, host) => {
      const person = people.persons().find((one) => one.player.netId === player);
      if (!person) throw new Refusal('enterCompetitor: there is no such person', 'personGone');
      if (hasStarted(ledger.record)) addLatecomer(person, host);
      else signUp(person, true);
    }),
    moveSeed: byHost(({ competitor, seed }) => apply((record) => withSeedMoved(record, competitor, seed))),
    disqualify: byHost(({ competitor, out }) =>
      apply((record) => {
        if (hasStarted(record)) return withWithdrawal(record, competitor, out ? 'disqualified' : null);
        return out ? struckOff(record, competitor) : record;
      }),
    ),
    correctResult: byHost(({ fixture, wins }) => apply((record) => corrected(record, fixture, wins))),
    replayFixture: byHost(({ fixture }) => {
      apply((record) => replayed(record, fixture));
      calls.closeThose(({ entity, hasBegun }) => hasBegun && entity.fixture === fixture);
    }),
    correctTry: byHost(({ mark, ...which }) => apply((record) => withTryCorrected(record, which, mark))),
  };
}
