import { keyOfTry, type Fixture } from '../../../server/protocol/tournaments.ts';
import { nameOfRound, titleOf } from '../../text/brackets.ts';
import { t } from '../../text/translate.ts';
import { LONG_NOTICE } from '../../ui/messages.ts';
import type { Attendee } from './attendee.ts';
import type { Draw } from './draw.ts';
import { rivalIn } from './words.ts';

/** `before` is null for somebody who has only just heard of it. */
function newsForAll(before: Draw | null, now: Draw): string | null {
  const { phase, paused, champion } = now.bracket;
  const title = titleOf(now.bracket);
  if (phase === 'signUp' || phase === 'checkIn') {
    const isTheirs = phase === 'signUp' ? !now.own : !now.own?.checkedIn;
    return before?.bracket.phase !== phase && isTheirs ? t(`news.${phase}`, { title }) : null;
  }
  if (!before) return null;
  if (champion !== null && champion !== before.bracket.champion)
    return t('news.champion', { name: now.nameOf(champion), title });
  if (phase !== before.bracket.phase)
    return before.bracket.phase === 'over' ? t('news.resumed') : t(`news.${phase}`, { title });
  return paused === before.bracket.paused ? null : t(paused ? 'news.paused' : 'news.resumed');
}

/** A set that they played to its end has its own card. */
function newsOfSet(earlier: Fixture | undefined, fixture: Fixture, now: Draw, id: number): string | null {
  const { decision, winner, wins } = fixture;
  const round = nameOfRound(fixture);
  if (earlier?.decision === decision && earlier.winner === winner && `${earlier.wins}` === `${wins}`)
    return null;
  if (decision === 'corrected') return t('news.corrected', { round });
  if (decision === null) return earlier?.decision ? t('news.undone', { round }) : null;
  if (decision === 'forfeit')
    return t(winner === id ? 'news.forfeitWon' : 'news.forfeitLost', {
      round,
      name: rivalIn(now, fixture, id),
    });
  if (decision !== 'noShow' && decision !== 'walkover') return null;
  if (winner === id) return t('news.walkover', { round, name: rivalIn(now, fixture, id) });
  return decision === 'noShow' ? t('news.missed', { round }) : null;
}

function newsOfTry(before: Draw, now: Draw, id: number): string | null {
  const known = new Map(before.triesOf(id).map((one) => [keyOfTry(one), one]));
  const changed = now.triesOf(id).find((one) => {
    const earlier = known.get(keyOfTry(one));
    return one.decision !== 'played' && (earlier?.decision !== one.decision || earlier.mark !== one.mark);
  });
  if (!changed) return null;
  const round = t('bracket.try', { round: changed.number });
  return t(changed.decision === 'noShow' ? 'news.missed' : 'news.corrected', { round });
}

function ownNews(before: Draw, now: Draw): string | null {
  const { own } = now;
  const title = titleOf(now.bracket);
  if (!own) return before.own ? t('news.dropped', { title }) : null;
  if (!before.own || (before.own.withdrawn && !own.withdrawn)) return t('news.entered', { title });
  if (own.withdrawn && !before.own.withdrawn) return `${title}: ${t(`tournament.${own.withdrawn}`)}`;
  const ofSets = now.pathOf(own.id).map((set) => newsOfSet(before.fixture(set.id), set, now, own.id));
  return ofSets.find(Boolean) ?? newsOfTry(before, now, own.id);
}

/** Puts each change of the bracket that matters to the local person into a notice. */
export function tellNews(attendee: Attendee): void {
  const { programme, messages, sound } = attendee.parts;
  let known: Draw | null = null;
  const follow = (): void => {
    const now = attendee.draw;
    const before = known?.bracket.id === now?.bracket.id ? known : null;
    known = now;
    if (!now) return;
    const [forAll, own] = [newsForAll(before, now), before && ownNews(before, now)];
    const hasChampion = now.bracket.champion !== null;
    // An invitation that has been taken up need not be read.
    if (now.isGathering && !attendee.step) messages.notices.remove('tournament');
    if (forAll) messages.notify(forAll, 'tournament', hasChampion ? LONG_NOTICE : undefined);
    if (forAll) sound.cue(hasChampion ? 'record' : 'chat');
    if (own) messages.notify(own, 'ownTournament');
  };
  programme.events.on('bracket', follow);
  follow();
}
