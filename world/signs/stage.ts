import { CABINET_LAYOUTS } from '../hall/layout.ts';
import { INK } from '../render/inks.ts';
import type { Sheet } from '../render/sheet.ts';

/** What is behind the games when they are shown without the hall. */
export function drawStage(sheet: Sheet): void {
  sheet.backdrop(INK.card, 0.3);
  const columns = CABINET_LAYOUTS.length / 2;
  CABINET_LAYOUTS.forEach(({ accent }, cabinet) => {
    const x = ((cabinet % columns) - (columns - 1) / 2) * 1.3;
    sheet.glow({ x, y: cabinet < columns ? 0.78 : -0.78, width: 2.1, height: 2.4 }, accent, 0.75);
  });
  sheet.finish();
}
