import { expect, test } from 'vitest';
import { VOTE_LIFE } from '../../../../server/protocol/order.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

const strip = () => document.querySelector('#vote')?.textContent;
const others = () => ['Bo', 'Cy'].map((name) => world.fake.join({ name }));

test("a vote starts from a person's card, after a question, and its failure is told", async () => {
  const [, cy] = others();
  const page = await world.open();
  page.click('#menu-button');
  page.press('people', `person.${cy.netId}`, 'startVote', 'confirm');
  await world.pass(100);
  expect([strip(), document.querySelector('#vote-yes').disabled]).toEqual([
    expect.stringMatching(/Cy\?1 of 3 say yes · 45 s/),
    true,
  ]);
  await world.pass(VOTE_LIFE);
  expect([strip(), page.notices]).toEqual([undefined, 'The vote failed: Cy stays.']);
});

test('a player answers in the bar, after a dropped link too, and keeps the game and the keys', async () => {
  const [bo, cy] = others();
  const page = await world.playing();
  bo.send('startVote', { player: cy.netId });
  page.unplug();
  await world.plugIn(page);
  page.strike('Space');
  page.click('#vote-yes');
  await world.pass(100);
  page.strike('Space');
  expect([page.menu, page.game.tally.pieces]).toEqual([null, 2]);
  expect(page.notices).toMatch(/Cy was voted out/);
});

test("a headset's wearer is told until they answer, beside a game that runs on", async () => {
  const [bo, cy] = others();
  const page = await world.playing('sprint');
  page.wearHeadset('stick');
  bo.send('startVote', { player: cy.netId });
  await world.pass(10_000);
  expect(page.notices).toMatch(/putting Cy out. Answer at Vote/);
  page.strike('Escape');
  page.press('vote');
  expect([page.text, page.menu.place]).toEqual([expect.stringMatching(/Started by Bo/), 'beside']);
  page.press('no');
  expect(bo.entities('vote')).toMatchObject([{ no: 1, outcome: 'failed' }]);
});

test('the person in question is told, has no say, and once it passes asks for another hall', async () => {
  const [bo, cy] = others();
  const page = await world.seated();
  bo.send('startVote', { player: page.roster.me.netId });
  await world.pass(100);
  expect([page.notices, document.querySelector('#vote-no').disabled]).toEqual([
    expect.stringMatching(/whether you must leave/),
    true,
  ]);
  const asked = [];
  page.connection.open = (hall) => new Promise(() => asked.push(hall));
  cy.send('vote', { vote: cy.last('ballot').vote, yes: true });
  await world.pass(100);
  expect([page.notices, asked]).toEqual([expect.stringMatching(/voted out you.*15 minutes/), ['any']]);
});
