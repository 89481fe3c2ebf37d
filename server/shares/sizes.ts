import type { Rate } from './budget.ts';

const KB = 1024;
const MB = 1024 * KB;
const rate = (burst: number, perSecond: number): Rate => ({ burst, perSecond });

/** The crowd behind one address that the sizes below are meant for. They grow with a host's higher figure. */
export const PEOPLE_AN_ADDRESS = 400;

/** What is used up and comes back with time. Something is allowed only if the person and the address both have it. */
export const RATES = {
  // Past these two a socket is closed. A person's bursts hold half a minute of the busiest honest traffic.
  frames: { person: rate(2000, 200), address: rate(40_000, 8000) },
  bytes: { person: rate(512 * KB, 16 * KB), address: rate(8 * MB, 640 * KB) },
  /** Milliseconds spent on its frames, which wait for more. The burst is how long it can hold up anybody else. */
  cpu: { address: rate(3, 250) },

  action: { person: rate(100, 20), address: rate(2000, 200) },
  chat: { person: rate(8, 1), address: rate(400, 40) },
  /** An address's are for a full hall in which everybody cheers as fast as they may. */
  cheer: { person: rate(8, 2), address: rate(1200, 300) },
  /** On a friend's well. A page sends ten a second at most while it points. */
  marks: { person: rate(60, 20), address: rate(2000, 400) },
  voiceTicket: { person: rate(10, 0.2), address: rate(2000, 40) },
  /** Frames of speech, past which they are dropped: a full hall may talk at once. */
  speech: { address: rate(20_000, 7500) },
  /** A host's, who may have a full hall to let in. Each may be stored, and adds 2.5 KB at most. */
  hallChanges: { person: rate(160, 0.5), address: rate(600, 0.5) },
  /** Signing up, checking in and withdrawing; a host's changes; and new tournaments. Each is stored, and told to everybody. */
  signUps: { person: rate(10, 0.2), address: rate(2000, 10) },
  tournamentChanges: { person: rate(200, 1), address: rate(1000, 2) },
  tournaments: { person: rate(10, 1 / 60), address: rate(40, 1 / 60) },
  /** At a locked hall, by device. Waiting there costs nothing more. */
  doorKnocks: { person: rate(5, 1 / 20), address: rate(160, 0.2) },
  /** Votes started. */
  votes: { person: rate(3, 1 / 60), address: rate(20, 1 / 30) },
  /** Enough at once to fill a match. */
  challenges: { person: rate(8, 1 / 10), address: rate(400, 10) },
  /** Past this one, refusals go unanswered. */
  refusal: { person: rate(20, 2), address: rate(2000, 100) },
  /** Each answer holds a game's whole log, whether it was asked for or follows a reconnection. */
  resync: { person: rate(10, 0.5), address: rate(1000, 50) },
  /** Games' logs, replays and brackets, as they are sent. The longest of any is under 3 MB. */
  recordBytes: { person: rate(9 * MB, 100 * KB), address: rate(64 * MB, MB) },

  /** So that a person's game which took six seconds is always stored. */
  storedGames: { person: rate(20, 1 / 6), address: rate(300, 4) },
  /** Those that are stored without a replay. Either player's will do, so no loser can use it up. */
  ratedSets: { person: rate(20, 1 / 6), address: rate(300, 4) },
  storedInputs: { address: rate(5_000_000, 4000) },
  /** Names given to scores. Somebody who has one gives it on coming into a hall too. */
  names: { person: rate(6, 1 / 10), address: rate(1200, 2) },

  /** Arrivals that make somebody one of a private hall's own people. */
  hallPeople: { person: rate(6, 1 / 10), address: rate(1200, 2) },
  /** Links, keys, privacy and deletions; and preferences, which count once for each KB. */
  playerChanges: { address: rate(2000, 1) },
  archives: { address: rate(10, 1 / 30) },

  /** HTTP requests wait for these. A large answer counts as several. */
  requests: { address: rate(6000, 600) },
  /** New connections, and requests that found their queue full. */
  knocks: { address: rate(8000, 500) },
} satisfies Record<string, { person?: Rate; address: Rate }>;

/** Past these a voice socket is cut off. The bursts hold the backlog of a ten-second stall. */
export const STREAM_RATES = {
  frames: rate(500, 55),
  wishes: rate(40, 10),
  bytes: rate(256 * KB, 5 * KB),
} satisfies Record<string, Rate>;

/** What an address holds at once, and gives back. */
export const STOCKS = {
  /** In the logs of its games: five of the longest, or ten minutes of quick play for a hundred people. */
  inputs: 3_000_000,
  opponents: 32,
  houseBots: 24,
  guestBots: 3,
  connections: 3000,
};

export type RateName = keyof typeof RATES;
export type StockName = keyof typeof STOCKS | 'places';
