import type { Call, Player } from '../../../server/protocol/entities.ts';
import { isOn, isContest, type Bracket, type Fixture } from '../../../server/protocol/tournaments.ts';
import { INK } from '../../render/inks.ts';
import { nameOfFormat, nameOfRound, titleOf } from '../../text/brackets.ts';
import { formatRanked, formatTime } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import { cabinetsOnStage, callOnStage, type Hall } from './hall.ts';
import { say } from './words.ts';

/** One or two games, from left to right. */
export interface Games {
  readonly cabinets: readonly number[];
  readonly title: string;
  readonly round: string;
  /** Under each name. */
  readonly details: readonly string[];
}

/** In place of games. */
export interface Card {
  readonly label: string;
  /** A headline, or two names with what goes between them. */
  readonly words: readonly [string] | readonly [left: string, between: string, right: string];
  readonly lines: readonly string[];
  readonly colour: string;
}

/** With the tournament's call that it is about, if any. */
export type Billing = (Games | Card) & { readonly call?: Call };

/** A line along the bottom. */
export interface Headline {
  readonly label: string;
  readonly text: string;
}

const PRODUCT = 'MINOHALL';
const PODIUM = 3;
const sidesOf = ({ sides }: Call): number[] => sides.map(({ competitor }) => competitor);
const nameIn = ({ names }: Hall, id: number | null): string => names.get(id ?? 0) ?? t('fixture.unknown');

function gamesAt(hall: Hall, cabinets: readonly number[]): Billing {
  const { programme, roster, boards } = hall;
  const displays = cabinets.map((cabinet) => boards.shownAt(cabinet)!);
  const calls = cabinets
    .map((cabinet) => programme.callAt(cabinet))
    .map((call) => (call?.phase === 'calling' ? undefined : call));
  const [{ versus, choice }] = displays;
  const details = cabinets.map((cabinet, side) => {
    const id = calls[side]?.sides.find((called) => called.cabinet === cabinet)?.competitor;
    const seed = 1 + (programme.bracket?.competitors.findIndex((each) => each.id === id) ?? -1);
    return [seed > 0 && say('seed', { seed }), t(`device.${displays[side].player.device}`)]
      .filter(Boolean)
      .join(' · ');
  });
  const [call] = calls;
  if (call && programme.bracket) {
    const round = call.fixture ? nameOfRound(call) : nameOfFormat(programme.bracket.plan.format);
    return { call, cabinets, details, round, title: titleOf(programme.bracket) };
  }
  const round = versus
    ? say(roster.sets.get(versus.match)?.rated ? 'rated' : 'friendly')
    : t(`mode.${choice.mode}`);
  return { cabinets, details, round, title: PRODUCT };
}

/** Empty for the moment that it takes to store. */
function verdictOn(hall: Hall, { sides, round }: Call, fixture: Fixture | undefined): string {
  const { bracket } = hall.programme;
  if (fixture) return fixture.winner ? say('wins', { name: nameIn(hall, fixture.winner) }) : '';
  const played = bracket?.tries.find(
    ({ competitor, number }) => competitor === sides[0].competitor && number === round,
  );
  if (!played || !isContest(bracket!.plan.format)) return '';
  return played.mark === null ? say('noMark') : formatRanked(bracket!.plan.format, played.mark);
}

function callCard(hall: Hall, call: Call): Billing {
  const [left, right] = sidesOf(call).map((id) => nameIn(hall, id)) as [string, string?];
  const fixture = hall.programme.bracket?.fixtures.find(({ id }) => id === call.fixture);
  const isResult = call.phase === 'resting';
  const between = isResult && fixture ? fixture.wins.join(' – ') : say('versus');
  const time = formatTime(call.endsAt - hall.time + 999, 0);
  const wait = call.phase === 'calling' && call.endsAt > 0 ? say('waitingFor', { time }) : say('waiting');
  const words: Card['words'] = right === undefined ? [left] : [left, between, right];
  return {
    call,
    label: say(isResult ? 'result' : 'upNext'),
    words,
    lines: [nameOfRound(call), isResult ? verdictOn(hall, call, fixture) : wait],
    colour: INK.cool,
  };
}

/** How the champion won. */
function featOf(hall: Hall, { plan, fixtures, standings, champion }: Bracket): string {
  const [{ best, setsWon, setsLost }] = standings;
  if (isContest(plan.format)) return best === null ? '' : formatRanked(plan.format, best);
  const last = fixtures.findLast(({ state }) => state === 'done');
  if (plan.format === 'roundRobin' || last?.decision !== 'played')
    return `${t('tournament.sets')} ${setsWon}–${setsLost}`;
  const side = last.sides.indexOf(champion);
  return say('beat', {
    name: nameIn(hall, last.sides[1 - side]),
    score: `${last.wins[side]}–${last.wins[1 - side]}`,
  });
}

function progressOf({ phase, competitors, plan }: Bracket): string {
  const [total, count] = [competitors.length, competitors.filter(({ checkedIn }) => checkedIn).length];
  const numbers =
    phase === 'checkIn' ? say('checkedIn', { count, total }) : t('wall.count', { count: total });
  return `${nameOfFormat(plan.format)} · ${numbers}`;
}

