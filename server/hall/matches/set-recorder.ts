import type { BotLevel } from '../../../engine/brain/ladder.ts';
import { effortIn, type Effort } from '../../../engine/effort.ts';
import type { MatchPlayer, MatchRound } from '../../../engine/match-replay.ts';
import { REPLAY_VERSION } from '../../../engine/replay.ts';
import type { MatchSet } from '../../protocol/entities.ts';
import type { Terms } from '../../protocol/terms.ts';
import type { Storage } from '../../protocol/vocabulary.ts';
import type { Holding } from '../../shares/shares.ts';
import type { FinishedSet, RecordedGame, SavedSet } from '../../store/score-keeper.ts';
import type { HallContext, Send } from '../core/context.ts';
import type { Keeping, Tidings } from '../core/keeping.ts';
import type { Person } from '../people/person.ts';
import { MAX_LOG_LENGTH } from '../referee/referee.ts';
import type { Round } from './round.ts';
import type { Recorder } from './running-set.ts';

/** What a board's options take up in a file, counted in inputs. */
const ROOM_FOR_A_BOARD = 20;
const NOT_SAVED: SavedSet = { replayId: null, ratings: null };

export const inputsOfRound = (
  games: readonly Pick<RecordedGame, 'log'>[],
  attacks: readonly unknown[],
): number => games.reduce((sum, { log }) => sum + log.length + ROOM_FOR_A_BOARD, attacks.length);

function tell(
  people: readonly Person[],
  set: number,
  storage: Storage,
  { replayId, ratings: changes, firstWin } = NOT_SAVED,
): void {
  for (const [index, person] of people.entries()) {
    // An earlier set's news can come late.
    if (set < (person.lastSet?.set ?? 0)) continue;
    const ratings = changes && { own: changes[index], rival: changes[1 - index] };
    person.send(
      'setStored',
      (person.lastSet = { set, storage, replayId, ratings, ...(firstWin && { firstWin }) }),
    );
  }
}

const tidingsFor = (people: readonly Person[], set: number, broadcast: Send): Tidings<SavedSet> => ({
  saved(saved) {
    tell(people, set, 'saved', saved);
    if (saved.ratings) broadcast('rated', null);
  },
  unsaved: (storage) => tell(people, set, storage),
});

/** Makes one replay of a set and sums up each player's part in it. Tells the people who played what became of it. */
export class SetRecorder implements Recorder {
  private rounds: MatchRound<RecordedGame>[] = [];
  private readonly people: readonly Person[];
  private readonly sums: { effort: Effort; lines: number }[];
  private readonly holding: Holding;
  private playerHashes: readonly string[] = [];
  private inputs = 0;
  /** It keeps the rounds that fit in a file that can be opened again, and in the share of the first player's address. */
  private isFull = false;

  /** `contenders` has null for a bot. */
  constructor(
    private readonly contenders: readonly (Person | null)[],
    private readonly context: Pick<HallContext, 'services' | 'broadcast'>,
    private readonly keeping: Keeping,
  ) {
    this.people = contenders.filter((person) => person !== null);
    this.sums = contenders.map(() => ({ effort: effortIn([]), lines: 0 }));
    this.holding = this.people[0].share.holding('inputs');
  }

  /** For a rated set that is beginning. A device may have been unlinked since the hall last asked. */
  notePlayers(): void {
    const asking = this.context.services.scores.playersOn(this.people.map(({ deviceHash }) => deviceHash));
    asking.then((playerHashes) => (this.playerHashes = playerHashes)).catch(() => {});
  }

  add({ parts, attacks }: Round): void {
    for (const { contender, referee } of parts) {
      const { effort, lines } = this.sums[contender];
      this.sums[contender] = {
        effort: effortIn([effort, referee.analyst.effort]),
        lines: lines + referee.game.tally.lines,
      };
    }
    const inputs =
      this.inputs +
      inputsOfRound(
        parts.map(({ referee }) => referee),
        attacks,
      );
    this.isFull ||= inputs > MAX_LOG_LENGTH || !this.holding.set(inputs);
    if (this.isFull) return;
    this.inputs = inputs;
    const boards = parts.map(({ contender, place, referee: { game, log } }) => ({
      player: contender,
      place,
      replay: { options: game.options, log, time: game.time },
    }));
    this.rounds.push({ attacks, boards });
  }

  /** `beaten` is the rung that its one person has won against, if that counts. */
  store(entity: MatchSet, { rules, firstTo, byTwo }: Terms, beaten: BotLevel | null): void {
    const { people, rounds, inputs, context } = this;
    this.rounds = [];
    this.holding.set(0);
    const isPlayed = rounds.some(({ boards }) => boards.some(({ replay }) => replay.time > 0));
    const hasReplay =
      isPlayed &&
      people.some(({ share }) => share.spend('storedGames') && share.spend('storedInputs', inputs));
    // A loser who has used up their share has lost all the same.
    const rated = entity.rated && entity.contenders.every(({ place }) => place > 0);
    if (!hasReplay && !(rated && people.some(({ share }) => share.spend('ratedSets'))))
      return tell(people, entity.netId, isPlayed || this.isFull || rated ? 'refused' : 'skipped');
    const players = entity.contenders.map(
      ({ name, device, team, place }) => ({ name, device, team, place }) as MatchPlayer,
    );
    const set: FinishedSet = {
      ...{ rules, firstTo, rated },
      ...(beaten && { beaten }),
      replay: hasReplay ? { version: REPLAY_VERSION, firstTo, byTwo, players, rounds } : null,
      contenders: players.map((player, index) => ({
        ...player,
        ...this.sums[index],
        deviceHash: this.contenders[index]?.deviceHash ?? null,
        knownAs: this.playerHashes[index] ?? this.contenders[index]?.knownAs,
        wins: entity.contenders[index].wins,
      })),
    };
    this.keeping.keep(
      (watcher) => context.services.scores.saveSet(set, watcher),
      tidingsFor(people, entity.netId, context.broadcast),
    );
  }
}
