/** A replay of practice without gravity, in which each of `pieces` is a string of taps that ends in a hard drop. */
export function played(setup, pieces, options = {}) {
  const BUTTONS = { '<': 'left', '>': 'right', x: 'cw', z: 'ccw', c: 'hold', v: 'stepDown', '.': 'hardDrop' };
  const events = [...pieces.join('.'), '.'].flatMap((key, index) => {
    const time = 100 * (index + 1);
    return key === 'u' ? [[time, 'undo']] : ['down', 'up'].map((edge) => [time, BUTTONS[key], edge]);
  });
  const end = events.at(-1)[0] + 100;
  return { version: 2, mode: 'practice', seed: 1, gravity: false, setup, events, end, ...options };
}
