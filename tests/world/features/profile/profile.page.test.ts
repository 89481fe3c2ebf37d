import { expect, test, vi } from 'vitest';
import { progressDrawing, progressRows } from '../../../../world/features/profile/progress-rows.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();
const playedAt = '2026-03-01T12:00:00.000Z';
const figures = {
  piecesPerSecond: 2,
  keysPerPiece: 3,
  finesse: 0.999,
  finesseFaults: 1,
  attackPerMinute: 40,
  vsScore: 90,
};
const sprint = (time) => ({
  kind: 'game',
  replayId: 'r',
  mode: 'sprint',
  device: 'pad',
  playedAt,
  time,
  lines: 40,
  figures: { ...figures, splits: [9000] },
});
const contender = (fields) => ({ tag: '', team: 0, figures, rating: null, ...fields });

async function openCard(page, person) {
  page.strike('Escape');
  page.press('people', `person.${person.netId}`, 'profile');
  await vi.dynamicImportSettled();
  await world.passUntil(() => !page.menu.isWaiting);
}

test("a card leads to its person's profile, which is in the address until it closes, and whose pages turn", async () => {
  const bo = world.fake.join({ name: 'Bo' });
  const { playerId, tag } = bo.player;
  const path = `/api/players/${playerId}`;
  const totals = { sprint: { games: 11, time: 3_660_000, lines: 440 } };
  world.api[path] = {
    playerId,
    tag,
    name: 'Bo',
    since: playedAt,
    totals,
    highestWin: { level: 7 },
    botWins: [{ level: 2 }, { level: 7 }],
    bests: [{ ...sprint(50_000), place: 12, players: 3456 }],
    recent: [],
    progress: {},
  };
  const players = [
    contender({ playerId: null, name: '', place: 1, wins: 3 }),
    contender({ playerId, name: 'Bo', place: 2, wins: 1, rating: { before: 1500.4, after: 1480.6 } }),
  ];
  const set = { kind: 'set', mode: 'versus', replayId: null, playedAt, rules: 'league', players, own: 1 };
  world.api[`${path}/games?limit=10`] = { games: [set], next: 'on' };
  world.api[`${path}/games?cursor=on&limit=10`] = { games: [sprint(70_000)], next: null };
  const page = await world.open();
  await openCard(page, bo);
  expect(location.search).toContain(`player=${playerId}`);
  expect(page.text).toMatch(
    /^Bo.*Highest win \w+, level 7 \| Bots beaten 2 \/ 10.*1h 1m.*Sprint #12 of 3,456 · Mar 1, 2026 0:50.000/,
  );
  expect(page.text).not.toContain('Private');
  page.press('best.0');
  expect(page.text).toMatch(/Watch the replay.*Finesse \(1 off\) 99%.*10 lines 9.00/);

  const after = async (...presses) => (page.press(...presses), page.text, await world.pass(50), page.text);
  expect(await after('games')).toContain('Against a deleted player Lost · −19 · Mar 1, 2026 1 – 3');
  expect(await after('game.1.0')).toContain('The server has no replay of it');
  expect(await after('older')).toContain('1:10.000');
  expect(await after('newer')).toContain('Against');
  page.strike('Escape');
  expect(location.search).not.toContain('player');
});

test('somebody who has stored nothing has no record, and that is no fault', async () => {
  const bo = world.fake.join({ name: 'Bo' });
  const page = await world.open();
  await openCard(page, bo);
  expect(page.text).toMatch(/^Profile \| There is no record here[^|]*\| Back$/);
});

test('a graph rises as a race gets quicker, and one game or equal ones make a level line', () => {
  const points = [90_000, 70_000, 80_000, 60_000].map((value) => ({ playedAt, value }));
  const [[first, last, best], [{ drawing }]] = progressRows('sprint', points);
  expect([first.value, last.value, last.tone, best.value]).toEqual([
    '1:20.000',
    '1:10.000',
    'good',
    '1:00.000',
  ]);
  expect(drawing.shapes[1].path).toBe('M0 94.0H0.0V94.0H33.3V35.3H100.0V6.0H100');
  for (const merits of [[5], [5, 5]])
    expect(progressDrawing(merits).shapes[2].path).toMatch(/^M0 50.0(L\S+ 50.0)+H100$/);
});
