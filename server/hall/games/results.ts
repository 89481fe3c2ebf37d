import { figuresOf } from '../../../engine/record.ts';
import type { GameResult } from '../../protocol/messages.ts';
import type { HumanDevice } from '../../protocol/vocabulary.ts';
import type { Outcome } from '../seats/board-writer.ts';
import type { HallContext } from '../core/context.ts';
import type { Person } from '../people/person.ts';
import type { Referee } from '../referee/referee.ts';
import type { Seat } from '../seats/seat.ts';
import { workingsOf, type FinishedGame, type SavedGame } from '../../store/score-keeper.ts';
import type { Keeping, Tidings } from '../core/keeping.ts';

function earnsAPlace({ game, couldRank, unranked }: Referee, outcome: Outcome): boolean {
  if (!couldRank || unranked) return false;
  return game.mode.rankedBy === 'time' ? outcome === 'finished' : game.tally.score > 0;
}

function finishedGame(
  { deviceHash, knownAs, player }: Person,
  { game, log, analyst }: Referee,
): FinishedGame {
  const { score, lines, level, pieces, time } = figuresOf(game);
  const who = { deviceHash, knownAs, name: player.name, device: player.device as HumanDevice };
  return {
    ...who,
    options: game.options,
    log,
    time,
    score,
    lines,
    level,
    pieces,
    workings: workingsOf(analyst),
  };
}

/** A game whose player is owed a result. A save can wait for minutes, so this keeps no log alive. */
interface Ending {
  readonly person: Person;
  readonly seat: WeakRef<Seat>;
  readonly cabinet: number;
  /** As it stands if nothing is stored. */
  readonly result: GameResult;
}

/** Stores people's games, and tells them how they did and what has become of the game. */
export class Results {
  constructor(
    private readonly context: Pick<HallContext, 'services' | 'broadcast'>,
    private readonly keeping: Keeping,
  ) {}

  /** A contest's try enters no table, since its player may have seen its pieces. */
  record(person: Person, seat: Seat, referee: Referee, outcome: Outcome, isTry: boolean): void {
    this.context.services.count('gameEnded');
    const { options } = referee.game;
    const result: GameResult = {
      ...seat.ref,
      ...{ mode: options.mode, options, outcome, ...figuresOf(referee.game), unranked: referee.unranked },
      analysis: referee.analyst.analysis,
      ...{ storage: 'skipped', replayId: null, personalBest: false, standing: null },
    };
    const ending = { person, seat: new WeakRef(seat), cabinet: seat.cabinet, result };
    const { share } = person;
    if (isTry || !earnsAPlace(referee, outcome)) this.tell(ending, result);
    else if (share.spend('storedGames') && share.spend('storedInputs', referee.log.length)) {
      this.store(ending, finishedGame(person, referee));
    } else this.tell(ending, { ...result, storage: 'refused' });
  }

  /** For somebody who has come back. The last result may have gone to a socket that was already dead. */
  resend(person: Person, seat: Seat | undefined): void {
    if (seat?.result) person.undelivered.add(seat.result);
    for (const result of person.undelivered) person.send('result', result);
    person.undelivered.clear();
  }

  sendBests(person: Person): void {
    const { scores, log } = this.context.services;
    scores
      .bestsOf(person.deviceHash)
      .then((bests) => person.send('bests', bests))
      .catch((err: unknown) => log.warn({ err }, 'personal bests were not read'));
  }

  private store(ending: Ending, game: FinishedGame): void {
    this.keeping.keep((watcher) => this.context.services.scores.save(game, watcher), this.tidingsOf(ending));
  }

  /** Made apart from the game, or these functions would share a scope with its log. */
  private tidingsOf(ending: Ending): Tidings<SavedGame> {
    const { person, cabinet, result } = ending;
    return {
      saved: ({ replayId, personalBest, standing, record, tableChanged }) => {
        this.tell(ending, { ...result, storage: 'saved', replayId, personalBest, standing });
        if (personalBest) this.sendBests(person);
        if (tableChanged) this.context.broadcast('scored', { mode: result.mode, cabinet, record });
      },
      unsaved: (storage) => this.tell(ending, { ...result, storage }),
    };
  }

  private tell(ending: Ending, result: GameResult): void {
    const seat = ending.seat.deref();
    if (seat?.outcome && seat.ref.epoch === result.epoch) seat.result = result;
    // Somebody who has dropped needs only the last word kept for them.
    if (result.storage === 'pending') ending.person.send('result', result);
    else ending.person.deliver(result);
  }
}
