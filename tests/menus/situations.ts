import { encoder, Field } from 'tetris-fumen';
import { MAX_CHAT_LENGTH, MAX_NAME_LENGTH } from '../../server/protocol/limits.ts';
import { openDatabase } from '../../server/store/database.ts';
import { ScoreStore } from '../../server/store/score-store.ts';
import { match, winOverBot } from '../server/store/games.ts';
import { joinHall } from '../support/hall-client.ts';
import { newSecret, postJoin } from '../support/join.ts';
import { asDevice } from '../support/own-api.ts';
import { clearALine, placePiece, steadyHands, topOut } from '../support/keyboard-play.ts';
import { act, clearView, entityIn, escape, fromMainMenu, hallOf, playing, pressing } from './steps.ts';
import { TOURNAMENT_SITUATIONS } from './tournament-situations.ts';

/** The widest that a name can be in either script. Everybody shares one, and so has a mark after it too. */
const LONGEST_NAMES = ['W', '鬱'].map((letter) => letter.repeat(MAX_NAME_LENGTH));

const SPLITS = [888_888, 1_888_888, 2_888_888, 3_599_999];

/** Fills the tables, and the hall with people who play and open matches. */
export async function fillHall(server) {
  const store = new ScoreStore(await openDatabase({ data: server.data }));
  for (const mode of ['marathon', 'sprint']) {
    for (let place = 0; place < 12; place++) {
      const who = { deviceHash: `player ${place}`, name: LONGEST_NAMES[place % 2], device: 'keyboard' };
      const figures = {
        time: 3_599_999 - place,
        score: 99_999_999 - place,
        lines: 40,
        level: 1,
        pieces: 100,
      };
      const workings = {
        attack: 9999,
        dug: 0,
        keys: 999,
        judged: 99,
        faults: 88,
        splits: mode === 'sprint' ? SPLITS : [],
      };
      await store.save({ ...who, ...figures, workings, options: { mode, seed: 7 }, log: [] });
      await store.rename({ ...who, at: 1 });
      if (mode === 'marathon') await store.saveSet(winOverBot(who.deviceHash, 10));
      await store.saveSet(
        match({ devices: [who.deviceHash, `player ${(place + 1) % 12}`], rated: true }).recorded,
      );
    }
  }
  await store.close();
  const people = [];
  for (let index = 0; index < 6; index++) {
    const person = await joinHall(server.url, {
      build: server.build,
      profile: { name: LONGEST_NAMES[index % 2], colour: index, device: 'headset' },
    });
    await person.sit(index);
    person.send('openMatch', { speedCap: 1.25 });
    people.push(person);
  }
  return people;
}

/** On the page's field or a headset's keyboard, whichever is up. */
const answering = (visitor, text) =>
  visitor.read((typed) => {
    const { prompter } = window.minohall;
    if (prompter.onTop) return (prompter.onTop.insert(typed), prompter.onTop.finish());
    document.querySelector('#prompt-text').value = typed;
    document.querySelector('#prompt form').requestSubmit();
  }, text);

const LESSON_KEYS = { left: 'ArrowLeft', right: 'ArrowRight', turn: 'KeyX', drop: 'Space', hold: 'KeyC' };

/** Does as it is told until that step, or the end. */
async function followLesson(visitor, until = null) {
  const stateOf = () =>
    visitor.read(() => {
      const { step, need } = window.minohall.lesson.guide;
      return { step: step?.name ?? null, need };
    });
  for (let state = await stateOf(); state.step !== until; state = await stateOf()) {
    if (state.need) await visitor.page.keyboard.press(LESSON_KEYS[state.need]);
    await visitor.frames();
  }
}

async function striking(visitor, ...keys) {
  for (const key of keys) await visitor.page.keyboard.press(key);
  await visitor.frames();
}

const forgetAsking = (visitor) => visitor.read(() => window.minohall.settings.update({ nameAskedAt: '' }));

/** A question keeps the language that it was asked in, so these are reached afresh in each. */
export const QUESTIONS = {
  async 'name question'(visitor) {
    await clearView(visitor);
    await forgetAsking(visitor);
    await escape(visitor);
    await pressing(visitor, 'chat', 'hello');
  },
  async 'copy by hand'(visitor) {
    await clearView(visitor);
    await visitor.read(() => {
      navigator.clipboard.writeText = () =>
        Promise.reject(new Error('Over plain HTTP there is no clipboard.'));
      return window.minohall.prompter.copy(location.href);
    });
  },
};

/**
 * The menus that no link leads to, each reached from the one before. The walk goes on by links and tabs from
 * every one of them.
 */
