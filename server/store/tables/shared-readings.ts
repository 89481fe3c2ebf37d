import { TABLES_LIFE } from '../../protocol/scores.ts';
import type { Database } from '../database.ts';
import { Overloaded } from '../lane.ts';
import type { Reads } from '../reads.ts';

export const MAX_TABLE_READERS = 2000;

interface Reading<Answer> {
  readonly answer: Promise<Answer>;
  /** Null while it waits for its turn. */
  beganAt: number | null;
  isDone: boolean;
}

/** One reading of a table serves everybody who asks while it runs, and for a moment after. */
export class SharedReadings<Answer> {
  private readonly readings = new Map<string, Reading<Answer>>();
  private readers = 0;

  constructor(private readonly reads: Pick<Reads, 'run'>) {}

  async of(name: string, query: (db: Database) => Promise<Answer>): Promise<Answer> {
    const known = this.readings.get(name);
    const isExpired = known?.isDone && performance.now() - known.beganAt! >= TABLES_LIFE;
    const reading = known && !isExpired ? known : this.read(name, query);
    if (reading.isDone) return reading.answer;
    if (this.readers >= MAX_TABLE_READERS) throw new Overloaded();
    this.readers++;
    return reading.answer.finally(() => this.readers--);
  }

  /** Whoever asks from now on, for a name that starts so, sees what has been committed. */
  outdate(start = ''): void {
    for (const [name, { beganAt }] of this.readings)
      if (name.startsWith(start) && beganAt !== null) this.readings.delete(name);
  }

  private read(name: string, query: (db: Database) => Promise<Answer>): Reading<Answer> {
    const answer = this.reads.run('tables', (db) => {
      reading.beganAt = performance.now();
      return query(db);
    });
    const reading: Reading<Answer> = { answer, beganAt: null, isDone: false };
    this.readings.set(name, reading);
    answer.then(
      () => (reading.isDone = true),
      () => this.readings.get(name) === reading && this.readings.delete(name),
    );
    return reading;
  }
}
