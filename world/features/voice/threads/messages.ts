import type { VoiceWishes } from '../../../../server/protocol/voice.ts';
import type { Sending } from '../signal/speech-gate.ts';

// Speech goes between the socket, a worker and the audio thread. The page only steers, so a slow frame never
// breaks a word, and no word delays a frame.

export const PROCESSOR_NAME = 'voice';

export type ToWorker =
  | { readonly kind: 'output'; readonly port: MessagePort; readonly sampleRate: number }
  /** Null hangs up. `call` is given back with the news of this socket. */
  | { readonly kind: 'call'; readonly url: string | null; readonly call: number }
  | { readonly kind: 'wishes'; readonly wishes: VoiceWishes }
  /** `mayFinish` lets the end of a word out after a button is let go. */
  | {
      readonly kind: 'gate';
      readonly sending: Sending;
      readonly mayFinish: boolean;
      readonly sensitivity: number;
    };

export interface Speaking {
  readonly level: number;
  readonly toAll: boolean;
}

export interface Levels {
  readonly own: number;
  readonly isSending: boolean;
  /** By `netId`. */
  readonly speakers: ReadonlyMap<number, Speaking>;
}

export type FromWorker =
  | { readonly kind: 'open'; readonly call: number }
  | { readonly kind: 'closed'; readonly call: number; readonly code: number }
  | { readonly kind: 'levels'; readonly levels: Levels }
  | { readonly kind: 'echo' }
  | { readonly kind: 'failed'; readonly cause: string };

/** The numbers are those of `Placings`. */
export type ToProcessor = { readonly port: MessagePort } | number[];

/** From the audio thread to the worker: a frame of the microphone, and the level of the voices played meanwhile. */
export interface Captured {
  readonly samples: Float32Array;
  readonly played: number;
}
