import { Room, type Client } from '@colyseus/core';
import { HallState, Player } from '../protocol/entities.ts';
import { MAX_PEOPLE } from '../protocol/limits.ts';
import { writePose } from '../protocol/pose.ts';
import type { Admission, HallOptions, HallServices, Ticket } from './services.ts';

export interface HallRoom extends Room<HallState> {
  admit(keyHash: string, playerHash: string): Admission;
}

export function hallRoomFor(services: HallServices): new () => HallRoom {
  return class extends Room<HallState> {
    private readonly keys = new Set<string>();
    private lastNetId = 0;

    override async onCreate(options: HallOptions): Promise<void> {
      this.roomId = options.code;
      this.state = new HallState();
      this.onMessage('*', () => services.count('messageRefused'));
      await this.setMetadata({ private: options.private, people: 0 });
    }

    admit(keyHash: string): Admission {
      if (!this.keys.has(keyHash) && this.keys.size >= MAX_PEOPLE) return 'full';
      this.keys.add(keyHash);
      void this.setMetadata({ people: this.keys.size });
      return 'admitted';
    }

    override onJoin(client: Client, ticket: Ticket): void {
      const netId = ++this.lastNetId;
      const player = new Player().assign({ netId, assetId: 'player', owner: netId, cabinet: -1, ...ticket.profile });
      writePose(player, ticket.pose);
      this.state.entities.set(String(netId), player);
      client.send('welcome', { player: netId, hall: this.roomId, private: this.metadata.private, time: 0 });
    }
  };
}
