import { matchMaker } from 'colyseus';
import { pino } from 'pino';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { readSnapshot } from '../../support/boards.ts';
import { startDelayingProxy } from '../../support/delaying-proxy.ts';
import { HallClient } from '../../support/hall-client.ts';
import { startTestServer } from '../../support/server.ts';

const NO_LIMIT = 1e6;

/** A real server for each test. An error that the server logs, or a client's decoder prints, fails the test. */
export function useRealHall(overrides = {}) {
  const errors = [];
  const cleanUps = [];
  const real = {
    server: null,
    errors,
    client(options = {}, url = real.server.url) {
      const client = new HallClient(url, options);
      cleanUps.push(() => client.room && client.drop());
      return client;
    },
    join: (options = {}, url = real.server.url) => real.client(options, url).connect(),
    async proxy(link) {
      const proxy = await startDelayingProxy(real.server.url, link);
      cleanUps.push(proxy.stop);
      return proxy;
    },
    /** Runs `frame` about a hundred times a second until the test ends, or the returned function is called. */
    animate(frame, interval = 10) {
      const timer = setInterval(frame, interval);
      cleanUps.push(() => clearInterval(timer));
      return () => clearInterval(timer);
    },
    roomOf: (client) => matchMaker.getLocalRoomById(client.room.roomId),
    seatsOf: (client) => [...real.roomOf(client).hall.cabinets.seats.values()],
    /** Puts a hall's clock forward. */
    skip(client, ms) {
      real.roomOf(client).openedAt -= ms;
    },
    async expectBoardsInStep(client) {
      const byBoard = (pairs) => Object.fromEntries(pairs);
      const shown = () => byBoard(client.entities('board').map((b) => [b.netId, readSnapshot(b)]));
      const refereed = () =>
        byBoard(
          real
            .seatsOf(client)
            .map(({ board, referee }) => [board.netId, referee?.game.snapshot() ?? readSnapshot(board)]),
        );
      const expectInStep = () => {
        expect(shown()).toEqual(refereed());
        expect(client.state.toJSON()).toEqual(real.roomOf(client).state.toJSON());
      };
      await vi.waitFor(expectInStep, { timeout: 20_000, interval: 10 });
    },
  };

  beforeEach(async () => {
    errors.length = 0;
    for (const level of ['warn', 'error'])
      vi.spyOn(console, level).mockImplementation((text) => errors.push(text));
    const log = pino({ level: 'error' }, { write: (line) => errors.push(line) });
    const limits = { joinsPerMinute: NO_LIMIT, halls: NO_LIMIT };
    real.server = await startTestServer({ log, limits, ...overrides });
  });

  afterEach(async () => {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
    await real.server.stop();
    vi.restoreAllMocks();
    expect(errors).toEqual([]);
  });
  return real;
}
