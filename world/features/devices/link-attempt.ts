import type { LinkState } from '../../../server/protocol/devices.ts';
import type { PlayerApi } from '../../net/player-api.ts';

const POLL_INTERVAL = 1000;

/** One code, from either end, until it has its outcome. */
export class LinkAttempt {
  /** Of the last request, until one succeeds. */
  error: unknown = null;
  private endsAt = 0;
  private isAnswering = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly api: Pick<PlayerApi, 'get' | 'post'>,
    readonly end: 'shows' | 'entered',
    public link: LinkState,
    private readonly onLinked: () => void,
  ) {
    this.hear(link);
  }

  get isOn(): boolean {
    return this.link.state === 'open' || this.link.state === 'entered';
  }

  /** By the calendar, since the page's own clock may stop while a headset is off. */
  get timeLeft(): number {
    return Math.max(0, this.endsAt - Date.now());
  }

  answer(yes: boolean): void {
    if (!this.isOn || this.isAnswering) return;
    this.isAnswering = true;
    void this.ask(this.api.post(`/me/links/${this.link.code}/answer`, { yes })).finally(
      () => (this.isAnswering = false),
    );
  }

  private async ask(request: Promise<LinkState>): Promise<void> {
    try {
      const link = await request;
      // A poll that was overtaken by the answer knows less.
      if (!this.isOn) return;
      this.error = null;
      this.hear(link);
      if (link.state === 'linked') this.onLinked();
    } catch (error) {
      this.error = error;
      this.hear(
        this.timeLeft > 0 || !this.isOn
          ? { ...this.link, timeLeft: this.timeLeft }
          : { ...this.link, state: 'over' },
      );
    }
  }

  private hear(link: LinkState): void {
    this.link = link;
    this.endsAt = Date.now() + link.timeLeft;
    clearTimeout(this.timer);
    if (this.isOn)
      this.timer = setTimeout(() => void this.ask(this.api.get(`/me/links/${link.code}`)), POLL_INTERVAL);
  }
}
