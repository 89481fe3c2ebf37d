import { MAX_NAME_LENGTH } from '../../server/protocol/limits.ts';
import { LONGEST_TITLE, NO_SHOW_WAITS } from '../../server/protocol/tournaments.ts';
import { joinHall } from '../support/hall-client.ts';
import { answerCall, callFor } from '../support/tournament-night.ts';
import { fromMainMenu, hallOf, pressing } from './steps.ts';

const PLAN = {
  title: '鬱'.repeat(LONGEST_TITLE),
  format: 'double',
  seeding: 'hand',
  wait: NO_SHOW_WAITS.longest,
};

const sending = (visitor, ...message) =>
  visitor.read((sent) => window.minohall.connection.send(...sent), message);
const titled = (visitor, title) =>
  visitor.until((wanted) => window.minohall.menus.driver.menu?.title === wanted, title);

/** Inspects the menu that these lead to, in the present window and language alone: a whole stop takes seconds. */
async function glanceAt(visitor, ...ids) {
  await pressing(visitor, ...ids);
  await visitor.read((path) => window.inspect(path), ids);
}

/** They follow those in which the visitor has come to host a private hall. */
export const TOURNAMENT_SITUATIONS = {
  async 'called, with a tournament on'(visitor, people) {
    const [{ url, fields }] = people;
    const hall = { code: await visitor.read(() => window.minohall.connection.welcome.hall) };
    await sending(visitor, 'setSwitch', { name: 'locked', on: false });
    await sending(visitor, 'planTournament', PLAN);
    await fromMainMenu(visitor, 'tournament', 'signUp');
    await visitor.until(() => window.minohall.programme.bracket.competitors.length > 0);
    for (const letter of 'W鬱W鬱') {
      const profile = { name: letter.repeat(MAX_NAME_LENGTH), colour: 0, device: 'pad' };
      people.unshift(await joinHall(url, { ...fields, hall, profile }));
      people[0].send('signUp');
    }
    await glanceAt(visitor, 'standings', 'competitor.5');
    await glanceAt(visitor, 'back', 'host', 'enter');
    await glanceAt(visitor, 'back', 'cancelTournament');
    await glanceAt(visitor, 'cancel', 'start');
    await pressing(visitor, 'confirm', 'bracket');
    await sending(visitor, 'correctResult', { fixture: 2, wins: [2, 1] });
    await visitor.until(() => document.querySelector('#call'));
    await glanceAt(visitor, 'now', 'withdraw');
    await glanceAt(visitor, 'cancel', 'ownPath', 'disqualify');
    await glanceAt(visitor, 'cancel', 'back', 'standings', 'competitor.4', 'fixture.2');
    await glanceAt(visitor, 'replayFixture');
    await glanceAt(visitor, 'cancel', 'correct');
    await glanceAt(visitor, 'saveResult');
    await fromMainMenu(visitor, 'tournament');
  },
  async 'called again'(visitor, people) {
    const glanceOnce = async (title) => {
      await titled(visitor, title);
      await glanceAt(visitor);
    };
    await fromMainMenu(visitor, 'answerCall');
    await glanceOnce('Waiting for your opponent');
    const rival = people.find((person) => callFor(person)?.sides.some(({ competitor }) => competitor === 1));
    answerCall(rival);
    await rival.until(() => callFor(rival).phase === 'settling');
    hallOf(rival).state.entities.get(String(callFor(rival).netId)).endsAt += 900_000;
    await glanceOnce('About to start');
    await sending(visitor, 'pauseTournament', { paused: true });
    await visitor.doing('walking');
    await sending(visitor, 'pauseTournament', { paused: false });
    await titled(visitor, 'Your turn');
  },
};
