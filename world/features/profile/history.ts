import type { ModeName } from '../../../engine/modes.ts';
import type { GamesPage, Played } from '../../../server/protocol/players.ts';
import { Fetched } from '../../net/fetched.ts';
import type { PlayerApi } from '../../net/player-api.ts';

/** A player's games in one mode or in all, a page at a time. */
export class History {
  page: Fetched<GamesPage>;
  /** Rises from 1. */
  number = 1;
  private readonly pages: Fetched<GamesPage>[];

  constructor(
    private readonly api: Pick<PlayerApi, 'get'>,
    private readonly playerId: string,
    readonly mode: ModeName | undefined,
  ) {
    this.pages = [(this.page = this.pageAt(undefined))];
  }

  get games(): readonly Played[] | undefined {
    return this.page.value?.games;
  }

  canTurn(step: -1 | 1): boolean {
    return step < 0 ? this.number > 1 : Boolean(this.page.value?.next);
  }

  turn(step: -1 | 1): void {
    if (!this.canTurn(step)) return;
    this.number += step;
    this.page = this.pages[this.number - 1] ??= this.pageAt(this.page.value!.next!);
  }

  private pageAt(cursor: string | undefined): Fetched<GamesPage> {
    return new Fetched(() =>
      this.api.get(`/players/${this.playerId}/games`, { mode: this.mode, cursor, limit: '10' }),
    );
  }
}
