import type { ActivitySource } from '../../director/activity.ts';
import type { MenuSource } from '../../ui/menu.ts';
import { Attendee } from './attendee.ts';
import './bar.css';
import { Entering } from './entering.ts';
import { tellNews } from './news.ts';
import type { Neighbours, Parts } from './parts.ts';
import { keepInSight } from './reminders.ts';
import { SeatCards } from './seat-cards.ts';
import { Summons } from './summons.ts';
import { TournamentMenu, type Surroundings } from './tournament-menu.ts';

export interface Evening {
  readonly activity: ActivitySource;
  /** With no id, of whichever tournament the hall has. */
  menuOf(id: string | null): MenuSource;
}

/** A replay closes every menu, and somebody who came by a link would have no way back to the bracket. */
function replayWatcher(
  { director, eachFrame, menus }: Parts,
  { play, replays }: Neighbours,
): Surroundings['watchReplay'] {
  let stopWaiting = (): void => {};
  play.events.on('playNow', () => stopWaiting());
  return (id, back) => {
    const before = director.activity;
    void replays.openStored(id).then(() => {
      const { viewer } = replays;
      stopWaiting();
      if (viewer?.recording.id !== id) return;
      stopWaiting = eachFrame.on('show', () => {
        if (replays.viewer === viewer) return;
        stopWaiting();
        if (director.activity === before && !menus.isAnyOpen) back();
      });
    });
  };
}

/** All of the feature that is fetched when it is first needed. */
export function addEvening(parts: Parts, neighbours: Neighbours): Evening {
  const attendee = new Attendee(parts, neighbours);
  const around = {
    attendee,
    entering: new Entering(attendee),
    watchReplay: replayWatcher(parts, neighbours),
  };
  const menuOf = (id: string | null): MenuSource => new TournamentMenu(around, id).source;
  tellNews(attendee);
  keepInSight(attendee, menuOf(null));
  return { activity: new SeatCards(attendee, new Summons(attendee)).activity, menuOf };
}
