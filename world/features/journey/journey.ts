import type { Crowd } from '../../avatar/crowd.ts';
import { BEYOND_SCREEN, Guests } from '../../avatar/guests.ts';
import type { Body } from '../../body/body.ts';
import type { CabinetDisplay } from '../../cabinet/display.ts';
import type { FlashLimit } from '../../render/flash-limit.ts';
import { effectsOf, type RealmName, type Settings } from '../../storage/settings.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Vr } from '../../xr/vr.ts';
import type { Boards } from '../boards/index.ts';
import type { Music } from '../music/index.ts';
import type { OwnSeat } from '../play/index.ts';
import type { Seclusion } from '../seclusion/index.ts';
import type { RealmMaterials } from './materials.ts';
import { Mood } from './mood.ts';
import { Passage } from './passage.ts';
import { IN_THE_HALL, stopOf, type Stop } from './route.ts';
import { Surroundings } from './view/surroundings.ts';

export interface JourneyParts {
  readonly settings: Pick<SettingsStore, 'value' | 'update'>;
  readonly messages: Pick<Messages, 'mention'>;
  readonly flashes: Pick<FlashLimit, 'allows'>;
  readonly vr: Pick<Vr, 'events' | 'isOn'>;
  readonly body: Pick<Body, 'watched'>;
  readonly crowd: Pick<Crowd, 'gathering'>;
}

interface Features {
  readonly boards: Pick<Boards, 'shownAt'>;
  readonly seat: OwnSeat;
  readonly seclusion: Seclusion;
  readonly music: Music;
}

/** In seconds. After a longer gap, things go on from where they were. */
const LONGEST_FRAME = 0.25;
const NAME_LIFE = 3500;

/** Takes the person wherever their game has come to. */
export class Journey {
  readonly passage = new Passage();
  readonly mood = new Mood();
  readonly surroundings: Surroundings;
  stop = IN_THE_HALL;
  private readonly guests: Guests;
  /** Where the picture is or is on its way to: the stop, once that is built. */
  private bound: RealmName | null = null;
  private named: RealmName | null = null;
  private lastFrameAt = performance.now();
  /** What `stop` was worked out from. */
  private seen: { display: CabinetDisplay | null; settings: Settings | null } = {
    display: null,
    settings: null,
  };

  constructor(
    private readonly parts: JourneyParts,
    private readonly features: Features,
    materials: RealmMaterials,
  ) {
    const { boards, seat, seclusion, music } = features;
    this.guests = new Guests(BEYOND_SCREEN, (cabinet) => boards.shownAt(cabinet)?.versus?.match);
    this.surroundings = new Surroundings(materials);
    seclusion.wishes.journey = () => (this.passage.shown ? seclusion.seat : null);
    music.realm = () => (this.cabinet === null ? this.stop.realm : this.bound);
    music.nextRealm = () => (this.stop.realm === music.realm() ? this.stop.next : this.stop.realm);
    seat.events.on('game', (event) => {
      if (this.passage.shown) this.mood.hear(event, performance.now(), parts.flashes);
    });
  }

  /** Where a realm may be drawn: not while the person is away from their seat, nor in their room or the focus view. */
  private get cabinet(): number | null {
    const { seat, retreat } = this.features.seclusion;
    return retreat === null || retreat === 'journey' ? seat : null;
  }

  /** After the seclusion's own update. */
  update(now: number): void {
    const { passage, surroundings, mood, cabinet } = this;
    const seconds = Math.min(LONGEST_FRAME, (now - this.lastFrameAt) / 1000);
    this.lastFrameAt = now;
    const effects = effectsOf(this.parts.settings.value);
    const display = this.followGame();
    const { realm, next, heat } = this.stop;
    const was = passage.shown;

    if (cabinet === null || effects === 'off') {
      this.bound = null;
      passage.cut();
    } else {
      // Until the next is built, the game stays where it is.
      this.bound = !realm || surroundings.has(realm) ? realm : passage.shown;
      surroundings.prepare(now, passage.shown, realm, next);
      passage.advance(this.bound, seconds);
    }
    mood.isCalm = effects !== 'full';
    mood.update(seconds, display, realm === passage.shown || passage.reveal === 0 ? heat : mood.heat);
    if (passage.shown !== was) this.arrive();
    surroundings.show(cabinet, passage, mood, seconds);
    this.gather(passage.shown && cabinet);
  }

  /** People stand behind a player, who cannot turn round on a flat screen. */
  private gather(cabinet: number | null): void {
    const { crowd, body, vr } = this.parts;
    if (cabinet !== null && !vr.isOn) {
      crowd.gathering = this.guests;
      this.guests.gatherAt(cabinet, body.watched, body.watched.length > 1, null);
    } else if (crowd.gathering === this.guests) crowd.gathering = null;
  }

  private arrive(): void {
    const { shown } = this.passage;
    // The hall must go or come in this very frame.
    this.features.seclusion.update();
    if (shown && shown !== this.named)
      this.parts.messages.mention(t(`setting.realm.${shown}`), 'realm', NAME_LIFE);
    if (shown || !this.stop.realm) this.named = shown;
  }

  /** Gives the person's own game, if their cabinet shows it. */
  private followGame(): CabinetDisplay | null {
    const { seen } = this;
    const { boards, seat } = this.features;
    const settings = this.parts.settings.value;
    const shown = seat.cabinet === null ? null : boards.shownAt(seat.cabinet);
    const display = shown?.source === 'replay' ? null : shown;
    if (display !== seen.display || settings !== seen.settings) this.stop = this.stopFor(display, settings);
    seen.display = display;
    seen.settings = settings;
    return display;
  }

  private stopFor(display: CabinetDisplay | null, settings: Settings): Stop {
    const { own, practice } = this.features.seat;
    if (!display || effectsOf(settings) === 'off') return IN_THE_HALL;
    if (display.phase === 'choosing' && !display.versus?.isInSet) return IN_THE_HALL;
    if (own.options && practice.isExercise(own.options)) return IN_THE_HALL;
    return stopOf(display, settings);
  }
}
