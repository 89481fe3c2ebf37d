import { spawn } from 'node:child_process';
import { setPriority } from 'node:os';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { CABINETS } from '../../server/protocol/limits.ts';
import { HallClient, joinHall } from '../support/hall-client.ts';
import { send } from '../support/join.ts';

const PEST = fileURLToPath(new URL('./pest.ts', import.meta.url));
const QUIET = 20_000;
const STEP = 25;
const MB = 2 ** 20;
/** A game is ended at the first score after this time. */
const GAME_LENGTH = 8000;

const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** Plays short marathons, and pings ten times a second. */
class Honest extends HallClient {
  steps = 0;
  games = 0;

  constructor(url, hall, seed, ledger, pings) {
    super(url, { hall, seed, blind: true });
    Object.assign(this, { ledger, pings, steps: seed });
  }

  hear(type, payload) {
    if (type === 'pong') this.pings.now.push(this.now() - payload[0]);
    super.hear(type, payload);
    this.inbox.length = 0;
    if (type !== 'result' || payload.storage === 'pending') return;
    if (payload.storage === 'saved') this.ledger.games.set(payload.replayId, payload);
    else this.ledger.faults.push(`A score was lost in the siege: ${payload.storage}, ${payload.unranked}`);
    this.games++;
    this.start();
  }

  step() {
    if (++this.steps % 16 === 0) this.placePiece('easy');
    this.frame();
    if (this.local?.game.time > GAME_LENGTH && this.local.game.tally.score > 0) {
      this.report();
      this.local = null;
      this.send('quit');
    }
  }
}

/** Newcomers get in, to a public hall where they meet and to a private one. */
async function checkDoors(url, ledger) {
  const visitors = [];
  try {
    for (const hall of ['any', 'any', 'newPrivate'])
      visitors.push(await joinHall(url, { hall, blind: true }));
    if (visitors[0].hall.code !== visitors[1].hall.code) ledger.faults.push('Two newcomers did not meet');
    if ((await send(`${url}/api/scores`)).status !== 200) ledger.faults.push('A newcomer got no scores');
  } catch (error) {
    ledger.faults.push(`A newcomer was kept out: ${error.message}`);
  }
  for (const visitor of visitors) await visitor.leave();
}

/** A full row of honest players, first left in peace and then beside one hostile address. */
export async function besiege({ url, ask }, seconds, ledger) {
  const pings = { now: [] };
  const players = [];
  for (let seed = 0; seed < CABINETS; seed++) {
    const player = await new Honest(url, players[0]?.hall ?? 'newPrivate', seed, ledger, pings).connect();
    player.send('sit', { cabinet: null });
    player.start();
    players.push(player);
  }
  let turn = 0;
  const timers = [
    setInterval(() => players.forEach((player) => player.step()), STEP),
    // On a beat of its own, so that a ping measures the server and not this process's planning.
    setInterval(() => players[turn++ % CABINETS].send('ping', performance.now()), 13),
  ];
  await sleep(QUIET);
  const quiet = pings.now.splice(0);

  const before = { ...(await ask('cpu')), logged: await ask('logged'), games: await ask('games') };
  const pest = spawn(process.execPath, ['--import', 'tsx', PEST, JSON.stringify({ url, seconds })], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  // A real one has a machine of its own, and takes no core from the server or the players.
  setPriority(pest.pid, 19);
  let rounds = null;
  void text(pest.stdout).then((printed) => (rounds = printed.trim() || 'The hostile process failed'));
  let heap = 0;
  while (rounds === null) {
    await sleep(3000);
    await checkDoors(url, ledger);
    heap = Math.max(heap, await ask('heap'));
  }
  const loud = pings.now.splice(0);
  const after = { ...(await ask('cpu')), logged: await ask('logged'), games: await ask('games') };
  timers.forEach(clearInterval);

  const figures = (share) => [quiet, loud].map((values) => percentile(values, share).toFixed(2)).join(' -> ');
  console.log(`Siege: ${rounds}`);
  console.log(
    `Ping in ms, quiet -> besieged: median ${figures(0.5)}, p95 ${figures(0.95)}, p99 ${figures(0.99)}, worst ${figures(1)}.`,
    `\nServer: ${((100 * (after.cpu - before.cpu)) / (after.wall - before.wall)).toFixed(0)}% of a core,`,
    `heap up to ${(heap / MB).toFixed(0)} MB, ${after.logged - before.logged} bytes logged,`,
    `${after.games - before.games} games stored; the honest ended ${players.reduce((sum, { games }) => sum + games, 0)} in all.`,
  );
  const { allTime } = (await send(`${url}/api/scores?mode=sprint`)).json;
  if (allTime.some(({ name }) => name === 'Pest')) ledger.faults.push('A scripted sprint was ranked');
  if (!rounds.startsWith('{')) ledger.faults.push(rounds);
  if (percentile(loud, 0.5) > 2 * percentile(quiet, 0.5))
    ledger.faults.push('The median ping more than doubled');
  for (const player of players) {
    if (player.closeCode !== null) ledger.faults.push(`An honest socket was closed: ${player.closeCode}`);
    player.drop();
  }
}
