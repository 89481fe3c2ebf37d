import type { ModeName } from '../../../engine/modes.ts';
import type { Sound } from '../../audio/sound.ts';
import type { Appearance } from '../../body/appearance.ts';
import type { Cabinets } from '../../cabinet/cabinets.ts';
import type { Records } from '../../cabinet/records.ts';
import type { Director } from '../../director/director.ts';
import type { Interior } from '../../hall/interior.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { PlayerApi } from '../../net/player-api.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { Sign } from '../../render/sign.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { onLanguageChange, t } from '../../text/translate.ts';
import { button } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Play } from '../play/index.ts';
import type { Profiles } from '../profile/index.ts';
import type { Replays } from '../replays/index.ts';
import { Scoreboard, type ShownRow } from './scoreboard.ts';
import { ScoresMenu, type EntryButton, type MenuParts } from './scores-menu.ts';
import { drawScores } from './scores-panel.ts';
import { drawScoring } from './scoring-panel.ts';
import { Splits } from './splits.ts';
import { standingRow } from './standing-row.ts';

interface Parts extends MenuParts {
  readonly connection: Pick<Connection, 'events' | 'online' | 'welcome'>;
  readonly api: Pick<PlayerApi, 'events' | 'get'>;
  readonly eachFrame: FrameEvents;
  readonly roster: Pick<Roster, 'events' | 'me' | 'namerWith'>;
  readonly settings: Pick<SettingsStore, 'value' | 'onChange'>;
  readonly appearance: Pick<Appearance, 'isAway'>;
  readonly director: Pick<Director, 'onPick'>;
  readonly menus: Menus;
  readonly messages: Pick<Messages, 'mention'>;
  readonly cabinets: Pick<Cabinets, 'showRecords'>;
  readonly interior: Pick<Interior, 'celebrate'>;
  readonly signs: Record<'scores' | 'scoring', Sign>;
  readonly sound: Sound;
}

export interface Scores {
  /** The person's own row in the all-time table, and its first. */
  bestIn(mode: ModeName): ShownRow | undefined;
  leaderIn(mode: ModeName): ShownRow | undefined;
  readonly entryButtons: EntryButton[];
}

/** High scores: on the wall, on the cabinets, in a menu and in the results. And a sprint's splits. */
export function addScores(parts: Parts, play: Play, replays: Replays, profiles: Profiles): Scores {
  const { connection, api, roster, settings, appearance, eachFrame } = parts;
  const { director, menus, messages, cabinets, interior, signs, sound } = parts;
  const scoreboard = new Scoreboard(connection, roster, api, () => !appearance.isAway);
  const splits = new Splits();
  const records: Records = {
    ownBest: (mode) => scoreboard.ownBest(mode),
    hallBest: (mode) => scoreboard.hallBest(mode),
    splits: splits.splits,
  };
  const draw = (): void => {
    drawScores(signs.scores, scoreboard.tables);
    drawScoring(signs.scoring);
    cabinets.showRecords(records);
  };
  scoreboard.events.on('change', draw);
  settings.onChange(scoreboard.showNames);
  onLanguageChange(scoreboard.showNames);
  onLanguageChange(draw);
  draw();

  const entryButtons: EntryButton[] = [(name, score) => profiles.mark(`profile.${name}`, score)];
  const open = (): void => {
    scoreboard.refreshAll();
    menus.open(new ScoresMenu(parts, scoreboard, replays, entryButtons, settings.value.choice.mode).source);
  };
  menus.main.add('records', () => [
    button('scores', t('scores.title'), open, { icon: 'trophy', isLink: true }),
  ]);
  director.onPick(({ kind }) => {
    if (kind === 'scores') open();
    return kind === 'scores';
  });
  play.bestIn = (mode) => scoreboard.ownBest(mode);
  play.resultRows.headline.unshift((summary) => standingRow(summary, scoreboard.ownBest(summary.mode)));
  play.resultRows.headline.push((summary) => splits.rowFor(summary));
  scoreboard.events.on('change', () => splits.hearOfBest(scoreboard.tables.sprint?.own?.allTime));
  connection.events.on('result', (result) => splits.hearResult(result));
  api.events.on('playerChanged', () => splits.forget());
  eachFrame.on('step', () => splits.follow(play.seat.local));

  connection.events.on('scored', ({ mode, cabinet, record }) => {
    if (!record) return;
    messages.mention(t('notice.record', { mode: t(`mode.${mode}`), number: cabinet + 1 }));
    interior.celebrate(cabinet, 'record', performance.now());
    sound.cue('record', cabinet);
  });
  return {
    bestIn: (mode) => scoreboard.tables[mode]?.own?.allTime,
    leaderIn: (mode) => scoreboard.hallBest(mode),
    entryButtons,
  };
}
