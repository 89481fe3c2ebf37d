import { MODES } from '../../../engine/modes.ts';
import type { Activity } from '../../director/activity.ts';
import type { Row } from '../../ui/menu.ts';
import type { Company } from '../company/index.ts';
import { atSeat, type Play } from '../play/index.ts';
import { Challenges } from './challenges.ts';
import { joinRows } from './join-rows.ts';
import { Ladder } from './ladder.ts';
import { Leaving } from './leaving.ts';
import { LobbyMenu } from './lobby-menu.ts';
import { Matches } from './matches.ts';
import type { Parts } from './parts.ts';
import { Rated } from './rated.ts';
import { breatherMenu, knockedOutMenu } from './round-menus.ts';

export interface Versus {
  /** For the card of a set, by its `netId`. */
  replayRow: (set: number) => Row;
}

/** The server starts each round with the handling that it was last told. */
function keepHandlingKnown({ settings }: Parts, matches: Matches): void {
  let known = JSON.stringify(settings.value.handling);
  settings.onChange(({ handling }) => {
    const { ownBoard } = matches;
    if (known !== (known = JSON.stringify(handling)) && ownBoard) matches.ready(ownBoard.ready);
  });
}

/** Matches: getting into one, its lobby, and the cards between its rounds. */
export function addVersus(parts: Parts, play: Play, company: Company): Versus {
  const { connection, roster, programme, settings, director, menus, title } = parts;
  const { seat } = play;
  const versus: Versus = { replayRow: () => [] };
  const matches = new Matches(roster, seat, settings);
  const leaving = new Leaving(matches, menus);
  const challenges = new Challenges(parts, matches, seat);
  // A paused tournament's set waits for its players, wherever they go.
  const isHeld = (): boolean =>
    Boolean(programme.tournament?.paused) && matches.own?.owner === 0 && matches.set?.phase === 'breather';
  play.beforeStanding = (stand) => (isHeld() ? stand() : leaving.mindingTheSet(stand));
  play.beforeLeavingMatch = (leave) => leaving.ask(leave);
  play.modeRows.push(({ mode }) => (MODES[mode].attacks ? joinRows(matches) : []));
  company.cards.add('versus', (player) => [[challenges.button(player)]]);
  title.calls.push(() => (isHeld() ? null : matches.call));
  keepHandlingKnown(parts, matches);

  const ready = (): void => play.teaching.before(() => matches.ready(true));
  const ways = (): Row => play.waysRow();
  const lobby = new LobbyMenu(matches, leaving, new Rated(parts, matches), new Ladder(parts, matches), {
    ...{ menus, ready, ways },
    invite: () => challenges.inviteLink(company),
    replayRow: (set) => versus.replayRow(set),
  });
  const openMain = (): void => menus.open(menus.main.source);
  const activities: Record<NonNullable<Matches['activity']>, Activity> = {
    lobby: {
      name: 'lobby',
      context: 'menu',
      continues: 'knockedOut',
      ...atSeat(seat),
      commands: { start: ready, retry: ready },
      menu: lobby.source,
    },
    knockedOut: {
      name: 'knockedOut',
      context: 'watching',
      ...atSeat(seat),
      commands: { menu: openMain },
      menu: () => knockedOutMenu(matches, leaving, ways()),
    },
    breather: {
      name: 'breather',
      context: 'playing',
      continues: 'knockedOut',
      ...atSeat(seat),
      menu: () => ({
        ...breatherMenu(matches, leaving, ways(), connection.clock.at(performance.now())),
        back: openMain,
      }),
    },
  };
  director.add(() => {
    const name = matches.activity;
    return name && activities[name];
  });
  return versus;
}
