import type { Call } from '../../../server/protocol/entities.ts';
import type { CabinetDisplay } from '../../cabinet/display.ts';
import type { Bill, Billed } from '../../cabinet/stage/bill.ts';
import { OCCASION, SIDES } from '../../floor-plan/stage.ts';
import type { LightCue } from '../../hall/stage-lights.ts';
import type { Programme } from '../../net/entities/programme.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { nameOfRound, titleOf } from '../../text/brackets.ts';
import { formatTime } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import type { Boards } from '../boards/index.ts';

export interface Facts {
  readonly programme: Pick<Programme, 'stage' | 'statue' | 'bracket'>;
  readonly roster: Pick<Roster, 'sets' | 'namerWith'>;
  readonly boards: Pick<Boards, 'syncedAt'>;
  /** The stage's, even if it has ended since. */
  readonly call: Call | null;
  /** Until that call's phase ends. Null while no wait is running. */
  readonly secondsLeft: number | null;
  readonly isCrowning: boolean;
}

export type Billing = Bill & LightCue;

function nameOfEntrant(
  { roster }: Facts,
  { name, tag, level }: { name: string; tag: string; level: number },
): string {
  const who = { name, tag, device: level > 0 ? 'bot' : 'keyboard' };
  return roster.namerWith([who])(who);
}

function billedAt(facts: Facts, cabinet: number, game: CabinetDisplay | null): Billed | null {
  const { call, programme } = facts;
  if (game) {
    const { player, versus } = game;
    const standing = { wins: versus?.wins ?? 0, hasSetPoint: versus?.setPoint === 'own' };
    return { cabinet, name: player.name, note: '', ...standing };
  }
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

/** What the stage says, and how it is lit. */
export function billingOf(facts: Facts): Billing {
  const { programme, roster, boards, call, isCrowning } = facts;
  const { stage, statue, bracket } = programme;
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
  const [left, right] = sides;
  const champion = statue ? nameOfEntrant(facts, statue) : '';
  const feat = statue ? titleOf({ plan: statue }) : t('stage.noChampion');

  const plainTitle = left ? t(stage?.chosen ? 'stage.chosen' : 'stage.name') : '';

  const words = (): Pick<Bill, 'heading' | 'score' | 'status'> => {
    if (isCrowning)
      return { heading: t('stage.champion'), score: champion, status: t('stage.congratulations') };
    if (!left && !right)
      return { heading: t('stage.name'), score: t('stage.idle'), status: t('stage.invite') };
    const heading = call?.fixture
      ? nameOfRound(call)
      : t(
          `mode.${(games[0] ?? games[1])?.choice.mode ?? (bracket?.plan.format === 'ultra' ? 'ultra' : 'sprint')}`,
        );
    if (!set) {
      const status = call ? waitOf(facts) : t('stage.cabinet', { number: cabinets[0] + 1 });
      return { heading, score: t(left && right ? 'stage.versus' : 'stage.live'), status };
    }
    const length = hasSetPoint ? t('screen.setPoint') : t('screen.firstTo', { wins: firstTo });
    const status = isDecided ? t('stage.wins', { name: sides[winner]!.name }) : length;
    return { heading, score: [left?.wins ?? 0, right?.wins ?? 0], status };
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
