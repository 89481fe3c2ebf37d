import type { Game } from '../../../engine/game.ts';
import type { GameResult } from '../../../server/protocol/messages.ts';
import type { Sound } from '../../audio/sound.ts';
import type { Appearance } from '../../body/appearance.ts';
import type { Cabinets } from '../../cabinet/cabinets.ts';
import type { CabinetDisplay } from '../../cabinet/display.ts';
import { PUNCH } from '../../cabinet/effects/effects.ts';
import type { Director } from '../../director/director.ts';
import type { Controls } from '../../input/controls.ts';
import type { Connection } from '../../net/connection.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import { INK } from '../../render/inks.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import type { Vr } from '../../xr/vr.ts';
import type { Boards } from '../boards/index.ts';
import type { Play } from '../play/index.ts';
import { KnockOuts } from './knock-outs.ts';
import { motorFinder } from './motors.ts';
import { patternOf, PATTERNS, wallPattern, type Pattern } from './patterns.ts';
import { Rumble } from './rumble.ts';
import { showBest, showKnockedOut, showKnockOut, showPassingBest } from './shows.ts';
import { wallTouchedBy } from './walls.ts';

export interface Parts {
  readonly connection: Pick<Connection, 'events'>;
  readonly controls: Pick<Controls, 'device' | 'events' | 'router'>;
  readonly appearance: Pick<Appearance, 'isAway'>;
  readonly vr: Pick<Vr, 'events' | 'worn'>;
  readonly settings: Pick<SettingsStore, 'value' | 'onChange'>;
  readonly director: Pick<Director, 'events'>;
  readonly eachFrame: FrameEvents;
  readonly cabinets: Pick<Cabinets, 'focus' | 'spring' | 'effectsAt' | 'say'>;
  readonly sound: Pick<Sound, 'cue'>;
}

/** A game's events come in the middle of its step, when its board must not be read. They are noted for the next frame. */
class Feats {
  private readonly rumble = new Rumble();
  private readonly findMotor;
  private readonly knockOuts;
  private readonly lost: number[] = [];
  private hasMoved = false;
  private pressed = 0;
  private hasSpun = false;
  /** As the last frame had them. */
  private score = Infinity;
  private result: GameResult | null;

  constructor(
    private readonly parts: Parts,
    private readonly boards: Boards,
    private readonly play: Play,
  ) {
    const { connection, controls, settings, director } = parts;
    const { seat } = play;
    const stop = (): void => this.rumble.stop();
    this.findMotor = motorFinder(parts);
    this.knockOuts = new KnockOuts(boards);
    this.result = seat.result;
    seat.events.on('began', () => (this.score = Infinity));
    seat.events.on('game', (event) => this.feel(patternOf(event)));
    for (const ending of ['began', 'stood'] as const) seat.events.on(ending, stop);
    director.events.on('suspend', stop);
    settings.onChange(stop);
    connection.events.on('attack', ({ from, to }) => this.knockOuts.attack(from, to, performance.now()));
    controls.events.on('button', (button, down) => {
      if (down && (button === 'left' || button === 'right')) this.pressed = button === 'left' ? -1 : 1;
    });
    boards.events.on('game', (cabinet, event) => {
      if (event.kind === 'lost') this.lost.push(cabinet);
      if (event.kind === 'finished') this.knockOuts.forget(cabinet);
      if (cabinet !== parts.cabinets.focus) return;
      this.hasMoved ||= event.kind === 'move';
      // A spin that clears lines has its feat with them.
      if (event.kind === 'lock' || event.kind === 'clear')
        this.hasSpun = event.kind === 'lock' && event.spin === 'full';
    });
  }

