import { tagOf } from '../../../../server/store/tag.ts';
import { FakeHall } from '../fake-hall.ts';

export const storeAnswers = () => new Promise(setImmediate);

export const tagOfVisitor = ({ secret }) => tagOf(secret);

/** With its owner and one guest inside. */
export function privateHall(options = {}) {
  const fake = new FakeHall(options).openPrivate();
  const [owner, guest] = [fake.join({ host: true, name: 'Olga' }), fake.join({ name: 'Gus' })];
  return {
    fake,
    owner,
    guest,
    turn: (name, on, host = owner) => host.send('setSwitch', { name, on }),
    async restart() {
      await fake.hall.close();
      fake.openPrivate();
    },
    /** The same device, in a new tab. */
    again: ({ secret, host, name }, fields = {}) => fake.outsider({ secret, host, name, ...fields }),
  };
}
