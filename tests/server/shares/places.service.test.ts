import { describe, expect, onTestFinished, test } from 'vitest';
import { CROWD_FOR_ANY } from '../../../server/protocol/limits.ts';
import { CLOSE_CODES } from '../../../server/protocol/messages.ts';
import { HallClient } from '../../support/hall-client.ts';
import { postJoin } from '../../support/join.ts';
import { RawClient } from '../../support/raw-client.ts';
import { refusal, serving } from '../http/serving.ts';

const from = (address) => ({ headers: { 'x-forwarded-for': address } });
const [PEST, OTHER_PEST, VISITOR] = ['192.0.2.1', '192.0.2.2', '198.51.100.1'];
const times = (count, task) => Promise.all(Array.from({ length: count }, task));

async function enter(url, address, fields = {}) {
  const client = new RawClient(url, from(address), fields);
  onTestFinished(() => client.socket?.terminate());
  return client.connect();
}
const hallOf = ({ fields }) => fields.hall.code;

describe('halls', () => {
  test('are left for others when two addresses ask for every one, in every way', async () => {
    const { url } = await serving({ trustProxy: true, maxHalls: 200 });
    for (const pest of [PEST, OTHER_PEST]) {
      const answers = await times(120, () => postJoin(url, { hall: 'newPrivate' }, from(pest)));
      expect(answers.some(({ status }) => status === 429)).toBe(true);
      for (let wave = 0; wave < 3; wave++) await times(300, () => postJoin(url, {}, from(pest)));
    }
    const welcomes = [];
    for (const hall of ['any', 'newPrivate', { code: 'GKTHG' }])
      welcomes.push((await enter(url, VISITOR, { hall })).heard.welcome.payload);
    expect(welcomes).toMatchObject([{ private: false }, { private: true }, { hall: 'GKTHG' }]);
  });

  test('that an address has opened as private do not keep it out of a public one', async () => {
    const { url } = await serving({ limits: { halls: 1 } });
    await postJoin(url, { hall: 'newPrivate' });
    expect((await postJoin(url)).status).toBe(200);
  });
});

describe('reservations that nobody uses', () => {
  test.each([
    ['another address', PEST, 8],
    ["the visitors' own address", VISITOR, 3],
  ])('from %s part no visitors, and fill no hall', async (_, pest, count) => {
    const { url } = await serving({ trustProxy: true });
    const halls = [];
    for (let visitor = 0; visitor < count; visitor++) {
      halls.push(hallOf(await enter(url, VISITOR)));
      await times(CROWD_FOR_ANY - 1, () => postJoin(url, {}, from(pest)));
    }
    const hall = { code: halls[0] };
    await times(2 * CROWD_FOR_ANY, () => postJoin(url, { hall }, from(pest)));
    halls.push(hallOf(await enter(url, VISITOR, { hall })));
    expect(new Set(halls).size).toBe(1);
  });

  test('hold no place: whoever comes too late is told that the hall is full', async () => {
    const { url } = await serving({ hallSize: 2 });
    const { fields } = await enter(url, VISITOR);
    const late = new HallClient(url, { hall: fields.hall });
    const reservation = await late.reserve();
    await enter(url, VISITOR, { hall: fields.hall });
    await expect(late.connect(reservation)).rejects.toThrow(`closed with ${CLOSE_CODES.full}`);
  });
});

describe('people behind one address', () => {
  test('all get in when 130 arrive at once, beside somebody who is there already', async () => {
    const { url } = await serving({ trustProxy: true });
    await enter(url, VISITOR);
    // As the page does, whoever meets a full hall asks again.
    const arrive = () =>
      enter(url, PEST).catch((error) => (expect(error.message).toContain(CLOSE_CODES.full), arrive()));
    const party = await times(130, arrive);
    expect(new Set(party.map(hallOf)).size).toBe(5);
  });

  test('are bounded, held ones too, and a place that is left can be taken', async () => {
    const { url } = await serving({ trustProxy: true, limits: { people: 2 } });
    const [dropped, leaver] = await times(2, () => enter(url, PEST));
    dropped.socket.terminate();
    const refused = await postJoin(url, {}, from(PEST));
    expect([refused, refused.json.cause]).toMatchObject([refusal(429, 'tooFast'), 'addressPeopleLimit']);
    await Promise.all([dropped.connect(), enter(url, VISITOR)]);
    leaver.socket.send(Buffer.from([12]));
    await leaver.closed;
    expect((await postJoin(url, {}, from(PEST))).status).toBe(200);
  });
});
