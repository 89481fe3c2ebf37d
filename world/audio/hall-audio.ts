import type { GameEvent } from '../../engine/game-event.ts';
import { ENTRANCE } from '../floor-plan/layout.ts';
import type { Point } from '../geometry/space.ts';
import { ADDRESS } from '../page/address.ts';
import { CrowdNoise } from './crowd-noise.ts';
import { SoundEffects } from './sound-effects.ts';
import { Mixer, type Mix, type VoiceJack } from './mixer.ts';
import { Jukebox } from './music/jukebox.ts';
import { Library, type TuneName } from './music/library.ts';
import { AT_REST, type Dynamics } from './music/dynamics.ts';
import type { Listener } from './panning.ts';
import { record, type Recordings } from './recordings.ts';
import { setAudioSession } from './audio-session.ts';
import { everyTake, SOUNDS, takeName, takesOf, type SoundName } from './sounds.ts';

export type Cue =
  | 'start'
  | 'pause'
  | 'countdown'
  | 'record'
  | 'knockOut'
  | 'knockedOut'
  | 'cheer'
  | 'ovation'
  | 'chat'
  | 'select'
  | 'focus'
  | 'back'
  | 'refused'
  | 'call'
  | 'praise';

interface Output {
  readonly context: AudioContext;
  readonly mixer: Mixer;
  readonly jukebox: Jukebox;
  readonly own: SoundEffects;
  readonly others: SoundEffects;
  readonly voiceJack: VoiceJack;
  /** Made when the stage first has an audience to be heard. */
  crowd?: CrowdNoise;
}

/** Metres walked plus radians turned that are too few to hear. */
const UNHEARD_MOVE = 0.05;

/** Milliseconds. */
const RETRY_WAIT = 15_000;

/** A headset's browser may name only the headset. */
const ANDROID = /Android|Quest|Pico/;

/** Everything that the hall sounds. A sound plays now or never: nothing is queued. */
export class HallAudio {
  private readonly listener: Listener = { ...ENTRANCE, focus: null };
  private soundsLoaded: Promise<unknown>;
  /** When the sounds, having failed, are to be tried again. */
  private soundsDueAt = Infinity;
  private sounds: Recordings = new Map();
  private mix: Mix;
  private readonly library = new Library(() => this.followTune());
  private tune: TuneName = 'hall';
  private nextTune: TuneName | null = null;
  private dynamics = AT_REST;
  private output: Output | null = null;
  /** Hidden on a phone or a tablet, where the hall would play on in a pocket. The next frame ends it. */
  private putAway = false;
  /** The browser has stopped the sound, and the next frame asks for it back. */
  private resumeDue = false;
  private microphone: MediaStream | null = null;

  constructor(mix: Mix) {
    this.mix = mix;
    this.soundsLoaded = this.loadSounds();
    document.addEventListener('visibilitychange', this.followVisibility);
    this.followVisibility();
    // The first gesture may have come while this module was loading.
    this.resume();
    this.followTune();
  }

  /** Null until the browser lets the sound begin. */
  get voiceJack(): VoiceJack | null {
    return this.output?.voiceJack ?? null;
  }

  /** The browser will play nothing until it has been clicked. */
  get isHeldBack(): boolean {
    return this.output?.context.state === 'suspended';
  }

  /** Android takes another route to the speakers while a microphone is open, and an older context keeps to the last. */
  followRoute(microphone: MediaStream | null): void {
    if (this.microphone === (this.microphone = microphone) || !ANDROID.test(navigator.userAgent)) return;
    void this.output?.context.close();
    this.output = null;
    this.resume();
  }

  /** Resolves once the sounds and the chosen tune are synthesised. Nothing has to wait for it. */
  async ready(): Promise<void> {
    await Promise.all([this.soundsLoaded, this.library.settled]);
  }

  setMix(mix: Mix): void {
    this.mix = mix;
    this.output?.mixer.set(mix);
    setAudioSession({ isAudible: mix.volume.master > 0 });
    this.followTune();
  }

  /** For every user gesture, and on entering VR. */
  resume(): void {
    if (this.putAway || this.output?.context.state === 'running') return;
    // Browsers warn about a context that is made or resumed before they have counted a gesture.
    // Nobody ever touches a screen in OBS, which allows sound without; so a screen has one try.
    if (!navigator.userActivation.hasBeenActive && (this.output || !ADDRESS.gamesAlone)) return;
    try {
      this.output ??= this.open();
    } catch {
      // No audio output: the game goes on in silence.
      return;
    }
    this.followTune();
    // After a refusal the context stays suspended, and the next gesture tries again.
    this.output.context.resume().catch(() => undefined);
  }

  /** The cabinet that is played or watched: clear, with the others soft. */
  setFocus(cabinet: number | null): void {
    this.listener.focus = cabinet;
  }

  /** A broadcast's: these are clear, each from its side of the picture. */
  setShown(cabinets: readonly number[]): void {
    this.listener.shown = cabinets;
  }

  game(cabinet: number, event: GameEvent): void {
    const takes = takesOf(event);
    for (let index = 0; index < takes.length; index++) this.play(takes[index][0], cabinet, takes[index][1]);
  }

  /** A cue with no cabinet is for this person alone, and comes from straight ahead. */
  cue(name: Cue, cabinet: number | null): void {
    this.play(
      name,
      cabinet,
      name === 'cheer' ? Math.floor(Math.random() * (SOUNDS.cheer.takes?.length ?? 1)) : 0,
    );
  }

