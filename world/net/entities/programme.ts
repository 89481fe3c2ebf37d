import { createNanoEvents } from 'nanoevents';
import type { Call, EntityOf, Stage, Statue, Tournament } from '../../../server/protocol/entities.ts';
import { bracketAfter, type Bracket, type PastTournament } from '../../../server/protocol/tournaments.ts';
import type { Connection } from '../connection.ts';
import type { Spawner } from './spawner.ts';

/** What is on in the hall: its tournament, who is called, and what the main stage shows. */
export class Programme {
  /** `bracket`: it, or the list of past ones, has changed or gone. */
  readonly events = createNanoEvents<{ bracket(): void }>();
  /** As the database has it, so a moment behind the calls. It is a new object after each change. */
  bracket: Bracket | null = null;
  past: readonly PastTournament[] = [];
  /** The oldest first. */
  readonly calls = new Set<Call>();
  tournament: Tournament | null = null;
  statue: Statue | null = null;
  stage: Stage | null = null;

  constructor(spawner: Pick<Spawner, 'registerPrefab'>, connection: Pick<Connection, 'events'>) {
    const keep = <Id extends 'tournament' | 'statue' | 'stage'>(id: Id): void =>
      spawner.registerPrefab(id, (entity: EntityOf<Id>) => {
        Object.assign(this, { [id]: entity });
        return { destroy: () => void (this[id] = null) };
      });
    for (const id of ['tournament', 'statue', 'stage'] as const) keep(id);
    spawner.registerPrefab('call', (call) => {
      this.calls.add(call);
      return { destroy: () => void this.calls.delete(call) };
    });
    connection.events.on('bracket', (news) => this.learn(bracketAfter(this.bracket, news), this.past));
    connection.events.on('pastTournaments', (past) => this.learn(this.bracket, past));
    connection.events.on('leaving', () => this.learn(null, []));
  }

  /** The call that this cabinet is kept for. */
  callAt(cabinet: number): Call | undefined {
    return [...this.calls].find(({ sides }) => sides.some((side) => side.cabinet === cabinet));
  }

  private learn(bracket: Bracket | null, past: readonly PastTournament[]): void {
    this.bracket = bracket;
    this.past = past;
    this.events.emit('bracket');
  }
}
