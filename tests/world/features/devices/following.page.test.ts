import { expect, test, vi } from 'vitest';
import { DEFAULT_HANDLING } from '../../../../engine/handling.ts';
import { withChanges } from '../../../../server/protocol/preferences.ts';
import { tagOf } from '../../../../server/store/tag.ts';
import { SETTINGS_KEY } from '../../../../world/storage/store.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();
const CODE = '12345678';

/** A server that keeps one player's preferences and one code. */
function serve() {
  const server = {
    playerId: 'p',
    preferences: null,
    link: { state: 'open', other: null },
    asked: [],
    answers: [],
    isDown: false,
  };
  const link = () => ({ code: CODE, timeLeft: 300_000, ...server.link });
  const routes = {
    '/api/me': () => ({
      playerId: server.playerId,
      games: server.games,
      devices: [],
      recoveryKeyMadeAt: null,
    }),
    '/api/me/links': link,
    [`/api/me/links/${CODE}`]: link,
    [`/api/me/links/${CODE}/enter`]: link,
    [`/api/me/links/${CODE}/answer`]: ({ yes }) => (
      server.answers.push(yes),
      (server.link.state = yes ? 'linked' : 'refused'),
      link()
    ),
    '/api/me/preferences': ({ start, changes = {} }) => {
      const base = server.preferences ?? start;
      server.preferences = base ? withChanges(base, changes) : null;
      return { playerId: server.playerId, preferences: server.preferences };
    },
  };
  vi.stubGlobal('fetch', async (path, { body }) => {
    server.asked.push(path);
    if (server.isDown) throw new TypeError('Failed to fetch');
    const answer = structuredClone(routes[path]?.(body && JSON.parse(body)));
    return { ok: Boolean(answer), json: async () => answer ?? { error: 'notFound' } };
  });
  return server;
}

async function showCode(page, server) {
  server.playerId = page.roster.me.playerId;
  page.strike('Escape');
  page.press('devices');
  await vi.dynamicImportSettled();
  await world.passUntil(() => page.text.includes('Show a code'));
  page.press('show', 'show');
  await world.passUntil(() => page.text.includes('1234 5678'));
}

async function following() {
  const server = serve();
  const page = await world.open();
  await showCode(page, server);
  page.menus.closeAll();
  await world.pass(100);
  return { server, page };
}

test('a device that was never offered for linking sends nothing of itself', async () => {
  const server = serve();
  const page = await world.open();
  page.settings.update({ blocked: ['a'] });
  await world.pass(40_000);
  expect(server.asked.filter((path) => path.startsWith('/api/me'))).toEqual([]);
});

test('two presses show one code, and closing the menu withdraws it', async () => {
  const { server } = await following();
  expect([server.asked.filter((path) => path === '/api/me/links').length, server.answers]).toEqual([
    1,
    [false],
  ]);
});

test('when a code is entered, Enter says no; only the other button links', async () => {
  const server = serve();
  const page = await world.open();
  for (const [answer, outcome] of [
    [() => page.strike('Enter'), false],
    [() => page.press('confirm', 'confirm'), true],
  ]) {
    server.link = { state: 'open', other: null };
    await showCode(page, server);
    server.link = { state: 'entered', other: { name: 'Guest 230', device: 'headset', check: 47 } };
    await world.passUntil(() => page.text.includes('47 | Guest 230 (VR) has entered'));
    answer();
    await world.pass(100);
    expect(server.answers.splice(0)).toEqual([outcome]);
    page.menus.closeAll();
    await world.pass(50);
  }
  expect(server.asked).toContain('/api/join');
});

test.each(['the page', 'a headset'])('a code that is sent twice from %s is entered once', async (where) => {
  const { server, page } = await following();
  server.link = { state: 'entered', other: { name: 'Bo', device: 'pad', check: 47 } };
  page.strike('Escape');
  page.press('devices');
  await world.passUntil(() => page.text.includes('Enter a code'));
  if (where === 'a headset') vi.spyOn(page.controls, 'family', 'get').mockReturnValue('controller');
  page.press('enter');
  if (where === 'a headset') page.press(...[...CODE].map((digit) => `key.${digit}`), 'ok', 'ok');
  else await Promise.all([page.answer('１２３４ 5678'), page.answer('１２３４ 5678')]);
  await world.pass(100);
  expect([document.querySelector('#prompt').open, page.menu.title]).toEqual([false, 'Link a device']);
  expect(server.asked.filter((path) => path.endsWith('enter'))).toHaveLength(1);
});

