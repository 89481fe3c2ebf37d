import type { VoicePolicy } from '../../protocol/voice.ts';

/** A page's second connection, as the hall sees it. Any transport that keeps messages in order will do. */
export interface VoiceLine {
  /** May drop it: late speech is worse than none. */
  send(bundle: Uint8Array): void;
  close(code: number): void;
}

/** The hall's end of a line. */
export interface VoiceEnd {
  hearFrame(frame: Uint8Array): void;
  hearWishes(json: string): void;
  closed(): void;
}

export interface VoiceServices {
  readonly policy: VoicePolicy;
  /** The unused tickets of every hall in the process, each with the way in that it opens. */
  readonly tickets: Map<string, (line: VoiceLine) => VoiceEnd>;
}
