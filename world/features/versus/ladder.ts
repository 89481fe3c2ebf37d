import type { BotLevel } from '../../../engine/brain/ladder.ts';
import { levelAtStake } from '../../../server/protocol/bots.ts';
import type { Match, MatchSet } from '../../../server/protocol/entities.ts';
import type { SetStored } from '../../../server/protocol/versus.ts';
import { nameOfRung } from '../../text/names.ts';
import { t } from '../../text/translate.ts';
import { button, note, text, type Button, type MenuSource, type Row } from '../../ui/menu.ts';
import { menuLoadedBy } from '../../ui/waiting.ts';
import type { Matches } from './matches.ts';
import type { Parts } from './parts.ts';

const rung = (level: BotLevel): { name: string; level: number } => ({ name: nameOfRung(level), level });

/** Choosing a bot, and learning what a win against it counts for. */
export class Ladder {
  private stored: SetStored | null = null;

  constructor(
    private readonly parts: Pick<Parts, 'api' | 'connection' | 'menus'>,
    private readonly matches: Matches,
  ) {
    parts.connection.events.on('leaving', () => (this.stored = null));
    parts.connection.events.on('setStored', (stored) => (this.stored = stored));
  }

  link(): Button {
    const { parts, matches } = this;
    const load = async (): Promise<MenuSource> =>
      (await import(/* webpackChunkName: "ladder" */ './ladder-menu.ts')).ladderMenu(parts, matches);
    const open = (): void => parts.menus.open(menuLoadedBy(parts.menus, t('ladder.title'), load));
    return button('bots', t('ladder.title'), open, { icon: 'bot', isLink: true });
  }

  /** For somebody who has only bots to play. */
  stakeRow(match: Match): Row {
    const entrants = this.matches.entrantsOf(match).flatMap((board) => {
      const player = this.matches.roster.players.get(board.owner);
      return player ? [{ board, player }] : [];
    });
    const level = levelAtStake(match, entrants);
    if (level === 'noRung' || entrants.filter(({ player }) => player.device !== 'bot').length > 1) return [];
    return note(typeof level === 'number' ? t('ladder.atStake', rung(level)) : t(`ladder.why.${level}`));
  }

  resultRow({ netId }: MatchSet): Row {
    const level = this.stored?.set === netId && this.stored.firstWin;
    return level ? [text(t('ladder.firstWin', rung(level)), { tone: 'good', icon: 'trophy' })] : [];
  }
}
