import type { Rules } from '../../../server/protocol/entities.ts';
import type { Sound } from '../../audio/sound.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Spawner } from '../../net/entities/spawner.ts';
import { t } from '../../text/translate.ts';
import { LONG_NOTICE, type Messages } from '../../ui/messages.ts';

export interface Parts {
  readonly connection: Pick<Connection, 'events' | 'welcome'>;
  readonly spawner: Pick<Spawner, 'registerPrefab'>;
  readonly roster: Pick<Roster, 'me'>;
  readonly messages: Pick<Messages, 'notify'>;
  readonly sound: Pick<Sound, 'cue'>;
}

/** Whether the hall's screens may hear it. A person is told on arrival, and of each change. */
export class OnStream {
  private rules: Rules | null = null;
  /** The hall in which they were last told that it is on. */
  private toldIn: string | null = null;

  constructor(private readonly parts: Parts) {
    const { spawner, connection, roster, messages, sound } = parts;
    spawner.registerPrefab('rules', (rules) => {
      this.rules = rules;
      return { destroy: () => void (this.rules = null) };
    });
    connection.events.on('state', () => {
      const hall = this.isOn && !roster.me?.screen ? connection.welcome!.id : null;
      if (hall === this.toldIn) return;
      this.toldIn = hall;
      if (!hall) return messages.notify(t('voice.offStream'), 'onStream');
      this.remind();
      sound.cue('chat');
    });
  }

  get isOn(): boolean {
    return Boolean(this.rules?.voicesOnStream && this.parts.connection.welcome?.voice);
  }

  remind(): void {
    if (this.isOn) this.parts.messages.notify(t('voice.onStream'), 'onStream', LONG_NOTICE);
  }
}
