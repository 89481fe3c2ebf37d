import { MODE_NAMES, type ModeName } from '../../../engine/modes.ts';
import type { OwnPlayer } from '../../../server/protocol/devices.ts';
import type { PlayerProfile, Series } from '../../../server/protocol/players.ts';
import { Fetched } from '../../net/fetched.ts';
import { whyNot } from '../../net/refusals.ts';
import { linkTo } from '../../page/address.ts';
import { t } from '../../text/translate.ts';
import {
  button,
  note,
  picker,
  tabs,
  toggle,
  type Button,
  type Dial,
  type Menu,
  type Row,
} from '../../ui/menu.ts';
import { waitingRows } from '../../ui/waiting.ts';
import type { Replays } from '../replays/index.ts';
import { GameRows } from './game-rows.ts';
import { History } from './history.ts';
import { overviewRows } from './overview-rows.ts';
import type { Parts } from './parts.ts';
import { progressRows } from './progress-rows.ts';

const TABS = ['overview', 'games', 'progress'] as const;
const SERIES: readonly Series[] = ['rating', ...MODE_NAMES];

const nameOfSeries = (series: Series): string =>
  series === 'rating' ? t('rating.title') : series === 'versus' ? t('progress.versus') : t(`mode.${series}`);

/** One player's profile, for one opening. */
export class ProfileMenu {
  private readonly profile: Fetched<PlayerProfile>;
  private readonly games: GameRows;
  private tab: (typeof TABS)[number] = 'overview';
  private history: History;
  private series: Series | null = null;
  private isChanging = false;

  constructor(
    private readonly parts: Parts,
    replays: Pick<Replays, 'openStored'>,
    openProfile: (playerId: string) => void,
    playerId: string,
  ) {
    this.profile = new Fetched(() => parts.api.get(`/players/${playerId}`));
    this.games = new GameRows(parts.roster, replays, openProfile);
    this.history = new History(parts.api, playerId, undefined);
  }

  readonly source = (): Menu => {
    const { menus, roster, prompter } = this.parts;
    const { value: profile, isAwaited } = this.profile;
    if (!profile) {
      const rows = waitingRows(this.profile, t('profile.unknown'));
      return { ...menus.page(t('profile.title'), rows), keepsSize: true, isWaiting: isAwaited };
    }
    const isOwn = profile.playerId === roster.me?.playerId;
    const hasPlayed = Object.keys(profile.totals).length > 0;
    const rows = hasPlayed ? this.rowsOf(profile) : [note(t(isOwn ? 'profile.ownEmpty' : 'profile.empty'))];
    const hasSwitch = isOwn && this.tab === 'overview';
    const privacy = hasSwitch && profile.isPrivate && note(t('profile.privateAbout'), 'bright');
    const copy = (): void => void prompter.copy(linkTo('player', profile.playerId));
    const actions =
      this.tab === 'games' && hasPlayed
        ? [this.turnButton(-1), this.turnButton(1)]
        : [
            button('link', t('replay.link'), copy, {
              icon: 'link',
              look: profile.isPrivate || !profile.since ? 'disabled' : null,
            }),
          ];
    return {
      ...menus.page(
        roster.namerWith([profile])(profile),
        [privacy, ...rows],
        hasSwitch ? [this.privacySwitch(profile), ...actions] : actions,
      ),
      tabs: tabs(
        TABS,
        this.tab,
        (name) => t(`profile.tab.${name}`),
        (name) => (this.tab = name),
      ),
      isWaiting: this.history.page.isAwaited,
    };
  };

  private rowsOf(profile: PlayerProfile): Menu['rows'] {
    if (this.tab === 'overview') return overviewRows(profile, this.games);
    return this.tab === 'games' ? this.historyRows(profile) : this.progressRows(profile);
  }

  private historyRows({ playerId, totals }: PlayerProfile): Row[] {
    const { mode, games, page, number } = this.history;
    const modes = [undefined, ...MODE_NAMES.filter((name) => name in totals)];
    const nameOf = (name?: ModeName): string => t(name ? `mode.${name}` : 'profile.allGames');
    const choose = (name?: ModeName): void =>
      void (this.history = new History(this.parts.api, playerId, name));
    const listed =
      games?.length === 0
        ? [note(t('profile.pruned'))]
        : games && this.games.of(`${mode ?? 'game'}.${number}`, games);
    return [
      [{ ...picker('mode', t('profile.mode'), modes, mode, nameOf, choose), isBare: true }],
      ...(listed ?? waitingRows(page, t('profile.unknown'))),
    ];
  }

  private turnButton(step: -1 | 1): Button {
    const [name, icon] = step < 0 ? (['newer', 'left'] as const) : (['older', 'right'] as const);
    const look = this.history.canTurn(step) ? null : 'disabled';
    return button(name, t(`profile.${name}`), () => this.history.turn(step), { icon, look });
  }

  /** It opens at what they played last. */
  private progressRows({ progress, recent }: PlayerProfile): Row[] {
    const all = SERIES.filter((name) => progress[name]?.length);
    const series = this.series ?? all.find((name) => name === recent[0]?.mode) ?? all[0];
    if (!series) return [note(t('profile.pruned'))];
    const dial = picker(
      'series',
      t('profile.mode'),
      all,
      series,
      nameOfSeries,
      (name) => (this.series = name),
    );
    return [[{ ...dial, isBare: true }], ...progressRows(series, progress[series]!)];
  }

  /** The switch moves only once the server has the change, so that it never says private of what is not. */
  private privacySwitch(profile: PlayerProfile): Dial {
    const { api, messages } = this.parts;
    const set = (isPrivate: boolean): void => {
      if (this.isChanging) return;
      this.isChanging = true;
      api
        .post<OwnPlayer>('/me/privacy', { isPrivate })
        .then((own) => (this.profile.value = { ...profile, isPrivate: own.isPrivate }))
        .catch((error: unknown) => messages.notify(whyNot(error), 'profile'))
        .finally(() => (this.isChanging = false));
    };
    return toggle('private', t('profile.private'), profile.isPrivate, set);
  }
}
