import type { Controls } from '../../input/controls.ts';
import { codeOf } from '../../input/key-codes.ts';

/** Long enough to notice that the field has gone. */
export const RUN_ON = 2000;

/** A round can start in the middle of a word, and the rest of that word must not turn the microphone on. */
export function guardMicrophone({ router }: Pick<Controls, 'router'>, isTyping: () => boolean): void {
  let typedAt = -Infinity;
  const hear = (event: KeyboardEvent): void => {
    const runsOn = router.context === 'playing' && event.timeStamp - typedAt < RUN_ON;
    if (isTyping()) typedAt = event.timeStamp;
    else if (runsOn && router.meaningOf('keyboard', codeOf(event)) === 'microphone') event.stopPropagation();
  };
  window.addEventListener('keydown', hear, { capture: true });
}
