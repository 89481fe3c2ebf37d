/** Between a device's rate and the nearest of Opus's, which are close enough for straight lines. */
export class Resampler {
  private previous = 0;

  /** `length` is that of a frame at the new rate. */
  constructor(private readonly length: number) {}

  convert(frame: Float32Array): Float32Array {
    const { length, previous } = this;
    if (frame.length === length) return frame;
    this.previous = frame[frame.length - 1];
    const converted = new Float32Array(length);
    for (let i = 0; i < length; i++) {
      const at = ((i + 1) * frame.length) / length - 1;
      const after = Math.ceil(at);
      converted[i] = frame[after] + ((after > 0 ? frame[after - 1] : previous) - frame[after]) * (after - at);
    }
    return converted;
  }
}
