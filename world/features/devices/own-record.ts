import { LINK_CODE_LENGTH, type LinkState, type OwnPlayer } from '../../../server/protocol/devices.ts';
import { Fetched } from '../../net/fetched.ts';
import { whyNot } from '../../net/refusals.ts';
import { saveFile } from '../../page/files.ts';
import { t } from '../../text/translate.ts';
import { LONG_NOTICE } from '../../ui/messages.ts';
import type { Following } from './following.ts';
import { LinkAttempt } from './link-attempt.ts';
import type { Parts } from './parts.ts';

/** What the person can have done about their player, one thing at a time. */
export class OwnRecord {
  readonly own: Fetched<OwnPlayer>;
  attempt: LinkAttempt | null = null;
  /** One that has just been made. The server cannot show it again. */
  key: string | null = null;
  doing: 'archive' | 'change' | null = null;

  /** `closing` aborts when the menu goes, and a code must not outlive that. */
  constructor(
    private readonly parts: Parts,
    private readonly following: Following,
    private readonly closing: AbortSignal,
  ) {
    this.own = new Fetched(async () => (await following.catchUp(), parts.api.get<OwnPlayer>('/me')));
    closing.addEventListener('abort', this.endAttempt);
  }

  readonly showCode = (): void =>
    this.tellingOfFaults(async () => {
      await this.following.begin();
      this.follow('shows', await this.post('/me/links'));
    });

  /** Gives what is wrong, if anything. */
  readonly enterCode = async (typed: string): Promise<string | void> => {
    const code = typed.normalize('NFKC').replace(/\D/g, '');
    if (code.length !== LINK_CODE_LENGTH) return t('linking.notACode', { digits: LINK_CODE_LENGTH });
    return this.faultOf(async () => {
      await this.following.begin();
      this.follow('entered', await this.post(`/me/links/${code}/enter`));
    });
  };

  readonly endAttempt = (): void => {
    this.attempt?.answer(false);
    this.attempt = null;
    if (!this.closing.aborted) this.own.askAgain();
  };

  unlink(id: string): void {
    this.tellingOfFaults(async () => {
      this.own.value = await this.post('/me/unlink', { id });
      await this.following.afterChange();
    });
  }

  readonly makeKey = (): void =>
    this.tellingOfFaults(async () => {
      await this.following.begin();
      ({ key: this.key } = await this.post<{ key: string }>('/me/recovery-key'));
      this.own.askAgain();
    });

  /** Gives what is wrong, if anything. */
  readonly recover = (typed: string): Promise<string | void> =>
    this.faultOf(async () => {
      await this.following.begin();
      this.own.value = await this.post('/me/recover', { key: typed.slice(0, 500) });
      await this.following.afterChange();
      this.parts.messages.notify(t('recovery.restored'), 'devices');
    });

  readonly download = (): void =>
    this.tellingOfFaults(async () => {
      saveFile(`minohall-${this.own.value?.playerId}.zip`, await this.parts.api.file('/me/archive'));
      this.parts.messages.notify(t('data.downloaded'), 'devices');
    }, 'archive');

  erase(playerId: string): void {
    this.tellingOfFaults(async () => {
      await this.post('/me/delete', { id: playerId });
      await this.following.forget();
      this.parts.messages.notify(t('data.deleted'), 'devices', LONG_NOTICE);
    });
  }

  private follow(end: LinkAttempt['end'], link: LinkState): void {
    this.attempt = new LinkAttempt(this.parts.api, end, link, () => void this.following.afterChange());
    if (this.closing.aborted) this.endAttempt();
  }

  private post<Answer>(path: string, body: object = {}): Promise<Answer> {
    return this.parts.api.post(path, { device: this.parts.appearance.profile.device, ...body });
  }

  private async faultOf(
    work: () => Promise<void>,
    doing: OwnRecord['doing'] = 'change',
  ): Promise<string | void> {
    if (this.doing) return t('devices.busy');
    this.doing = doing;
    return work()
      .catch((error: unknown) => whyNot(error))
      .finally(() => (this.doing = null));
  }

  /** A second press, while the first is being answered, does nothing. */
  private tellingOfFaults(work: () => Promise<void>, doing?: OwnRecord['doing']): void {
    if (this.doing) return;
    void this.faultOf(work, doing).then(
      (fault) => fault && this.parts.messages.notify(fault, 'devices', LONG_NOTICE),
    );
  }
}
