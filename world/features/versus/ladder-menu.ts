import { BOT_LEVELS, type BotLevel } from '../../../engine/brain/ladder.ts';
import type { BotChoice } from '../../../server/protocol/bots.ts';
import type { PlayerProfile } from '../../../server/protocol/players.ts';
import { Fetched } from '../../net/fetched.ts';
import { nameOfRung } from '../../text/names.ts';
import { t } from '../../text/translate.ts';
import { button, card, note, tabs, type Button, type MenuSource, type Row } from '../../ui/menu.ts';
import type { Matches } from './matches.ts';
import type { Parts } from './parts.ts';
import { rungAbove, rungWords } from './rungs.ts';

const TABS = ['rungs', 'guests'] as const;

/** The bots that a match's owner can add, for one opening. It does not wait to hear which they have beaten. */
export function ladderMenu(
  { api, connection, menus }: Pick<Parts, 'api' | 'connection' | 'menus'>,
  matches: Matches,
): MenuSource {
  const profile = new Fetched(() => api.get<PlayerProfile>(`/players/${matches.roster.me?.playerId}`));
  const adding = (choice: BotChoice) => (): void => {
    menus.close();
    matches.ask('addBot', choice);
  };

  let tab: (typeof TABS)[number] = 'rungs';

  function rungRow(level: BotLevel): Row {
    const isBeaten = profile.value?.botWins.some((win) => win.level === level);
    const face = { lead: String(level), line: t(`bot.manner.${level}`) };
    const mark = isBeaten ? ({ remark: t('ladder.beaten'), icon: 'trophy' } as const) : {};
    return [card(`bot.${level}`, nameOfRung(level), adding({ level }), { ...face, ...mark })];
  }

  /** The one above their highest win. It is there from the start, so that no row moves as the record comes. */
  function nextButton(): Button {
    const level = rungAbove(profile.value?.highestWin?.level ?? 0) ?? BOT_LEVELS.at(-1)!;
    return button('nextBot', t('ladder.next', rungWords(level)), adding({ level }), {
      look: 'primary',
      icon: 'bot',
    });
  }

  const guestRow = (guest: string, index: number): Row => [
    card(`guest.${index}`, guest, adding({ guest }), { line: t('ladder.guest'), icon: 'bot' }),
  ];

  return () => {
    const guests = connection.welcome?.guestBots ?? [];
    const page =
      tab === 'guests'
        ? menus.page(t('ladder.title'), [...guests.map(guestRow), note(t('ladder.guestAbout'))])
        : menus.page(t('ladder.title'), BOT_LEVELS.map(rungRow), [nextButton()]);
    const choice = tabs(
      TABS,
      tab,
      (name) => t(`ladder.tab.${name}`),
      (name) => (tab = name),
    );
    return {
      ...page,
      tabs: guests.length > 0 ? choice : undefined,
      keepsSize: true,
      isWaiting: profile.isAwaited,
    };
  };
}