function quietCard(hall: Hall): Card {
  const { bracket } = hall.programme;
  if (bracket?.champion) {
    const lines = [titleOf(bracket), featOf(hall, bracket)];
    return {
      label: `★ ${say('champion')} ★`,
      words: [nameIn(hall, bracket.champion)],
      lines,
      colour: INK.gold,
    };
  }
  if (!bracket || !isOn(bracket))
    return { label: '', words: [PRODUCT], lines: [say('idle')], colour: INK.violet };
  const { phase, paused } = bracket;
  const label =
    phase !== 'running' ? t(`tournament.phase.${phase}`) : paused ? t('tournament.paused') : say('soon');
  return { label, words: [titleOf(bracket)], lines: [progressOf(bracket)], colour: INK.cool };
}

/** What the main stage has on. A new champion comes before anything but a set. */
export function billStage(hall: Hall): Billing {
  const [cabinets, call] = [cabinetsOnStage(hall), callOnStage(hall)];
  if (call && cabinets.length < call.sides.length) return callCard(hall, call);
  const isSet = Boolean(call ?? hall.programme.stage?.match);
  const isHeld = !isSet && (hall.hasNewChampion || Boolean(hall.programme.bracket?.paused));
  return cabinets.length > 0 && !isHeld ? gamesAt(hall, cabinets) : quietCard(hall);
}

/** One player, with whomever they are up against. `name` is theirs when they are not here. */
export function billPlayer(hall: Hall, player: Player | undefined, name: string): Billing {
  const card = (headline: string, line: string): Card => ({
    label: say('following'),
    words: [headline],
    lines: [line],
    colour: INK.violet,
  });
  if (!player) return name ? card(name, say('notHere')) : card(say('noPlayer'), say('namePlayer'));
  const board = hall.roster.boards[player.cabinet];
  const call = [...hall.programme.calls].find(({ sides }) =>
    sides.some(({ tag }) => tag && tag === player.tag),
  );
  const isAtIt = call?.sides.some(({ cabinet }) => cabinet === player.cabinet);
  // Somebody who is called may still be finishing a game elsewhere.
  if (call && (!board || (isAtIt && call.phase === 'calling'))) return callCard(hall, call);
  if (!board) return card(hall.roster.nameOf(player.netId), say('notPlaying'));
  const others = hall.roster.boards.flatMap((other) =>
    other && other !== board && board.match && other.match === board.match ? other : [],
  );
  const rivals = others.filter(({ team }) => !team || team !== board.team);
  // Not their target, which in a larger match changes with every attack.
  const rival =
    rivals.find(({ phase }) => phase === 'playing') ??
    rivals.find(({ place }) => place === 1) ??
    rivals.at(0);
  return gamesAt(hall, rival ? [board.cabinet, rival.cabinet] : [board.cabinet]);
}

/** What else there is to know, apart from the call that is on show. There is always something. */
export function headlinesOf(hall: Hall, shown: Call | undefined): Headline[] {
  const { bracket, calls } = hall.programme;
  if (bracket?.champion) {
    const podium = bracket.standings
      .slice(0, PODIUM)
      .flatMap(({ place, competitor }) =>
        place ? `${t('screen.place', { place })} ${nameIn(hall, competitor)}` : [],
      );
    return [{ label: say('result'), text: podium.join(' · ') }];
  }
  if (!bracket || !isOn(bracket))
    return [{ label: PRODUCT, text: say('people', { count: hall.roster.people.length }) }];
  const line = (
    label: 'upNext' | 'alsoOn',
    ids: readonly (number | null)[],
    heading: Call | Fixture,
    score = '',
  ): Headline => {
    const [left, right] = ids.map((id) => nameIn(hall, id));
    const who = ids.length < 2 ? left : score ? `${left}  ${score}  ${right}` : say('pair', { left, right });
    return { label: say(label), text: `${who} · ${nameOfRound(heading)}` };
  };
  const others = [...calls].filter((call) => call !== shown && call.phase !== 'resting');
  const scoreOf = (call: Call): string | undefined =>
    bracket.fixtures.find(({ id }) => id === call.fixture)?.wins.join('–');
  const uncalled = bracket.fixtures.filter(({ id }) => ![...calls].some(({ fixture }) => fixture === id));
  const due =
    uncalled.find(({ state }) => state === 'ready') ??
    uncalled.find(({ state, sides }) => state === 'waiting' && sides.some(Boolean));
  const headlines = [
    ...others.filter(({ phase }) => phase === 'calling').map((call) => line('upNext', sidesOf(call), call)),
    ...(due ? [line('upNext', due.sides, due)] : []),
    ...others
      .filter(({ phase }) => phase !== 'calling')
      .map((call) => line('alsoOn', sidesOf(call), call, scoreOf(call))),
  ];
  const [{ format }, leader] = [bracket.plan, bracket.standings.at(0)];
  if (isContest(format) && leader && leader.best !== null)
    headlines.push({
      label: say('leader'),
      text: `${nameIn(hall, leader.competitor)} · ${formatRanked(format, leader.best)}`,
    });
  const state = bracket.phase === 'running' ? '' : `${t(`tournament.phase.${bracket.phase}`)} · `;
  return headlines.length > 0
    ? headlines
    : [{ label: say('now'), text: `${titleOf(bracket)} · ${state}${progressOf(bracket)}` }];
}
