import type { Sound } from '../../audio/sound.ts';
import type { Appearance } from '../../body/appearance.ts';
import type { Cabinets } from '../../cabinet/cabinets.ts';
import type { Director } from '../../director/director.ts';
import type { Interior } from '../../hall/interior.ts';
import type { Controls } from '../../input/controls.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Sign } from '../../render/sign.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { onLanguageChange, t } from '../../text/translate.ts';
import { button } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Play } from '../play/index.ts';
import type { Replays } from '../replays/index.ts';
import { Scoreboard } from './scoreboard.ts';
import { scoresMenu } from './scores-menu.ts';
import { drawScores } from './scores-panel.ts';
import { drawScoring } from './scoring-panel.ts';
import { standingRow } from './standing-row.ts';

interface Parts {
  readonly connection: Pick<Connection, 'events' | 'online'>;
  readonly roster: Pick<Roster, 'events' | 'me' | 'namerWith'>;
  readonly settings: Pick<SettingsStore, 'value' | 'onChange'>;
  readonly controls: Pick<Controls, 'family'>;
  readonly appearance: Pick<Appearance, 'isAway'>;
  readonly director: Pick<Director, 'onPick'>;
  readonly menus: Menus;
  readonly messages: Pick<Messages, 'mention'>;
  readonly cabinets: Pick<Cabinets, 'showRecords'>;
  readonly interior: Pick<Interior, 'celebrate'>;
  readonly signs: Record<'scores' | 'scoring', Sign>;
  readonly sound: Sound;
}

/** High scores: on the wall, on the cabinets, in a menu and in the results. */
export function addScores(parts: Parts, play: Play, replays: Replays): void {
  const { connection, roster, settings, controls, appearance } = parts;
  const { director, menus, messages, cabinets, interior, signs, sound } = parts;
  const scoreboard = new Scoreboard(connection, roster, () => !appearance.isAway);
  const draw = (): void => {
    drawScores(signs.scores, scoreboard.tables);
    drawScoring(signs.scoring);
    cabinets.showRecords(scoreboard);
  };
  scoreboard.events.on('change', draw);
  settings.onChange(scoreboard.showNames);
  onLanguageChange(scoreboard.showNames);
  onLanguageChange(draw);
  draw();

  const open = (): void => {
    scoreboard.refreshAll();
    menus.open(scoresMenu(scoreboard, settings.value.choice.mode, { menus, messages, controls, replays }));
  };
  menus.main.add('you', () => [button('scores', t('scores.title'), open, { icon: 'trophy', isLink: true })]);
  director.onPick(({ kind }) => {
    if (kind === 'scores') open();
    return kind === 'scores';
  });
  play.bestIn = (mode) => scoreboard.ownBest(mode);
  play.resultRows.headline.unshift((summary) => standingRow(summary, scoreboard.ownBest(summary.mode)));

  connection.events.on('scored', ({ mode, cabinet, record }) => {
    if (!record) return;
    messages.mention(t('notice.record', { mode: t(`mode.${mode}`), number: cabinet + 1 }));
    interior.celebrate(cabinet, 'record', performance.now());
    sound.cue('record', cabinet);
  });
}
