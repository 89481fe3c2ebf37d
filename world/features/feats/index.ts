import type { Boards } from '../boards/index.ts';
import type { Play } from '../play/index.ts';
import type { Parts } from './feats.ts';

const RETRY_DELAY = 10_000;

/** Feeling a game, and its great feats. They are fetched once a game that the person follows has begun to move. */
export function addFeats(parts: Parts, boards: Boards, play: Play): void {
  let askAt = 0;
  function load(): void {
    if (performance.now() < askAt) return;
    askAt = Infinity;
    import(/* webpackChunkName: "feats" */ './feats.ts').then(
      ({ followFeats }) => followFeats(parts, boards, play),
      () => (askAt = performance.now() + RETRY_DELAY),
    );
  }
  parts.vr.events.on('change', load);
  boards.events.on('game', (cabinet) => cabinet === parts.cabinets.focus && load());
}
