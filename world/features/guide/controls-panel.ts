import { INK } from '../../render/inks.ts';
import type { Sign } from '../../render/sign.ts';
import { t } from '../../text/translate.ts';
import { drawPanel, drawStripe } from '../../hall/panel.ts';

/** Two bindings of one action have `BETWEEN_KEYS` between them. */
type ControlRow = readonly [action: string, keys: string];

const BETWEEN_KEYS = ' / ';
const [WIDTH, GAP] = [1.92, 0.08];
const ACTION = { height: 0.08, align: 'left' } as const;
const KEYS = { height: 0.08, align: 'right', colour: INK.cool } as const;
const LINE = 0.095;
const ROOMIEST_PADDING = 0.085;

export function drawControls(sign: Sign, rows: readonly ControlRow[]): void {
  let top = drawPanel(sign, t('sign.controls'), INK.cool);
  // Keys have all the room that their action leaves, and a line each where that is too little.
  const laidOut = rows.map(([action, keys]) => {
    const room = WIDTH - GAP - sign.widthOf(ACTION, action);
    return { action, room, lines: sign.widthOf(KEYS, keys) > room ? keys.split(BETWEEN_KEYS) : [keys] };
  });
  const spare = top + sign.frame.height / 2 - 0.07 - LINE * laidOut.flatMap(({ lines }) => lines).length;
  const padding = Math.min(ROOMIEST_PADDING, spare / rows.length);
  laidOut.forEach(({ action, room, lines }, row) => {
    const height = lines.length * LINE + padding;
    const y = top - height / 2;
    drawStripe(sign, row, y, height);
    sign.text(ACTION, action, -WIDTH / 2, y);
    lines.forEach((keys, line) => {
      sign.text({ ...KEYS, maxWidth: room }, keys, WIDTH / 2, y + ((lines.length - 1) / 2 - line) * LINE);
    });
    top -= height;
  });
  sign.finish();
}
