import { winsAfter, type MatchReplay, type MatchRound } from '../../../engine/match-replay.ts';
import type { Replay } from '../../../engine/replay.ts';
import { setPointFor } from '../../../engine/sets.ts';
import type { CabinetDisplay, Versus } from '../../cabinet/display.ts';
import { translatedName } from '../../text/names.ts';
import { t } from '../../text/translate.ts';

type Player = CabinetDisplay['player'];

/** No match in a hall has this `netId`. */
const RECORDED_MATCH = -1;

/** A game or a match, in one shape: a game is one round with one board. */
export interface Recording {
  readonly replay: Replay | MatchReplay;
  /** Null for a file. */
  readonly id: string | null;
  readonly players: readonly Player[];
  readonly rounds: readonly MatchRound[];
}

/** `player` is that of a single game, where it is known. */
export function recordingOf(
  replay: Replay | MatchReplay,
  id: string | null,
  player?: Player | null,
): Recording {
  if ('rounds' in replay) {
    const players = replay.players.map((one) => ({ name: translatedName(one), device: one.device }));
    return { replay, id, players, rounds: replay.rounds };
  }
  const players = [player ?? { name: t(`mode.${replay.mode}`), device: 'keyboard' }] as const;
  return { replay, id, players, rounds: [{ boards: [{ player: 0, place: 0, replay }], attacks: [] }] };
}

export function titleOf({ replay, players }: Recording): string {
  const names = players.map(({ name }) => name).join(' – ');
  return [
    ...new Set([names, t(`mode.${'rounds' in replay ? 'versus' : replay.mode}`), t('replay.title')]),
  ].join(' · ');
}

export const fileNameOf = (replay: Replay | MatchReplay, id: string | null): string =>
  'rounds' in replay
    ? `minohall-match-${id ?? replay.rounds[0].boards[0].replay.seed}.json`
    : `minohall-${replay.mode}-${id ?? replay.seed}.json`;

/** A board's part in its match, during its round or once that `isOver`. Null outside a match. */
export function versusIn(
  { replay: match }: Recording,
  round: number,
  { player, place, replay }: MatchRound['boards'][number],
  isOver: boolean,
): Versus | null {
  if (!('rounds' in match)) return null;
  const isSetOver = isOver && round === match.rounds.length - 1;
  const wins = winsAfter(match, isOver ? round + 1 : round);
  const players = match.players.map(({ team }, index) => ({ team, wins: wins[index] }));
  return {
    ...players[player],
    ...{ match: RECORDED_MATCH, firstTo: match.firstTo, round: round + 1, ready: false, target: -1 },
    isInSet: !isSetOver,
    place: isSetOver ? match.players[player].place : isOver ? place : 0,
    setPoint: isSetOver ? null : setPointFor(match, players, players[player]),
    multiplier: replay.garbageMultiplier ?? 1,
    speedCap: replay.speedCap ?? 0,
  };
}
