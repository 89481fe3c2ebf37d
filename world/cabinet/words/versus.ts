import { ruleSetOf } from '../../../engine/rule-sets.ts';
import type { Footing } from '../../../server/protocol/terms.ts';
import { INK } from '../../render/inks.ts';
import { t } from '../../text/translate.ts';
import type { CabinetDisplay, Versus } from '../display.ts';

export const nameOfTeam = (team: number): string => t('screen.team', { letter: team === 1 ? 'A' : 'B' });

export const inkOfTeam = (team: number): string | undefined => [undefined, INK.cool, INK.spin][team];

/** As `×0.5 1.5/s`; empty without a handicap. */
export function handicapOf({ multiplier, speedCap }: Footing): string {
  return [multiplier !== 1 && `×${multiplier}`, speedCap > 0 && t('screen.cap', { cap: speedCap })]
    .filter(Boolean)
    .join(' ');
}

export const scoreOf = ({ wins, firstTo }: Versus): string => `${wins} / ${firstTo}`;

/** Under a countdown. */
export function billingOfRound({ setPoint, round }: Versus): string {
  return setPoint ? t('screen.setPoint') : round > 0 ? t('screen.round', { round }) : '';
}

interface Streak {
  readonly caption: string;
  readonly figure: string;
  readonly colour: string;
}

/** What a player has built up, each faint while it is nothing. Under rules without a surge, what is coming at them. */
export function streaksOf({ snapshot, choice }: CabinetDisplay): Streak[] {
  const streak = (
    name: 'b2b' | 'surge' | 'ren' | 'incoming',
    count: number,
    sign: string,
    ink: string,
  ): Streak => ({
    caption: t(`screen.${name}`),
    figure: count > 0 ? `${sign}${count}` : '–',
    colour: count > 0 ? ink : INK.faint,
  });
  return [
    streak('b2b', snapshot.backToBacks, '×', INK.cool),
    ruleSetOf(choice).surgeFrom < Infinity
      ? streak('surge', snapshot.surge, '+', INK.gold)
      : streak('incoming', snapshot.pendingGarbage, '', INK.danger),
    streak('ren', snapshot.ren, '×', INK.good),
  ];
}
