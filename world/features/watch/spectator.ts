import { CABINETS } from '../../../server/protocol/limits.ts';
import type { CabinetDisplay } from '../../cabinet/display.ts';
import type { ActivitySource } from '../../director/activity.ts';
import type { Row } from '../../ui/menu.ts';
import type { Boards } from '../boards/index.ts';

/** The lead must last this long, or a close race would whip the camera to and fro. */
const LEAD_HOLD = 3000;

/** Which game the local person watches close up. */
export class Spectator {
  cabinet: number | null = null;
  following = false;
  /** What the person does in place of merely watching, if anything. */
  cover: ActivitySource = () => null;
  /** What another feature can do about the game that is watched. */
  offers: (cabinet: number) => Row = () => [];
  private switchedAt = -Infinity;

  constructor(private readonly boards: Pick<Boards, 'syncedAt'>) {}

  watch(cabinet: number): void {
    this.cabinet = cabinet;
    this.following = false;
  }

  stop(): void {
    this.cabinet = null;
    this.following = false;
  }

  /** To the next cabinet that way which somebody sits at. */
  step(direction: -1 | 1): void {
    const from = this.cabinet ?? (direction === 1 ? -1 : 0);
    for (let steps = 1; steps <= CABINETS; steps++) {
      const cabinet = (from + direction * steps + CABINETS) % CABINETS;
      if (this.boards.syncedAt(cabinet)) return this.watch(cabinet);
    }
  }

  followLeader(on: boolean): void {
    this.following = on;
    this.switchedAt = -Infinity;
  }

  update(now: number): void {
    if (!this.following || now - this.switchedAt < LEAD_HOLD) return;
    const leader = this.leader();
    if (leader === null && this.cabinet === null) this.following = false;
    if (leader === null || leader === this.cabinet) return;
    this.cabinet = leader;
    this.switchedAt = now;
  }

  /** Running games before others, people before bots, then by score. */
  private leader(): number | null {
    const standing = ({ phase, player, away }: CabinetDisplay): number =>
      (phase === 'playing' && !away ? 2 : 0) + (player.device === 'bot' ? 0 : 1);
    const games = Array.from({ length: CABINETS }, (_, cabinet) => this.boards.syncedAt(cabinet));
    const [best] = games
      .filter((game) => game !== null)
      .sort((a, b) => standing(b) - standing(a) || b.snapshot.score - a.snapshot.score);
    return best ? games.indexOf(best) : null;
  }
}
