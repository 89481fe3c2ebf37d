/** A player is typed as the hall shows them, and the # of a namesake's mark would end the query. */
const endsInMark = location.search.includes('watch=player') && /[?&]player=[^&]*$/.test(location.search);
const query = new URLSearchParams(location.search + (endsInMark ? location.hash : ''));
/** A code that is kept out of the address is in the tab's history, which outlasts a reload just as well. */
let hiddenHall = (history.state as { hall?: string } | null)?.hall ?? null;

/** What the page's address asks for. */
export const ADDRESS = {
  hall: query.get('hall') ?? hiddenHall,
  replay: query.get('replay'),
  player: query.get('player'),
  ghost: query.get('ghost'),
  tournament: query.get('tournament'),
  /** A position for practice, and the name of its rules. */
  board: query.get('board'),
  rules: query.get('rules'),
  gamesAlone: query.has('watch'),
  /** Which of a screen's views. */
  watch: query.get('watch') ?? '',
  transparent: query.has('watch') && query.has('transparent'),
  stats: query.has('stats'),
  probe: query.has('probe'),
  /** A fixed share of the screen's pixels across, in place of the automatic one, which would blur a stream for a while at OBS's 30 frames a second. */
  resolution: Math.min(1, Math.max(0, Number(query.get('resolution')))) || ('obsstudio' in window ? 1 : null),
};

type Linked = 'hall' | 'replay' | 'player' | 'ghost' | 'tournament' | 'board' | 'rules' | 'watch';

export function linkTo(name: Linked, value: string, before: Partial<Record<Linked, string>> = {}): string {
  return `${location.origin}/?${new URLSearchParams({ ...before, [name]: value })}`;
}

/** So that a reload comes back to this hall, replay or profile, and the address bar is a link to them. */
export function remember(name: Linked, value: string | null): void {
  if (value === null) query.delete(name);
  else query.set(name, value);
  const search = `?${query}`.replace(/=(?=&|$)/g, '');
  history.replaceState({ hall: hiddenHall }, '', search === '?' ? location.pathname : search);
}

/** A reload comes back to a hidden one too. A screen's is always hidden. */
export function rememberHall(code: string | null, isHidden: boolean): void {
  hiddenHall = isHidden || ADDRESS.gamesAlone ? code : null;
  remember('hall', hiddenHall === null ? code : null);
}
