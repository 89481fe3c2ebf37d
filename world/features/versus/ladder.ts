import { levelAtStake } from '../../../server/protocol/bots.ts';
import type { Match, MatchSet } from '../../../server/protocol/entities.ts';
import type { SetStored } from '../../../server/protocol/versus.ts';
import { t } from '../../text/translate.ts';
import { button, note, text, type Button, type MenuSource, type Row } from '../../ui/menu.ts';
import { menuLoadedBy } from '../../ui/waiting.ts';
import type { Matches } from './matches.ts';
import type { Parts } from './parts.ts';
import { rungAbove, rungWords } from './rungs.ts';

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
    const entrants = this.matches.playersIn(match);
    const level = levelAtStake(match, entrants);
    if (level === 'noRung' || entrants.filter(({ player }) => player.device !== 'bot').length > 1) return [];
    return note(typeof level === 'number' ? t('ladder.atStake', rungWords(level)) : t(`ladder.why.${level}`));
  }

  /** After a win over one bot: the rung above takes its place. */
  climbRow(match: Match, showEntrants: () => void): Row {
    const { matches } = this;
    const [rival, another] = matches.playersIn(match).filter(({ board }) => board !== matches.ownBoard);
    const hasLost = matches.set?.contenders.some(
      ({ player, place }) => player === rival?.player.netId && place > 1,
    );
    const level = hasLost && !another && rival.player.level > 0 && rungAbove(rival.player.level);
    if (!level) return [];
    const climb = (): void => {
      matches.ask('removeEntrant', { player: rival.player.netId });
      matches.ask('addBot', { level });
      showEntrants();
    };
    return [button('nextBot', t('ladder.next', rungWords(level)), climb, { icon: 'bot' })];
  }

  resultRow({ netId }: MatchSet): Row {
    const level = this.stored?.set === netId && this.stored.firstWin;
    return level ? [text(t('ladder.firstWin', rungWords(level)), { tone: 'good', icon: 'trophy' })] : [];
  }
}
