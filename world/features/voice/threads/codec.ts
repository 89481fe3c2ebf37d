import { Application, createDecoder, createEncoder, Signal } from 'libopus-wasm';
import type { OpusDecoderHandle, OpusEncoderHandle, SampleRate } from 'libopus-wasm';
import {
  FRAME_TIME,
  MAX_PACKET_BYTES,
  MOST_HEARD,
  VOICE_BITRATE,
} from '../../../../server/protocol/voice.ts';
import { Resampler } from '../signal/resampler.ts';

interface Decoding {
  readonly decoder: OpusDecoderHandle;
  readonly resampler: Resampler;
}

const OPUS_RATES: readonly SampleRate[] = [8000, 16_000, 24_000, 48_000];
/** Half the work of the highest, for a headset's sake. */
const COMPLEXITY = 5;
const MOST_DECODERS = 2 * MOST_HEARD;

const frameLength = (sampleRate: number): number => Math.round((sampleRate * FRAME_TIME) / 1000);

/** Opus, for frames at a device's own sample rate: one encoder, and a decoder for each recent speaker. */
export class Codec {
  /** The longest silent first. */
  private readonly decodings = new Map<number, Decoding>();
  private readonly toOpus: Resampler;

  private constructor(
    private readonly encoder: OpusEncoderHandle,
    private readonly deviceRate: number,
  ) {
    this.toOpus = new Resampler(encoder.frameSize);
  }

  static async open(deviceRate: number): Promise<Codec> {
    const sampleRate = OPUS_RATES.find((rate) => rate >= deviceRate) ?? 48_000;
    const encoder = await createEncoder({
      ...{ sampleRate, channels: 1, frameSize: frameLength(sampleRate) },
      ...{ application: Application.Voip, signal: Signal.Voice, complexity: COMPLEXITY },
      ...{ bitrate: VOICE_BITRATE, vbr: true, vbrConstraint: true },
    });
    return new Codec(encoder, deviceRate);
  }

  encode(frame: Float32Array): Uint8Array {
    return this.encoder.encodeFloat(this.toOpus.convert(frame), { maxPacketBytes: MAX_PACKET_BYTES });
  }

  /** One call at a time. Null for a packet that is no frame of Opus, which costs only that speaker that frame. */
  async decode(speaker: number, packet: Uint8Array): Promise<Float32Array | null> {
    const { decoder, resampler } = await this.decodingOf(speaker);
    try {
      return resampler.convert(decoder.decodeFloat(packet));
    } catch {
      return null;
    }
  }

  close(): void {
    this.encoder.free();
    for (const { decoder } of this.decodings.values()) decoder.free();
  }

  private async decodingOf(speaker: number): Promise<Decoding> {
    const { decodings } = this;
    const { sampleRate, frameSize } = this.encoder;
    const decoding = decodings.get(speaker) ?? {
      decoder: await createDecoder({ sampleRate, channels: 1, maxFrameSize: frameSize }),
      resampler: new Resampler(frameLength(this.deviceRate)),
    };
    decodings.delete(speaker);
    decodings.set(speaker, decoding);
    for (const [oldest, { decoder }] of decodings)
      if (decodings.size > MOST_DECODERS && decodings.delete(oldest)) decoder.free();
    return decoding;
  }
}
