import type { Appearance } from '../../body/appearance.ts';
import type { Director } from '../../director/director.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { ADDRESS } from '../../page/address.ts';
import { isPrompting } from '../../page/prompt.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { SettingsStore } from '../../storage/store.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Prompter } from '../../ui/prompter.ts';
import type { Play } from '../play/index.ts';
import { Asking } from './asking.ts';
import { nameSetter, type SetName } from './own-name.ts';

interface Parts {
  readonly connection: Pick<Connection, 'send' | 'welcome' | 'online'>;
  readonly roster: Pick<Roster, 'me'>;
  readonly settings: SettingsStore;
  readonly appearance: Pick<Appearance, 'profile'>;
  readonly eachFrame: FrameEvents;
  readonly director: Pick<Director, 'activity'>;
  readonly menus: Pick<Menus, 'isAnyOpen'>;
  readonly prompter: Pick<Prompter, 'ask'>;
}

export interface Naming {
  readonly setName: SetName;
  /** Calls `say` at once, or when somebody who is asked for their name first has answered or declined. */
  beforeSpeaking(say: () => void): void;
  /** The same, for putting their name on a list. */
  beforeEntering(enter: () => void): void;
}

/** One's own name: giving it, and being asked for it once, when it first matters. */
export function addNaming(parts: Parts, { seat, resultRows }: Play): Naming {
  const { connection, roster, settings, eachFrame, director, menus, prompter } = parts;
  const setName = nameSetter(parts);
  const asking = new Asking(settings, prompter, setName);
  // A tab that kept an older name would give it to the scores again when it next came into a hall.
  for (const event of ['storage', 'pageshow'])
    addEventListener(event, () => settings.reread('name', 'nameAskedAt'));

  const mayInterrupt = (): boolean =>
    !ADDRESS.gamesAlone && seat.activity !== 'playing' && director.activity.context !== 'playing';
  /** Somebody whose seat was held for them is about to be put back in it. */
  const isAtLeisure = (): boolean =>
    Boolean(director.activity.roams) && roster.me?.cabinet === -1 && !menus.isAnyOpen && !isPrompting();

  resultRows.headline.push((summary) => asking.rowFor(summary));
  eachFrame.on('step', () => {
    if (!asking.isDue || !mayInterrupt()) return;
    const summary = seat.activity === 'results' && seat.own.summary;
    if (summary) asking.askAt(summary);
    else if (connection.online && connection.welcome?.private && isAtLeisure()) asking.ask('hall');
  });
  return {
    setName,
    beforeSpeaking: (say) => (asking.isDue && mayInterrupt() ? asking.ask('chat', say) : say()),
    beforeEntering: (enter) => (asking.isDue && mayInterrupt() ? asking.ask('hall', enter) : enter()),
  };
}
