import { expect, test } from 'vitest';
import { chromiumPath } from '../support/chromium.ts';
import { joinHall } from '../support/hall-client.ts';
import { useHall } from './hall.ts';

const hall = useHall();

test.skipIf(!chromiumPath)(
  'a knocker waits on the cover, is let in, and with the code hidden follows a new invite through a reload',
  async () => {
    hall.expectErrors(/status of 403/);
    const owner = await joinHall(hall.server.url, { build: hall.server.build, hall: 'newPrivate' });
    owner.send('setSwitch', { name: 'locked', on: true });
    await owner.roundTrip();
    let page;
    const prepare = (opened) => (page = opened);
    const arriving = hall.visitor({ bare: true, query: `hall=${owner.hall.code}`, prepare });
    await owner.until(() => page);
    await page.click('#knock-name');
    expect(await page.textContent('#cover-text')).toMatch(/locked, and you have knocked/);
    await page.keyboard.type('Kim\n');
    const { tag } = await owner.until(() => owner.last('knocks').find(({ name }) => name === 'Kim'));
    owner.send('answerKnock', { tag, letIn: true });

    const kim = await arriving;
    await page.click('#hall-button');
    await kim.choose('hideCode');
    owner.send('replaceInvite');
    await expect.poll(() => page.textContent('#notices')).toContain('new invite');
    await page.reload();
    await kim.arrived();
    const { hall: code } = owner.last('invite');
    expect(await kim.read(() => window.minohall.connection.welcome.hall)).toBe(code);
    expect(page.url() + (await page.content())).not.toMatch(RegExp(`${code}|${owner.hall.code}`));
  },
);
