import { DEFAULT_TERMS } from '../../server/protocol/terms.ts';
import { Patron } from './patron.ts';

/** One of two who have a private hall to themselves, and play rated sets without end. */
class Duellist extends Patron {
  act() {
    const { board, local } = this;
    if (local?.phase === 'playing') return this.every(0.4) && this.placeOrThrow();
    if (!this.every(1)) return;
    const [match] = this.entities('match');
    if (!board) this.send('sit', { cabinet: null });
    else if (!match) {
      if (this.opens) this.send('openMatch', { ...DEFAULT_TERMS, firstTo: 2 });
    } else if (!board.match) this.send('joinMatch', { match: match.netId });
    else if (!board.wantsRated) this.send('chooseRated', { rated: true });
    else if (!board.ready) this.ready();
  }

  /** A round would otherwise last for minutes. */
  placeOrThrow() {
    if (this.local.game.tally.pieces < 8) this.placePiece('easy');
    else this.tap('hardDrop');
  }
}

export async function startDuel(urls, seed, ledger) {
  const first = Object.assign(new Duellist(urls, seed, ledger, { hall: 'newPrivate' }), { opens: true });
  await first.connect();
  return [first, new Duellist(urls, seed + 1, ledger, { hall: first.hall })];
}
