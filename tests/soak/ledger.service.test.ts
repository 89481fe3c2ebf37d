import { expect, test } from 'vitest';
import { runReplay } from '../../engine/index.ts';
import { hashOf } from '../../server/store/tag.ts';
import { Evening } from '../server/hall/tournament/evening.ts';
import { serving } from '../server/http/serving.ts';
import { game, match, openStore } from '../server/store/games.ts';
import { newSecret } from '../support/join.ts';
import { asDevice, linkDevices } from '../support/own-api.ts';
import { Ledger } from './ledger.ts';

/** Stores one of each thing that a server acknowledges, and gives a ledger that has heard of them. */
async function oneOfEach({ url, data }) {
  const opened = await openStore({ data });
  const ledger = new Ledger();
  const [secret, rival, otherDevice] = [newSecret(), newSecret(), newSecret()];

  const played = game({ player: hashOf(secret) });
  const { replayId } = await opened.store.save(played);
  ledger.hear({ secret }, 'result', { ...runReplay(played.replay), storage: 'saved', replayId });

  const { recorded } = match({ devices: [secret, rival].map(hashOf), rated: true });
  const set = await opened.store.saveSet(recorded);
  const ratings = { own: set.ratings[0] };
  ledger.hear({ secret }, 'setStored', { storage: 'saved', replayId: set.replayId, ratings });

  const evening = await Evening.started(2, { firstTo: [1, 1, 1, 1] }, opened);
  await evening.untilOver();
  const bracket = structuredClone(evening.heard);
  ledger.brackets.set(bracket.id, bracket);

  await linkDevices(asDevice(url, secret), asDevice(url, otherDevice));
  ledger.links.push([secret, otherDevice]);
  const names = [
    `game ${replayId}`,
    `set ${set.replayId}`,
    `tournament ${bracket.id}`,
    `fixture 1 of ${bracket.id}`,
    'a link',
  ];
  return { ledger, faults: names.map((name) => `Missing or wrong: ${name}`) };
}

async function faultsAt({ url }, ledger) {
  await ledger.audit(url);
  return ledger.faults.splice(0);
}

test('the audit passes what is stored, and names each thing that is lost', async () => {
  const server = await serving();
  const { ledger, faults } = await oneOfEach(server);
  expect(await faultsAt(server, ledger)).toEqual([]);
  await server.stop();
  expect(await faultsAt(await serving(), ledger)).toEqual(faults);
});

test('the audit names each thing that is stored otherwise than it was told', async () => {
  const server = await serving();
  const { ledger, faults } = await oneOfEach(server);
  for (const result of ledger.games.values()) result.pieces++;
  for (const told of ledger.ratings.values()) for (const [id, rating] of told) told.set(id, rating + 1);
  for (const { fixtures } of ledger.brackets.values()) fixtures[0].wins.reverse();
  ledger.links[0][1] = newSecret();
  expect(await faultsAt(server, ledger)).toEqual(faults);
});
