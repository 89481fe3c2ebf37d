import type { Bracket } from '../../../server/protocol/tournaments.ts';
import { nameOfFormat } from '../../text/brackets.ts';
import { t } from '../../text/translate.ts';
import { figure, heading, inRows, note, text, type Item, type Row } from '../../ui/menu.ts';
import type { Cards } from './cards.ts';
import type { Draw } from './draw.ts';
import type { Subject } from './subject.ts';
import { LENGTH_NAMES, standingOf } from './words.ts';

/** Of the sets that wait for a call, and of the runners-up. */
const MOST_SHOWN = 4;

function progressOf(draw: Draw): Item | false {
  const { phase, competitors, fixtures, tries, plan } = draw.bracket;
  const share = (part: number, whole: number): string => `${part} / ${whole}`;
  if (phase === 'checkIn')
    return figure(t('tournament.checkedIn'), String(competitors.filter(({ checkedIn }) => checkedIn).length));
  if (phase !== 'running') return false;
  if (draw.isContest)
    return figure(t('tournament.triesPlayed'), share(tries.length, competitors.length * plan.tries));
  const sets = fixtures.filter(({ state }) => state !== 'skipped');
  return figure(
    t('tournament.setsPlayed'),
    share(sets.filter(({ state }) => state === 'done').length, sets.length),
  );
}

function summaryOf({ plan, phase, paused }: Bracket, isContest: boolean): string {
  const state = t(paused && phase === 'running' ? 'tournament.paused' : `tournament.phase.${phase}`);
  return [state, nameOfFormat(plan.format), !isContest && t(`rules.${plan.rules}`)]
    .filter(Boolean)
    .join(' · ');
}

function podiumRows(cards: Cards): Row[] {
  const { draw } = cards;
  const { champion, standings } = draw.bracket;
  if (champion === null) return [];
  const runnersUp = standings.filter(
    ({ competitor, place }) => competitor !== champion && place && place <= 3,
  );
  return [
    [text(t('tournament.champion'), { size: 'heading' })],
    [text(draw.nameOf(champion), { size: 'large', tone: 'bright' })],
    ...runnersUp
      .slice(0, MOST_SHOWN)
      .map(({ competitor }) => [cards.ofCompetitor(draw.competitor(competitor)!)]),
  ];
}

/** What somebody who signs up is letting themselves in for. */
function planRows({ bracket: { plan }, isContest, isElimination }: Draw): Row[] {
  const about = note(t(`plan.about.${plan.format}`));
  if (isContest) return [about, [figure(t('plan.tries'), String(plan.tries))]];
  const lengths = isElimination
    ? LENGTH_NAMES.map((name, toFinal) => figure(t(name), String(plan.firstTo[toFinal])))
    : [figure(t('plan.everySet'), String(plan.firstTo[3]))];
  return [about, heading(t('plan.lengths')), ...inRows(lengths, 2)];
}

/** The tournament at a glance: where it and the reader stand, who is called, and who is next. */
export function nowRows(subject: Subject, cards: Cards): (Row | false)[] {
  const { draw } = cards;
  const { bracket } = draw;
  const { calls, attendee, isHere } = subject;
  const standing = isHere || (draw.own && !draw.isGathering) ? standingOf(draw, attendee.called?.call) : '';
  const uncalled = bracket.fixtures.filter(
    ({ id, state }) => state === 'ready' && !calls.some(({ fixture }) => fixture === id),
  );
  const next = bracket.phase === 'running' ? uncalled.slice(0, MOST_SHOWN) : [];
  const progress = progressOf(draw);
  return [
    note(summaryOf(bracket, draw.isContest), bracket.paused ? 'warning' : 'plain'),
    ...podiumRows(cards),
    standing !== '' && [text(standing, { tone: draw.own ? 'bright' : 'soft' })],
    isHere &&
      Boolean(attendee.parts.programme.tournament?.delayed) &&
      note(t('tournament.delayed'), 'warning'),
    calls.length > 0 && heading(t('tournament.calls')),
    ...calls.map((call) => [cards.ofCall(call)]),
    next.length > 0 && heading(t(isHere ? 'tournament.upNext' : 'tournament.due')),
    ...inRows(
      next.map((fixture) => cards.ofFixture(fixture, true)),
      2,
    ),
    [figure(t('tournament.players'), String(bracket.competitors.length)), ...(progress ? [progress] : [])],
    ...(draw.isGathering ? planRows(draw) : []),
  ];
}
