import type { CabinetDisplay } from '../../cabinet/display.ts';
import type { LocalGame } from './local-game.ts';
import type { OwnGame } from './own-game.ts';

/** Lays the local game over the synced board, which adds what only the server knows. */
export class OwnDisplay {
  private shown: {
    readonly display: CabinetDisplay;
    readonly synced: CabinetDisplay;
    readonly local: LocalGame;
    readonly revision: number;
    readonly cutOff: OwnGame['cutOff'];
  } | null = null;

  constructor(private readonly now: () => number) {}

  /** The same object for as long as there is nothing new to draw. */
  over(synced: CabinetDisplay, own: OwnGame): CabinetDisplay {
    const { shown } = this;
    const { local, result, cutOff } = own;
    if (!local) return synced;
    const { revision, options, time } = local.game;
    const phase = result ? (result.outcome === 'lost' ? 'lost' : 'finished') : local.phase;
    const unchanged = shown?.local === local && shown.revision === revision;
    const marker = local.mark('marker');
    const outlines = local.mark('outlines');
    const spot = local.mark('spot');
    const was = shown?.display;
    const isMarkedSame = was?.marker === marker && was?.outlines === outlines && was?.spot === spot;
    const looksSame = unchanged && was?.phase === phase && isMarkedSame;
    if (looksSame && shown.synced === synced && shown.cutOff === cutOff) return shown.display;

    const display: CabinetDisplay = {
      ...synced,
      ...(cutOff && { versus: null, away: false }),
      phase,
      ...{ marker, outlines, spot },
      choice: options.mode === synced.choice.mode ? synced.choice : { ...synced.choice, mode: options.mode },
      snapshot: unchanged ? shown.display.snapshot : local.game.snapshot(),
      clock: () => local.clock(this.now()),
      countsDownTo: time,
      unranked: synced.unranked ?? own.unranked,
    };
    this.shown = { display, synced, local, revision, cutOff };
    return display;
  }
}
