export type Shot = 'featured' | 'bracket' | 'hall' | 'statue';

/** What the stage has on, as far as a director cares. */
export interface Happening {
  /** Names the set or the try that is on, from its first countdown to its last round's end; or 0. */
  readonly set: number;
  /** Any game at all is being played there. */
  readonly isInPlay: boolean;
  /** A round is starting, or could end or decide its set at any moment. */
  readonly isAtHeight: boolean;
  readonly hasBracket: boolean;
  readonly hasNewChampion: boolean;
}

export interface Cut {
  readonly shot: Shot;
  /** When it began, or last showed something that must not be left. */
  readonly since: number;
  /** The set that it showed then, or 0. */
  readonly set: number;
}

/** In milliseconds. `glance` is all that a shot gets while a set goes on unseen. */
export const HOLDS = {
  result: 4000,
  card: 7000,
  game: 40_000,
  bracket: 16_000,
  hall: 10_000,
  statue: 10_000,
  glance: 7000,
};

function holdOf({ shot, set: shown }: Cut, { set, isInPlay, hasNewChampion }: Happening): number {
  if (shot !== 'featured') return HOLDS[set ? 'glance' : shot];
  if (shown) return set ? 0 : HOLDS.result;
  return HOLDS[isInPlay && !hasNewChampion ? 'game' : 'card'];
}

function shotAfter({ shot, set: shown }: Cut, { set, hasBracket, hasNewChampion }: Happening): Shot {
  if (set) return shot === 'featured' && hasBracket ? 'bracket' : 'featured';
  if (hasNewChampion)
    return shot === 'statue' ? 'featured' : shot === 'featured' && !shown ? 'bracket' : 'statue';
  if (shot === 'featured') return hasBracket ? 'bracket' : 'hall';
  return shot === 'bracket' ? 'hall' : 'featured';
}

/** The director of `?watch=auto`: what to show now, given what has been showing. */
export function nextCut(cut: Cut, happening: Happening, now: number): Cut {
  const { set, isAtHeight } = happening;
  const isOnIt = cut.shot === 'featured' && (isAtHeight || (set !== 0 && (cut.set === set || cut.set === 0)));
  if (isOnIt || (set !== 0 && isAtHeight)) return { shot: 'featured', since: now, set };
  if (now - cut.since < holdOf(cut, happening)) return cut;
  const shot = shotAfter(cut, happening);
  return { shot, since: now, set: shot === 'featured' ? set : 0 };
}
