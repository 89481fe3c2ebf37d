export const CABINETS = 8;
/** By a hall's code or link. `--hall-size` lowers it. */
export const MAX_PEOPLE = 128;
/** Somebody who asks for any hall is not sent to one with this many in it. */
export const CROWD_FOR_ANY = 32;
/** `?watch` screens, which take none of the people's places. */
export const MAX_SCREENS = 8;

/** In characters as people see them: an emoji counts once. */
export const MAX_NAME_LENGTH = 16;
export const MAX_CHAT_LENGTH = 140;

/** A larger message closes the socket, so a backlog goes in parts. */
export const MAX_MESSAGE_BYTES = 4096;
export const MAX_INPUTS_PER_REPORT = 500;

export const POSE_INTERVAL = 100;
/** In metres from the hall's centre, along either axis. */
export const FURTHEST_EYE = 16;
export const PING_INTERVAL = 2000;
/** A visible change is reported within this time, and a game without one every `HEARTBEAT_INTERVAL`. */
export const REPORT_INTERVAL = 20;
export const HEARTBEAT_INTERVAL = 1000;

/** How long a seat and its game wait for a person who dropped or is away. */
export const SEAT_HOLD = 60_000;
/** The server takes over a versus game after this much silence. */
export const TAKEOVER_AFTER = 5000;
/** Between a round's end and the next one's countdown. */
export const BREATHER = 5000;
/** How much longer a round waits for a player who has dropped or is away. */
export const ROUND_HOLD = 20_000;
export const CHALLENGE_LIFE = 30_000;
