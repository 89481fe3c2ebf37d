import type { GameResult, NoticeCode } from '../../../server/protocol/messages.ts';
import type { Sound } from '../../audio/sound.ts';
import type { Connection } from '../../net/connection.ts';
import { formatRanked, rankedValue } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import type { Messages } from '../../ui/messages.ts';
import type { TabTitle } from '../../ui/tab-title.ts';
import type { OwnSeat } from './own-seat.ts';

/** Each of these outdates the one before. */
const ABOUT_THE_SEAT: readonly NoticeCode[] = [
  'idleWarning',
  'stoodUpIdle',
  'yieldWarning',
  'stoodUpForQueue',
  'seatExpired',
  'cabinetNeeded',
  'stoodUpForTournament',
];
const CUT_OFF_WITH: readonly NoticeCode[] = ['seatExpired', 'stoodUpIdle', 'shuttingDown'];
const READING_TIME = 12_000;

const LATE_RESULTS = {
  saved: 'notice.saved',
  pending: 'notice.stillSaving',
  failed: 'notice.notSaved',
  unknown: 'notice.maybeSaved',
} as const;

/** It names the score, since another game may be under way by now. */
function lateResultText(result: GameResult): string | null {
  const { storage, mode, personalBest } = result;
  if (storage === 'skipped') return null;
  if (storage === 'refused') return t('results.tooManySaved');
  const value = formatRanked(mode, rankedValue(mode, result));
  return t(personalBest ? 'notice.savedBest' : LATE_RESULTS[storage], { value });
}

/** Puts what befalls the seat and its game into notices. */
export function sayWhatHappens(
  { events, own }: Pick<OwnSeat, 'events' | 'own'>,
  link: Pick<Connection, 'events'>,
  messages: Pick<Messages, 'notify' | 'mention'>,
  sound: Pick<Sound, 'cue'>,
): void {
  events.on('lateResult', (result) => {
    const text = lateResultText(result);
    if (text) messages.notify(text, 'result');
  });
  events.on('cutOff', (why) => {
    // An ended game's results say it themselves.
    if (own.summary) return;
    const what = own.unranked ? 'cutOff.unranked' : 'cutOff.alone';
    messages.notify(t(what, { why: t(`cutOff.${why}`) }), 'seat', READING_TIME);
  });
  events.on('lost', (what, why) => {
    messages.notify(t(`lost.${what}`, { why: t(`cutOff.${why}`) }), `lost.${what}`, READING_TIME);
  });
  events.on('called', () => {
    messages.notify(t('notice.yourTurn'), 'seat');
    sound.cue('start');
  });
  link.events.on('takenOver', () => messages.notify(t('notice.takenOver')));
  link.events.on('notice', ({ code, seconds, detail }) => {
    if (detail) console.warn(`The hall refused a message: ${detail}`);
    // A game that is cut off has said the same, and more.
    if (CUT_OFF_WITH.includes(code) && own.cutOff && !own.summary) return;
    const text = t(`notice.${code}`, { seconds: seconds ?? 0 });
    const topic = ABOUT_THE_SEAT.includes(code) ? 'seat' : code;
    if (seconds) messages.mention(text, topic, seconds * 1000);
    else if (code === 'shuttingDown') messages.mention(text);
    else messages.notify(text, topic);
    sound.cue('refused');
  });
}

/** Somebody whose turn came while they were in another tab is called until they look. */
export function callToSeat(seat: Pick<OwnSeat, 'events' | 'cabinet'>, title: Pick<TabTitle, 'calls'>): void {
  let isCalled = false;
  seat.events.on('called', () => (isCalled = document.hidden));
  document.addEventListener('visibilitychange', () => (isCalled &&= document.hidden));
  title.calls.push(() => (isCalled && seat.cabinet !== null ? 'title.turn' : null));
}
