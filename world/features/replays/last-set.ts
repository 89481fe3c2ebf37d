import type { SetStored } from '../../../server/protocol/versus.ts';
import { fetchReplay } from '../../net/api.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { whyNot } from '../../net/refusals.ts';
import { linkTo } from '../../page/address.ts';
import { download } from '../../page/files.ts';
import { t } from '../../text/translate.ts';
import { button, note, type Button, type Row } from '../../ui/menu.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Prompter } from '../../ui/prompter.ts';
import { fileNameOf } from './recording.ts';
import type { Replays } from './replays.ts';

const WHY_NONE = {
  pending: 'replay.saving',
  failed: 'replay.notSaved',
  unknown: 'replay.notSaved',
  refused: 'replay.tooMany',
} as const;

/** The replay of the last set that the person played in this hall. They keep it when they leave the match. */
export class LastSet {
  private stored: SetStored | null = null;

  constructor(
    { events }: Pick<Connection, 'events'>,
    private readonly replays: Pick<Replays, 'openStored' | 'setDeeds'>,
    private readonly roster: Pick<Roster, 'me' | 'sets'>,
    private readonly prompter: Pick<Prompter, 'copy'>,
    private readonly messages: Pick<Messages, 'notify'>,
  ) {
    events.on('setStored', (stored) => (this.stored = stored));
    events.on('leaving', () => (this.stored = null));
  }

  /** For the main menu. */
  buttons(): Button[] {
    const id = this.stored?.replayId;
    return id ? [this.watchButton('lastMatch', t('replay.lastMatch'), id)] : [];
  }

  /** For that set's card. */
  rowFor(set: number): Row {
    if (this.stored?.set !== set) return [];
    const { replayId: id, storage } = this.stored;
    if (!id) return storage === 'saved' || storage === 'skipped' ? [] : note(t(WHY_NONE[storage]), 'warning');
    const save = (): void =>
      void fetchReplay(id).then(
        (replay) => download(fileNameOf(replay, id), replay),
        (error: unknown) => this.messages.notify(t('replay.failed', { cause: whyNot(error) }), 'replay'),
      );
    return [
      this.watchButton('replay', t('results.replay'), id),
      ...this.replays.setDeeds.map((deedFor) => deedFor(id, this.ownIn(set))),
      button('link', t('replay.link'), () => void this.prompter.copy(linkTo('replay', id)), { icon: 'link' }),
      button('download', t('replay.download'), save, { icon: 'download' }),
    ];
  }

  /** The replay has the players in the order of the set's contenders. */
  private ownIn(netId: number): number {
    const { me, sets } = this.roster;
    const contenders = [...sets.values()].find((set) => set.netId === netId)?.contenders;
    return contenders?.findIndex(({ player }) => player === me?.netId) ?? -1;
  }

  private watchButton(name: string, label: string, id: string): Button {
    return button(name, label, () => void this.replays.openStored(id), { icon: 'eye' });
  }
}
