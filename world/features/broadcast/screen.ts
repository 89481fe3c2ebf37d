import type { Sound } from '../../audio/sound.ts';
import type { Body } from '../../body/body.ts';
import type { Size, View } from '../../body/view.ts';
import type { Interior } from '../../hall/interior.ts';
import type { Connection } from '../../net/connection.ts';
import type { Programme } from '../../net/entities/programme.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { ADDRESS } from '../../page/address.ts';
import { stopWith } from '../../page/cover.ts';
import type { FlashLimit } from '../../render/flash-limit.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { Graphics } from '../../render/graphics.ts';
import { Sign } from '../../render/sign.ts';
import type { Signage } from '../../render/signage.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { namesOfCompetitors } from '../../text/brackets.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Boards } from '../boards/index.ts';
import { followBracket } from '../bracket-wall/index.ts';
import { billStage, headlinesOf, type Billing } from './billing.ts';
import { hallMove, STATUE_MOVE, viewDuring, viewOf } from './cameras.ts';
import { HOLDS, nextCut, type Cut } from './cuts.ts';
import { followPlayer } from './followed.ts';
import type { Hall } from './hall.ts';
import { happeningIn } from './happening.ts';
import { addLowerThird } from './lower-third.ts';
import { drawBackdrop } from './studio/backdrop.ts';
import { drawCard, drawTicker } from './studio/cards.ts';
import { BRACKET_STUDIO, STUDIO } from './studio/layout.ts';
import { drawScoreboard } from './studio/scoreboard.ts';
import { Wells } from './studio/wells.ts';
import { say, VIEWS, type ViewName } from './words.ts';

export interface Parts {
  readonly connection: Pick<Connection, 'events' | 'welcome' | 'clock'>;
  readonly roster: Roster;
  readonly programme: Programme;
  readonly settings: Pick<SettingsStore, 'value'>;
  readonly graphics: Pick<Graphics, 'scene'>;
  readonly signage: Signage;
  readonly flashes: FlashLimit;
  readonly interior: Pick<Interior, 'setVisible'>;
  readonly body: Pick<Body, 'film'>;
  readonly sound: Pick<Sound, 'audio'>;
  readonly messages: Pick<Messages, 'mention'>;
  readonly eachFrame: FrameEvents;
}

/** The wells follow every frame; the words round them need not. */
const LOOK_INTERVAL = 100;
const HEADLINE_TIME = 6000;
const SOUND_STARTS_WITHIN = 2000;
/** For so long after a tournament ends, its champion comes before other people's games. */
const CELEBRATION = 120_000;
/** Over a stream's own picture, the bracket is a panel that leaves some of it showing. */
const OVERLAID_BRACKET = 0.86;

/** One of the views that are more than the grid. */
class Screen {
  private cut: Cut;
  private billing: Billing | null = null;
  private lookedAt = -Infinity;
  /** Counts the camera's moves through the hall. */
  private moves = 0;
  /** The last look at which a tournament was still to be won. One that ended before the screen came is no news. */
  private contestedAt = -Infinity;
  private move = hallMove(0, null);
  private readonly bill: (hall: Hall) => Billing;
  private readonly wells: Wells;
  private readonly sign: Sign;
  private readonly showBracket: (now: number) => void;
  private readonly showLowerThird = addLowerThird();

  constructor(
    private readonly parts: Parts,
    private readonly boards: Boards,
    private readonly view: ViewName,
  ) {
    const { signage, graphics, settings, connection } = parts;
    this.cut = {
      shot: view === 'bracket' || view === 'hall' ? view : 'featured',
      since: performance.now(),
      set: 0,
    };
    this.bill = view === 'player' ? followPlayer(ADDRESS.player ?? '') : billStage;
    if (!ADDRESS.transparent) for (const frame of [STUDIO, BRACKET_STUDIO]) drawBackdrop(signage, frame);
    this.wells = new Wells(graphics.scene, signage, parts.flashes, settings.value, ADDRESS.transparent);
    this.sign = new Sign(signage, STUDIO);
    this.showBracket = followBracket(parts, new Sign(signage, BRACKET_STUDIO));
    boards.events.on('game', (cabinet, event) => this.wells.play(cabinet, event, performance.now()));
    connection.events.on('attack', ({ from, to, lines }) =>
      this.wells.attack(from, to, lines, performance.now()),
    );
  }

