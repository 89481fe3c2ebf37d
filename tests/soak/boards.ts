import { setTimeout as sleep } from 'node:timers/promises';

/** People hold still for this, but bots play on, so a board passes once it has been seen equal. */
export async function compareBoards(crowd, servers, ledger) {
  const equal = new Set();
  let differing = [];
  for (let attempt = 0; attempt < 200; attempt++) {
    await sleep(37);
    const online = crowd.filter(({ isOnline, blind }) => isOnline && !blind);
    const halls = Object.assign({}, ...(await Promise.all(servers.map(({ ask }) => ask('boards')))));
    differing = [];
    for (const client of online) {
      for (const [netId, refereed] of halls[client.room.roomId]) {
        const view = `board ${netId} of ${client.room.roomId}, as player ${client.netId} sees it`;
        if (equal.has(view)) continue;
        const board = client.state.entities.get(String(netId));
        if (board && JSON.stringify(client.snapshotOf(board)) === refereed) equal.add(view);
        else differing.push(view);
      }
    }
    if (differing.length === 0) break;
  }
  ledger.counts.boards += equal.size;
  ledger.faults.push(...differing.map((view) => `Not the referee's: ${view}`));
}