  update(now: number): void {
    const { parts, rumble, lost } = this;
    const { focus } = parts.cabinets;
    const display = focus === null ? null : this.boards.shownAt(focus);
    if (this.play.seat.local?.phase === 'paused') rumble.stop();
    rumble.update(now);
    if (focus !== null && display) {
      const isOwn = display.source === 'own';
      this.pushWall(display, isOwn, now);
      if (this.hasSpun) parts.cabinets.effectsAt(focus).aura('swirl', INK.spin, now, 950, false);
      if (isOwn) this.markBest(focus, display, now);
      for (const victim of lost) this.knockOut(focus, display, victim, now);
    }
    while (lost.length > 0) this.knockOuts.forget(lost.pop()!);
    this.result = this.play.seat.result;
    this.score = this.play.seat.local?.game.tally.score ?? Infinity;
    this.hasMoved = this.hasSpun = false;
    this.pressed = 0;
  }

  /** The engine tells of no move that fails, so a push is a move that ends at a wall, or a press towards one. */
  private pushWall({ snapshot, phase }: CabinetDisplay, isOwn: boolean, now: number): void {
    const { cabinets, controls } = this.parts;
    const wall = phase === 'playing' && snapshot.piece ? wallTouchedBy(snapshot.piece) : 0;
    const isHeld = isOwn && wall !== 0 && controls.router.isHeld(wall < 0 ? 'left' : 'right');
    cabinets.spring.lean(isHeld ? wall : 0);
    if (wall === 0 || !(this.hasMoved || (isOwn && this.pressed === wall))) return;
    cabinets.spring.knock(wall, now);
    if (isOwn) this.feel(wallPattern(wall));
  }

  /** The best is looked up afresh, since the last game's may be saved after this one has begun. */
  private hasPassedBest({ options, mode, tally }: Game): boolean {
    const best = mode.rankedBy === 'score' && this.play.bestIn(options.mode);
    return Boolean(best && this.score <= best && best < tally.score);
  }

  /** Once as the score passes it, and again when the hall has saved it. */
  private markBest(cabinet: number, { unranked, phase }: CabinetDisplay, now: number): void {
    const { cabinets, sound } = this.parts;
    const { result, local } = this.play.seat;
    // A result with no game is one that was sent again, after a reload or to another tab.
    if (!local) return;
    const isSaved = result?.personalBest && !this.result?.personalBest;
    if (!isSaved && (phase !== 'playing' || unranked || !this.hasPassedBest(local.game))) return;
    (isSaved ? showBest : showPassingBest)(cabinets.effectsAt(cabinet), now);
    this.announce(cabinet, t('feat.best'), INK.gold, now);
    this.feel(PATTERNS.best);
    // The hall's record has its own fanfare.
    if (result?.standing?.place !== 1) sound.cue('record', cabinet);
  }

  private knockOut(cabinet: number, display: CabinetDisplay, victim: number, now: number): void {
    const { cabinets, sound } = this.parts;
    const feat = victim === cabinet ? 'knockedOut' : 'knockOut';
    if (!display.versus || (victim !== cabinet && !this.knockOuts.isDealtBy(cabinet, victim, now))) return;
    const effects = cabinets.effectsAt(cabinet);
    if (victim === cabinet) showKnockedOut(effects, display.snapshot, now);
    else showKnockOut(effects, now);
    const { name } = this.boards.shownAt(victim)!.player;
    this.announce(cabinet, t(`feat.${feat}`, { name }), victim === cabinet ? INK.danger : PUNCH, now);
    sound.cue(feat, cabinet);
    if (display.source === 'own') this.feel(PATTERNS[feat]);
  }

  private announce(cabinet: number, headline: string, colour: string, now: number): void {
    this.parts.cabinets.say(cabinet, { headline, extras: [], shout: headline, colour }, now);
  }

  private feel(pattern: Pattern | null): void {
    const motor = pattern && !this.parts.appearance.isAway && this.findMotor();
    if (motor) this.rumble.play(pattern, motor, performance.now());
  }
}

/** Walls, bests and knock-outs in the game that the person plays or watches, and all that their hands feel. */
export function followFeats(parts: Parts, boards: Boards, play: Play): void {
  const feats = new Feats(parts, boards, play);
  parts.eachFrame.on('show', (now) => feats.update(now));
}
