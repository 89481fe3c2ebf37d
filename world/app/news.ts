import type { GameResult } from '../../server/protocol/messages.ts';
import { rememberHall } from '../page/address.ts';
import { stopWith } from '../page/cover.ts';
import { formatRanked, rankedValue } from '../text/format.ts';
import { t } from '../text/translate.ts';
import type { Dismissal } from '../net/connection.ts';
import type { Scenery } from './scenery.ts';
import type { Sound } from './sound.ts';
import type { Visit } from './visit.ts';

/** After this many failed tries it is no passing hiccup, and the person is told what to check. */
const PATIENT_TRIES = 5;
const FINAL: readonly Dismissal[] = ['outdated', 'replaced', 'malformed'];

function lateResultText(result: GameResult): string | null {
  if (result.storage === 'failed') return t('results.notSaved');
  if (result.storage !== 'saved' || result.mode === 'versus') return null;
  const value = formatRanked(result.mode, rankedValue(result.mode, result));
  return t(result.personalBest ? 'notice.savedBest' : 'notice.saved', { value });
}

function followLink({ connection, messages, body }: Visit): void {
  const { events } = connection;
  let wasDropped = false;
  events.on('welcome', ({ hall }) => {
    rememberHall(hall);
    if (wasDropped) messages.notify(t('link.back'), 'link', 3000);
    wasDropped = false;
  });
  events.on('dropped', (failures) => {
    wasDropped = true;
    messages.notify(t(failures < PATIENT_TRIES ? 'link.reconnecting' : 'link.lost'), 'link', Infinity);
  });
  events.on('dismissed', (reason, from) => {
    if (FINAL.includes(reason)) {
      void body.leaveVr();
      return stopWith(t(reason === 'replaced' ? 'stopped.replaced' : 'stopped.outdated'));
    }

    messages.notify(t(`link.${reason as 'badCode' | 'full' | 'removed'}`), 'dismissed', 15_000);
    // Back to the hall that they came from, unless that is the one which is closed to them.
    const last = connection.welcome?.hall;
    const canReturn = last && typeof from === 'object' && from.code !== last;
    connection.join(canReturn ? { code: last } : 'any');
  });
}

/** Turns what the server says into notices, chat lines and moments in the hall. */
export function followNews(visit: Visit, { screens, hall }: Scenery, sound: Sound): void {
  const { connection, messages, roster, seat } = visit;
  const { events } = connection;
  followLink(visit);
  events.on('notice', ({ code, seconds = 0, detail }) => {
    if (detail) console.warn(`The hall refused a message: ${detail}`);
    messages.notify(t(`notice.${code}`, { seconds }), code);
    sound.audio?.cue('refused', null);
  });
  events.on('takenOver', () => messages.notify(t('notice.takenOver')));
  events.on('chat', (line) => {
    if (roster.isBlocked(line)) return;
    messages.said({ speaker: line.name, text: 'text' in line ? line.text : t(`phrase.${line.phrase}`) });
    sound.audio?.cue('chat', null);
  });
  events.on('attack', ({ from, to, lines }) => screens.attack(from, to, lines, performance.now()));
  events.on('scored', ({ mode, cabinet, record }) => {
    if (!record) return;
    messages.notify(t('notice.record', { mode: t(`mode.${mode}`), number: cabinet + 1 }));
    hall.celebrate(cabinet, 'record', performance.now());
    sound.audio?.cue('record', cabinet);
  });
  seat.events.on('lateResult', (result) => {
    const text = lateResultText(result);
    if (text) messages.notify(text, 'result');
  });
}
