import { expect, test } from 'vitest';
import { MAX_CHAT_LENGTH } from '../../../../server/protocol/limits.ts';
import { BUBBLE_EMS } from '../../../../world/avatar/badges/bubble-words.ts';
import { bubbleLines } from '../../../../world/features/avatars/bubble-lines.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

const avatarsOn = (page) => page.drawn.crowd.add.mock.results.map(({ value }) => value);

test('speech, chat and emotes go to the person named, and your own to the mirror', async () => {
  const [, cy, page] = [world.fake.join({ name: 'Bo' }), world.fake.join({ name: 'Cy' }), await world.open()];
  const [[ofBo, ofCy], { own }] = [avatarsOn(page), page.drawn.crowd.reflections];
  for (const player of [cy.netId, page.roster.me.netId, 999]) {
    page.avatars.setSpeech(player, 0.5);
    page.avatars.emote(player, 'wave');
    page.avatars.say(player, 'hello');
  }
  const callsOn = ({ speech, emoting }) =>
    [speech.hear, emoting.start].map(({ mock }) => mock.calls.map(([first]) => first));
  expect([ofBo.figure, ofCy.figure, own].map(callsOn)).toEqual([
    [[], []],
    ...Array(2).fill([[0.5], ['wave']]),
  ]);
  expect(ofCy.say).toHaveBeenCalledExactlyOnceWith(['hello'], expect.any(Number));
  expect(page.avatars.headOf(cy.netId)).toBe(ofCy.head);
  world.fake.hall.leave(cy.person);
  await world.pass(50);
  expect(page.avatars.headOf(cy.netId)).toBeNull();
});

test('a screen has no avatar, and a person’s follows their outfit and standing', async () => {
  world.fake.join({ name: 'TV', screen: true });
  const [bo, page] = [world.fake.join({ name: 'Bo' }), await world.open()];
  const [avatar, ...others] = avatarsOn(page);
  expect([avatar.figure.look.name, others]).toEqual(['Bo', []]);
  const outfit = { body: 1, face: 2, hat: 3 };
  for (const [change, shown] of [
    [outfit, { outfit }],
    [{ host: true }, { isHost: true }],
    [{ muted: 'byName' }, { isMuted: true }],
    [{ muted: 'withAll' }, { isMuted: false }],
  ]) {
    Object.assign(bo.player, change);
    await world.pass(50);
    expect(avatar.setLook).toHaveBeenLastCalledWith(expect.objectContaining(shown));
  }
});

test('picking a person takes no seat, watches no game and lights no cabinet', async () => {
  const [bo, page] = [world.fake.playing(), await world.open()];
  const target = { kind: 'person', cabinet: -1, player: bo.netId, distance: 1 };
  page.body.targets.add(() => target);
  page.frame();
  expect(page.drawn.crowd.setAimed.mock.lastCall[0]).toBe(avatarsOn(page)[0]);
  expect(page.drawn.cabinets.setHighlight).toHaveBeenLastCalledWith(null);
  page.director.pickers.forEach((pick) => pick(target));
  await world.pass(200);
  expect([page.activity, page.roster.me.cabinet, page.roster.me.queuePlace]).toEqual(['walking', -1, 0]);
});

test.each([
  ['English', 'the quick brown fox '.repeat(7).trim(), 0.5],
  ['Japanese', 'だれか対戦しませんか？'.repeat(13).slice(0, MAX_CHAT_LENGTH), 1],
  ['one word', 'w'.repeat(MAX_CHAT_LENGTH), 0.5],
  ['emoji', '😀'.repeat(MAX_CHAT_LENGTH), 1.2],
])('the longest chat in %s is broken into lines that fit, and loses nothing', (_, text, ems) => {
  const lines = bubbleLines(text);
  expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
  expect(lines.length).toBeLessThanOrEqual(10);
  for (const line of lines) expect([...line].length * ems).toBeLessThanOrEqual(BUBBLE_EMS);
});
