import { describe, expect, test, vi } from 'vitest';
import { KNOCK_INTERVAL } from '../../../../server/protocol/order.ts';
import { Refused } from '../../../../world/net/api.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

describe('by a link', () => {
  async function atTheDoor() {
    const owner = world.fake.openPrivate().join({ host: true });
    owner.send('setSwitch', { name: 'locked', on: true });
    return { owner, page: await world.open() };
  }
  const offers = () =>
    [...document.querySelectorAll('#cover .buttons button')].map((offer) => offer.textContent);

  test('the cover offers another name, and lets the person through once a host says so', async () => {
    const { owner, page } = await atTheDoor();
    page.strike('Escape');
    page.click('#knock-name');
    await page.answer('Kim');
    expect([offers()[0], page.appearance.profile.name]).toEqual(['Knocking as Kim · Change', 'Kim']);
    owner.send('answerKnock', { tag: owner.last('knocks')[0].tag, letIn: true });
    await world.passUntil(() => page.connection.online);
    expect([offers(), page.notices, page.menu]).toEqual([[], 'You have been let in.', null]);
  });

  test('giving up asks for a public hall', async () => {
    const { page } = await atTheDoor();
    const open = vi.spyOn(page.connection, 'open').mockReturnValue(new Promise(() => {}));
    page.connection.destination = { code: 'HALLS' };
    page.click('#knock-give-up');
    expect([offers(), open.mock.lastCall[0]]).toEqual([[], 'any']);
  });
});

describe('by a code, from another hall', () => {
  async function knocking() {
    const page = await world.seated();
    const open = vi.spyOn(page.connection, 'open');
    open.mockRejectedValue(new Refused({ error: 'locked', cause: 'noHost' }));
    page.press('more', 'hall', 'code');
    expect(await page.answer('GKTHX')).toBe('');
    expect(page.text).toMatch(/^Knocking.*no host is in/);
    return { page, open };
  }

  test('the wait follows the door, outlasts a server that is busy, and ends with a refusal', async () => {
    const { page, open } = await knocking();
    async function textAfter(refusal) {
      open.mockRejectedValue(new Refused(refusal));
      await world.pass(KNOCK_INTERVAL);
      return page.text;
    }
    expect(await textAfter({ error: 'busy' })).toMatch(/^Knocking.*Still trying/);
    expect(await textAfter({ error: 'locked', cause: 'knocked' })).toMatch(/you have knocked/);
    expect(await textAfter({ error: 'turnedAway' })).not.toMatch(/Knocking/);
    expect([page.notices, page.activity]).toEqual(['A host of that hall has turned you away.', 'choosing']);
  });

  test('Esc gives up, even as the door opens', async () => {
    const { page, open } = await knocking();
    const socket = { close: vi.fn() };
    open.mockImplementation(async (_, listener) => {
      page.strike('Escape');
      setTimeout(() => listener.message('welcome', { hall: 'OTHER' }));
      return socket;
    });
    await world.pass(KNOCK_INTERVAL + 100);
    expect([socket.close.mock.calls, page.connection.welcome.hall]).toEqual([[[true]], 'HALLS']);
    expect(page.notices).toBe('You have stopped knocking.');
    await world.pass(3 * KNOCK_INTERVAL);
    expect(open).toHaveBeenCalledTimes(2);
  });
});
