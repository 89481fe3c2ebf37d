import { INK } from '../render/inks.ts';
import type { Sheet } from '../render/sheet.ts';

const TITLE = { height: 0.17, slanted: true, tracking: 0.08, maxWidth: 2 };

/** A panel's backdrop and its title. Returns the height at which the rest may start. */
export function drawPanel(sheet: Sheet, title: string, colour: string): number {
  const y = sheet.frame.height / 2 - 0.17;
  sheet.backdrop(colour, 0.14);
  sheet.glow({ x: 0, y, width: 2.1, height: 0.34 }, colour, 0.3);
  const { width } = sheet.text(TITLE, title, 0, y);
  const length = (sheet.frame.width - width) / 2 - 0.2;
  for (const side of [-1, 1]) {
    const x = side * (width / 2 + 0.1 + length / 2);
    sheet.plate({ x, y, width: Math.max(0, length), height: 0.014 }, { fill: colour, radius: 1 });
  }
  return y - 0.18;
}

/** Bands every other row of a table. */
export function drawStripe(sheet: Sheet, row: number, y: number, height: number): void {
  if (row % 2 === 1) return;
  sheet.plate(
    { x: 0, y, width: sheet.frame.width - 0.14, height },
    { fill: INK.card, alpha: 0.75, radius: 0.03 },
  );
}
