// `npm run soak -- [--clients N] [--seconds N] [--siege N]`: a server in its own process on loopback, with
// its default limits and a small heap. First a crowd from one address, then a hostile address beside honest players.
import { setTimeout as sleep } from 'node:timers/promises';
import { Command, InvalidArgumentError } from 'commander';
import { runReplay } from '../../engine/index.ts';
import { withServerProcess } from '../bench/server-process.ts';
import { readSnapshot } from '../support/boards.ts';
import { send } from '../support/join.ts';
import { Regular, STEP } from './regular.ts';
import { besiege } from './siege.ts';

const CHECKS = 10;
const MB = 2 ** 20;
/** The heap may end this much above its level a third of the way in. */
const HEAP_SLACK = 1.1;

function count(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}

const { clients, seconds, siege } = new Command('npm run soak --')
  .description('Plays, drops and misbehaves against a real server. Exits with 1 on any fault.')
  .option('--clients <number>', 'how many at once', count, 200)
  .option('--seconds <number>', 'for how long', count, 300)
  .option('--siege <seconds>', 'for how long the hostile address follows', count, 90)
  .parse()
  .opts();

const tally = { joins: 0, garbage: 0, boards: 0, acknowledged: new Map(), faults: [] };

/** People hold still for this, but bots play on, so a board passes once it has been seen equal. */
async function compareBoards(crowd, ask) {
  const equal = new Set();
  let differing = [];
  for (let attempt = 0; attempt < 200; attempt++) {
    await sleep(37);
    const online = crowd.filter(({ isOnline }) => isOnline);
    const halls = await ask('boards', [...new Set(online.map(({ room }) => room.roomId))]);
    differing = [];
    for (const client of online) {
      for (const [netId, refereed] of halls[client.room.roomId]) {
        const view = `board ${netId} of ${client.room.roomId}, as player ${client.netId} sees it`;
        if (equal.has(view)) continue;
        const board = client.state.entities.get(String(netId));
        if (board && JSON.stringify(readSnapshot(board)) === refereed) equal.add(view);
        else differing.push(view);
      }
    }
    if (differing.length === 0) break;
  }
  tally.boards += equal.size;
  tally.faults.push(...differing.map((view) => `Not the referee's: ${view}`));
}

async function checkScores(url) {
  for (const [id, { score, pieces }] of tally.acknowledged) {
    const { status, json } = await send(`${url}/api/replays/${id}`);
    const replayed = status === 200 && runReplay(json);
    if (replayed.score !== score || replayed.pieces !== pieces) tally.faults.push(`Missing or wrong: ${id}`);
  }
}

await withServerProcess({ bots: 2, heap: 256, limits: {}, maxHalls: 200 }, async ({ url, ask }) => {
  const crowd = Array.from({ length: clients }, (_, seed) => new Regular(url, seed, tally));
  const heaps = [];
  for (let check = 1; check <= CHECKS; check++) {
    const timer = setInterval(() => crowd.forEach((client) => client.step()), STEP);
    await sleep((seconds * 1000) / CHECKS);
    clearInterval(timer);
    await compareBoards(crowd, ask);
    heaps.push((await ask('memory')).heap / MB);
    const { joins, garbage, boards, acknowledged, faults } = tally;
    console.log(
      `${check}/${CHECKS}: ${joins} joins, ${garbage} bad messages, ${boards} boards equal,`,
      `${acknowledged.size} games saved, heap ${heaps.at(-1).toFixed(1)} MB, ${faults.length} faults`,
    );
  }
  await Promise.all(crowd.map((client) => client.leave()));
  await besiege({ url, ask }, siege, tally);
  await checkScores(url);
  if (heaps.at(-1) > heaps[Math.floor(CHECKS / 3)] * HEAP_SLACK) tally.faults.push('The heap grew');
  tally.faults.push(...(await ask('errors')).map((line) => `The server logged: ${line}`));
});

console.log(tally.faults.length > 0 ? tally.faults.join('\n') : 'No faults.');
process.exitCode = tally.faults.length > 0 ? 1 : 0;
