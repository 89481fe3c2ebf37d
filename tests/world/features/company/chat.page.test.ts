import { describe, expect, test, vi } from 'vitest';
import { MAX_CHAT_LENGTH } from '../../../../server/protocol/limits.ts';
import { RATES } from '../../../../server/shares/sizes.ts';
import { LINE_LIFE, LINES_KEPT } from '../../../../world/features/company/chat-log.ts';
import { PATIENCE } from '../../../../world/features/company/outbox.ts';
import { RUN_ON } from '../../../../world/features/company/typing-guard.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

const said = (visitor) => visitor.heard('chat').map(({ text, phrase }) => text ?? phrase);
const field = () => document.querySelector('#menu input[data-name="type"]');
const textsOf = (selector) => [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);
const unread = () => document.querySelector('#chat-button .count').textContent;
const logOf = (page) => page.items.find(({ kind }) => kind === 'log').lines.map(({ text }) => text);
const draftOf = (page) => page.items.find(({ id }) => id === 'type').value;

function type(text) {
  field().value = text;
  field().dispatchEvent(new Event('input', { bubbles: true }));
}

function key(name, details = {}) {
  const event = new KeyboardEvent('keydown', { key: name, code: name, bubbles: true, ...details });
  field().dispatchEvent(event);
}

function send(text) {
  type(text);
  key('Enter');
}

async function chatting(open = () => world.open()) {
  const [bo, page] = [world.fake.join({ name: 'Bo' }), await open()];
  page.strike('KeyT');
  return { bo, page };
}

async function inLobby() {
  const rival = world.fake.seated({ name: 'Bo' });
  rival.send('openMatch', { speedCap: 0 });
  const page = await world.seated();
  page.press('versus', 'join.0');
  await world.passUntil(() => page.activity === 'lobby');
  return { rival, page };
}

describe('typing', () => {
  test('goes on for line after line among the answers, until Enter on an empty one', async () => {
    const { bo, page } = await chatting();
    const say = vi.spyOn(page.avatars, 'say');
    send('  <b>hi</b> ');
    bo.send('chat', { phrase: 'hello' });
    send('again');
    await world.pass(200);
    expect(textsOf('.log p')).toEqual(['Ada<b>hi</b>', 'BoHello!', 'Adaagain']);
    expect(say.mock.calls.slice(1)).toEqual([
      [bo.netId, 'Hello!'],
      [page.roster.me.netId, 'again'],
    ]);
    expect([document.activeElement, field().value]).toEqual([field(), '']);
    key('Enter', { repeat: true });
    expect(page.menu.title).toBe('Chat');
    key('Enter');
    expect(page.menu).toBeNull();
  });

  test.each([
    ['too long', 'x'.repeat(MAX_CHAT_LENGTH + 1), {}],
    ['still being composed', 'にほん', { isComposing: true }],
    ["ended by Safari's Enter", 'にほん', { keyCode: 229 }],
  ])('sends nothing that is %s', async (_, text, details) => {
    const { bo, page } = await chatting();
    type(text);
    key('Enter', details);
    expect([said(bo), draftOf(page)]).toEqual([[], text]);
  });

  test("goes on for line after line on the hall's keyboard too, under the log", async () => {
    const [bo, page] = [world.fake.join(), await world.open()];
    page.wearHeadset('stick');
    page.strike('KeyT');
    page.press('type', 'key.g', 'key.x', 'erase', 'かな', 'key.か', 'key.゛', 'ok', 'key.あ', 'ok');
    await world.pass(50);
    expect([said(bo), logOf(page)]).toEqual([['gが', 'あ'], said(bo)]);
  });
});

