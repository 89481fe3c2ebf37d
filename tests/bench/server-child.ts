// The server under measurement, in a process of its own. server-process.ts starts it and asks the questions.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { createInterface } from 'node:readline';
import { matchMaker } from 'colyseus';
import { pino } from 'pino';
import { metrics } from '../../server/http/metrics.ts';
import { readSnapshot } from '../support/boards.ts';
import { liveMemory } from '../support/memory.ts';
import { startTestServer } from '../support/server.ts';

// As in the built server. With them, each error costs many times as much.
process.setSourceMapsEnabled(false);

const { bare, settings } = JSON.parse(process.argv[2]);
const errors = [];
let logged = 0;
function write(line) {
  logged += line.length;
  if (JSON.parse(line).level >= pino.levels.values.error) errors.push(line);
}
const log = pino({}, { write });
const server = await startTestServer({ log, ...settings });
if (bare === 'floor') matchMaker.defineRoomType('hall', (await import('./server-floor-room.ts')).FloorRoom);
else if (bare) matchMaker.defineRoomType('hall', (await import('./server-bare-room.ts')).BareRoom);

const delay = monitorEventLoopDelay({ resolution: 1 });

const answers = {
  cpu() {
    const { user, system } = process.cpuUsage();
    return { cpu: (user + system) / 1000, wall: performance.now() };
  },
  loopDelay: async (ms) => (await answers.loopDelays(ms)).p99,
  /** Its timer costs CPU, so it runs only when asked for. */
  async loopDelays(ms) {
    delay.reset();
    delay.enable();
    await new Promise((resolve) => setTimeout(resolve, ms));
    delay.disable();
    return { p99: delay.percentile(99) / 1e6, worst: delay.max / 1e6 };
  },
  memory() {
    const { heapUsed, external, rss } = liveMemory();
    return { heap: heapUsed + external, rss };
  },
  /** What each referee has, by hall and board. */
  async boards() {
    const listings = await matchMaker.query({ processId: matchMaker.processId });
    const rooms = listings.flatMap(({ roomId }) => matchMaker.getLocalRoomById(roomId) ?? []);
    const halls = rooms.map(({ roomId: code, hall }) => {
      const seats = [...hall.cabinets.seats.values()];
      const shown = ({ board, referee }) => JSON.stringify(referee?.game.snapshot() ?? readSnapshot(board));
      return [code, seats.map((seat) => [seat.board.netId, shown(seat)])];
    });
    return Object.fromEntries(halls);
  },
  bareRelay: async () => (await import('./voice-bare-relay.ts')).startBareRelay(),
  errors: () => errors,
  logged: () => logged,
  /** As it stands, with no collection forced. */
  heap: () => process.memoryUsage().heapUsed,
  games: async () =>
    (await metrics.happenings.get()).values.find(({ labels }) => labels.event === 'scoreSaved')?.value ?? 0,
};

console.log(JSON.stringify(server.url));
for await (const line of createInterface(process.stdin)) {
  const [question, detail] = JSON.parse(line);
  console.log(JSON.stringify(await answers[question](detail)));
}
await server.stop();
process.exit();
