/** In characters. A `start` takes about 2,000, and a `suggestion` of every possible move under 20,000. */
export const LONGEST_LINE = 2 ** 17;

/** Cuts text that comes in pieces into lines. Unlike `readline`, it will not keep a line that never ends. */
export class LineCutter {
  /** What has come since the last line break. */
  rest = '';

  *cut(text: string): Generator<string> {
    const lines = (this.rest + text).split('\n');
    this.rest = lines.at(-1)!;
    for (const [index, line] of lines.entries()) {
      if (line.length > LONGEST_LINE) throw new Error(`a line is longer than ${LONGEST_LINE} characters`);
      if (index < lines.length - 1) yield line;
    }
  }
}
