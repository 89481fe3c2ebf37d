import { setTimeout as sleep } from 'node:timers/promises';
import { compareBoards } from './boards.ts';
import { startDuel } from './duellist.ts';
import { startGameNight } from './game-night.ts';
import { STEP } from './patron.ts';
import { Regular } from './regular.ts';

const [CHECK_INTERVAL, LAST_PLAY] = [60_000, 10_000];
const DUELS = 2;
const MB = 2 ** 20;
/** A heap may end this much above its level a third of the way in. */
const HEAP_SLACK = 1.1;

/** Public halls, duels and a game night, over all of `servers`. Nobody has left when it returns. */
export async function spendEvening(servers, { minutes, regulars, hall }, ledger) {
  const urls = servers.map(({ url }) => url);
  const crowd = await startGameNight(urls, hall, ledger);
  for (let duel = 0; duel < DUELS; duel++)
    crowd.push(...(await startDuel(urls, crowd.length + duel, ledger)));
  // The first to ask opens the public hall, in the process that does not have the game night.
  for (let regular = 0; regular < regulars; regular++)
    crowd.push(new Regular(urls, 1000 + 2 * regular, ledger));

  let arrived = 0;
  async function playFor(time) {
    const timer = setInterval(() => crowd.slice(0, (arrived += 2)).forEach((client) => client.step()), STEP);
    await sleep(time);
    clearInterval(timer);
  }

  const [heaps, activities] = [[], []];
  for (let minute = 1; minute <= minutes; minute++) {
    activities.push(ledger.activity);
    await playFor(CHECK_INTERVAL);
    await compareBoards(crowd, servers, ledger);
    heaps.push(await Promise.all(servers.map(async ({ ask }) => (await ask('memory')).heap / MB)));
    const counts = Object.entries(ledger.activity);
    for (const [what, count] of counts)
      if (count === activities.at(-2)?.[what])
        ledger.faults.push(`No more ${what} in the two minutes to ${minute}`);
    console.log(
      `${minute}/${minutes}: ${counts.map(([what, count]) => `${count} ${what}`).join(', ')};`,
      `heaps ${heaps
        .at(-1)
        .map((heap) => heap.toFixed(1))
        .join(' and ')} MB; ${ledger.faults.length} faults`,
    );
  }
  const settled = heaps[Math.floor(minutes / 3)];
  if (heaps.at(-1).some((heap, server) => heap > settled[server] * HEAP_SLACK))
    ledger.faults.push('A heap grew');
  // The crowd has held still for the checks, and must be at play when the servers are killed.
  await playFor(LAST_PLAY);
  for (const client of crowd) client.expectsKill = true;
}
