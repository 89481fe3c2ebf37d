import { Room } from 'colyseus';
import { newHallState, SnapshotWriter } from '../../server/hall/seats/snapshot-writer.ts';
import { Board, Player } from '../../server/protocol/entities.ts';
import { writePose } from '../../server/protocol/pose.ts';
import { recordGames } from './server-workload.ts';

const games = recordGames();

/** The baseline: it takes a hall's messages and writes a hall's fields, with no game, check or limit. */
export class BareRoom extends Room {
  lastNetId = 0;

  onCreate({ code }) {
    this.roomId = code;
    this.state = newHallState();
    this.onMessage('pose', (client, pose) => writePose(client.userData.player, pose));
    this.onMessage('ping', (client, sent) => client.send('pong', [sent, this.clock.elapsedTime]));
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
    client.userData = { player: this.spawn(new Player({ assetId: 'player', ...profile })) };
    client.send('welcome', { player: this.lastNetId });
  }

  spawn(entity) {
    entity.netId = ++this.lastNetId;
    this.state.entities.set(String(entity.netId), entity);
    return entity;
  }
}
