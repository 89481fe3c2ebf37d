import { CLOSE_CODES } from '../../server/protocol/messages.ts';
import { Refused } from './api.ts';
import type { Socket, SocketListener } from './socket.ts';

/** A socket that a hall has welcomed, with all that it has said kept for whoever takes it over. */
interface Welcomed {
  readonly socket: Socket;
  handTo(listener: SocketListener): void;
}

function faultOf(code: number): Error {
  const message = `The hall closed the socket with ${code}.`;
  if (code === CLOSE_CODES.full) return new Refused({ error: 'full', message });
  return code === CLOSE_CODES.shutOut ? new Refused({ error: 'locked', message }) : new Error(message);
}

/** Opens a socket beside the one in use. Rejects if it is refused, closed, or not welcomed within `patience`. */
export function openBeside(
  open: (listener: SocketListener) => Promise<Socket>,
  patience: number,
): Promise<Welcomed> {
  return new Promise((resolve, reject) => {
    const backlog: ((listener: SocketListener) => void)[] = [];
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
        clearTimeout(timer);
        void opening.then((socket) => resolve({ socket, handTo }));
      },
      state: (entities, changes) => tell((listener) => listener.state(entities, changes)),
      poses: (batch) => tell((listener) => listener.poses(batch)),
      closed: (code) => (heir ? heir.closed(code) : fail(faultOf(code))),
    });
    opening.catch(fail);
  });
}
