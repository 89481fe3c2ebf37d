import type { Call } from '../../../server/protocol/entities.ts';
import type { Bracket } from '../../../server/protocol/tournaments.ts';
import { request } from '../../net/api.ts';
import { Fetched } from '../../net/fetched.ts';
import type { Attendee } from './attendee.ts';
import { Draw } from './draw.ts';

const REFRESH_INTERVAL = 5000;

export const routeOf = (id: string): string => `/api/tournaments/${encodeURIComponent(id)}`;

/** The tournament that a menu is about: the hall's own as it goes, or any other as its route gives it. */
export class Subject {
  /** Only asked while the tournament is not the hall's own. */
  readonly fetched: Fetched<Bracket>;
  private askedAt = performance.now();

  /** With no `id`, it is whichever the hall has. */
  constructor(
    readonly attendee: Attendee,
    readonly id: string | null,
  ) {
    this.fetched = new Fetched(() => request(routeOf(id!)));
  }

  /** It is the hall's, so that there are calls to see and things to do. */
  get isHere(): boolean {
    return this.id === null || this.id === this.attendee.parts.programme.bracket?.id;
  }

  get mayRun(): boolean {
    return this.isHere && this.attendee.isHost;
  }

  get calls(): Call[] {
    return this.isHere ? [...this.attendee.parts.programme.calls] : [];
  }

  /** Menus read this as they are drawn, so another hall's is asked for again only while one is up. */
  get draw(): Draw | null {
    const { attendee, fetched } = this;
    if (this.isHere) return attendee.draw;
    const draw = fetched.value && new Draw(fetched.value, attendee.parts.roster);
    if (draw?.isOn && !fetched.isAwaited && performance.now() - this.askedAt >= REFRESH_INTERVAL) {
      this.askedAt = performance.now();
      fetched.askAgain();
    }
    return draw;
  }
}
