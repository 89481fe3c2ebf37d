import { isFault } from '../../../engine/analyst.ts';
import type { Moment } from '../../../engine/moments.ts';
import { nameOfClear } from '../../cabinet/words/announcement.ts';
import { formatTime } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import { note, text, type Dial, type Row } from '../../ui/menu.ts';
import { shorterKeys } from '../finesse/index.ts';
import type { ReplayViewer } from './replay-viewer.ts';

const TONES = { clears: 'good', faults: 'bright', garbage: 'warning' } as const;
const MARK_KINDS = ['clears', 'faults', 'garbage'] as const;

const remark = (words: string, kind: keyof typeof TONES): Row[number] =>
  text(words, { size: 'small', tone: TONES[kind], align: 'centre' });

/** Why the timeline marks this piece. */
function remarksOn(moment: Moment, { replay }: ReplayViewer): Row {
  const { lines, type, piece, presses, rose } = moment;
  const fault = (): string =>
    t('replay.fault', { presses, keys: shorterKeys(piece, replay.rules ?? 'classic') });
  return [
    ...(lines > 0 ? [remark(nameOfClear(moment, type), 'clears')] : []),
    ...(isFault(moment) ? [remark(fault(), 'faults')] : []),
    ...(rose > 0 ? [remark(t('replay.rose', { lines: rose }), 'garbage')] : []),
  ];
}

/** The track, whose ends step by piece; where it stands; and what its marks mean. */
export function timelineRows(viewer: ReplayViewer): Row[] {
  const { time, length, timeline, studied } = viewer;
  const clock = `${formatTime(time, 0)} / ${formatTime(length, 0)}`;
  const piece = t('replay.piece', { number: timeline.indexAt(time) + 1, count: timeline.moments.length });
  const dial: Dial = {
    ...{ kind: 'dial', id: 'seek', label: t('replay.position'), value: clock, isBare: true },
    step: (direction) => viewer.step(direction),
    // In steps, so that a headset's panel is not painted again for less than a pixel.
    track: {
      at: Math.round((200 * time) / Math.max(1, length)) / 200,
      set: (at) => viewer.seek(at * length),
      drawing: timeline.drawing,
    },
  };
  const legend = MARK_KINDS.filter((kind) => timeline.counts[kind] > 0).map((kind) =>
    remark(t(`replay.marks.${kind}`, { count: timeline.counts[kind] }), kind),
  );
  const remarks = studied ? remarksOn(studied, viewer) : [];
  return [[dial], note(`${clock} · ${piece}`, 'plain'), remarks.length > 0 ? remarks : legend];
}
