import { cpSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../support/folders.ts';
import { joinHall } from '../../support/hall-client.ts';
import { postJoin, send } from '../../support/join.ts';
import { serving } from '../http/serving.ts';

// The database of version 2, after the owner of its private hall used each of a host's powers. Never remake it.
const FIXTURE = 'tests/fixtures/database-v3';
const expectedOf = (fixture) => JSON.parse(readFileSync(`${fixture}/expected.json`, 'utf8'));
const { codes, switches, removed, secrets } = expectedOf(FIXTURE);

test('its hall keeps its rules and its codes, and its tables are as they were', async () => {
  const data = temporaryFolder();
  cpSync(FIXTURE, data, { recursive: true });
  const { url } = await serving({ data });
  for (const table of expectedOf('tests/fixtures/database-v2').tables)
    expect((await send(`${url}/api/scores?mode=${table.mode}`)).json).toMatchObject(table);

  const errorAt = async (code, fields) => (await postJoin(url, { hall: { code }, ...fields })).json.error;
  const enter = (who) => joinHall(url, { secret: secrets[who], hall: { code: codes[0] } });

  const inside = await Promise.all(['owner', 'coHost', 'muted', 'guest'].map(enter));
  const players = await Promise.all(inside.map((client) => client.until(() => client.player)));
  expect(players.map(({ host, muted }) => host || muted)).toEqual([true, true, 'byName', 'withAll']);
  const [owner] = inside;
  expect(owner.entities('rules')).toMatchObject([{ ...switches, voicesOnStream: false }]);
  expect(await owner.until(() => owner.last('hostLists'))).toMatchObject({ isOwner: true, removed });
  expect(await Promise.all(codes.map((code) => errorAt(code)))).toEqual([
    'inviteReplaced',
    'inviteReplaced',
    'locked',
  ]);
  expect(await errorAt(codes[2], { secret: secrets.removed })).toBe('removed');
});
