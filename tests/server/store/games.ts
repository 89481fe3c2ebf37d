import { gunzipSync } from 'node:zlib';
import Database from 'libsql';
import { onTestFinished } from 'vitest';
import { packInput } from '../../../engine/input.ts';
import { openDatabase, sqliteFileIn } from '../../../server/store/database.ts';
import { SAVE_LIMITS } from '../../../server/store/saves.ts';
import { ScoreStore } from '../../../server/store/score-store.ts';

/** A `FinishedGame` and its `replay`. The store believes the referee, so the figures need not follow from it. */
export function game({
  player = 'ada',
  mode = 'marathon',
  end = 60_000,
  events = [[5, 'hardDrop', 'down']],
  ...fields
} = {}) {
  const replay = { version: 2, mode, seed: 7, events, end };
  const result = {
    options: { mode, seed: 7 },
    log: events.map(packInput),
    time: end,
    score: 100,
    lines: 4,
    level: 1,
    pieces: 12,
  };
  const workings = { attack: 2, dug: 0, keys: 36, judged: 10, faults: 1, splits: [] };
  return { deviceHash: player, workings, name: player, device: 'keyboard', replay, ...result, ...fields };
}

/** A `FinishedSet` of two rounds that the first of `devices` has won, and its `replay`. */
export function match({ devices = ['ada', 'bo'], ...fields } = {}) {
  const { options, log, time, replay } = game({ mode: 'versus' });
  const players = ['Ada', 'ボー "B"'].map((name, index) => ({
    name,
    device: 'pad',
    team: 0,
    place: index + 1,
  }));
  const around = (replay) => {
    const round = {
      attacks: [[5, 0, 1, 4]],
      boards: [0, 1].map((player) => ({ player, place: player + 1, replay })),
    };
    return { version: 2, firstTo: 2, byTwo: false, players, rounds: [round, round] };
  };
  const effort = { time: 120_000, pieces: 240, attack: 80, dug: 40, keys: 720, judged: 200, faults: 50 };
  const contenders = players.map((player, index) => ({
    ...player,
    deviceHash: devices[index],
    wins: 2 - 2 * index,
    lines: 90,
    effort,
  }));
  const set = {
    replay: around({ options, log, time }),
    rules: 'league',
    firstTo: 2,
    rated: false,
    contenders,
  };
  return { recorded: { ...set, ...fields }, replay: around(replay) };
}

/** A `FinishedSet` in which that device has beaten a rung of the bots' ladder. */
export function winOverBot(deviceHash, beaten) {
  const { recorded } = match({ devices: [deviceHash, null], beaten });
  recorded.contenders[1].device = 'bot';
  return recorded;
}

/** Closed when the running test ends. */
export async function openStore(place, now = undefined, limits = {}) {
  const db = await openDatabase(place);
  const store = new ScoreStore(db, now, { ...SAVE_LIMITS, ...limits });
  onTestFinished(() => store.close());
  return { db, store };
}

export const storedReplay = async (store, id) => JSON.parse(`${gunzipSync(await store.replay(id))}`);

/** Holds the write lock until the returned function is called. */
export function lockSqlite(data) {
  const other = new Database(sqliteFileIn(data));
  other.exec('begin exclusive');
  return () => {
    other.exec('rollback');
    other.close();
  };
}

/** For a store whose clock a test moves. It starts on a Wednesday. */
export async function openStoreWithClock(place) {
  const clock = { now: new Date(2030, 0, 2, 12), pass: (ms) => (clock.now = new Date(+clock.now + ms)) };
  return { clock, ...(await openStore(place, () => clock.now)) };
}

export const linker = (deviceHash, address = 'home') => ({ deviceHash, device: 'keyboard', address });

export async function link({ players }, shower, enterer) {
  const { code } = await players.showCode(linker(shower));
  await players.enterCode(code, linker(enterer));
  return players.answerLink(code, shower, true);
}

export const profileOf = async ({ players, profiles }, device) =>
  profiles.profile((await players.own(device)).playerId, device);
