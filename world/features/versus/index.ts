import { MODES } from '../../../engine/modes.ts';
import type { Body } from '../../body/body.ts';
import type { Cabinets } from '../../cabinet/cabinets.ts';
import { reachOfRivals } from '../../cabinet/rivals/places.ts';
import type { Activity } from '../../director/activity.ts';
import type { Director } from '../../director/director.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Spawner } from '../../net/entities/spawner.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { SettingsStore } from '../../storage/store.ts';
import type { Captions } from '../../ui/captions.ts';
import type { Menus } from '../../ui/menus.ts';
import type { TabTitle } from '../../ui/tab-title.ts';
import { atSeat, type Play } from '../play/index.ts';
import { joinRows } from './join-rows.ts';
import { Leaving } from './leaving.ts';
import { knockedOutMenu, lobbyMenu } from './match-menus.ts';
import { Matches } from './matches.ts';

interface Parts {
  readonly connection: Pick<Connection, 'events' | 'clock'>;
  readonly spawner: Spawner;
  readonly roster: Roster;
  readonly settings: Pick<SettingsStore, 'value'>;
  readonly eachFrame: FrameEvents;
  readonly director: Director;
  readonly menus: Menus;
  readonly captions: Pick<Captions, 'isLeftTaken'>;
  readonly title: TabTitle;
  readonly body: Pick<Body, 'aspect' | 'keepInView'>;
  readonly cabinets: Pick<Cabinets, 'showRivals' | 'attack'>;
}

/** Matches: joining one, its lobby, and the rivals' boards. */
export function addVersus(parts: Parts, play: Play): void {
  const { connection, spawner, roster, settings, eachFrame } = parts;
  const { director, menus, captions, title, body, cabinets } = parts;
  const { seat } = play;
  const matches = new Matches(spawner, roster, seat, settings);
  const leaving = new Leaving(matches, menus);
  play.beforeStanding = leaving.mindingWins;
  title.calls.push(() => matches.call);

  const opening = { speedCap: 0 };
  director.events.on('enter', () => (opening.speedCap = 0));
  play.modeRows.push(({ mode }) => (MODES[mode].attacks ? joinRows(matches, opening) : []));

  const ready = (): void => play.teaching.before(() => matches.ready(true));
  const activities: Record<NonNullable<Matches['activity']>, Activity> = {
    lobby: {
      name: 'lobby',
      context: 'menu',
      continues: 'knockedOut',
      ...atSeat(seat),
      commands: { start: ready, retry: ready },
      menu: () =>
        lobbyMenu(matches, leaving, {
          ready,
          ways: play.waysRow(),
          hallTime: connection.clock.at(performance.now()),
        }),
    },
    knockedOut: {
      name: 'knockedOut',
      context: 'watching',
      ...atSeat(seat),
      commands: { menu: () => menus.open(menus.main.source) },
      menu: () => knockedOutMenu(matches, leaving, play.waysRow()),
    },
  };
  director.add(() => {
    const name = matches.activity;
    return name && activities[name];
  });

  connection.events.on('attack', ({ from, to, lines }) =>
    cabinets.attack(from, to, lines, performance.now()),
  );
  eachFrame.on('show', () => {
    const rivalry = director.activity.isRecorded ? null : matches.rivalry(body.aspect);
    cabinets.showRivals(rivalry);
    body.keepInView(rivalry ? reachOfRivals(rivalry) : 0);
    captions.isLeftTaken = rivalry !== null && !rivalry.knockedOut;
  });
}
