import { FRAME_TIME } from '../../../../server/protocol/voice.ts';

const SPAN = 4000 / FRAME_TIME;
/** From the loudspeaker to the microphone, through the system's buffers and a wireless link. */
const LONGEST_ECHO = 500 / FRAME_TIME;
/** Two people who talk over each other reach about half of this. */
const ALIKE = 0.85;
/** Levels that vary by less show no pattern. */
const LEAST_SPREAD = 0.1;

/** Pearson's correlation; 0 if either is too flat to tell. */
function likeness(a: readonly number[], b: readonly number[]): number {
  const meanOf = (term: (index: number) => number): number =>
    a.reduce((sum, _, index) => sum + term(index), 0) / a.length;
  const [meanA, meanB] = [a, b].map((levels) => meanOf((i) => levels[i]));
  const spreadA = Math.sqrt(meanOf((i) => (a[i] - meanA) ** 2));
  const spreadB = Math.sqrt(meanOf((i) => (b[i] - meanB) ** 2));
  if (Math.min(spreadA, spreadB) < LEAST_SPREAD) return 0;
  return meanOf((i) => (a[i] - meanA) * (b[i] - meanB)) / spreadA / spreadB;
}

/** A browser's echo cancellation may not cover Web Audio. This notices a microphone that repeats the voices played. */
export class EchoFinder {
  private played: number[] = [];
  private captured: number[] = [];
  private spansAlike = 0;

  /** Takes both levels of each frame. True once two spans in a row were alike: one may be chance. */
  follow(played: number, captured: number): boolean {
    this.played.push(played);
    if (this.captured.push(captured) < SPAN + LONGEST_ECHO) return false;
    const source = this.played.slice(0, SPAN);
    const echoes = Array.from({ length: LONGEST_ECHO }, (_, lag) => this.captured.slice(lag, lag + SPAN));
    this.spansAlike = echoes.some((echo) => likeness(source, echo) > ALIKE) ? this.spansAlike + 1 : 0;
    [this.played, this.captured] = [[], []];
    return this.spansAlike >= 2;
  }
}
