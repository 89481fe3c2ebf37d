import type { Call } from '../../../server/protocol/entities.ts';
import type { Competitor, Fixture, Try } from '../../../server/protocol/tournaments.ts';
import { nameOfRound } from '../../text/brackets.ts';
import { t } from '../../text/translate.ts';
import type { Side } from '../../ui/items.ts';
import { card, type Button } from '../../ui/menu.ts';
import type { Draw } from './draw.ts';
import type { Subject } from './subject.ts';
import { cabinetsOf } from './words.ts';

/** Where the cards lead. */
export interface Ways {
  toFixture(id: number): void;
  toCompetitor(id: number): void;
  toTry(competitor: number, number: number): void;
}

const joined = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(' · ');
const capitalised = (words: string): string => words[0].toUpperCase() + words.slice(1);

/** The cards of one drawing of a menu: sets, tries and competitors. */
export class Cards {
  constructor(
    private readonly subject: Subject,
    readonly draw: Draw,
    private readonly ways: Ways,
  ) {}

  /** With `isAlone`, it is not under its round's name, and so says it. */
  ofFixture(fixture: Fixture, isAlone = false): Button {
    const { draw } = this;
    const { id, sides: ids, wins, winner, state, decision } = fixture;
    const call = this.subject.calls.find((one) => one.fixture === id);
    const hasScore = call?.phase === 'playing' || wins.some(Boolean) || decision === 'played';
    const sides = ids.map((competitor, side): Side => {
      const name = draw.nameOfSide(fixture, side);
      const hasWon = state === 'done' && competitor === winner;
      return {
        name: competitor === null ? capitalised(name) : name,
        score: hasScore ? String(wins[side]) : hasWon ? '✓' : '',
        tone: hasWon ? 'bright' : competitor === null || state === 'done' ? 'soft' : 'plain',
      };
    });
    const line = joined(isAlone && nameOfRound(fixture), this.stateOf(fixture, call));
    const label = sides.map(({ name, score }) => `${name} ${score}`.trim()).join(' – ');
    const look = draw.own && ids.includes(draw.own.id) && state !== 'done' ? 'selected' : null;
    return {
      ...card(`fixture.${id}`, label, () => this.ways.toFixture(id), { lead: String(id), line, look }),
      sides,
    };
  }

  ofCall(call: Call): Button {
    const fixture = this.draw.fixture(call.fixture);
    if (fixture) return this.ofFixture(fixture, true);
    const id = call.sides[0].competitor;
    const line = joined(nameOfRound(call), this.progressOf(call));
    return card(`called.${id}`, this.draw.nameOf(id), () => this.ways.toCompetitor(id), { line });
  }

  /** `rank` is its place among everybody's tries of that number. Without one, it is among its player's own. */
  ofTry({ competitor, number, mark, decision }: Try, rank?: number): Button {
    const { draw, ways } = this;
    const label = rank ? draw.nameOf(competitor) : t('bracket.try', { round: number });
    return card(`try.${competitor}.${number}`, label, () => ways.toTry(competitor, number), {
      lead: rank && mark !== null ? String(rank) : rank ? '–' : undefined,
      line: t(decision === 'played' && mark === null ? 'fixture.noMark' : `fixture.${decision}`),
      remark: mark === null ? '–' : draw.markText(mark),
    });
  }

  ofCompetitor(competitor: Competitor): Button {
    const { draw } = this;
    const { id } = competitor;
    const look = id === draw.own?.id ? 'selected' : null;
    const face = draw.placingOf(id) ? this.placingFace(competitor) : this.listedFace(competitor);
    return card(`competitor.${id}`, draw.nameOf(id), () => this.ways.toCompetitor(id), { ...face, look });
  }

  private listedFace({
    id,
    checkedIn,
    rating,
  }: Competitor): Pick<Button, 'lead' | 'line' | 'remark' | 'icon'> {
    const { phase, plan } = this.draw.bracket;
    const isMissing = phase === 'checkIn' && !checkedIn;
    return {
      lead: plan.seeding === 'lot' ? undefined : String(this.draw.seedOf(id)),
      line: t(checkedIn ? 'tournament.checkedIn' : isMissing ? 'entry.notCheckedIn' : 'entry.signedUp'),
      remark: rating === null ? undefined : String(Math.round(rating)),
      icon: checkedIn ? 'check' : undefined,
    };
  }

  private placingFace({ id, withdrawn }: Competitor): Pick<Button, 'lead' | 'line' | 'remark' | 'icon'> {
    const { draw } = this;
    const { place, setsWon, setsLost, roundsWon, roundsLost, best } = draw.placingOf(id)!;
    const record = draw.isContest
      ? t('tournament.triesOf', { used: draw.triesOf(id).length, tries: draw.bracket.plan.tries })
      : t('tournament.record', { rounds: `${roundsWon}–${roundsLost}` });
    const isStillIn = place === null && !draw.isContest && draw.isOn;
    return {
      lead: place === null ? '–' : String(place),
      line: withdrawn ? t(`tournament.${withdrawn}`) : joined(isStillIn && t('tournament.stillIn'), record),
      remark: draw.isContest ? (best === null ? '–' : draw.markText(best)) : `${setsWon}–${setsLost}`,
      icon: id === draw.bracket.champion ? 'trophy' : undefined,
    };
  }

  private stateOf({ decision, firstTo, part, round, state }: Fixture, call: Call | undefined): string {
    if (decision) return t(`fixture.${decision}`);
    if (call) return this.progressOf(call);
    if (part === 'final' && round > 1 && state === 'waiting') return t('fixture.ifNeeded');
    return t('versus.firstTo', { wins: firstTo });
  }

  private progressOf(call: Call): string {
    const time = this.subject.attendee.countdown(call);
    const isAwaited = call.phase === 'calling' && call.sides.some(({ answered }) => !answered);
    const waits = time ? t('call.left', { time }) : t('call.stands');
    const goes = t(
      call.phase === 'playing' ? 'call.on' : call.phase === 'resting' ? 'fixture.played' : 'call.starting',
    );
    return joined(cabinetsOf(call), isAwaited ? waits : goes);
  }
}