  /** First in each frame, so that the camera and what it sees change together. */
  readonly film = (now: number, window: Size): View => {
    if (now - this.lookedAt >= LOOK_INTERVAL || this.cabinets.some((at) => !this.boards.shownAt(at)))
      this.look(now);
    const { shot, since } = this.cut;
    if (shot === 'featured') return viewOf(STUDIO, window);
    if (shot === 'bracket') return viewOf(BRACKET_STUDIO, window, ADDRESS.transparent ? OVERLAID_BRACKET : 1);
    const move = shot === 'statue' ? STATUE_MOVE : this.move;
    return viewDuring(
      move,
      this.parts.settings.value.reducedMotion ? 0.5 : (now - since) / HOLDS[shot],
      window,
    );
  };

  readonly show = (now: number): void => {
    this.wells.update(this.cabinets, (cabinet) => this.boards.shownAt(cabinet), now);
    if (this.view === 'bracket' || this.view === 'auto') this.showBracket(now);
  };

  private get cabinets(): readonly number[] {
    return this.billing && 'cabinets' in this.billing ? this.billing.cabinets : [];
  }

  private hallAt(now: number): Hall {
    const { programme, roster, connection } = this.parts;
    const { bracket } = programme;
    if (bracket?.phase === 'running') this.contestedAt = now;
    return {
      ...{ programme, roster, boards: this.boards, time: connection.clock.at(now) },
      names: bracket ? namesOfCompetitors(bracket, (others) => roster.namerWith(others)) : new Map(),
      hasNewChampion: Boolean(bracket?.champion) && now - this.contestedAt < CELEBRATION,
    };
  }

  private look(now: number): void {
    const { parts, sign, cut: before } = this;
    this.lookedAt = now;
    const hall = this.hallAt(now);
    if (this.view === 'auto') this.cut = nextCut(before, happeningIn(hall), now);
    else if (now - before.since >= HOLDS.hall) this.cut = { ...before, since: now };
    if (before.shot === 'hall' && this.cut !== before) this.moves++;
    if (this.cut !== before) this.move = hallMove(this.moves, hall.programme.stage);
    const { shot } = this.cut;
    const isInHall = shot === 'hall' || shot === 'statue';
    const billing = (this.billing = shot === 'featured' ? this.bill(hall) : null);
    parts.interior.setVisible(isInHall);
    parts.sound.audio?.setShown(this.cabinets);

    const headlines = headlinesOf(hall, billing?.call);
    const headline = headlines[Math.floor(now / HEADLINE_TIME) % headlines.length];
    // The statue has its own plaque there.
    this.showLowerThird(shot === 'hall' ? headline : null);
    if (!billing) return;
    if ('cabinets' in billing)
      drawScoreboard(
        sign,
        billing,
        billing.cabinets.map((at) => this.boards.shownAt(at)!),
      );
    else drawCard(sign, billing);
    drawTicker(sign, headline);
    sign.finish();
  }
}

/** A browser plays nothing until it has been clicked. Whoever set the screen up is told so, once and briefly. */
function askForClick({ sound, messages, eachFrame }: Parts): void {
  let loadedAt = Infinity;
  const stop = eachFrame.on('show', (now) => {
    if (sound.audio) loadedAt = Math.min(loadedAt, now);
    if (now - loadedAt < SOUND_STARTS_WITHIN) return;
    stop();
    if (sound.audio!.isHeldBack) messages.mention(say('clickForSound'), 'sound');
  });
}

export function openScreen(parts: Parts, boards: Boards): void {
  const view = VIEWS.find((name) => name === ADDRESS.watch.toLowerCase());
  // What was asked for is not repeated: after a slip such as a second ? it has the hall's code in it.
  if (!view) return stopWith(say('unknownView', { views: VIEWS.join(', ') }));
  const screen = new Screen(parts, boards, view);
  parts.body.film(screen.film);
  parts.eachFrame.on('show', screen.show);
  askForClick(parts);
}
