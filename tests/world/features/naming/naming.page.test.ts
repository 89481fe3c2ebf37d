import { describe, expect, test, vi } from 'vitest';
import { MAX_NAME_LENGTH } from '../../../../server/protocol/limits.ts';
import { ADDRESS } from '../../../../world/page/address.ts';
import { SettingsStore } from '../../../../world/storage/store.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

const NAMELESS = { stored: { name: '' } };
const GUEST = expect.stringMatching(/^Guest \d+$/);

/** The page's question, if one is open. */
const question = () => document.querySelector('#prompt[open] label')?.textContent ?? null;
const said = (visitor) => visitor.heard('chat').map(({ name, text, phrase }) => [name, text ?? phrase]);
const nameField = (page) => page.items.find(({ kind }) => kind === 'field');
const reload = (page) => world.reload(page, 1000, { key: page.key, ...NAMELESS });
const makePrivate = () => void (world.fake.hall.options.private = true);

async function openAsGuest() {
  const page = await world.open(NAMELESS);
  await world.pass(200);
  return page;
}

async function startGame(page, mode = 'marathon') {
  page.seat.sit(null);
  await world.pass(50);
  page.seat.choose({ ...page.settings.value.choice, mode });
  page.seat.start();
  await world.passUntil(() => page.seat.local?.phase === 'playing');
}

async function scoreAndEnd(page) {
  await world.passUntil(() => page.game.tally.score > 0, [page]);
  page.seat.own.quit();
  await world.passUntil(() => page.activity === 'results' && page.seat.result);
  await world.pass(50);
}

describe('a first chat line', () => {
  test('waits for a name, which is checked, and is said under it', async () => {
    const [bo, page] = [world.fake.join({ name: 'Bo' }), await openAsGuest()];
    page.strike('KeyT');
    await page.fill('type', 'hello');
    expect([question(), said(bo)]).toEqual(['What name shall the others see?', []]);
    expect(await page.answer('x'.repeat(MAX_NAME_LENGTH + 1))).toMatch(/too long/);
    expect(await page.answer('\u200b\u3164')).toBe('Type a name first.');
    await page.answer(' Mino ');
    expect([question(), said(bo)]).toEqual([null, [['Mino', 'hello']]]);
  });

  test.each([
    ['Cancel', (page) => page.click('#prompt-cancel')],
    ['Esc', () => document.querySelector('#prompt').close()],
    ['an empty answer', (page) => page.answer(' ')],
    ['a game that begins', (page) => page.director.clearView()],
  ])('is sent once after %s, and the question never comes back', async (_, decline) => {
    const [bo, page] = [world.fake.join({ name: 'Bo' }), await openAsGuest()];
    page.click('#chat-button');
    page.press('thanks');
    expect(question()).not.toBeNull();
    await decline(page);
    await world.pass(200);
    expect([question(), said(bo)]).toEqual([null, [[GUEST, 'thanks']]]);

    makePrivate();
    const again = await reload(page);
    await world.pass(200);
    again.click('#chat-button');
    await again.fill('type', 'still me');
    expect([question(), said(bo).at(-1)]).toEqual([null, [GUEST, 'still me']]);
    await startGame(again);
    await scoreAndEnd(again);
    expect(nameField(again)).toBeUndefined();
  });

  test('is kept while the link is down', async () => {
    const [bo, page] = [world.fake.join({ name: 'Bo' }), await openAsGuest()];
    page.strike('KeyT');
    await page.fill('type', 'hello');
    page.unplug();
    page.click('#prompt-cancel');
    await world.plugIn(page);
    expect(said(bo).map(([, text]) => text)).toEqual(['hello']);
  });

  test.each([
    [['key.m', 'ok'], 'm'],
    [['back'], GUEST],
  ])("asks on the hall's keyboard in a headset, and %j ends it", async (presses, name) => {
    const [bo, page] = [world.fake.join({ name: 'Bo' }), await openAsGuest()];
    page.wearHeadset('stick');
    page.strike('KeyT');
    page.press('type', 'key.g', 'ok');
    await world.pass(50);
    expect(page.text).toContain('What name');
    page.press(...presses);
    await world.pass(50);
    expect([page.text, said(bo)]).toEqual([expect.stringContaining('Say something'), [[name, 'g']]]);
  });

  test('goes straight out during a game, and leaves the question for later', async () => {
    const [bo, page] = [world.fake.join({ name: 'Bo' }), await openAsGuest()];
    await startGame(page, 'sprint');
    page.click('#chat-button');
    page.press('thanks');
    expect([question(), said(bo), page.settings.value.nameAskedAt]).toEqual([null, [[GUEST, 'thanks']], '']);
  });
});

describe('a private hall', () => {
  test('asks on arrival, and a public one does not', async () => {
    const page = await openAsGuest();
    expect(question()).toBeNull();
    makePrivate();
    void page.connection.moveTo('newPrivate');
    await world.pass(100);
    expect(question()).toMatch(/friends/);
    await page.answer('Mino');
    await world.pass(200);
    expect([question(), page.roster.me.name]).toEqual([null, 'Mino']);
  });

  test('asks nobody who has a name', async () => {
    makePrivate();
    await world.open();
    await world.pass(200);
    expect(question()).toBeNull();
  });

  test('does not ask a screen that only shows the games', async () => {
    makePrivate();
    vi.spyOn(ADDRESS, 'gamesAlone', 'get').mockReturnValue(true);
    const page = await openAsGuest();
    expect([question(), page.settings.value.nameAskedAt]).toEqual([null, '']);
  });

  test('waits until somebody who comes back to a game has stood up', async () => {
    const before = await openAsGuest();
    await startGame(before, 'practice');
    makePrivate();
    const page = await reload(before);
    await world.pass(500);
    expect([question(), page.seat.cabinet]).toEqual([null, expect.any(Number)]);
    page.seat.stand();
    await world.pass(200);
    expect(question()).toMatch(/friends/);
  });
});

describe('a first ranked result', () => {
  async function atResults(mode = 'marathon') {
    const page = await openAsGuest();
    await startGame(page, mode);
    await scoreAndEnd(page);
    return page;
  }

  test('has a field, whose name goes to the score', async () => {
    const page = await atResults();
    expect([question(), world.fake.saved[0].name]).toEqual([null, GUEST]);
    expect(nameField(page).answer('x'.repeat(MAX_NAME_LENGTH + 1))).toMatch(/too long/);
    expect(nameField(page).answer('Mino')).toBeUndefined();
    await world.pass(50);
    expect(world.fake.names.at(-1)).toMatchObject({ deviceHash: page.secret, name: 'Mino' });
    expect(nameField(page)).toBeUndefined();
  });

  test('keeps it through a reload, lets R retry, and the next has none', async () => {
    const page = await reload(await atResults());
    await world.passUntil(() => page.activity === 'results');
    expect(nameField(page)).toBeDefined();
    page.strike('KeyR');
    await world.passUntil(() => page.seat.local?.phase === 'playing');
    await scoreAndEnd(page);
    expect([page.seat.result.storage, nameField(page)]).toEqual(['saved', undefined]);
  });

  test('is not practice', async () => {
    const page = await atResults('practice');
    expect([nameField(page), page.settings.value.nameAskedAt]).toEqual([undefined, '']);
  });
});

test('a name that another tab gives becomes this one too', async () => {
  const page = await world.open();
  new SettingsStore(() => localStorage).update({ name: 'Mino' });
  dispatchEvent(new Event('storage'));
  await world.pass(200);
  expect(page.roster.me.name).toBe('Mino');
});
