import * as v from 'valibot';
import type { Game } from '../../../engine/game.ts';
import { setupSchema, type Setup } from '../../../engine/replay.ts';
import { setupContinuing } from '../../../engine/setup-from.ts';
import { Kept } from '../../storage/kept.ts';

/** What the editor opens with, and where its changes go. */
export interface KeptDraft {
  readonly setup: Setup;
  readonly keep: (setup: Setup) => void;
}

const kept = new Kept(
  () => sessionStorage,
  'minohall.drawing',
  v.object({ over: v.string(), setup: setupSchema }),
);

/** A drawing over a paused game leaves that game and its retry alone, and waits for as long as the game stands there. */
export function draftOver(game: Game): KeptDraft {
  const position = setupContinuing(game, game.mode.nextShown);
  const over = JSON.stringify([game.options.seed, position]);
  const last = kept.read();
  return { setup: last?.over === over ? last.setup : position, keep: (setup) => kept.write({ over, setup }) };
}