  /** The stage's audience: its murmur, from 0 to 1. */
  setCrowd(level: number): void {
    if (level > 0 || this.output?.crowd) this.crowd?.settleAt(level);
  }

  swellCrowd(peak: number, seconds: number): void {
    this.crowd?.swell(peak, seconds);
  }

  /** The `next` tune is made ready meanwhile, or without one the hall's. */
  setMusic(tune: TuneName, next: TuneName | null = null): void {
    if (tune === this.tune && next === this.nextTune) return;
    this.tune = tune;
    this.nextTune = next;
    this.followTune();
  }

  setDynamics(dynamics: Dynamics): void {
    if (dynamics === this.dynamics) return;
    this.dynamics = dynamics;
    this.output?.jukebox.follow(dynamics);
  }

  /** For a new game. The hall's tune, which belongs to no game, goes on. */
  restartMusic(): void {
    this.output?.jukebox.restart();
  }

  /** For each frame. Frames show that somebody is there, as the page may count as hidden while a headset is worn. */
  update({ x, z }: Point, yaw: number): void {
    if (this.putAway || this.resumeDue) {
      this.putAway = this.resumeDue = false;
      this.resume();
    }
    this.library.retry();
    if (this.soundsDueAt < Infinity && performance.now() > this.soundsDueAt)
      this.soundsLoaded = this.loadSounds();
    const { listener, output } = this;
    if (Math.abs(x - listener.x) + Math.abs(z - listener.z) + Math.abs(yaw - listener.yaw) < UNHEARD_MOVE)
      return;
    listener.x = x;
    listener.z = z;
    listener.yaw = yaw;
    output?.own.follow();
    output?.others.follow();
  }

  private get crowd(): CrowdNoise | null {
    const { output } = this;
    return output && (output.crowd ??= new CrowdNoise(output.mixer.buses.others));
  }

  private get wantsMusic(): boolean {
    return this.mix.volume.master > 0 && this.mix.volume.music > 0;
  }

  private readonly followVisibility = (): void => {
    if (!document.hidden || !matchMedia('(pointer: coarse)').matches) return;
    this.putAway = true;
    this.output?.context.suspend().catch(() => undefined);
  };

  private loadSounds(): Promise<unknown> {
    this.soundsDueAt = Infinity;
    return record(everyTake()).then(
      (sounds) => (this.sounds = sounds),
      (error: Error) => {
        console.warn(`Playing without sounds for now: ${error.message}`);
        this.soundsDueAt = performance.now() + RETRY_WAIT;
      },
    );
  }

  private open(): Output {
    setAudioSession({ isAudible: this.mix.volume.master > 0 });
    const context = new AudioContext({ latencyHint: 'interactive' });
    const mixer = new Mixer(context, this.mix);
    const own = new SoundEffects('own', mixer.buses.own, this.listener);
    const others = new SoundEffects('others', mixer.buses.others, this.listener);
    context.addEventListener('statechange', () => {
      if (context.state === 'running') return;
      // Safari is `interrupted` by a call, and on a Vision Pro at some time after VR has begun.
      this.resumeDue = true;
      own.stopAll();
      others.stopAll();
    });
    const jukebox = new Jukebox(mixer.buses.music, this.dynamics);
    const voiceJack = { context, output: mixer.buses.master, musicDip: mixer.musicDip };
    return { context, mixer, jukebox, own, others, voiceJack };
  }

  private play(sound: SoundName, cabinet: number | null, take = 0): void {
    // Cheers are other people's doing, even at your own cabinet.
    const { focus, shown } = this.listener;
    const isCheer = sound === 'cheer' || sound === 'ovation';
    const isOwn = !isCheer && (cabinet === null || cabinet === focus || shown?.includes(cabinet));
    if (!isOwn && SOUNDS[sound].focusOnly) return;
    if (this.output?.context.state !== 'running') {
      // The button of a pad or a controller sends the page no event, so playing also starts the sound.
      if (isOwn) this.resume();
      return;
    }
    this.strike(this.output, sound, cabinet, take, Boolean(isOwn));
  }

  private strike(
    { own, others, jukebox }: Output,
    sound: SoundName,
    cabinet: number | null,
    take: number,
    isOwn: boolean,
  ): void {
    const { soloist } = jukebox;
    if (isOwn && cabinet !== null && soloist?.knows(sound))
      return own.play(sound, cabinet, () => soloist.play(sound, take));
    const buffer = this.sounds.get(takeName(sound, take));
    if (buffer) (isOwn ? own : others).play(sound, cabinet, () => [{ buffer, after: 0, speed: 1, gain: 1 }]);
  }

  /** The old tune plays on until the new one is synthesised. */
  private followTune(): void {
    const { library, tune, nextTune } = this;
    const jukebox = this.output?.jukebox;
    if (!this.wantsMusic) {
      library.want([]);
      return jukebox?.stop();
    }
    const recorded = library.get(tune);
    if (recorded) jukebox?.play(recorded);
    // Each takes over 20 MB, so only two are kept. One that still plays is in memory anyway, and may be come back to.
    const others = [jukebox?.playing, nextTune, 'hall' as const];
    library.want([tune, others.find((other) => other && other !== tune) ?? tune]);
  }
}
