import { describe, expect, it } from 'vitest';
import { callFor } from '../../../support/tournament-night.ts';
import { Evening } from './evening.ts';

async function withFriend() {
  const evening = new Evening(2);
  evening.host.send('planTournament', { seeding: 'hand' });
  for (const person of evening.people) person.send('signUp');
  return { evening, host: evening.host, friend: evening.fake.join() };
}

async function link(evening, heir, former) {
  const deviceHashes = [heir.secret, former.secret];
  evening.fake.ask(
    Object.assign(heir, {
      identity: { playerHash: heir.secret, deviceHashes, formerHashes: [former.secret] },
    }),
  );
  await evening.pass(3000);
}

describe('a call and a friendly set', () => {
  it('a yes to an earlier challenge takes nobody away from their call', async () => {
    const { evening, host, friend } = await withFriend();
    host.send('challenge', { player: friend.netId, terms: {} });
    const [{ netId: challenge }] = host.entities('challenge');
    host.send('startTournament');
    evening.stayAway(1);
    await evening.until(() => host.board);
    friend.send('answerChallenge', { challenge, yes: true });
    expect([host.board.match, friend.notices]).toEqual([callFor(host).match, ['challengeGone']]);
  });

  it('answering costs no rating', async () => {
    const { evening, host, friend } = await withFriend();
    [host, friend].forEach((one, cabinet) => one.send('sit', { cabinet }));
    host.send('openMatch', {});
    friend.send('joinMatch', { match: host.board.match });
    for (const one of [host, friend]) one.send('chooseRated', { rated: true });
    for (const one of [host, friend]) one.ready();
    await evening.pass(8000);
    expect(host.entities('set')).toMatchObject([{ rated: true }]);
    host.send('startTournament');
    await evening.untilPlaying();
    expect(evening.fake.sets).toMatchObject([{ rated: false }]);
  });
});

describe('two entries that turn out to be one player', () => {
  it('keep the one that is still in', async () => {
    const evening = await Evening.started(4, { wait: 10 });
    evening.stayAway(0);
    await evening.until(() => evening.bracket.fixtures[2].state === 'ready');
    await link(evening, evening.people[1], evening.people[0]);
    expect([evening.bracket.competitors[1].withdrawn, evening.bracket.fixtures[2].state]).toEqual([
      null,
      'ready',
    ]);
  });

  it('withdraw the one that has not withdrawn yet', async () => {
    const evening = await Evening.started(4, { format: 'roundRobin' });
    const [former, heir] = evening.people;
    former.send('withdraw');
    await link(evening, heir, former);
    heir.send('withdraw');
    await evening.pass(200);
    expect(evening.bracket.competitors[1].withdrawn).toBe('left');
  });
});
