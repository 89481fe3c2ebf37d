import type { Vote } from '../../protocol/entities.ts';
import { SEAT_HOLD } from '../../protocol/limits.ts';
import { CLOSE_CODES } from '../../protocol/messages.ts';
import { VOTE_LIFE, VOTED_OUT_MINUTES } from '../../protocol/order.ts';
import type { HallContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import { hashesOf, type Applicant, type HallOptions } from '../core/services.ts';
import type { People } from '../people/people.ts';
import type { Handlers, Person } from '../people/person.ts';
import type { Expel } from './door.ts';
import { Lapsing } from './lapsing.ts';
import { outcomeOf, type Voter } from './tally.ts';

/** After a vote that fails, how long its starter and their address must wait, and its target is left in peace. */
export const VOTE_RESTS = { starter: 180_000, address: 30_000, target: 120_000 };
/** How long a vote stays, with its outcome, so that every page learns it. */
export const OUTCOME_LIFE = 1000;

interface Running {
  readonly entity: Vote;
  readonly starter: Person;
  readonly target: Person;
  /** By device. Nobody who comes later has a say, and nobody who goes makes it easier. */
  readonly voters: ReadonlyMap<string, Voter>;
}

/** Voting somebody out of a public hall, one vote at a time. */
export class Votes {
  readonly requests: Handlers<'startVote' | 'vote'> = {
    startVote: (person, { player }) => this.start(person, player),
    vote: (person, { vote, yes }) => this.answer(person, vote, yes),
  };
  private running: Running | null = null;
  private readonly decided = new Map<Vote, number>();
  /** These three hold hashes: of devices, keys and addresses. */
  private readonly barred: Lapsing;
  private readonly mayNotStart: Lapsing;
  private readonly spared: Lapsing;

  constructor(
    private readonly context: HallContext,
    private readonly options: HallOptions,
    private readonly people: People,
    private readonly expel: Expel,
  ) {
    this.barred = new Lapsing(context.now);
    this.mayNotStart = new Lapsing(context.now);
    this.spared = new Lapsing(context.now);
  }

  /** Others of the same address who are inside keep their places. */
  bars(applicant: Applicant): boolean {
    const { barred, people } = this;
    if ([...hashesOf(applicant), applicant.keyHash].some((hash) => barred.has(hash))) return true;
    return barred.has(applicant.address) && people.tabsOf(applicant.playerHash).length === 0;
  }

  greet({ playerHash, send }: Person): void {
    const { running } = this;
    const voter = running?.voters.get(playerHash);
    if (running && voter && playerHash !== running.target.playerHash)
      send('ballot', { vote: running.entity.netId, yes: voter.yes });
  }

  tick(now: number): void {
    if (this.running && now >= this.running.entity.endsAt) this.end(this.running, 'failed');
    for (const [entity, until] of this.decided)
      if (now >= until && this.decided.delete(entity)) this.context.entities.destroy(entity);
  }

  private start(starter: Person, netId: number): void {
    const { context, people, mayNotStart } = this;
    if (this.options.private) throw new Refusal("startVote: a private hall's hosts keep its order");
    const target = people.persons().find(({ player }) => player.netId === netId);
    if (!target) throw new Refusal(`startVote: player ${netId} is not here`, 'personGone');
    if (target.playerHash === starter.playerHash) throw new Refusal('startVote: that is you');
    if (this.running) throw new Refusal('startVote: one is under way', 'voteRunning');
    const mustWait = mayNotStart.has(starter.playerHash) || mayNotStart.has(starter.share.address);
    if (mustWait || this.spared.has(target.playerHash))
      throw new Refusal('startVote: one has just failed', 'voteTooSoon');
    const voters = this.votersOn(target, starter);
    if (outcomeOf([...voters.values()]) === 'failed')
      throw new Refusal('startVote: it could not pass', 'voteTooFew');
    if (!starter.share.spend('votes')) throw new Refusal('startVote: too many', 'voteTooSoon');

    const { name, tag } = target.player;
    const facts = { name, tag, yes: 1, no: 0, voters: voters.size, outcome: '' };
    const entity = context.entities.spawn('vote', starter.player, (vote) =>
      vote.assign({ ...facts, endsAt: context.now() + VOTE_LIFE }),
    );
    this.running = { entity, starter, target, voters };
    for (const person of people.persons()) this.greet(person);
  }

  /** A tab that was closed, or left in the background long ago, is not somebody present. */
  private votersOn(target: Person, starter: Person): Map<string, Voter> {
    const now = this.context.now();
    const present = this.people
      .persons()
      .filter(({ link, absentSince }) => link && now - absentSince < SEAT_HOLD);
    const voter = ({ playerHash, share }: Person, yes: boolean | null): [string, Voter] => [
      playerHash,
      { address: share.address, yes },
    ];
    return new Map([
      ...present.map((other) => voter(other, null)),
      voter(starter, true),
      voter(target, false),
    ]);
  }

  private answer({ playerHash }: Person, vote: number, yes: boolean): void {
    const { running } = this;
    // It may have been decided while this answer was on its way.
    if (running?.entity.netId !== vote) return;
    const voter = running.voters.get(playerHash);
    if (!voter) throw new Refusal('vote: you have no say in this one');
    if (voter.yes !== null) return;
    voter.yes = yes;
    running.entity[yes ? 'yes' : 'no']++;
    for (const tab of this.people.tabsOf(playerHash)) this.greet(tab);
    const outcome = outcomeOf([...running.voters.values()]);
    if (outcome) this.end(running, outcome);
  }

  private end(vote: Running, outcome: 'passed' | 'failed'): void {
    const { entity, starter, target } = vote;
    this.running = null;
    entity.outcome = outcome;
    this.decided.set(entity, this.context.now() + OUTCOME_LIFE);
    if (outcome === 'passed') return this.putOut(vote);
    this.mayNotStart.add(starter.playerHash, VOTE_RESTS.starter);
    this.mayNotStart.add(starter.share.address, VOTE_RESTS.address);
    this.spared.add(target.playerHash, VOTE_RESTS.target);
  }

  private putOut({ target, voters }: Running): void {
    const { playerHash, keyHash, share } = target;
    // Their address too, or a private window would bring them back; but not one whose other people voted for it.
    const isShared = [...voters.values()].some(({ address, yes }) => yes && address === share.address);
    for (const hash of [playerHash, keyHash, ...(isShared ? [] : [share.address])])
      this.barred.add(hash, VOTED_OUT_MINUTES * 60_000);
    for (const other of this.people.all())
      if (other.playerHash === playerHash) this.expel(other, CLOSE_CODES.votedOut);
  }
}