describe('a half-typed line', () => {
  test('survives Esc and a reload', async () => {
    const { page } = await chatting();
    type('half a');
    key('Escape');
    expect(page.menu).toBeNull();
    const again = await world.reload(page);
    again.click('#chat-button');
    expect(field().value).toBe('half a');
  });

  test("survives on the hall's keyboard, and is the same line on the page", async () => {
    const page = await world.open();
    page.wearHeadset('stick');
    page.strike('KeyT');
    page.press('type', 'key.g', 'back', 'type', 'key.o');
    expect(page.text).toContain('go_');
    (await world.reload(page)).strike('KeyT');
    expect(field().value).toBe('go');
  });

  test('comes back when it was sent too fast', async () => {
    const { bo, page } = await chatting();
    for (let line = 0; line < RATES.chat.person.burst; line++) send(`line ${line}`);
    send('one more');
    type('and');
    await world.pass(50);
    expect([draftOf(page), page.text]).toEqual(['one more and', expect.stringContaining('Too fast')]);
    await world.pass(1000);
    key('Enter');
    expect(said(bo).at(-1)).toBe('one more and');
  });

  test('comes back when a host had just muted its writer, and then stays', async () => {
    const { bo, page } = await chatting();
    page.socket.person.player.muted = 'byName';
    send('let me');
    await world.pass(200);
    key('Enter');
    expect([said(bo), field().value, page.text]).toEqual([
      [],
      'let me',
      expect.stringContaining('muted you'),
    ]);
  });

  test('comes back when the link went as it was sent, and waits there', async () => {
    const { bo, page } = await chatting();
    page.hasNetwork = false;
    send('anybody?');
    page.unplug();
    expect(draftOf(page)).toBe('anybody?');
    key('Enter');
    await world.plugIn(page);
    expect([said(bo), draftOf(page)]).toEqual([[], 'anybody?']);
    key('Enter');
    expect(said(bo)).toEqual(['anybody?']);
  });

  test('comes back when the hall is silent about it, and goes again if it was only slow', async () => {
    const { page } = await chatting();
    const passOn = page.connection.send;
    const slow = vi.spyOn(page.connection, 'send').mockImplementationOnce(() => {});
    send('slow');
    await world.pass(PATIENCE + 50);
    expect(draftOf(page)).toBe('slow');
    passOn(...slow.mock.calls[0]);
    await world.pass(50);
    expect([draftOf(page), logOf(page)]).toEqual(['', ['slow']]);
  });
});

describe('at a cabinet', () => {
  test('a lobby can be made ready from the chat, and the round takes the keys but not the line', async () => {
    const { rival, page } = await inLobby();
    page.strike('KeyT');
    type('good lu');
    page.press('ready');
    await world.pass(200);
    expect([page.menu.title, page.roster.myBoard.ready]).toEqual(['Chat', true]);
    rival.ready();
    await world.passUntil(() => page.activity === 'playing');
    expect([page.menu, page.controls.context]).toEqual([null, 'playing']);
    rival.send('quit');
    await world.passUntil(() => page.activity === 'lobby');
    page.strike('KeyT');
    expect(draftOf(page)).toBe('good lu');
  });

  test('the rest of a word that a round has cut short is no press of the microphone key', async () => {
    const { rival, page } = await inLobby();
    const pressed = vi.spyOn(page.controls.router, 'press');
    page.press('ready');
    page.strike('KeyT', 'KeyO');
    rival.ready();
    await world.passUntil(() => page.activity === 'playing');
    pressed.mockClear();
    page.strike('KeyM', 'ArrowLeft');
    await world.pass(RUN_ON);
    page.strike('KeyM');
    expect(pressed.mock.calls.map(([, code]) => code)).toEqual(['ArrowLeft', 'KeyM']);
  });

  test('it stays open while the seat changes under it, and the main menu does not', async () => {
    const { page } = await inLobby();
    page.press('more', 'chat');
    page.connection.send('leaveMatch', null);
    await world.passUntil(() => page.activity !== 'lobby');
    expect(page.menu.title).toBe('Chat');
    key('Escape');
    expect(page.menu.title).toMatch(/^Cabinet/);
  });

  test("a pad's Y opens it, and so does a button in a headset, which counts what is unread", async () => {
    const { rival, page } = await inLobby();
    page.controls.router.press('pad', 'Button3', page.now);
    expect(page.menu.title).toBe('Chat');
    page.press('back');
    page.wearHeadset('stick');
    rival.send('chat', { text: 'ready?' });
    await world.pass(50);
    expect(page.menu.header[0]).toMatchObject({ id: 'chat', count: 1 });
    page.press('chat');
    expect(logOf(page)).toEqual(['ready?']);
  });

  test('a game that cannot pause keeps its keys beside it', async () => {
    const [bo, page] = [world.fake.join(), await world.playing('sprint')];
    page.click('#chat-button');
    page.strike('Space');
    expect([page.menu.place, field(), page.game.tally.pieces]).toEqual(['aside', null, 1]);
    page.press('nice');
    expect([page.menu, said(bo)]).toEqual([null, ['nice']]);
  });

  test('and on a phone its buttons, by not opening', async () => {
    const page = await world.playing('sprint');
    page.controls.router.use('touch');
    page.click('#chat-button');
    expect([page.menu, page.notices]).toEqual([null, expect.stringContaining('cannot pause')]);
  });

  test('lines are counted until they are read, through a reload too', async () => {
    const [bo, page] = [world.fake.join(), await world.open()];
    bo.send('chat', { text: 'seen while walking' });
    await world.pass(50);
    page.seat.sit(null);
    await world.pass(50);
    for (const text of ['one', 'two']) bo.send('chat', { text });
    await world.pass(50);
    expect(unread()).toBe('2');
    const again = await world.reload(page);
    expect(unread()).toBe('2');
    again.click('#chat-button');
    await world.pass(50);
    expect(unread()).toBe('');
  });
});

