import { setAudioSession } from '../../audio/audio-session.ts';
import type { Sound } from '../../audio/sound.ts';
import type { Appearance } from '../../body/appearance.ts';
import type { Controls } from '../../input/controls.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { IconName } from '../../page/icons.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import type { Hints } from '../../ui/hints.ts';
import { LONG_NOTICE, type Messages } from '../../ui/messages.ts';
import type { Vr } from '../../xr/vr.ts';
import { Microphone } from './microphone.ts';
import type { OnStream } from './on-stream.ts';
import type { Sending } from './signal/speech-gate.ts';

export interface Parts {
  readonly connection: Pick<Connection, 'events' | 'welcome'>;
  readonly roster: Pick<Roster, 'me'>;
  readonly settings: Pick<SettingsStore, 'value' | 'update'>;
  readonly controls: Pick<Controls, 'router' | 'events'>;
  readonly appearance: Pick<Appearance, 'isAway'>;
  readonly vr: Pick<Vr, 'events' | 'isOn' | 'leave'>;
  readonly sound: Pick<Sound, 'audio'>;
  readonly messages: Pick<Messages, 'notify'>;
  readonly hints: Pick<Hints, 'hasSeen' | 'markSeen'>;
}

/** `ready`: push-to-talk, with nothing pushed. Only `live` and `toAll` are heard. */
type TalkStatus = 'off' | 'asking' | 'muted' | 'away' | 'connecting' | 'ready' | 'live' | 'toAll';

/** Whether the local person is heard, and their ways to change that. */
export class Talk {
  readonly microphone = new Microphone();
  /** Of the microphone, from 0 to 1. */
  level = 0;
  /** Where a push-to-talk button is held down. Keys are the router's. */
  pushedIn: 'bar' | 'menu' | null = null;
  wantsAll = false;

  constructor(
    private readonly parts: Parts,
    readonly onStream: Pick<OnStream, 'isOn' | 'remind'>,
    private readonly isThrough: () => boolean,
  ) {
    const { connection, controls, vr, sound, messages } = parts;
    const { microphone } = this;
    microphone.events.on('capture', (isCapturing) => setAudioSession({ isCapturing }));
    microphone.events.on('change', () => sound.audio?.followRoute(microphone.stream));
    microphone.events.on('change', () => microphone.state === 'on' && onStream.remind());
    microphone.events.on('fault', (fault) => messages.notify(t(`voice.${fault}`), 'voice', LONG_NOTICE));
    vr.events.on('change', () => microphone.state === 'off' && this.turnOff());
    controls.events.on('blur', () => (this.pushedIn = null));
    // Nobody is to find themselves heard by another hall's people.
    for (const parting of ['leaving', 'dismissed'] as const)
      connection.events.on(parting, () => this.turnOff());
    connection.events.on('welcome', ({ voice }) => voice || this.turnOff());
  }

  get isAllowed(): boolean {
    return this.parts.connection.welcome?.voice ?? false;
  }

  get mayListen(): boolean {
    return this.parts.roster.me?.screen ? this.onStream.isOn : this.isAllowed;
  }

  get isPushToTalk(): boolean {
    return this.parts.settings.value.voice.mode === 'push';
  }

  get toAll(): boolean {
    return this.wantsAll && Boolean(this.parts.roster.me?.host);
  }

  /** A prompt inside a session may end it, or never show. */
  get mustLeaveVr(): boolean {
    return this.parts.vr.isOn && this.microphone.state === 'off' && this.microphone.wouldPrompt;
  }

  get status(): TalkStatus {
    const { roster, appearance, controls } = this.parts;
    if (this.microphone.state !== 'on') return this.microphone.state;
    if (roster.me?.muted) return 'muted';
    // They could not see the sign, and the others could not see them.
    if (appearance.isAway) return 'away';
    if (!this.isThrough()) return 'connecting';
    if (this.isPushToTalk && !this.pushedIn && !controls.router.isHeld('microphone')) return 'ready';
    return this.toAll ? 'toAll' : 'live';
  }

  /** A word or two for the button, and for a headset's sign. */
  get tag(): string {
    const { status } = this;
    if (status === 'off') return '';
    return t(this.onStream.isOn && this.sending !== 'nothing' ? 'voice.tag.onStream' : `voice.tag.${status}`);
  }

  get icon(): IconName {
    const { status } = this;
    if (status === 'toAll') return 'megaphone';
    return status === 'live' || status === 'ready' ? 'microphone' : 'microphoneOff';
  }

  get sending(): Sending {
    const { status } = this;
    if (status !== 'live' && status !== 'toAll') return 'nothing';
    return this.isPushToTalk ? 'everything' : 'speech';
  }

  toggle(): void {
    if (this.microphone.state === 'off') this.turnOn();
    else this.turnOff();
  }

  turnOn(): void {
    const { messages, settings } = this.parts;
    if (!this.isAllowed) messages.notify(t('voice.forbidden'), 'voice');
    else if (this.mustLeaveVr) messages.notify(t('voice.askOutside'), 'voice', LONG_NOTICE);
    else void this.microphone.turnOn(settings.value.voice.device);
  }

  turnOff(): void {
    this.wantsAll = false;
    this.pushedIn = null;
    this.microphone.turnOff(this.parts.vr.isOn);
  }

  async askOutsideVr(): Promise<void> {
    await this.parts.vr.leave();
    await this.microphone.turnOn(this.parts.settings.value.voice.device);
    if (this.microphone.state === 'on') this.parts.messages.notify(t('voice.backToVr'), 'voice', LONG_NOTICE);
  }

  useDevice(device: string): void {
    const { settings } = this.parts;
    const wasOn = this.microphone.state !== 'off';
    settings.update({ voice: { ...settings.value.voice, device } });
    // Some systems open only one at a time.
    this.microphone.turnOff();
    if (wasOn) this.turnOn();
  }

  /** Once for a device: whoever goes back to an open microphone means it. */
  foundEcho(): void {
    const { settings, hints, messages } = this.parts;
    if (hints.hasSeen('voice.echo')) return;
    hints.markSeen('voice.echo');
    settings.update({ voice: { ...settings.value.voice, mode: 'push' } });
    messages.notify(t('voice.echo'), 'voice', LONG_NOTICE);
  }
}