test.each([0, 62])(
  'a key is taken on a device with %i games only after a warning, if there are any',
  async (games) => {
    const { server, page } = await following();
    server.games = games;
    page.strike('Escape');
    page.press('devices');
    await world.passUntil(() => page.text.includes('Enter a code'));
    page.press('restore');
    expect([document.querySelector('#prompt').open, page.text.includes('games: 62')]).toEqual([
      games === 0,
      games > 0,
    ]);
  },
);

test('a code runs out by itself while the server is out of reach, which is said meanwhile', async () => {
  const server = serve();
  const page = await world.open();
  await showCode(page, server);
  server.isDown = true;
  await world.pass(2000);
  expect(page.text).toMatch(/1234 5678.*does not answer/);
  await vi.advanceTimersByTimeAsync(300_000);
  expect(page.text).toContain('The code has run out');
});

test('changes made here and on another device while the link was down both hold, after a reload too', async () => {
  const { server, page } = await following();
  server.isDown = true;
  page.settings.update({ name: 'Ada L', blocked: ['here'] });
  server.preferences = withChanges(server.preferences, {
    handling: { ...DEFAULT_HANDLING, das: 90 },
    block: [{ tag: 'there', name: 'Pest' }],
  });
  await world.pass(3000);
  server.isDown = false;
  const again = await world.reload(page, 1000, { key: page.key, stored: { name: 'Ada L' } });
  await world.pass(100);
  expect(again.settings.value).toMatchObject({
    name: 'Ada L',
    handling: { das: 90 },
    blocked: ['here', 'there'],
  });
  expect(server.preferences).toMatchObject({ name: 'Ada L', handling: { das: 90 }, blocked: { length: 2 } });
  again.strike('Escape');
  again.press('people', 'blocked');
  expect(again.text).toContain('Pest');
});

test("a tab does not undo what the device's other tab has changed and sent", async () => {
  const { server } = await following();
  const handling = { ...DEFAULT_HANDLING, arr: 0 };
  server.preferences = { ...server.preferences, handling };
  localStorage.setItem(
    SETTINGS_KEY,
    JSON.stringify({ ...JSON.parse(localStorage.getItem(SETTINGS_KEY)), handling }),
  );
  localStorage.setItem(
    'minohall.followed',
    JSON.stringify({ playerId: server.playerId, preferences: server.preferences }),
  );
  await world.pass(31_000);
  expect(server.preferences.handling.arr).toBe(0);
});

test('a device that has been unlinked says so once, after its game, and asks no more', async () => {
  const { server, page } = await following();
  page.seat.sit(null);
  await world.pass(100);
  page.seat.start();
  await world.pass(100);
  Object.assign(server, { playerId: 'anew', preferences: null, asked: [] });
  await world.pass(31_000, [page]);
  expect(server.asked).not.toContain('/api/me/preferences');
  page.seat.stand();
  await world.passUntil(() => page.notices.includes('has been unlinked'));
  expect(page.settings.value.name).toBe('');
  await world.pass(61_000);
  expect(server.asked.filter((path) => /me|join/.test(path))).toEqual(['/api/me/preferences', '/api/join']);
});

test('a hall that has taken the device for another player is asked again', async () => {
  const { server } = await following();
  await world.pass(31_000);
  expect(server.asked).not.toContain('/api/join');
  world.fake.hall.people.persons()[0].player.playerId = 'a stranger';
  await world.pass(30_000);
  expect(server.asked).toContain('/api/join');
});

test('a block and a mute pass to the player whom their object becomes, and can be lifted there', async () => {
  const pest = world.fake.join({ name: 'Pest' });
  const page = await world.open({ stored: { blocked: [tagOf(pest.secret)], muted: [tagOf(pest.secret)] } });
  const heir = world.fake.outsider();
  world.fake.ask(
    Object.assign(heir, {
      identity: {
        playerHash: heir.secret,
        deviceHashes: [heir.secret, pest.secret],
        formerHashes: [pest.secret],
      },
    }),
  );
  await world.pass(100);
  expect(page.settings.value).toMatchObject({ blocked: [tagOf(heir.secret)], muted: [tagOf(heir.secret)] });
  page.settings.update({ blocked: [] });
  world.fake.connect(heir);
  await world.pass(100);
  expect(page.settings.value.blocked).toEqual([]);
});

test('solved drills travel both ways, and none is ever lost', async () => {
  const { server, page } = await following();
  server.preferences = { ...server.preferences, drills: ['hooks'] };
  page.settings.update({ drills: ['steps'] });
  await world.pass(2000);
  expect([page.settings.value.drills, server.preferences.drills]).toEqual([
    ['steps', 'hooks'],
    ['hooks', 'steps'],
  ]);
  // As when an older database is put back.
  delete server.preferences.drills;
  await world.pass(65_000);
  expect(server.preferences.drills).toEqual(['steps', 'hooks']);
});
