import { createNanoEvents } from 'nanoevents';
import type { Refusal } from '../../server/protocol/join.ts';
import { SECRET_HEADER } from '../../server/protocol/players.ts';
import { Refused, request } from './api.ts';

/** The routes under `/api`, asked as this device's player. */
export class PlayerApi {
  /** `playerChanged`: devices have been linked or unlinked, and whatever was known of one's own record is void. */
  readonly events = createNanoEvents<{ playerChanged(): void }>();
  private readonly headers: Record<string, string>;

  /** A hall learns who a device is from each request for a place, which `askHallAgain` makes and does not take up. */
  constructor(
    secret: string,
    private readonly askHallAgain: () => Promise<unknown>,
  ) {
    this.headers = { [SECRET_HEADER]: secret };
  }

  get<Answer>(path: string, query: Record<string, string | undefined> = {}): Promise<Answer> {
    const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
    const search = given.length > 0 ? `?${new URLSearchParams(given)}` : '';
    return request(`/api${path}${search}`, undefined, this.headers);
  }

  post<Answer>(path: string, body: object): Promise<Answer> {
    return request(`/api${path}`, body, this.headers);
  }

  /** It takes as long as it needs. */
  async file(path: string): Promise<Blob> {
    const response = await fetch(`/api${path}`, { headers: this.headers });
    if (!response.ok) throw new Refused((await response.json()) as Refusal);
    return response.blob();
  }

  async tellOfChange(): Promise<void> {
    // A hall that is out of reach learns it when the link is back.
    await this.askHallAgain().catch(() => {});
    this.events.emit('playerChanged');
  }
}
