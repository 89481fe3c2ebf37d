import { expect, test } from 'vitest';
import { joinHall } from '../../support/hall-client.ts';
import { send } from '../../support/join.ts';
import { bracketHeardBy } from '../../support/tournament-night.ts';
import { refusal, serving } from './serving.ts';

const NAMES = ['=1+1', '+81 3', '-2', '@SUM(A1)', '＝1+1', 'a;=1+1', 'ミノ, "M"'];

test('the JSON is what the hall was told, names no hall, and has a CSV in which no name is a formula', async () => {
  const { url } = await serving();
  const profileOf = (name) => ({ name, colour: 0, device: 'keyboard' });
  const host = await joinHall(url, { hall: 'newPrivate', profile: profileOf(NAMES[0]) });
  host.send('planTournament', { seeding: 'hand', format: 'roundRobin' });
  host.send('signUp');
  for (const name of NAMES.slice(1)) {
    const guest = await joinHall(url, { hall: host.hall, profile: profileOf(name) });
    guest.send('signUp');
    await guest.roundTrip();
  }
  host.send('startTournament');
  const { id, fixtures } = await host.until(
    () => bracketHeardBy(host)?.phase === 'running' && bracketHeardBy(host),
  );
  const { id: fixture, sides } = fixtures.find((one) => one.sides.includes(1) && one.sides.includes(7));
  host.send('correctResult', { fixture, wins: sides[0] === 1 ? [2, 1] : [1, 2] });
  await host.until(() => bracketHeardBy(host).standings[0].setsWon);

  const { json, text } = await send(`${url}/api/tournaments/${id.toUpperCase()}`);
  expect(json).toEqual(bracketHeardBy(host));
  expect(text).not.toContain(host.hall.code);
  const csv = await fetch(`${url}/api/tournaments/${id}/standings.csv`);
  expect(csv.headers.get('content-type')).toBe('text/csv; charset=utf-8');
  expect(csv.headers.get('content-disposition')).toContain(`minohall-${id}.csv`);
  expect(
    Buffer.from(await csv.arrayBuffer())
      .toString()
      .split('\r\n'),
  ).toEqual([
    '\ufeff"place","name","seed","sets_won","sets_lost","rounds_won","rounds_lost","bot_level","withdrawn"',
    `1,"'=1+1",1,1,0,2,1,,`,
    `2,"'+81 3",2,0,0,0,0,,`,
    `3,"'-2",3,0,0,0,0,,`,
    `4,"'@SUM(A1)",4,0,0,0,0,,`,
    `5,"'＝1+1",5,0,0,0,0,,`,
    `6,"a;=1+1",6,0,0,0,0,,`,
    '7,"ミノ, ""M""",7,0,1,1,2,,',
    '',
  ]);
});

test('a tournament that is not there is refused with the cause', async () => {
  const { url } = await serving();
  expect(await send(`${url}/api/tournaments/night`)).toMatchObject(refusal(404, 'notFound', /24 hex digits/));
  expect(await send(`${url}/api/tournaments/${'0'.repeat(24)}/standings.csv`)).toMatchObject(
    refusal(404, 'notFound', /removed/),
  );
});
