declare module 'subset-font' {
  /** The font with only these letters, in the format that it came in. */
  export default function subsetFont(font: Buffer, letters: string): Promise<Buffer>;
}
