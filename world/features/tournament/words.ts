import type { Call } from '../../../server/protocol/entities.ts';
import type { Fixture } from '../../../server/protocol/tournaments.ts';
import { nameOfFormat, nameOfRound } from '../../text/brackets.ts';
import { t } from '../../text/translate.ts';
import { text, type Row } from '../../ui/menu.ts';
import { isToCome, type Draw } from './draw.ts';
import type { OwnCall } from './own-call.ts';

/** What a plan's set lengths are for, by `toFinal`. */
export const LENGTH_NAMES = [
  'bracket.final',
  'bracket.semiFinal',
  'bracket.quarterFinal',
  'plan.earlier',
] as const;

export const rivalIn = (draw: Draw, fixture: Fixture, id: number): string =>
  draw.nameOfSide(fixture, 1 - fixture.sides.indexOf(id));

/** As `Semi-final against Bo`, or `Sprint contest · Try 2`. */
export function billingOf(draw: Draw | null, { call, side }: OwnCall): string {
  const rival = call.sides.find((other) => other !== side);
  const round = nameOfRound(call);
  if (!draw) return round;
  if (!rival) return `${nameOfFormat(draw.bracket.plan.format)} · ${round}`;
  return t('call.against', { round, name: draw.nameOf(rival.competitor) });
}

/** The same, for the top of a card. */
export function billingRows(draw: Draw | null, { call, side }: OwnCall): Row[] {
  const rival = call.sides.find((other) => other !== side);
  const round = nameOfRound(call);
  if (!rival || !draw) return [[text(round, { size: 'large', tone: 'bright' })]];
  const versus = t('call.versus', { name: draw.nameOf(rival.competitor) });
  return [[text(round)], [text(versus, { size: 'large', tone: 'bright' })]];
}

export function cabinetsOf({ sides }: Call): string {
  const cabinets = sides.map(({ cabinet }) => cabinet + 1).join('–');
  return sides.length > 1 ? t('call.cabinets', { cabinets }) : t('call.cabinet', { cabinet: cabinets });
}

function whatIsLeft(draw: Draw, id: number, call: Call | undefined): string | null {
  const { tries } = draw.bracket.plan;
  if (draw.isContest) {
    const played = draw.triesOf(id).map(({ number }) => number);
    const number = Array.from({ length: tries }, (_, index) => index + 1).find(
      (one) => !played.includes(one),
    );
    return number ? t('standing.nextTry', { number, tries }) : null;
  }
  const toCome = draw.pathOf(id).filter(isToCome);
  const called = toCome.find((fixture) => fixture.id === call?.fixture);
  const next = called ?? toCome[0];
  if (!next) return null;
  return t(called ? 'standing.now' : 'standing.next', {
    round: nameOfRound(next),
    name: rivalIn(draw, next, id),
  });
}

/** Where the local person stands, and whom they play next. Empty where there is nothing to say. */
export function standingOf(draw: Draw, call?: Call): string {
  const { own, bracket } = draw;
  const { phase, champion, competitors } = bracket;
  if (!own) return phase === 'running' ? t('standing.outside') : '';
  if (phase === 'cancelled') return '';
  if (draw.isGathering)
    return t(
      own.checkedIn
        ? 'standing.checkedIn'
        : phase === 'signUp'
          ? 'standing.signedUp'
          : 'standing.mustCheckIn',
    );
  if (champion === own.id) return t('standing.champion');
  if (own.withdrawn) return t(`tournament.${own.withdrawn}`);
  const place = draw.placingOf(own.id)?.place;
  const isPlaceSettled = phase === 'over' || draw.isElimination;
  const settled = place && isPlaceSettled ? t('standing.placed', { place, count: competitors.length }) : null;
  return settled ?? whatIsLeft(draw, own.id, call) ?? t('standing.awaitsOthers');
}
