import { isBigClear } from '../../../engine/scoring.ts';
import type { Sound } from '../../audio/sound.ts';
import type { Cabinets } from '../../cabinet/cabinets.ts';
import { STAGE_FLIGHT } from '../../cabinet/stage/stage-screen.ts';
import type { Director } from '../../director/director.ts';
import { OCCASION, SIDES } from '../../floor-plan/stage.ts';
import type { Interior } from '../../hall/interior.ts';
import type { Connection } from '../../net/connection.ts';
import type { Spawner } from '../../net/entities/spawner.ts';
import type { FlashLimit } from '../../render/flash-limit.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { Boards } from '../boards/index.ts';
import type { Billing } from './billing.ts';
import type { Show } from './show.ts';

export interface AtmosphereParts {
  readonly connection: Pick<Connection, 'events'>;
  readonly spawner: Pick<Spawner, 'registerPrefab'>;
  readonly eachFrame: FrameEvents;
  readonly director: Pick<Director, 'activity'>;
  readonly cabinets: Pick<Cabinets, 'stage'>;
  readonly flashes: Pick<FlashLimit, 'allows'>;
  readonly interior: Pick<Interior, 'stageLights'>;
  readonly sound: Pick<Sound, 'audio' | 'cue'>;
}

const BIG_ATTACK = 4;
/** How much of the crowd somebody at a cabinet hears. */
const AT_A_CABINET = 0.35;

/** Makes the stage's lights and its audience follow the featured set. */
export function addAtmosphere(
  parts: AtmosphereParts,
  boards: Boards,
  show: Show,
  isWatching: () => boolean,
): void {
  const { connection, spawner, eachFrame, director, cabinets, interior, sound } = parts;
  const lights = interior.stageLights;
  /** A tournament fills the hall. Anything else has an audience only for those who are in it. */
  const loudness = (): number => {
    const { occasion, isCrowning } = show.billing;
    if (isWatching()) return 1;
    if (occasion < OCCASION.tournament && !isCrowning) return 0;
    return director.activity.roams ? 0.75 : AT_A_CABINET;
  };
  const swell = (peak: number, seconds: number): void => {
    if (loudness() > 0) sound.audio?.swellCrowd(peak * loudness(), seconds);
  };

  show.events.on('change', (billing, before) => {
    lights.cue = billing;
    const isCrowned = billing.isCrowning && !before.isCrowning;
    if (!isCrowned && (billing.winner === null || before.winner !== null)) return;
    swell(1, isCrowned ? 6 : billing.isDecided ? 3.5 : 1.5);
    if (loudness() > 0) sound.cue('ovation');
  });
  connection.events.on('attack', ({ to, lines }) => {
    const side = show.sideOf(to);
    if (side === null) return;
    swell(Math.min(0.9, 0.25 + 0.09 * lines), 0.9);
    const lands = performance.now() + STAGE_FLIGHT;
    if (lines >= BIG_ATTACK && parts.flashes.allows(lands)) lights.surge(side, Math.min(1, lines / 8), lands);
  });
  boards.events.on('game', (cabinet, event) => {
    if (event.kind === 'clear' && isBigClear(event.clear) && show.sideOf(cabinet) !== null) swell(0.55, 0.7);
  });
  spawner.registerPrefab('cheer', ({ atStage }) => {
    if (atStage) swell(0.4, 0.6);
    return null;
  });
  let heard: Billing | null = null;
  eachFrame.on('show', () => {
    cabinets.stage.isWatched = isWatching();
    // In the audience the two games are clear, each from its own side.
    if (heard !== (heard = isWatching() ? show.billing : null))
      sound.audio?.setShown(heard?.sides.flatMap((billed) => billed?.cabinet ?? []) ?? []);
    for (const side of SIDES) lights.danger[side] = cabinets.stage.dangerOn(side);
    const { occasion, isStatusGolden } = show.billing;
    const tension =
      0.04 * occasion + (isStatusGolden ? 0.06 : 0) + 0.15 * Math.max(lights.danger[0], lights.danger[1]);
    sound.audio?.setCrowd(tension * loudness());
  });
}