export const SITUATIONS = {
  async walking(visitor, [talker]) {
    await clearView(visitor);
    await forgetAsking(visitor);
    await steadyHands(visitor);
    talker.send('chat', { text: '鬱'.repeat(MAX_CHAT_LENGTH) });
  },
  main: escape,
  async binding(visitor) {
    await pressing(visitor, 'settings', 'bindings');
    // The wait for a key would end in the middle of the walk.
    await visitor.read(() => {
      const { menus } = window.minohall;
      menus.driver.act(menus.driver.menu.rows.flat().find(({ id }) => id === 'add.hardDrop').press);
      const { source } = menus.driver;
      menus.close();
      menus.open(() => source());
    });
  },
  profile: (visitor) => fromMainMenu(visitor, 'scores', 'profile.0'),
  'best unfolded': (visitor) => pressing(visitor, 'best.1'),
  'set unfolded': (visitor) => pressing(visitor, 'games', 'mode', 'mode', 'mode', 'versus.1.0'),
  async 'link code'(visitor) {
    await fromMainMenu(visitor, 'devices', 'show');
    await visitor.until(() => window.minohall.menus.driver.menu.rows[0]?.[0].isHeadline);
  },
  async 'link question'(visitor, [{ url }]) {
    const code = await visitor.read(() =>
      window.minohall.menus.driver.menu.rows[0][0].value.replace(' ', ''),
    );
    await asDevice(url, newSecret())(`/me/links/${code}/enter`, { device: 'keyboard' });
    await visitor.until(() => window.minohall.menus.driver.menu.footer?.[0].length === 2);
  },
  async linked(visitor) {
    await pressing(visitor, 'confirm');
    await visitor.until(() => window.minohall.menus.driver.menu.footer[0].length === 1);
  },
  'linked devices': (visitor) => pressing(visitor, 'done'),
  'unlink question': (visitor) => pressing(visitor, 'device.1'),
  async 'recovery key'(visitor) {
    await pressing(visitor, 'cancel', 'recovery', 'make');
    await visitor.until(() => window.minohall.menus.driver.menu.footer[0][0].id === 'copy');
  },
  'new key question': (visitor) => fromMainMenu(visitor, 'devices', 'recovery', 'make'),
  'merge question': (visitor) => pressing(visitor, 'cancel', 'restore'),
  'delete question': (visitor) => pressing(visitor, 'cancel', 'data', 'delete'),
  async replay(visitor) {
    await clearView(visitor);
    await escape(visitor);
    await pressing(visitor, 'scores', 'watch.0');
    await visitor.doing('replay');
  },
  async watching(visitor) {
    await pressing(visitor, 'back');
    await act(visitor, () => window.minohall.body.events.emit('pick', { kind: 'cabinet', cabinet: 0 }));
    await visitor.doing('watching');
  },
  async 'at the stage'(visitor) {
    await act(visitor, () => window.minohall.body.events.emit('pick', { kind: 'stage', cabinet: -1 }));
    await visitor.doing('atStage');
  },
  async choosing(visitor) {
    await act(visitor, () => window.minohall.play.playNow());
    await visitor.doing('choosing');
  },
  async lesson(visitor) {
    await pressing(visitor, 'learn');
    await playing(visitor);
  },
  'lesson paused': escape,
  async 'last step'(visitor) {
    await pressing(visitor, 'resume');
    await followLesson(visitor, 'tetris');
  },
  async 'lesson done'(visitor) {
    await followLesson(visitor);
    await visitor.doing('results');
  },
  async drill(visitor) {
    await visitor.read(() => window.minohall.hints.markSeen('teach.hands'));
    await pressing(visitor, 'modes', 'drills', 'dig', 'drill.plug');
    await visitor.doing('playing');
  },
  'drill failed': (visitor) => striking(visitor, 'Space'),
  'drill paused': escape,
  'drill shown': (visitor) => pressing(visitor, 'show'),
  async 'drill solved'(visitor) {
    await striking(visitor, 'ArrowLeft', 'KeyX', 'Space');
    await visitor.doing('results');
  },
  async trainer(visitor) {
    await pressing(visitor, 'leave', 'finesse', 'train');
    await visitor.doing('playing');
  },
  'trainer missed': (visitor) => striking(visitor, 'KeyX', 'KeyZ', 'KeyX', 'KeyZ', 'Space'),
  'trainer paused': escape,
  async paused(visitor) {
    await pressing(visitor, 'leave');
    await visitor.doing('choosing');
    await act(visitor, () => window.minohall.seat.start());
    await playing(visitor);
    await clearALine(visitor);
    for (let piece = 0; piece < 3; piece++) await placePiece(visitor);
    await escape(visitor);
  },
  'end question': (visitor) => act(visitor, () => window.minohall.play.practise({}, 'classic')),
  async 'first results'(visitor) {
    await pressing(visitor, 'cancel', 'quit');
    await visitor.until(() => window.minohall.seat.result?.standing);
  },
  async results(visitor) {
    await visitor.read((name) => window.minohall.settings.update({ name }), LONGEST_NAMES[0]);
    await visitor.until((name) => window.minohall.roster.me.name === name, LONGEST_NAMES[0]);
  },
  async 'finished clear'(visitor) {
    await pressing(visitor, 'change', 'practice', 'gravity', 'paste');
    await answering(visitor, encoder.encode([{ field: Field.create('IIIIXXXXXX') }]));
    await visitor.until(() => window.minohall.menus.driver.focus === 'accept');
  },
  async playing(visitor) {
    await pressing(visitor, 'back');
    await act(visitor, () => window.minohall.seat.start());
    await playing(visitor);
  },
  'paused beside': escape,
  async 'results with undo'(visitor) {
    await pressing(visitor, 'resume');
    await topOut(visitor);
    await visitor.doing('results');
  },
  async lobby(visitor, people) {
    await pressing(visitor, 'change', 'versus', 'open', 'bots', 'bot.1');
    const match = await visitor.read(() => {
      const { connection, roster } = window.minohall;
      connection.send('setTerms', { firstTo: 2, speedCap: 1.25 });
      connection.send('setFooting', { player: roster.me.netId, multiplier: 0.75 });
      return roster.myBoard.match;
    });
    for (const person of people) person.send('joinMatch', { match });
    await visitor.until((id) => window.minohall.roster.boards.every((board) => board?.match === id), match);
  },
  leaving: (visitor) => act(visitor, () => window.minohall.menus.driver.back()),
  async 'still running'(visitor, people) {
    await pressing(visitor, 'stay');
    for (const person of people) person.ready();
    await visitor.read(() => window.minohall.hints.markSeen('teach.hands'));
    await pressing(visitor, 'ready');
    await playing(visitor);
    await visitor.page.keyboard.press('ArrowLeft');
    await escape(visitor);
  },
  async 'knocked out'(visitor) {
    await pressing(visitor, 'quit');
    await visitor.doing('knockedOut');
  },
  async breather(visitor, people) {
    for (const person of people) person.send('quit');
    await people[0].until(() => people[0].entities('set')[0].phase === 'breather');
    entityIn(people[0], 'set').nextRoundAt += 900_000;
    await visitor.doing('breather');
  },
  async 'after a set'(visitor, people) {
    entityIn(people[0], 'set').nextRoundAt = 0;
    await playing(visitor);
    for (const person of people) person.send('quit');
    await visitor.read(() => window.minohall.seat.own.quit());
    await visitor.doing('lobby');
  },
  async challenged(visitor, [host]) {
    host.send('leaveMatch');
    host.send('challenge', {
      player: await visitor.read(() => window.minohall.roster.me.netId),
      terms: { firstTo: 15 },
    });
    await host.roundTrip();
    entityIn(host, 'challenge').endsAt += 900_000;
    await visitor.until(() => document.querySelector('#challenge'));
    await fromMainMenu(visitor, 'challenged');
  },
  'vote question': (visitor, [first]) =>
    fromMainMenu(visitor, 'people', `person.${first.netId}`, 'startVote'),
  async vote(visitor, [starter, target]) {
    await clearView(visitor);
    starter.send('startVote', { player: target.netId });
    await starter.roundTrip();
    hallOf(starter).votes.running.entity.endsAt += 900_000;
    await visitor.until(() => document.querySelector('#vote'));
  },
  async knocking(visitor) {
    // A real refusal would be logged as an error.
    await visitor.read(() => {
      const locked = async () => Response.json({ error: 'locked', cause: 'noHost' }, { status: 403 });
      Object.assign(window, { realFetch: window.fetch, fetch: locked });
    });
    await fromMainMenu(visitor, 'hall', 'code');
    await answering(visitor, 'GKTHG');
    await visitor.until(() => window.minohall.menus.driver.menu?.footer?.[0][0]?.id === 'giveUp');
  },
  async hosting(visitor, people) {
    await clearView(visitor);
    await visitor.read(() => void (window.fetch = window.realFetch));
    await fromMainMenu(visitor, 'hall', 'newPrivate');
    await visitor.until(() => window.minohall.roster.me?.host);
    const [{ url, fields }] = people;
    const hall = { code: await visitor.read(() => window.minohall.connection.welcome.hall) };
    const [guest, pest] = [
      await joinHall(url, { ...fields, hall }),
      await joinHall(url, { ...fields, hall }),
    ];
    people.unshift(guest);
    await visitor.read((player) => window.minohall.connection.send('remove', { player }), pest.netId);
    await fromMainMenu(visitor, 'host', 'locked', 'back');
    await guest.until(() => guest.entities('rules')[0].locked);
    for (const screen of [false, true]) await postJoin(url, { ...fields, hall, screen });
    for (const knock of hallOf(guest).hosting.knocks.waiting.values()) knock.heardAt = Infinity;
    await visitor.until(() => document.querySelector('#door-button')?.textContent.includes('2'));
  },
  'remove question': (visitor, [guest]) => fromMainMenu(visitor, 'people', `person.${guest.netId}`, 'remove'),
  'replace question': (visitor) => fromMainMenu(visitor, 'host', 'replace'),
  ...TOURNAMENT_SITUATIONS,
};
