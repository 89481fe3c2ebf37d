import { expect, test } from 'vitest';
import { MAX_NAME_LENGTH } from '../../../../server/protocol/limits.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

test('a new name and colour reach the others', async () => {
  const page = await world.open({ stored: { colour: 0 } });
  page.strike('Escape');
  page.press('wardrobe', 'colour.3', 'rename');
  expect(await page.answer('x'.repeat(MAX_NAME_LENGTH + 1))).toMatch(/too long/);
  await page.answer(' Mino ');
  await world.pass(300);
  expect(page.roster.me).toMatchObject({ name: 'Mino', colour: 3 });
});
