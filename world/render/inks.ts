/** The colours of signage, apart from each cabinet's accent. */
export const INK = {
  bright: '#ffffff',
  soft: '#b9b6e6',
  faint: '#7673a8',
  dark: '#0a0820',
  card: '#1d1a45',
  violet: '#6a3cff',
  gold: '#ffd45e',
  silver: '#d5defa',
  bronze: '#f0a070',
  good: '#6df5a4',
  warning: '#ffb347',
  danger: '#ff3b57',
  cool: '#5fe3ff',
  spin: '#f08bff',
};

const MEDALS = [INK.gold, INK.silver, INK.bronze];

/** `place` counts from 1. */
export function inkOfPlace(place: number): string {
  return MEDALS[place - 1] ?? INK.soft;
}
