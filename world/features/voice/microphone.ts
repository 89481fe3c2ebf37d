import { createNanoEvents } from 'nanoevents';

type MicrophoneFault = 'insecure' | 'refused' | 'missing' | 'busy' | 'lost';

const FAULTS: Record<string, MicrophoneFault> = {
  NotAllowedError: 'refused',
  SecurityError: 'refused',
  NotFoundError: 'missing',
};
const FOR_SPEECH = { echoCancellation: true, noiseSuppression: true, autoGainControl: true, channelCount: 1 };

/** A device that has been unplugged since it was chosen gives way to the system's own. */
function openDevice(id: string): Promise<MediaStream> {
  const usual = (): Promise<MediaStream> => navigator.mediaDevices.getUserMedia({ audio: FOR_SPEECH });
  if (!id) return usual();
  return navigator.mediaDevices
    .getUserMedia({ audio: { ...FOR_SPEECH, deviceId: { exact: id } } })
    .catch((error: Error) => (error.name === 'OverconstrainedError' ? usual() : Promise.reject(error)));
}

const stop = (stream: MediaStream | null): void => stream?.getTracks().forEach((track) => track.stop());

/** The device, and the browser's permission to use it. Nothing waits for a prompt, which may never be answered. */
export class Microphone {
  readonly events = createNanoEvents<{
    change(): void;
    /** Just before the device is asked for, and after it has been let go. */
    capture(isOn: boolean): void;
    fault(fault: MicrophoneFault): void;
  }>();
  state: 'off' | 'asking' | 'on' = 'off';
  /** It may outlast `state`: see `turnOff`. */
  stream: MediaStream | null = null;
  /** Browsers name them only once one has been allowed. */
  devices: readonly MediaDeviceInfo[] = [];
  private permission: PermissionStatus | null = null;
  /** Rises with each change of mind, so that the answer to an older prompt is ignored. */
  private asking = 0;

  constructor() {
    navigator.mediaDevices?.addEventListener('devicechange', () => void this.listDevices());
    const query = navigator.permissions?.query({ name: 'microphone' });
    // A browser that does not know this permission is taken to prompt.
    query?.then((status) => (this.permission = status)).catch(() => {});
  }

  get wouldPrompt(): boolean {
    return !this.stream && this.permission?.state !== 'granted' && this.permission?.state !== 'denied';
  }

  get deviceId(): string | undefined {
    return this.stream?.getAudioTracks()[0].getSettings().deviceId;
  }

  async turnOn(deviceId: string): Promise<void> {
    if (!navigator.mediaDevices) return this.events.emit('fault', 'insecure');
    if (this.stream) return this.enter('on');
    const asking = ++this.asking;
    this.events.emit('capture', true);
    this.enter('asking');
    try {
      const stream = await openDevice(deviceId);
      if (asking !== this.asking) return stop(stream);
      this.stream = stream;
      stream.getAudioTracks()[0].onended = () => this.fail('lost');
      this.enter('on');
      void this.listDevices();
    } catch (error) {
      if (asking === this.asking) this.fail(FAULTS[(error as Error).name] ?? 'busy');
    }
  }

  /** With `keepDevice` it is only silenced, so that turning it on again needs no prompt. */
  turnOff(keepDevice = false): void {
    this.asking++;
    if (!keepDevice) {
      stop(this.stream);
      this.stream = null;
    }
    if (!this.stream) this.events.emit('capture', false);
    this.enter('off');
  }

  private fail(fault: MicrophoneFault): void {
    this.turnOff();
    this.events.emit('fault', fault);
  }

  private enter(state: Microphone['state']): void {
    this.state = state;
    for (const track of this.stream?.getTracks() ?? []) track.enabled = state === 'on';
    this.events.emit('change');
  }

  private async listDevices(): Promise<void> {
    const devices = await navigator.mediaDevices.enumerateDevices();
    this.devices = devices.filter(({ kind, deviceId }) => kind === 'audioinput' && deviceId);
  }
}
