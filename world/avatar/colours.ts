/** What a person's colour index stands for. */
export const AVATAR_HUES: readonly string[] = [
  '#ff6f91',
  '#ff9f55',
  '#ffd95e',
  '#7fdc78',
  '#4fdccb',
  '#5cb3ff',
  '#a08cff',
  '#f1ecff',
];

export function hueOf(colour: number): string {
  return AVATAR_HUES[colour] ?? AVATAR_HUES[0];
}
