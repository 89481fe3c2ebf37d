import { Room } from 'colyseus';
import { newHallState, SnapshotWriter } from '../../server/hall/seats/snapshot-writer.ts';
import { Board, Player } from '../../server/protocol/entities.ts';
import { recordGames } from './server-workload.ts';

const games = recordGames();

const POSE_FIELDS = ['headPlace', 'headTurn', 'leftPlace', 'leftTurn', 'rightPlace', 'rightTurn'];
const PosedPlayer = Player.extends(
  Object.fromEntries(POSE_FIELDS.map((field) => [field, 'uint32'])),
  'PosedPlayer',
);

function writePose(player, words) {
  for (let word = 0; word < POSE_FIELDS.length; word++) player[POSE_FIELDS[word]] = words[word];
}

/** The baseline: it takes a hall's messages and writes a hall's fields, with no game, check or limit, and sends everybody every pose. */
export class BareRoom extends Room {
  lastNetId = 0;

  onCreate({ code }) {
    this.roomId = code;
    this.state = newHallState();
    this.onMessage('pose', (client, pose) => writePose(client.userData.player, pose));
    this.onMessage('ping', (client, sent) => client.send('pong', [sent, this.clock.elapsedTime]));
    this.onMessage('interest', () => {});
    this.onMessage('sit', ({ userData }, { cabinet }) => {
      userData.board = this.spawn(new Board({ assetId: 'board', cabinet }));
      userData.writer = new SnapshotWriter(userData.board, this.state.wells[cabinet]);
    });
    this.onMessage('start', (client) => {
      client.userData.step = 0;
      client.send('game', { board: client.userData.board.netId, epoch: 1 });
    });
    this.onMessage('report', ({ userData }) => {
      const { board, writer } = userData;
      const { snapshot, events } = games[board.cabinet].steps[userData.step++];
      for (const event of events) writer.note(event);
      writer.write(snapshot);
    });
  }

  admit() {
    return 'admitted';
  }

  onJoin(client, { profile }) {
    client.userData = { player: this.spawn(new PosedPlayer({ assetId: 'player', ...profile })) };
    client.send('welcome', { player: this.lastNetId });
  }

  spawn(entity) {
    entity.netId = ++this.lastNetId;
    this.state.entities.set(String(entity.netId), entity);
    return entity;
  }
}
