import { expect, onTestFinished, test } from 'vitest';
import { think } from '../../../../engine/brain/think.ts';
import { Game } from '../../../../engine/game.ts';
import { positionOf } from '../../../../engine/position.ts';
import { newThinker } from '../../../../server/bots/thinkers/thinker.ts';

const position = positionOf(new Game({ mode: 'versus', seed: 3 }));
const question = { position, level: 2, seed: 5, effort: 0.5 };

function started(code = undefined, stuckAfter = undefined) {
  const thinker = newThinker(code && new URL(`data:text/javascript,${code}`), stuckAfter);
  onTestFinished(async () => void (await thinker.close()));
  return thinker;
}

test('a thread gives the moves that the brain gives here', async () => {
  expect(await started().think(question)).toEqual(think(position, 2, question));
});

test.each([
  ['throws', 'throw new Error("broken")', /broken/],
  ['leaves', 'process.exit(7)', /code 7/],
  ['never answers', 'for (;;);', /No answer came/, 50],
])('one that %s rejects, then and afterwards', async (_, code, fault, stuckAfter = undefined) => {
  const thinker = started(code, stuckAfter);
  for (let asked = 0; asked < 2; asked++) await expect(thinker.think(question)).rejects.toThrow(fault);
});
