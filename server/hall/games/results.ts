import { figuresOf } from '../../../engine/record.ts';
import type { GameResult } from '../../protocol/messages.ts';
import type { HumanDevice } from '../../protocol/vocabulary.ts';
import type { Outcome } from '../seats/board-writer.ts';
import type { HallContext } from '../core/context.ts';
import type { Person } from '../people/person.ts';
import type { Referee } from '../referee/referee.ts';
import type { Seat } from '../seats/seat.ts';
import { UnconfirmedSave, type FinishedGame, type SavedGame } from '../../store/score-keeper.ts';

function earnsAPlace({ game, couldRank, unranked }: Referee, outcome: Outcome): boolean {
  if (!couldRank || unranked) return false;
  return game.mode.rankedBy === 'time' ? outcome === 'finished' : game.tally.score > 0;
}

function finishedGame({ playerHash, player }: Person, { game, log }: Referee, ranked: boolean): FinishedGame {
  const { score, lines, level, pieces, time } = figuresOf(game);
  const who = { playerHash, name: player.name, device: player.device as HumanDevice };
  return { ...who, options: game.options, log, time, ranked, score, lines, level, pieces };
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
  private readonly recording = new Map<Promise<void>, AbortController>();

  constructor(private readonly context: Pick<HallContext, 'services' | 'broadcast'>) {}

  get isBusy(): boolean {
    return this.recording.size > 0;
  }

  /** For a hall that is closing: saves get a few more seconds, and every player a last word. */
  async settled(): Promise<void> {
    for (const closing of this.recording.values()) closing.abort();
    await Promise.all(this.recording.keys());
  }

  record(person: Person, seat: Seat, referee: Referee, outcome: Outcome): void {
    this.context.services.count('gameEnded');
    const { options, mode, time } = referee.game;
    const result: GameResult = {
      ...seat.ref,
      ...{ mode: options.mode, options, outcome, ...figuresOf(referee.game), unranked: referee.unranked },
      ...{ storage: 'skipped', replayId: null, personalBest: false, standing: null },
    };
    const ending = { person, seat: new WeakRef(seat), cabinet: seat.cabinet, result };
    const ranked = earnsAPlace(referee, outcome);
    const worthKeeping = ranked || (mode.attacks && time > 0);
    const { share } = person;
    if (!worthKeeping) this.tell(ending, result);
    else if (share.spend('storedGames') && share.spend('storedInputs', referee.log.length)) {
      this.store(ending, finishedGame(person, referee, ranked));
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
      .bestsOf(person.playerHash)
      .then((bests) => person.send('bests', bests))
      .catch((err: unknown) => log.warn({ err }, 'personal bests were not read'));
  }

  private store(ending: Ending, game: FinishedGame): void {
    const { scores, log } = this.context.services;
    const closing = new AbortController();
    const recording = scores
      .save(game, { closing: closing.signal, onDelay: (fault) => this.tellDelayed(ending, fault) })
      .then(
        (saved) => this.tellSaved(ending, saved),
        (err: unknown) => this.tellFailed(ending, err),
      )
      .catch((err: unknown) => log.error({ err }, 'a result was not sent'))
      .finally(() => this.recording.delete(recording));
    this.recording.set(recording, closing);
  }

  private tellDelayed(ending: Ending, err: Error | null): void {
    this.context.services.log.warn({ err }, 'a game is waiting for the database');
    this.tell(ending, { ...ending.result, storage: 'pending' });
  }

  private tellSaved(ending: Ending, saved: SavedGame): void {
    const { replayId, personalBest, standing, record, tableChanged } = saved;
    const { person, cabinet, result } = ending;
    this.context.services.count('scoreSaved');
    this.tell(ending, { ...result, storage: 'saved', replayId, personalBest, standing });
    if (personalBest) this.sendBests(person);
    if (tableChanged) this.context.broadcast('scored', { mode: result.mode, cabinet, record });
  }

  private tellFailed(ending: Ending, err: unknown): void {
    const { services } = this.context;
    const isUnknown = err instanceof UnconfirmedSave;
    services.count('scoreFailed');
    services.log.error({ err }, isUnknown ? 'a game may not have been saved' : 'a game was not saved');
    this.tell(ending, { ...ending.result, storage: isUnknown ? 'unknown' : 'failed' });
  }

  private tell(ending: Ending, result: GameResult): void {
    const seat = ending.seat.deref();
    if (seat?.outcome && seat.ref.epoch === result.epoch) seat.result = result;
    // Somebody who has dropped needs only the last word kept for them.
    if (result.storage === 'pending') ending.person.send('result', result);
    else ending.person.deliver(result);
  }
}
