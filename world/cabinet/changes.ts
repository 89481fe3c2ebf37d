import type { Snapshot } from '../../engine/snapshot.ts';
import type { CabinetDisplay, Versus } from './display.ts';

// Most new displays only move the piece. These tell which layers of signage have more to do than that.

export function sameVersus(a: Versus | null, b: Versus | null): boolean {
  if (!a || !b || a === b) return a === b;
  return (Object.keys(a) as (keyof Versus)[]).every((fact) => a[fact] === b[fact]);
}

export function sameBase(a: CabinetDisplay | null, b: CabinetDisplay | null): boolean {
  if (!a || !b) return a === b;
  return (
    a.phase === b.phase &&
    a.source === b.source &&
    a.away === b.away &&
    a.marker === b.marker &&
    a.outlines === b.outlines &&
    a.spot === b.spot &&
    a.unranked === b.unranked &&
    a.player.name === b.player.name &&
    a.player.device === b.player.device &&
    a.choice.mode === b.choice.mode &&
    a.choice.startLevel === b.choice.startLevel &&
    a.choice.vm === b.choice.vm &&
    a.choice.rules === b.choice.rules &&
    sameVersus(a.versus, b.versus)
  );
}

export function sameUpcoming(a: Snapshot, b: Snapshot): boolean {
  if (a.hold !== b.hold || a.holdUsed !== b.holdUsed) return false;
  if (a.pendingGarbage !== b.pendingGarbage || a.risingGarbage !== b.risingGarbage) return false;
  return a.next.length === b.next.length && a.next.every((type, index) => type === b.next[index]);
}

export function sameTally(a: Snapshot, b: Snapshot): boolean {
  return (
    a.pieces === b.pieces &&
    a.score === b.score &&
    a.lines === b.lines &&
    a.level === b.level &&
    a.linesLeft === b.linesLeft &&
    a.attack === b.attack &&
    a.dug === b.dug &&
    a.backToBacks === b.backToBacks &&
    a.ren === b.ren &&
    a.pendingGarbage === b.pendingGarbage
  );
}
