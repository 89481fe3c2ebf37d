import { newSecret } from '../support/join.ts';
import { asDevice } from '../support/own-api.ts';
import { Patron } from './patron.ts';

const SOLO_MODES = ['marathon', 'marathon', 'sprint', 'ultra', 'dig', 'practice'];
const GARBAGE = [
  ['pose', [NaN, 1, 2, 3, 4, 5]],
  ['report', { board: 1, epoch: 1, time: 1e15 }],
  ['sit', { cabinet: 'all' }],
  ['score', 999_999],
  ['chat', { text: { length: 1e9 } }],
];

/** In a public hall, does what people do, at random, and now and then what they should not. */
export class Regular extends Patron {
  isTalking = false;

  act() {
    if (this.every(0.4)) this.placePiece('easy');
    if (this.every(2)) this.useCabinet();
    if (this.every(this.isTalking ? 3 : 30)) this.isTalking = !this.isTalking;
    if (this.isTalking) this.mouth.speak();
    if (this.every(20)) this.send('chat', { text: `step ${this.steps}` });
    if (this.every(10)) this.send('cheer', { cabinet: this.random.below(8), kind: 'star' });
    if (this.every(15)) this.sendGarbage();
    if (this.every(45)) this.drop();
    else if (this.every(90)) this.during(() => this.makeWayForAnother());
    else if (this.every(120)) this.during(() => this.changeDevice());
  }

  /** Each step of the link goes to any process. Half the time the new device shows the code, and so the old one merges. */
  async changeDevice() {
    await this.leave();
    const secrets = [this.secret, newSecret()];
    const [shower, enterer] = this.random.below(2) ? secrets : secrets.toReversed();
    const ask = async (secret, path, body) => (await asDevice(this.pick(this.urls), secret)(path, body)).json;
    const { code } = await ask(shower, '/me/links', {});
    await ask(enterer, `/me/links/${code}/enter`, {});
    const answer = await ask(shower, `/me/links/${code}/answer`, { yes: true });
    if (answer.state !== 'linked') throw new Error(`no link: ${JSON.stringify(answer)}`);
    this.ledger.links.push(secrets);
    Object.assign(this, { key: newSecret(), secret: secrets[1], hall: 'any', local: null });
  }

  async makeWayForAnother() {
    await this.leave();
    Object.assign(this, { key: newSecret(), secret: newSecret(), hall: 'any', local: null });
  }

  useCabinet() {
    const { board } = this;
    const match = this.entities('match')[0]?.netId;
    if (!board) this.send('sit', { cabinet: null });
    else if (this.local && this.random.below(8) > 0) return;
    else if (this.local) this.send(this.pick(['quit', 'stand']));
    else if (board.match && this.random.below(4) > 0) this.ready();
    else if (this.random.below(3) > 0) this.start({ mode: this.pick(SOLO_MODES) });
    else if (match) this.send('joinMatch', { match });
    else {
      this.send('openMatch', { firstTo: 2 });
      this.send('addBot', { level: 4 });
    }
  }

  sendGarbage() {
    this.ledger.counts.badMessages++;
    if (this.random.below(2)) return this.send(...this.pick(GARBAGE));
    this.socket.send(Buffer.from([13, ...Array.from({ length: 20 }, () => this.random.below(256))]));
  }
}
