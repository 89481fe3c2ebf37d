import { RANKED_MODES, type ModeName } from '../../../engine/modes.ts';
import { PERIODS, TABLE_LENGTH, type Period, type ScoreTables } from '../../../server/protocol/scores.ts';
import { HUMAN_DEVICES, type HumanDevice } from '../../../server/protocol/vocabulary.ts';
import type { Controls } from '../../input/controls.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { Fetched } from '../../net/fetched.ts';
import type { PlayerApi } from '../../net/player-api.ts';
import { pickFile } from '../../page/files.ts';
import { formatRanked, rankedValue } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import { button, card, note, picker, tabs, type Item, type Menu, type Row } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import { waitingRows } from '../../ui/waiting.ts';
import type { Replays } from '../replays/index.ts';
import { rowsIn, shownTables, type Scoreboard, type ShownRow, type ShownTables } from './scoreboard.ts';

type Among = 'everybody' | 'hall' | HumanDevice;

/** Beside an entry of a table. `name` tells the entries apart. */
export type EntryButton = (name: string, score: ShownRow) => Item;

export interface MenuParts {
  readonly connection: Pick<Connection, 'welcome'>;
  readonly api: Pick<PlayerApi, 'get'>;
  readonly roster: Pick<Roster, 'me' | 'namerWith'>;
  readonly menus: Pick<Menus, 'page'>;
  readonly messages: Pick<Messages, 'mention'>;
  readonly controls: Pick<Controls, 'family'>;
}

/** For one opening. Everybody's tables are the scoreboard's, and the narrower ones are read when they are chosen. */
export class ScoresMenu {
  private mode: ModeName;
  private period: Period = 'allTime';
  private among: Among = 'everybody';
  private readonly narrower = new Map<string, Fetched<ScoreTables>>();

  /** It opens at the `chosen` mode, if that ranks. */
  constructor(
    private readonly parts: MenuParts,
    private readonly scoreboard: Pick<Scoreboard, 'tables'>,
    private readonly replays: Pick<Replays, 'openStored' | 'openFile'>,
    private readonly entryButtons: readonly EntryButton[],
    chosen: ModeName,
  ) {
    this.mode = RANKED_MODES.includes(chosen) ? chosen : RANKED_MODES[0];
  }

  readonly source = (): Menu => {
    const { connection, menus, controls } = this.parts;
    const options: Among[] = [
      'everybody',
      ...(connection.welcome?.private ? ['hall' as const] : []),
      ...HUMAN_DEVICES,
    ];
    const among = picker(
      'among',
      t('scores.among'),
      options,
      this.among,
      (name) => t(`scores.among.${name}`),
      (name) => (this.among = name),
    );
    const periods = tabs(
      PERIODS,
      this.period,
      (name) => t(`scores.${name}`),
      (name) => (this.period = name),
    );
    const file = button('file', t('scores.openFile'), this.openFile, { icon: 'file' });
    const rows = [
      [{ ...among, isBare: true }],
      ...this.tableRows(),
      controls.family !== 'controller' && [file],
    ];
    return {
      ...menus.page(t('scores.title'), rows, periods),
      tabs: tabs(
        RANKED_MODES,
        this.mode,
        (name) => t(`mode.${name}`),
        (name) => (this.mode = name),
      ),
    };
  };

  private tableRows(): Row[] {
    const { mode, among, narrower } = this;
    const { api, connection, roster } = this.parts;
    if (among === 'everybody') {
      const tables = this.scoreboard.tables[mode];
      return tables ? this.rowsOf(tables) : [note(t('scores.unavailable'))];
    }
    const scope = among === 'hall' ? { hall: connection.welcome?.id } : { device: among };
    const fetched =
      narrower.get(`${mode} ${among}`) ??
      new Fetched(() => api.get<ScoreTables>('/scores', { mode, ...scope }));
    narrower.set(`${mode} ${among}`, fetched);
    const { value: tables } = fetched;
    return tables
      ? this.rowsOf(shownTables(tables, roster.namerWith(rowsIn(tables)), roster.me?.tag))
      : waitingRows(fetched);
  }

  /** One's own place comes first, where it is seen without scrolling. */
  private rowsOf(tables: ShownTables): Row[] {
    const { period } = this;
    if (tables[period].length === 0) return [note(t('scores.none'))];
    const own = tables.own?.[period];
    const standing = own
      ? t('scores.ownPlace', { place: own.place, players: own.players })
      : t('scores.notIn');
    return [
      ...(tables.own ? [note(standing, own ? 'bright' : 'soft')] : []),
      ...(own && own.place > TABLE_LENGTH ? [this.rowOf(own, own.place, 'own')] : []),
      ...tables[period].map((score, index) => this.rowOf(score, index + 1, String(index))),
    ];
  }

  private rowOf(score: ShownRow, place: number, id: string): Row {
    const watch = card(`watch.${id}`, score.name, () => void this.replays.openStored(score.replayId, score), {
      lead: String(place),
      line: `${t(`device.${score.device}`)} · ${t('scores.watch')}`,
      remark: formatRanked(this.mode, rankedValue(this.mode, score)),
      look: score.isOwn ? 'selected' : null,
    });
    return [watch, ...this.entryButtons.map((buttonFor) => buttonFor(id, score))];
  }

  private readonly openFile = (): void => {
    pickFile((file) => void this.replays.openFile(file));
    // Safari opens no picker for a pad, and does not say so.
    if (this.parts.controls.family === 'pad') this.parts.messages.mention(t('scores.needsPress'));
  };
}
