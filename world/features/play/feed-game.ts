import type { Body } from '../../body/body.ts';
import type { Controls } from '../../input/controls.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Boards } from '../boards/index.ts';
import type { Play } from './play.ts';

/** Frames may be slow or stop altogether; the game and its reports do not wait for them. */
const GAME_TICK = 5;

interface Parts {
  readonly controls: Pick<Controls, 'events' | 'held'>;
  readonly body: Pick<Body, 'setGame'>;
  readonly eachFrame: FrameEvents;
  readonly menus: Pick<Menus, 'hasControls'>;
  readonly boards: Pick<Boards, 'cover' | 'play'>;
}

/** From the controls and the clock to the local game, and from the game to the senses. */
export function feedGame({ seat, teaching }: Pick<Play, 'seat' | 'teaching'>, parts: Parts): void {
  const { controls, body, eachFrame, menus, boards } = parts;
  // A menu may borrow the buttons while a game runs on behind it.
  controls.events.on('button', (button, down, at) => {
    const { local } = seat;
    if (!local || (down && menus.hasControls)) return;
    if (down && teaching.isPointing && !local.outcome) local.game.notePointing();
    local.button(button, down, at);
  });
  body.setGame(() => (seat.local?.phase === 'playing' ? seat.local.game : null));
  seat.events.on('began', () => {
    // A direction held through a retry goes on charging.
    for (const button of controls.held) {
      if (button === 'left' || button === 'right') seat.local?.button(button, true, performance.now());
    }
  });
  eachFrame.on('step', () => seat.tick());
  setInterval(() => seat.tick(), GAME_TICK);

  boards.cover((cabinet) => (seat.local && seat.cabinet === cabinet ? seat.display : null));
  seat.events.on('game', (event) => {
    if (seat.cabinet !== null) boards.play(seat.cabinet, event, true);
  });
}