describe('the log', () => {
  test('keeps the last hundred lines, through a dropped link and a reload, but not into another hall', async () => {
    const page = await world.open();
    const texts = Array.from({ length: LINES_KEPT + 3 }, (_, line) => `line ${line}`);
    for (const text of texts)
      page.connection.events.emit('chat', { player: 99, name: 'Bo', tag: 'b0', text });
    page.unplug();
    await world.plugIn(page);
    const again = await world.reload(page);
    again.strike('KeyT');
    expect([logOf(again), again.messages.chat.shown]).toEqual([texts.slice(3), []]);
    void again.connection.moveTo('any');
    await world.pass(200);
    again.strike('KeyT');
    expect(logOf(again)).toEqual([]);
  });

  test('outlasts a replaced invite and a reload after it, but not a removal', async () => {
    world.fake.openPrivate();
    const [host, page] = [world.fake.join({ host: true }), await world.open()];
    host.send('chat', { text: 'kept' });
    host.send('replaceInvite', null);
    await world.passUntil(() => page.connection.welcome.hall !== 'HALLS');
    const again = await world.reload(page);
    again.strike('KeyT');
    expect(logOf(again)).toEqual(['kept']);
    again.connection.events.emit('dismissed', 'removed');
    expect(JSON.parse(sessionStorage.getItem('minohall.chat')).lines).toEqual([]);
  });

  test('does not follow a tab that is pointed at another hall', async () => {
    const { page } = await chatting();
    send('private');
    await world.pass(50);
    world.fake.hall.options.code = 'OTHER';
    const again = await world.reload(page);
    again.strike('KeyT');
    expect(logOf(again)).toEqual([]);
  });

  test.each(['{', '{"hall":"HALLS","unread":0,"lines":[{"phrase":"none"}]}'])(
    'starts afresh from %s',
    async (damaged) => {
      sessionStorage.setItem('minohall.chat', damaged);
      const { page } = await chatting();
      expect(logOf(page)).toEqual([]);
    },
  );

  test('loses earlier lines to a block, as the fading ones do, and gets them back in their places', async () => {
    const [bo, cy] = ['Bo', 'Cy'].map((name) => world.fake.join({ name }));
    const page = await world.open();
    bo.send('chat', { text: 'rude' });
    cy.send('chat', { text: 'kind' });
    await world.pass(50);
    const shown = async (blocked) => {
      page.settings.update({ blocked });
      await world.pass(50);
      const fading = textsOf('#chat bdi:last-child');
      page.click('#chat-button');
      const log = logOf(page);
      page.press('back');
      return [fading, log].map(String);
    };
    expect(await shown([bo.player.tag])).toEqual(['kind', 'kind']);
    bo.send('chat', { text: 'never heard' });
    await world.pass(50);
    expect(await shown([])).toEqual(['rude,kind', 'rude,kind']);
    await world.pass(LINE_LIFE);
    expect(await shown([])).toEqual(['', 'rude,kind']);
  });
});
