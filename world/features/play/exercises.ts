import type { GameOptions } from '../../../engine/replay.ts';
import type { Activity, ActivitySource } from '../../director/activity.ts';
import type { Director } from '../../director/director.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import { t } from '../../text/translate.ts';
import type { MenuSource } from '../../ui/menu.ts';
import type { Messages } from '../../ui/messages.ts';
import { atSeat } from './activities.ts';
import type { Attendance, Guide, Phase } from './attendance.ts';
import type { OwnSeat } from './own-seat.ts';
import type { Play } from './play.ts';

interface Screens {
  readonly banner: MenuSource;
  readonly paused: MenuSource;
  /** For an exercise that has an end. */
  readonly done?: MenuSource;
  /** What the start button does in play, and once it is done. */
  readonly help?: () => void;
  readonly goOn?: () => void;
}

const waitingAt = (seat: OwnSeat): Activity => ({
  name: 'arriving',
  context: 'menu',
  ...atSeat(seat),
  commands: { back: () => seat.stand() },
});

/** They cover the seat's own, whose names they bear, so that the page is laid out as for any game. */
export function exerciseActivities(
  { seat, resume }: Pick<Play, 'seat' | 'resume'>,
  attendance: Attendance<Guide>,
  { banner, paused, done, help, goOn }: Screens,
): ActivitySource {
  const seated = atSeat(seat);
  const pause = (): void => seat.pause();
  const undo = (): void => attendance.guide?.undo();
  const retry = (): void => {
    resume();
    attendance.guide?.restart();
  };
  const activities: Record<Phase, Activity> = {
    waiting: waitingAt(seat),
    playing: {
      name: 'playing',
      context: 'playing',
      ...seated,
      menu: banner,
      commands: { menu: pause, pause, retry, undo, start: help },
    },
    paused: { name: 'paused', context: 'menu', ...seated, menu: paused, commands: { pause: resume, retry } },
    ending: { name: 'ending', context: 'playing', ...seated, menu: banner },
    done: { name: 'results', context: 'menu', ...seated, menu: done, commands: { start: goOn } },
  };
  return () => {
    const { phase } = attendance;
    return phase && activities[phase];
  };
}

export interface LoadingParts {
  readonly director: Pick<Director, 'add'>;
  readonly eachFrame: FrameEvents;
  readonly messages: Pick<Messages, 'notify'>;
}

interface Loaded {
  readonly activity: ActivitySource;
  /** Each frame. */
  update(): void;
}

/**
 * Registers a kind of exercise whose code is fetched when it is first wanted: by the function that is returned,
 * or because a reload has brought one of its games back.
 */
export function exerciseLoadedBy<Feature extends Loaded>(
  { director, eachFrame, messages }: LoadingParts,
  { seat }: Pick<Play, 'seat'>,
  knows: (options: GameOptions) => boolean,
  fetchFeature: () => Promise<Feature>,
): () => Promise<Feature> {
  let feature: Feature | null = null;
  let loading: Promise<Feature> | null = null;
  const load = (): Promise<Feature> =>
    (loading ??= fetchFeature().then(
      (loaded) => (feature = loaded),
      (error: unknown) => {
        loading = null;
        throw error;
      },
    ));
  const isInIt = (): boolean => seat.cabinet !== null && seat.own.options !== null && knows(seat.own.options);
  const giveUp = (): void => {
    messages.notify(t('exercise.notLoaded'));
    if (isInIt()) seat.stand();
  };
  const waiting = waitingAt(seat);
  seat.practice.exercises.push(knows);
  director.add(() => (feature ? feature.activity() : isInIt() ? waiting : null));
  eachFrame.on('step', () => {
    if (feature) feature.update();
    else if (!loading && isInIt()) load().catch(giveUp);
  });
  return load;
}
