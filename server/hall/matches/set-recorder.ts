import type { MatchPlayer, MatchRound } from '../../../engine/match-replay.ts';
import { REPLAY_VERSION } from '../../../engine/replay.ts';
import type { SetLength } from '../../../engine/sets.ts';
import type { MatchSet } from '../../protocol/entities.ts';
import type { Storage } from '../../protocol/vocabulary.ts';
import type { Holding } from '../../shares/shares.ts';
import type { RecordedGame, RecordedMatch, ScoreKeeper } from '../../store/score-keeper.ts';
import type { Keeping, Tidings } from '../core/keeping.ts';
import type { Person } from '../people/person.ts';
import { MAX_LOG_LENGTH } from '../referee/referee.ts';
import type { Round } from './round.ts';

/** What a board's options take up in a file, counted in inputs. */
const ROOM_FOR_A_BOARD = 20;

function tell(
  people: readonly Person[],
  set: number,
  storage: Storage,
  replayId: string | null = null,
): void {
  for (const person of people) {
    // An earlier set's news can come late.
    if (set < (person.lastSet?.set ?? 0)) continue;
    person.send('setStored', (person.lastSet = { set, storage, replayId }));
  }
}

const tidingsFor = (people: readonly Person[], set: number): Tidings<string> => ({
  saved: (replayId) => tell(people, set, 'saved', replayId),
  unsaved: (storage) => tell(people, set, storage),
});

/** Makes one replay of a set, and tells the people who played where it is. */
export class SetRecorder {
  private rounds: MatchRound<RecordedGame>[] = [];
  private readonly holding: Holding;
  private inputs = 0;
  /** It keeps the rounds that fit in a file that can be opened again, and in the share of the first player's address. */
  private isFull = false;

  constructor(
    private readonly people: readonly Person[],
    private readonly scores: Pick<ScoreKeeper, 'saveMatch'>,
    private readonly keeping: Keeping,
  ) {
    this.holding = people[0].share.holding('inputs');
  }

  add({ parts, attacks }: Round): void {
    const inputs = parts.reduce(
      (sum, { referee }) => sum + referee.log.length + ROOM_FOR_A_BOARD,
      this.inputs + attacks.length,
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

  store({ netId, contenders }: MatchSet, { firstTo, byTwo }: SetLength): void {
    const { people, rounds, inputs, scores } = this;
    this.rounds = [];
    this.holding.set(0);
    if (!rounds.some(({ boards }) => boards.some(({ replay }) => replay.time > 0)))
      return tell(people, netId, this.isFull ? 'refused' : 'skipped');
    if (!people.some(({ share }) => share.spend('storedGames') && share.spend('storedInputs', inputs)))
      return tell(people, netId, 'refused');
    const players = contenders.map(
      ({ name, device, team, place }) => ({ name, device, team, place }) as MatchPlayer,
    );
    const match: RecordedMatch = { version: REPLAY_VERSION, firstTo, byTwo, players, rounds };
    this.keeping.keep((watcher) => scores.saveMatch(match, watcher), tidingsFor(people, netId));
  }
}
