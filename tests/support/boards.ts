import { BoardReader } from '../../server/protocol/board-reader.ts';

/** What somebody who came in now would see on a board. */
export const readSnapshot = (board) => new BoardReader(board).snapshot;
