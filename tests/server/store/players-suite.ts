import { expect, test } from 'vitest';
import { DEFAULT_HANDLING } from '../../../engine/handling.ts';
import { LINK_CODE_LIFE, MOST_DEVICES } from '../../../server/protocol/devices.ts';
import { PLAIN_OUTFIT } from '../../../server/protocol/outfit.ts';
import { MOST_GUESSES } from '../../../server/store/players/guesses.ts';
import { readRecoveryKey } from '../../../server/store/players/recovery.ts';
import { playerIdOf } from '../../../server/store/tag.ts';
import { game, link, linker, match, openStore, openStoreWithClock, profileOf } from './games.ts';

const PLAIN = { name: '', colour: 0, outfit: PLAIN_OUTFIT, handling: DEFAULT_HANDLING, blocked: [] };
const somebody = (tag) => ({ tag, name: tag });
const otherThan = (code) => String((Number(code) + 1) % 1e8).padStart(8, '0');
const scoresOf = async (store) =>
  (await store.tables.scores('marathon')).allTime.map(({ name, score }) => `${name} ${score}`);

/** Linking, recovering, unlinking and deleting. `newPlace` gives an empty database. */
export function keepsPlayers(newPlace) {
  const open = async () => openStoreWithClock(await newPlace());

  test("a link takes a code, its entering and the first device's yes, and no other order will do", async () => {
    const { store } = await open();
    const { players } = store;
    await store.rename({ deviceHash: 'vr', name: 'Visor', at: 1 });
    const { code, timeLeft } = await players.showCode(linker('desk'));
    expect([code, timeLeft]).toEqual([expect.stringMatching(/^\d{8}$/), LINK_CODE_LIFE]);
    expect(await players.answerLink(code, 'desk', true)).toMatchObject({ state: 'open' });
    expect(await players.enterCode(code, linker('desk'))).toBe('alreadyLinked');

    const entered = await players.enterCode(code, { ...linker('vr'), device: 'headset' });
    const { check } = entered.other;
    expect(await players.enterCode(code, linker('vr'))).toMatchObject({ state: 'entered' });
    expect(await players.enterCode(code, linker('thief'))).toBe('wrongCode');
    expect(await players.linkState(code, 'desk')).toMatchObject({
      other: { name: 'Visor', device: 'headset', check },
    });
    for (const device of ['vr', 'thief']) await players.answerLink(code, device, true);
    expect(await players.answerLink(code, 'thief', false)).toEqual({
      code,
      state: 'over',
      timeLeft: 0,
      other: null,
    });
    expect((await players.identify('vr')).playerHash).toBe('vr');

    await Promise.all([true, true, false].map((yes) => players.answerLink(code, 'desk', yes)));
    expect(await players.linkState(code, 'vr')).toMatchObject({ state: 'linked' });
    expect(await players.identify('vr')).toMatchObject({ playerHash: 'desk', formerHashes: ['vr'] });
    expect(await players.enterCode(code, linker('late'))).toBe('wrongCode');
  });

  test('a code is spent by a no from either end, by the next one and by five minutes', async () => {
    const { store, clock } = await open();
    const { players } = store;
    for (const refuser of ['desk', 'vr']) {
      const { code } = await players.showCode(linker('desk'));
      await players.enterCode(code, linker('vr'));
      await players.answerLink(code, refuser, false);
      expect(await players.answerLink(code, 'desk', true)).toMatchObject({ state: 'refused' });
      expect(await players.enterCode(code, linker('vr'))).toBe('wrongCode');
    }
    const [replaced, kept] = [await players.showCode(linker('desk')), await players.showCode(linker('desk'))];
    const lapsed = await players.showCode(linker('pad'));
    expect(await players.enterCode(replaced.code, linker('vr'))).toBe('wrongCode');
    clock.pass(LINK_CODE_LIFE - 1);
    expect(await players.enterCode(kept.code, linker('vr'))).toMatchObject({ timeLeft: 60_000 });
    clock.pass(1);
    expect(await players.enterCode(lapsed.code, linker('vr'))).toBe('wrongCode');
    clock.pass(60_000);
    expect(await players.answerLink(kept.code, 'desk', true)).toMatchObject({ state: 'over' });
    expect((await players.identify('vr')).playerHash).toBe('vr');
  });

  test('guesses are counted across processes, for an address and for everybody', async () => {
    const place = await newPlace();
    const { store, clock } = await openStoreWithClock(place);
    const processes = [store.players, (await openStore(place, () => clock.now)).store.players];
    const { code } = await store.players.showCode(linker('desk'));
    const guesses = async (count, addressOf) => {
      const guess = (_, index) =>
        processes[index % 2].enterCode(otherThan(code), linker(`g${index}`, addressOf(index)));
      return (await Promise.all(Array.from({ length: count }, guess))).filter(
        (answer) => answer === 'wrongCode',
      ).length;
    };
    expect(await guesses(MOST_GUESSES.address + 9, () => 'den')).toBe(MOST_GUESSES.address);
    expect(await store.players.enterCode(code, linker('thief', 'den'))).toBe('guesses');
    expect(await guesses(MOST_GUESSES.everybody, String)).toBe(MOST_GUESSES.everybody - MOST_GUESSES.address);
    expect(await store.players.enterCode(code, linker('thief', 'fresh'))).toBe('guesses');
    expect(await store.players.enterCode(code, linker('vr', 'home'))).toMatchObject({ state: 'entered' });
    clock.pass(LINK_CODE_LIFE);
    expect(await guesses(1, () => 'den')).toBe(1);
  });

  test('two records become one, under the id and name of the one with more games', async () => {
    const { store, clock } = await open();
    for (const [player, fields] of [
      ['vr', { score: 900, device: 'headset' }],
      ['desk', { score: 500 }],
      ['desk', { mode: 'sprint' }],
      ['bo', { score: 700 }],
    ]) {
      clock.pass(1000);
      await store.save(game({ player, ...fields }));
      await store.rename({ deviceHash: player, name: player, at: +clock.now });
    }
    await store.players.setPrivate('vr', true);
    await link(store, 'vr', 'desk');

    expect(await scoresOf(store)).toEqual(['desk 900', 'bo 700']);
    const profile = await profileOf(store, 'vr');
    expect(profile).toMatchObject({
      playerId: playerIdOf('desk'),
      isPrivate: true,
      since: new Date(clock.now - 3000).toISOString(),
      bests: [{ score: 900, place: 1, players: 2 }, { mode: 'sprint' }],
      totals: { marathon: { games: 2, pieces: 24 }, sprint: { games: 1 } },
    });
    expect(await store.profiles.profile(playerIdOf('vr'), 'desk')).toEqual(profile);
    expect(await store.save(game({ player: 'vr', score: 800 }))).toMatchObject({ personalBest: false });
    expect(await store.bestsOf('vr')).toEqual({ marathon: 900, sprint: 60_000 });
    await Promise.all(
      [
        ['vr', 2e12],
        ['desk', 3e12],
        ['vr', 2.5e12],
      ].map(([deviceHash, at]) => store.rename({ deviceHash, name: `${at}`, at })),
    );
    expect((await profileOf(store, 'vr')).name).toBe('3000000000000');
  });

  test('games that are saved while their devices are linked all come to the one player', async () => {
    const place = await newPlace();
    const [{ store, db }, other] = [await openStore(place), await openStore(place)];
    const devices = ['a', 'b', 'c', 'd', 'e'];
    const play = async (player) => {
      for (let score = 1; score <= 8; score++) await other.store.save(game({ player, score }));
    };
    const linkAll = async () => {
      for (const device of devices.slice(1)) await link(store, device, 'a');
    };
    await Promise.all([...devices.map(play), linkAll()]);
    expect(await profileOf(store, 'e')).toMatchObject({
      totals: { marathon: { games: 40 } },
      bests: [{ score: 8, players: 1 }],
    });
    for (const table of ['players', 'scores', 'bests'])
      expect(await db.selectFrom(table).select('player_hash').distinct().execute()).toHaveLength(1);
  });

  test('the drills of linked devices add up, also after a change that names none', async () => {
    const { store } = await open();
    const follow = async (device, changes, start) =>
      (await store.players.follow(device, { device: 'pad', changes, start })).preferences;
    await follow('desk', {}, PLAIN);
    await follow('vr', {}, { ...PLAIN, drills: ['steps'] });
    await link(store, 'desk', 'vr');
    await follow('desk', { drills: ['hooks', 'steps'] });
    expect((await follow('vr', { colour: 2, drills: [] })).drills).toEqual(['steps', 'hooks']);
  });

  test('preferences join at a link, and then each change reaches the other device without undoing its own', async () => {
    const { store } = await open();
    const follow = async (device, changes, start) =>
      (await store.players.follow(device, { device: 'pad', changes, start })).preferences;
    const [handling, outfit] = [
      { ...DEFAULT_HANDLING, das: 90 },
      { ...PLAIN_OUTFIT, hat: 3 },
    ];
    expect(await follow('desk', { name: 'unasked' })).toBeNull();
    await follow('desk', {}, { ...PLAIN, name: 'Ada', colour: 1, blocked: ['a', 'b'].map(somebody) });
    await follow('vr', {}, { name: 'Visor', colour: 5, outfit, handling, blocked: ['b', 'c'].map(somebody) });
    await link(store, 'desk', 'vr');
    const together = { name: 'Ada', colour: 5, outfit, handling, blocked: ['a', 'b', 'c'].map(somebody) };
    expect(await store.players.unchanged(linker('vr'))).toEqual({
      playerId: playerIdOf('desk'),
      preferences: together,
    });

    await follow('desk', { name: 'エイダ\0', unblock: ['a'] });
    expect(await follow('vr', { block: [somebody('d')] })).toEqual({
      ...together,
      name: 'エイダ\0',
      blocked: ['b', 'c', 'd'].map(somebody),
    });
  });

  test('an unlinked device is a new player for good, even the one that founded the record', async () => {
    const { store } = await open();
    await store.save(game({ player: 'desk' }));
    await link(store, 'desk', 'vr');
    const { devices } = await store.players.own('vr');
    const [founder, last] = [false, true].map(
      (isThis) => devices.find((device) => device.isThis === isThis).id,
    );
    await store.players.unlink('stranger', founder);
    expect((await store.players.own('vr')).devices).toHaveLength(2);
    for (let press = 0; press < 2; press++)
      expect((await store.players.unlink('vr', founder)).devices).toMatchObject([{ isThis: true }]);
    await expect(store.players.unlink('vr', last)).rejects.toThrow(/last device/);

    expect(await store.bestsOf('vr')).toEqual({ marathon: 100 });
    expect(await store.bestsOf('desk')).toEqual({});
    await store.players.erase(linker('desk'), (await store.players.own('desk')).playerId);
    expect(await store.bestsOf('desk')).toEqual({});
  });

  test('a recovery key restores its player to any number of cleared browsers, until it is replaced', async () => {
    const { store, db, clock } = await open();
    await store.save(game({ player: 'desk', score: 5 }));
    const key = readRecoveryKey(await store.players.makeRecoveryKey(linker('desk')));
    expect(JSON.stringify(await db.selectFrom('recovery_keys').selectAll().execute())).not.toContain(key);
    for (const score of [6, 7]) await store.save(game({ player: 'cleared 0', score }));
    for (let time = 0; time <= MOST_DEVICES; time++) {
      clock.pass(1);
      expect(await store.players.recover(key, linker(`cleared ${time}`))).toMatchObject({
        playerId: playerIdOf('desk'),
      });
    }
    const last = `cleared ${MOST_DEVICES}`;
    expect((await store.players.own(last)).devices).toHaveLength(MOST_DEVICES);
    expect([await store.bestsOf(last), await store.bestsOf('desk')]).toEqual([{ marathon: 7 }, {}]);
    await store.players.makeRecoveryKey(linker(last));
    await expect(store.players.recover(key, linker('thief'))).rejects.toMatchObject({ refusal: 'wrongKey' });
  });

  test('a game, a set or a name that comes after its player was deleted brings nothing of them back', async () => {
    const { store, db } = await open();
    await link(store, 'ada', 'vr');
    await store.players.erase(linker('ada'), playerIdOf('ada'));
    await expect(store.save(game({ player: 'vr', knownAs: 'ada' }))).rejects.toThrow(/deleted/);
    const { recorded } = match({ devices: ['vr', 'bo'], rated: true });
    recorded.contenders[0].knownAs = 'ada';
    expect(await store.saveSet(recorded)).toEqual({ replayId: null, ratings: null });
    expect((await profileOf(store, 'bo')).recent).toMatchObject([
      { players: [{ playerId: null, name: '' }, {}] },
    ]);
    await store.rename({ deviceHash: 'vr', name: 'Ada', at: 1 });
    for (const table of ['replays', 'names'])
      expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);

    expect(await store.players.unchanged(linker('vr'))).toBeNull();
    await store.players.follow('vr', { device: 'pad', changes: {} });
    for (const device of ['vr', 'ada']) {
      await store.rename({ deviceHash: device, name: 'Anew', at: 2 });
      expect((await profileOf(store, device)).name).toBe('Anew');
    }
  });

  test('recoveries in private windows push out neither a device that is in use nor the owner of an old hall', async () => {
    const { store, clock } = await open();
    await link(store, 'desk', 'founder of a hall');
    clock.pass(2 * 86_400_000);
    const key = readRecoveryKey(await store.players.makeRecoveryKey(linker('desk')));
    for (let time = 0; time < 70; time++)
      await store.players.recover(key, (clock.pass(1), linker(`window ${time}`)));
    const { deviceHashes, formerHashes } = await store.players.identify('window 69');
    expect([deviceHashes.includes('desk'), formerHashes[0], formerHashes.length]).toEqual([
      true,
      'founder of a hall',
      64,
    ]);
  });

  test('deleting a player leaves nothing of them, and their opponent a nameless line and their rating', async () => {
    const { store, db } = await open();
    await store.save(game({ player: 'bo', score: 1 }));
    await store.save(game({ player: 'ada', name: 'Ada' }));
    await store.rename({ deviceHash: 'ada', name: 'Ada', at: 1 });
    await store.saveSet(match({ rated: true }).recorded);
    await store.saveSet(match({ devices: ['ada', null] }).recorded);
    await store.halls.welcome('HALL', 'ada');
    await store.players.follow('ada', { device: 'pad', changes: {}, start: { ...PLAIN, name: 'Ada' } });
    await store.players.makeRecoveryKey(linker('ada'));
    await link(store, 'ada', 'vr');
    const { rating } = await profileOf(store, 'bo');

    await expect(store.players.erase(linker('vr'), playerIdOf('bo'))).rejects.toThrow(/not that player/);
    await store.players.erase(linker('vr'), playerIdOf('ada'));
    await expect(store.players.erase(linker('vr'), playerIdOf('ada'))).rejects.toThrow(/not that player/);
    for (const former of ['ada', 'vr'])
      await expect(store.profiles.profile(playerIdOf(former), former)).rejects.toThrow(/no such player/);
    // A device's row, and a spent code, hold its hash and nothing else of it.
    for (const { name } of (await db.introspection.getTables()).filter(
      ({ name }) => !/devices|link_codes|secrets|replays/.test(name),
    ))
      expect(JSON.stringify(await db.selectFrom(name).selectAll().execute()), name).not.toMatch(/"ada"/i);
    expect(await db.selectFrom('replays').select('id').execute()).toHaveLength(1);
    expect(await db.selectFrom('sets').select('id').execute()).toHaveLength(1);
    expect(await profileOf(store, 'bo')).toMatchObject({
      rating: { rating: rating.rating, place: 1, players: 1 },
      bests: [{ place: 1, players: 1 }],
      recent: expect.arrayContaining([
        expect.objectContaining({
          replayId: null,
          players: [expect.objectContaining({ playerId: null, name: '' }), expect.anything()],
        }),
      ]),
    });
  });
}
