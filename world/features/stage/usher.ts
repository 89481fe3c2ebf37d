import type { Call } from '../../../server/protocol/entities.ts';
import type { Director } from '../../director/director.ts';
import type { Programme } from '../../net/entities/programme.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import { nameOfRound } from '../../text/brackets.ts';
import { t } from '../../text/translate.ts';
import { BarQuestion } from '../../ui/bar-question.ts';
import type { Messages } from '../../ui/messages.ts';

interface Parts {
  readonly programme: Pick<Programme, 'calls'>;
  readonly roster: Pick<Roster, 'me'>;
  readonly director: Pick<Director, 'activity'>;
  readonly messages: Pick<Messages, 'notify'>;
  readonly eachFrame: FrameEvents;
}

/** People arrive with their backs to the stage, so those who walk about during a final are offered a place, once. */
export function addUsher(
  { programme, roster, director, messages, eachFrame }: Parts,
  takePlace: () => void,
): void {
  let final: Call | null = null;
  let [told, answered] = [0, 0];
  const strip = new BarQuestion('final', (yes) => {
    answered = final?.netId ?? answered;
    if (yes) takePlace();
  });
  eachFrame.on('show', () => {
    final = null;
    for (const call of programme.calls)
      if (call.fixture > 0 && call.toFinal === 0 && call.phase !== 'resting') final = call;
    const { name } = director.activity;
    if (final && (name === 'atStage' || final.sides.some(({ tag }) => tag === roster.me?.tag)))
      answered = final.netId;
    if (!final || final.netId === answered || name !== 'walking') return strip.show(null);
    const round = nameOfRound(final);
    // A headset has no bar.
    if (told !== (told = final.netId)) messages.notify(t('stage.finalNotice', { round }));
    strip.show({
      question: t('stage.finalQuestion'),
      detail: `${round} · ${t('stage.name')}`,
      yes: t('stage.watch'),
      no: t('stage.notNow'),
      mayAnswer: true,
    });
  });
}
