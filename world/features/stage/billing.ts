import type { Call } from '../../../server/protocol/entities.ts';
import type { CabinetDisplay } from '../../cabinet/display.ts';
import type { Bill, Billed } from '../../cabinet/stage/bill.ts';
import { OCCASION, SIDES } from '../../floor-plan/stage.ts';
import type { LightCue } from '../../hall/stage-lights.ts';
import type { Programme } from '../../net/entities/programme.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { nameOfFormat, nameOfRound, titleOf } from '../../text/brackets.ts';
import { formatTime } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import type { Boards } from '../boards/index.ts';

export interface Facts {
  readonly programme: Pick<Programme, 'stage' | 'statue' | 'bracket' | 'callAt'>;
  readonly roster: Pick<Roster, 'sets' | 'namerWith'>;
  readonly boards: Pick<Boards, 'syncedAt'>;
  /** The stage's. */
  readonly call: Call | null;
  /** Until that call's phase ends. Null while no wait is running. */
  readonly secondsLeft: number | null;
  /** The statue's name, or empty. */
  readonly champion: string;
  readonly isCrowning: boolean;
}

export type Billing = Bill & LightCue;

export function nameOfEntrant(
  { roster }: Pick<Facts, 'roster'>,
  { name, tag, level }: { name: string; tag: string; level: number },
): string {
  const who = { name, tag, device: level > 0 ? 'bot' : 'keyboard' };
  return roster.namerWith([who])(who);
}

function billedAt(facts: Facts, cabinet: number, game: CabinetDisplay | null): Billed | null {
  const { programme } = facts;
  if (game) {
    const { player, versus } = game;
    const standing = { wins: versus?.wins ?? 0, hasSetPoint: versus?.setPoint === 'own' };
    return { cabinet, name: player.name, note: '', ...standing };
  }
  const call = programme.callAt(cabinet);
  const called = call?.sides.find((side) => side.cabinet === cabinet);
  const competitor = programme.bracket?.competitors.find(({ id }) => id === called?.competitor);
  if (!called || !competitor) return null;
  const note = call?.phase === 'calling' ? t(called.answered ? 'screen.ready' : 'stage.called') : '';
  return { cabinet: null, name: nameOfEntrant(facts, competitor), note, wins: 0, hasSetPoint: false };
}

function occasionOf({ call, programme: { stage } }: Facts): number {
  if (!call) return stage?.match ? OCCASION.match : OCCASION.game;
  return call.fixture !== 0 && call.toFinal === 0 ? OCCASION.final : OCCASION.tournament;
}

function waitOf({ call, secondsLeft }: Facts): string {
  if (secondsLeft === null) return '';
  return t(call?.phase === 'calling' ? 'stage.waiting' : 'stage.startsIn', {
    time: formatTime(secondsLeft * 1000, 0),
  });
}

type Words = Pick<Bill, 'heading' | 'score' | 'status'>;

/** For what is not a set in play: a call that waits, a contest's tries, a game alone, or nothing. */
function wordsWithoutScore(facts: Facts, game: CabinetDisplay | null): Words {
  const { call, programme } = facts;
  if (call?.fixture) return { heading: nameOfRound(call), score: t('stage.versus'), status: waitOf(facts) };
  if (call) {
    const heading = programme.bracket ? nameOfFormat(programme.bracket.plan.format) : '';
    return { heading, score: nameOfRound(call), status: waitOf(facts) };
  }
  if (!game) return { heading: t('stage.name'), score: t('stage.idle'), status: t('stage.invite') };
  const status = t('stage.cabinet', { number: programme.stage!.left + 1 });
  return { heading: t(`mode.${game.choice.mode}`), score: t('stage.live'), status };
}

/** What the stage says, and how it is lit. */
export function billingOf(facts: Facts): Billing {
  const { programme, roster, boards, call, champion, isCrowning } = facts;
  const { statue, bracket } = programme;
  // Nobody's passing game shares the champion's moment.
  const stage = isCrowning && !call ? null : programme.stage;
  const cabinets = [stage?.left ?? -1, stage?.right ?? -1];
  // Until a call is answered, its cabinets may still have somebody else's games.
  const games = cabinets.map((cabinet) => (call?.phase === 'calling' ? null : boards.syncedAt(cabinet)));
  const sides = SIDES.map((side) => billedAt(facts, cabinets[side], games[side]));
  const set = roster.sets.get(stage?.match ?? 0);
  const firstTo = games.find((game) => game?.versus)?.versus?.firstTo ?? 0;
  const winner =
    SIDES.find((side) => set && set.phase !== 'round' && games[side]?.versus?.place === 1) ?? null;
  const isDecided = winner !== null && set?.phase === 'over';
  const hasSetPoint = sides.some((side) => side?.hasSetPoint);
  const occasion = occasionOf(facts);
  const feat = statue ? titleOf({ plan: statue }) : t('stage.noChampion');
  const plainTitle = sides[0] ? t(stage?.chosen ? 'stage.chosen' : 'stage.name') : '';

  const words = (): Words => {
    if (isCrowning)
      return { heading: t('stage.champion'), score: champion, status: t('stage.congratulations') };
    if (!set || firstTo === 0) return wordsWithoutScore(facts, games[0]);
    const length = hasSetPoint ? t('screen.setPoint') : t('screen.firstTo', { wins: firstTo });
    return {
      heading: call ? nameOfRound(call) : t('mode.versus'),
      score: [sides[0]?.wins ?? 0, sides[1]?.wins ?? 0],
      status: isDecided ? t('stage.wins', { name: sides[winner]!.name }) : length,
    };
  };

  return {
    ...words(),
    title: isCrowning ? feat : call && bracket ? titleOf(bracket) : plainTitle,
    isGolden: isCrowning || occasion === OCCASION.final,
    isStatusGolden: isDecided || hasSetPoint,
    plaque: [champion, feat],
    ...{ sides, firstTo, occasion, winner, isDecided, isCrowning },
  };
}
