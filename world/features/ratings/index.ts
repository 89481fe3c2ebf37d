import type { RatingTable } from '../../../server/protocol/ratings.ts';
import { TABLES_LIFE } from '../../../server/protocol/scores.ts';
import type { Appearance } from '../../body/appearance.ts';
import type { Director } from '../../director/director.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { Fetched } from '../../net/fetched.ts';
import type { PlayerApi } from '../../net/player-api.ts';
import type { Sign } from '../../render/sign.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { language, onLanguageChange, t } from '../../text/translate.ts';
import { button, type MenuSource } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import { waitingRows } from '../../ui/waiting.ts';
import type { Profiles } from '../profile/index.ts';
import { leadersOf } from './leaders.ts';
import { ratingRows } from './rating-rows.ts';
import { drawRatings } from './ratings-panel.ts';

/** Other halls play rated sets without telling this one. */
const REFRESH_INTERVAL = 120_000;

interface Parts {
  readonly connection: Pick<Connection, 'events' | 'online'>;
  readonly api: Pick<PlayerApi, 'events' | 'get'>;
  readonly roster: Pick<Roster, 'events' | 'me' | 'namerWith'>;
  readonly settings: Pick<SettingsStore, 'onChange'>;
  readonly appearance: Pick<Appearance, 'isAway'>;
  readonly director: Pick<Director, 'onPick'>;
  readonly menus: Menus;
  readonly signs: Record<'ratings', Sign>;
}

/** The best in versus: on the wall, and in a menu. */
export function addRatings(parts: Parts, profiles: Profiles): void {
  const { connection, api, roster, settings, appearance, director, menus, signs } = parts;
  let [heard, drawn]: [RatingTable, string] = [{ ratings: [] }, ''];
  const draw = (): void => {
    const leaders = leadersOf(heard, roster);
    if (drawn !== (drawn = JSON.stringify([leaders, language()]))) drawRatings(signs.ratings, leaders);
  };
  const table = new Fetched(async () => {
    heard = await api.get<RatingTable>('/ratings');
    draw();
    return heard;
  });
  roster.events.on('names', draw);
  settings.onChange(draw);
  onLanguageChange(draw);
  draw();

  let timer: ReturnType<typeof setTimeout> | undefined;
  // The request may reach another process, which has the old table for this long.
  const outdate = (): void =>
    void (timer ??= setTimeout(() => ((timer = undefined), table.askAgain()), TABLES_LIFE));
  connection.events.on('welcome', table.askAgain);
  connection.events.on('rated', outdate);
  connection.events.on('renamed', ({ modes }) => modes.includes('versus') && outdate());
  api.events.on('playerChanged', table.askAgain);
  setInterval(() => connection.online && !appearance.isAway && table.askAgain(), REFRESH_INTERVAL);

  const menu: MenuSource = () => ({
    ...menus.page(
      t('rating.leaders'),
      table.value ? ratingRows(leadersOf(heard, roster), profiles) : waitingRows(table),
    ),
    keepsSize: true,
  });
  const open = (): void => {
    table.askAgain();
    menus.open(menu);
  };
  menus.main.add('records', () => [
    button('ratings', t('rating.leaders'), open, { icon: 'crown', isLink: true }),
  ]);
  director.onPick(({ kind }) => {
    if (kind === 'ratings') open();
    return kind === 'ratings';
  });
}
