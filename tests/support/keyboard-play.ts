import { Game } from '../../engine/game.ts';
import { unpackInput } from '../../engine/input.ts';
import { Random } from '../../engine/random.ts';
import { planPiece } from './planner/plan.ts';
import { KEYBOARD_PRESETS } from '../../world/input/bindings.ts';

/** Slower than the pace at which a game stops counting as a person's. */
const PIECE_TIME = 115;

/** On a busy machine a tap can outlast the usual `das`. */
export const steadyHands = (visitor) =>
  visitor.read(() => {
    const { settings } = window.minohall;
    settings.update({ handling: { ...settings.value.handling, das: 500, dropGuard: 0 } });
  });

/** A copy of the page's own game, or null if it has none running. */
export async function gameOf(visitor) {
  const copy = await visitor.read(() => {
    const { local, result } = window.minohall.seat;
    return (
      !result &&
      local?.phase === 'playing' && { options: local.game.options, log: local.log, time: local.game.time }
    );
  });
  if (!copy) return null;
  const game = new Game(copy.options);
  for (const input of copy.log) game.apply(unpackInput(input));
  game.advanceTo(copy.time);
  return game;
}

/** Presses real keys, and waits until the next piece is due or the game is over. */
export async function pressAll(visitor, buttons, keys = KEYBOARD_PRESETS.standard) {
  const began = await visitor.read(() => window.minohall.seat.local?.game.time ?? 0);
  for (const button of buttons) await visitor.page.keyboard.press(keys[button][0]);
  await visitor.until((due) => {
    const { local, result } = window.minohall.seat;
    return result || local?.phase !== 'playing' || (local.game.piece && local.game.time >= due);
  }, began + PIECE_TIME);
}

/** Places one piece as the tests' planner would, in that style. */
export async function placePiece(visitor, style = 'medium', keys = undefined) {
  const game = await gameOf(visitor);
  if (!game) throw new Error(`No game is running; the menu says: ${await visitor.menuText()}`);
  await pressAll(visitor, planPiece(game, style, new Random(1)), keys);
}

export async function clearALine(visitor, keys = undefined) {
  for (let game = await gameOf(visitor); game.tally.lines === 0; game = await gameOf(visitor)) {
    await placePiece(visitor, 'medium', keys);
  }
}

export async function topOut(visitor) {
  while (await gameOf(visitor)) await pressAll(visitor, ['hardDrop']);
}

/** Play now, then Enter. Resolves with the cabinet. */
export async function startGame(visitor, mode = undefined) {
  await steadyHands(visitor);
  const cabinet = await visitor.sit();
  if (mode) await visitor.choose(mode);
  await (mode ? visitor.choose('start') : visitor.page.keyboard.press('Enter'));
  await visitor.until(() => window.minohall.seat.local?.phase === 'playing');
  return cabinet;
}
