import { RANKED_MODES, type ModeName } from '../../../engine/modes.ts';
import type { Controls } from '../../input/controls.ts';
import { pickFile } from '../../page/files.ts';
import { formatRanked, rankedValue } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import { button, card, note, tabs, type MenuSource, type Row } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Replays } from '../replays/index.ts';
import type { Scoreboard, ShownRow } from './scoreboard.ts';

const PERIODS = ['allTime', 'today'] as const;
const ROWS_SHOWN = 10;

interface Parts {
  readonly menus: Pick<Menus, 'page'>;
  readonly messages: Pick<Messages, 'mention'>;
  readonly controls: Pick<Controls, 'family'>;
  readonly replays: Pick<Replays, 'openStored' | 'openFile'>;
}

/** It opens at the `chosen` mode, if that ranks. */
export function scoresMenu(
  scoreboard: Pick<Scoreboard, 'tables'>,
  chosen: ModeName,
  { menus, messages, controls, replays }: Parts,
): MenuSource {
  let mode = RANKED_MODES.includes(chosen) ? chosen : RANKED_MODES[0];
  let period: (typeof PERIODS)[number] = 'allTime';
  const rowOf = (score: ShownRow, index: number): Row => [
    card(`watch.${index}`, score.name, () => void replays.openStored(score.replayId, score), {
      lead: String(index + 1),
      line: `${t(`device.${score.device}`)} · ${t('scores.watch')}`,
      remark: formatRanked(mode, rankedValue(mode, score)),
      icon: 'play',
      look: score.isOwn ? 'selected' : null,
    }),
  ];
  const openFile = (): void => {
    pickFile((file) => void replays.openFile(file));
    // Safari opens no picker for a pad, and does not say so.
    if (controls.family === 'pad') messages.mention(t('scores.needsPress'));
  };
  return () => {
    const scores = scoreboard.tables[mode]?.[period];
    const rows = [
      ...(scores ?? []).slice(0, ROWS_SHOWN).map(rowOf),
      !scores?.length && note(t(scores ? 'scores.none' : 'scores.unavailable')),
    ];
    const periods = tabs(
      PERIODS,
      period,
      (name) => t(`scores.${name}`),
      (name) => (period = name),
    );
    const file = button('file', t('scores.openFile'), openFile, { icon: 'file' });
    return {
      ...menus.page(t('scores.title'), rows, controls.family === 'controller' ? periods : [...periods, file]),
      tabs: tabs(
        RANKED_MODES,
        mode,
        (name) => t(`mode.${name}`),
        (name) => (mode = name),
      ),
    };
  };
}
