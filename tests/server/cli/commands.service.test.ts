import { existsSync, readdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runReplay } from '../../../engine/index.ts';
import { MAX_REPLAY_BYTES } from '../../../engine/replay.ts';
import { sqliteFileIn } from '../../../server/store/database.ts';
import { runCli } from '../../support/cli.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { game, match, openStore } from '../store/games.ts';

const failsWith = (message) => ({ code: 1, stdout: '', stderr: expect.stringMatching(message) });

describe('replay', () => {
  const { replay } = game({ end: 500 });
  function saved(content) {
    const file = join(temporaryFolder(), 'my replay.json');
    writeFileSync(file, content);
    return file;
  }

  test("prints a match's score and each of its games", async () => {
    const { code, stdout } = await runCli(['replay', resolve('tests/fixtures/replays/v2/match.json')]);
    const { players, rounds } = JSON.parse(stdout);
    expect([code, players.map(({ wins }) => wins), rounds.length]).toEqual([0, [1, 1, 2], 3]);
    expect(rounds[0].boards[2].result).toMatchObject({ status: 'lost', time: 14_150 });
  });

  test("prints runReplay's result, also for a file that Windows saved", async () => {
    const text = `\ufeff${JSON.stringify(replay, null, 2).replaceAll('\n', '\r\n')}`;
    const { code, stdout } = await runCli(['replay', saved(Buffer.from(text, 'utf16le'))]);
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toEqual({ ...runReplay(replay), pieces: 1 });
  });

  test('names the fault and exits non-zero', async () => {
    const disordered = {
      ...replay,
      events: [
        [9, 'left', 'down'],
        [8, 'left', 'up'],
      ],
    };
    expect(await runCli(['replay', saved(JSON.stringify(disordered))])).toEqual(
      failsWith(/event 1: .*out of order/),
    );
    expect(await runCli(['replay', 'missing.json'])).toEqual(
      failsWith(/missing\.json: there is no such file/),
    );
    expect(await runCli(['replay', saved('{"c":{"v":3.3},"d":"AAAA"}')])).toEqual(
      failsWith(/a Jstris replay/),
    );
    expect(await runCli(['replay', temporaryFolder()])).toEqual(failsWith(/it is a folder/));
  });

  test('takes 16 MB and refuses a byte more', async () => {
    const file = saved(JSON.stringify(replay).padEnd(MAX_REPLAY_BYTES));
    expect((await runCli(['replay', file])).code).toBe(0);
    truncateSync(file, MAX_REPLAY_BYTES + 1);
    expect(await runCli(['replay', file])).toEqual(failsWith(/too large.*16 MB/));
  });
});

describe('with a database in use', () => {
  async function inUse() {
    const data = temporaryFolder();
    const { store } = await openStore({ data });
    await store.save(game({ player: 'bo' }));
    return { data, store, ...(await store.save(game({ score: 900 }))) };
  }

  test('backup writes one file that a server can start from, and overwrites nothing', async () => {
    const { data, store, replayId } = await inUse();
    const restored = join(temporaryFolder(), "Ada's backups");
    const command = ['backup', sqliteFileIn(restored), '--data', data];
    expect((await runCli(command)).code).toBe(0);
    expect(readdirSync(restored)).toEqual(['minohall.db']);
    expect(await runCli(command)).toEqual(failsWith(/already exists/));

    const copy = (await openStore({ data: restored })).store;
    expect((await copy.tables.scores('marathon')).allTime).toEqual(
      (await store.tables.scores('marathon')).allTime,
    );
    expect(await copy.replay(replayId)).toEqual(await store.replay(replayId));
    expect(await copy.hallCodeSecret()).toBe(await store.hallCodeSecret());
  });

  test('remove-score takes a shared link', async () => {
    const { data, store, replayId } = await inUse();
    const command = ['remove-score', `https://example.com/?replay=${replayId}`, '--data', data];
    expect(await runCli(command)).toMatchObject({ code: 0, stdout: 'Removed 1 game.\n' });
    expect((await store.tables.scores('marathon')).allTime.map(({ name }) => name)).toEqual(['bo']);
    expect(await runCli(command)).toEqual(failsWith(/no replay/));
  });

  test('prune spares what is under 90 days old unless told, and a dry run only counts', async () => {
    const { data } = await inUse();
    const idAfter = async (days) => {
      const { store } = await openStore({ data }, () => new Date(Date.now() - days * 86_400_000));
      return (await store.saveSet(match().recorded)).replayId;
    };
    const [recent, old] = [await idAfter(89), await idAfter(91)];
    const { store } = await openStore({ data });
    const prune = (...flags) => runCli(['prune', '--data', data, ...flags]);

    const [dry, mistyped] = await Promise.all([
      prune('--dry-run', '--older-than', '7'),
      prune('--older-than', '1w'),
    ]);
    expect(dry).toMatchObject({ code: 0, stdout: 'Would remove 2 games (0.0 MB).\n' });
    expect(mistyped).toEqual(failsWith(/whole number/));
    expect(await prune()).toMatchObject({ code: 0, stdout: 'Removed 1 game (0.0 MB).\n' });
    expect([await store.replay(recent), await store.replay(old)]).toEqual([expect.any(Buffer), null]);
  });
});

test('a mistyped --data is refused rather than made', async () => {
  const data = join(temporaryFolder(), 'dta');
  expect(await runCli(['backup', join(data, 'copy.db'), '--data', data])).toEqual(
    failsWith(/no database.*--data/),
  );
  expect(existsSync(data)).toBe(false);
});
