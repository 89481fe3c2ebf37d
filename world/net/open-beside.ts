import { CLOSE_CODES } from '../../server/protocol/messages.ts';
import { Refused } from './api.ts';
import type { Socket, SocketListener } from './socket.ts';

/** A socket that a hall has welcomed, with all that it has said kept for whoever takes it over. */
interface Welcomed {
  readonly socket: Socket;
  handTo(listener: SocketListener): void;
}

type Open = (listener: SocketListener) => Promise<Socket>;

/** The hall gave a reservation, and then would not have the person after all. */
const TURNED_BACK: readonly number[] = [
  CLOSE_CODES.full,
  CLOSE_CODES.shutOut,
  CLOSE_CODES.removed,
  CLOSE_CODES.votedOut,
];

class Closed extends Error {
  constructor(readonly code: number) {
    super(`The hall closed the socket with ${code}.`);
  }
}

/** With as much as a close code tells. */
function refuse(error: unknown): never {
  if (!(error instanceof Closed)) throw error;
  const { code, message } = error;
  if (code === CLOSE_CODES.full) throw new Refused({ error: 'full', message });
  throw code === CLOSE_CODES.shutOut ? new Refused({ error: 'locked', message }) : error;
}

/** Opens a socket beside the one in use. Rejects if it is refused, closed, or not welcomed within `patience`. */
export async function openBeside(open: Open, patience: number): Promise<Welcomed> {
  try {
    return await openOnce(open, patience);
  } catch (error) {
    if (!(error instanceof Closed && TURNED_BACK.includes(error.code))) throw error;
    // Asking again names the cause, or finds another hall if any will do.
    return openOnce(open, patience).catch(refuse);
  }
}

function openOnce(open: Open, patience: number): Promise<Welcomed> {
  return new Promise((resolve, reject) => {
    const backlog: ((listener: SocketListener) => void)[] = [];
    let isWelcomed = false;
    let heir: SocketListener | null = null;
    const tell = (delivery: (listener: SocketListener) => void): void =>
      void (heir ? delivery(heir) : backlog.push(delivery));
    const handTo = (listener: SocketListener): void => {
      heir = listener;
      for (const delivery of backlog.splice(0)) delivery(listener);
    };
    const fail = (error: unknown): void => {
      clearTimeout(timer);
      opening.then((socket) => socket.close(true)).catch(() => {});
      reject(error);
    };
    const timer = setTimeout(() => fail(new Error('The hall did not answer in time.')), patience);
    const opening = open({
      message(type, payload) {
        tell((listener) => listener.message(type, payload));
        if (type !== 'welcome') return;
        isWelcomed = true;
        clearTimeout(timer);
        void opening.then((socket) => resolve({ socket, handTo }));
      },
      state: (entities, changes) => tell((listener) => listener.state(entities, changes)),
      poses: (batch) => tell((listener) => listener.poses(batch)),
      closed: (code) => (isWelcomed ? tell((listener) => listener.closed(code)) : fail(new Closed(code))),
    });
    opening.catch(fail);
  });
}
