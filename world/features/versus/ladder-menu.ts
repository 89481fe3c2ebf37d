import { BOT_LEVELS, type BotLevel } from '../../../engine/brain/ladder.ts';
import type { BotChoice } from '../../../server/protocol/bots.ts';
import type { PlayerProfile } from '../../../server/protocol/players.ts';
import { Fetched } from '../../net/fetched.ts';
import { nameOfRung } from '../../text/names.ts';
import { t } from '../../text/translate.ts';
import { card, heading, note, type MenuSource, type Row } from '../../ui/menu.ts';
import type { Matches } from './matches.ts';
import type { Parts } from './parts.ts';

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

  function rungRow(level: BotLevel): Row {
    const { botWins, highestWin } = profile.value ?? {};
    const isBeaten = botWins?.some((win) => win.level === level);
    const isNext = highestWin !== undefined && level === (highestWin?.level ?? 0) + 1;
    return [
      card(`bot.${level}`, nameOfRung(level), adding({ level }), {
        lead: String(level),
        line: t(`bot.manner.${level}`),
        remark: isBeaten ? t('ladder.beaten') : isNext ? t('ladder.next') : undefined,
        icon: isBeaten ? 'trophy' : undefined,
        look: isNext ? 'primary' : null,
      }),
    ];
  }

  const guestRow = (guest: string, index: number): Row => [
    card(`guest.${index}`, guest, adding({ guest }), { line: t('ladder.guestAbout'), icon: 'bot' }),
  ];

  return () => {
    const guests = connection.welcome?.guestBots ?? [];
    const rows = [
      ...BOT_LEVELS.map(rungRow),
      note(t('ladder.about')),
      guests.length > 0 && heading(t('ladder.guests')),
      ...guests.map(guestRow),
    ];
    return { ...menus.page(t('ladder.title'), rows), keepsSize: true, isWaiting: profile.isAwaited };
  };
}
