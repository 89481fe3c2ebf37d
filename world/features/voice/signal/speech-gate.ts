import { FRAME_TIME } from '../../../../server/protocol/voice.ts';

/** What the microphone is to send: nothing, what sounds like speech, or all while a button is held. */
export type Sending = 'nothing' | 'speech' | 'everything';

interface Passed<Frame> {
  readonly frame: Frame;
  readonly isLast: boolean;
}

const framesIn = (milliseconds: number): number => milliseconds / FRAME_TIME;

/** A key's click is shorter. */
const OPENS_AFTER = framesIn(40);
/** Sent from before the gate opened, so that a soft first consonant is not lost. */
const LEAD_IN = framesIn(60);
/** Longer than the pauses within a sentence. */
const HANG = framesIn(400);
/** People let go of the button during their last word. */
const RELEASE = framesIn(160);
/** The quietest moment of this long is the room's noise. */
const NOISE_SPAN = framesIn(3000);
const OVER_NOISE = 0.16;
/** Anything steadier and louder is somebody singing. */
const LOUDEST_NOISE = 0.45;
const LEAST_SENSITIVE = 0.6;

/** Lets frames through while somebody speaks. */
export class SpeechGate<Frame> {
  sending: Sending = 'nothing';
  /** From 0 to 1. */
  sensitivity = 0.6;
  private readonly levels: number[] = [];
  private readonly held: Frame[] = [];
  private loudFor = 0;
  private staysOpenFor = 0;

  get isOpen(): boolean {
    return this.staysOpenFor > 0;
  }

  /** Gives the frames to send now. None is from before `sending` allowed it. */
  pass(frame: Frame, level: number): Passed<Frame>[] {
    const { held, sending, isOpen: wasOpen } = this;
    this.loudFor = this.isLoud(level) ? this.loudFor + 1 : 0;
    if (sending === 'everything') this.staysOpenFor = RELEASE;
    else if (sending === 'speech' && this.loudFor >= (wasOpen ? 1 : OPENS_AFTER)) this.staysOpenFor = HANG;
    else if (wasOpen) this.staysOpenFor--;
    if (held.push(frame) > LEAD_IN) held.shift();
    if (this.isOpen || wasOpen) return held.splice(0).map((frame) => ({ frame, isLast: !this.isOpen }));
    if (sending === 'nothing') held.length = 0;
    return [];
  }

  /** At once, with no tail. */
  shut(): void {
    this.sending = 'nothing';
    this.staysOpenFor = this.held.length = 0;
  }

  private isLoud(level: number): boolean {
    if (this.levels.push(level) > NOISE_SPAN) this.levels.shift();
    const noise = Math.min(LOUDEST_NOISE, ...this.levels);
    return level > Math.max(noise + OVER_NOISE, LEAST_SENSITIVE * (1 - this.sensitivity));
  }
}
