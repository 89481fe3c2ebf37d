import type { Handling } from '../../../engine/handling.ts';
import type { Player } from '../../protocol/entities.ts';
import type { ServerMessages } from '../../protocol/messages.ts';
import type { Share } from '../../shares/shares.ts';
import type { EntityRegistry } from './entity-registry.ts';
import type { HallServices } from './services.ts';

export type Send = <Type extends keyof ServerMessages>(type: Type, payload: ServerMessages[Type]) => void;

/** One socket, as the hall sees it. */
export interface Link {
  readonly send: Send;
  /** For what many are sent: it goes with the next patch, and one object is encoded once. It must not change. */
  readonly post?: Send;
  close(code: number): void;
}

/** A person or a bot. */
export interface Sitter {
  readonly player: Player;
  readonly send: Send;
  /** For their next versus round. */
  readonly handling: Partial<Handling>;
  /** Null while a person is dropped. A bot has none. */
  readonly link?: Link | null;
  readonly share?: Share;
}

export const isBot = ({ player }: Sitter): boolean => player.device === 'bot';

/** What a hall cannot work out for itself. */
export interface HallEnvironment {
  readonly services: HallServices;
  /** Hall time, in whole milliseconds. */
  now(): number;
  newSeed(): number;
  /** For a private hall whose invite is replaced. */
  newCode(): string;
}

/** What the parts of one hall share. The hall's tick drives them all, but for speech, which cannot wait for it. */
export interface HallContext extends HallEnvironment {
  readonly entities: EntityRegistry;
  readonly broadcast: Send;
}
