import { expect, test } from 'vitest';
import { MAX_CHAT_LENGTH, MAX_NAME_LENGTH } from '../../../../server/protocol/limits.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

const said = (visitor) => visitor.heard('chat').map(({ text, phrase }) => text ?? phrase);

test('chat is typed after T or picked from phrases, and what is too long is not sent', async () => {
  const [bo, page] = [world.fake.join({ name: 'Bo' }), await world.open()];
  page.strike('KeyT');
  expect(await page.answer('x'.repeat(MAX_CHAT_LENGTH + 1))).toMatch(/too long/);
  expect(await page.answer('  <b>hi</b> ')).toBe('');
  await world.pass(1000);
  page.click('#chat-button');
  expect(page.text).toContain('Ada: <b>hi</b>');
  page.press('thanks');
  expect([said(bo), page.menu]).toEqual([['<b>hi</b>', 'thanks'], null]);
});

test("in a headset chat is typed on the hall's keyboard", async () => {
  const [bo, page] = [world.fake.join(), await world.open()];
  page.wearHeadset('stick');
  page.strike('KeyT');
  page.press('type', 'key.g', 'key.x', 'erase', 'かな', 'key.か', 'key.゛', 'ok');
  await world.pass(50);
  expect([said(bo), page.menu]).toEqual([['gが'], null]);
});

test('a block hides an avatar before any patch, and its chat, until it is lifted', async () => {
  const [bo, page] = [world.fake.join({ name: 'Bo' }), await world.open()];
  const [{ value: avatar }, ...others] = page.drawn.crowd.add.mock.results;
  expect(others).toEqual([]);
  page.strike('Escape');
  page.press('people', `person.${bo.netId}`);
  for (const hidden of [true, false]) {
    page.press('block');
    expect(avatar.setLook).toHaveBeenLastCalledWith(expect.objectContaining({ hidden }));
    bo.send('chat', { text: `hidden: ${hidden}` });
    await world.pass(1000);
  }
  expect(page.messages.chat.shown).toEqual([{ speaker: 'Bo', text: 'hidden: false' }]);
});

test('a new name and colour reach the others', async () => {
  const page = await world.open({ stored: { colour: 0 } });
  page.strike('Escape');
  page.press('profile', 'colour.3', 'rename');
  expect(await page.answer('x'.repeat(MAX_NAME_LENGTH + 1))).toMatch(/too long/);
  await page.answer(' Mino ');
  await world.pass(300);
  expect(page.roster.me).toMatchObject({ name: 'Mino', colour: 3 });
});
