import type { Director } from '../../director/director.ts';
import type { Controls } from '../../input/controls.ts';
import { fetchReplay } from '../../net/api.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import { button, type Button, type MenuSource } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import { menuLoadedBy } from '../../ui/waiting.ts';
import type { Play } from '../play/index.ts';
import { recordingOf, type Replays } from '../replays/index.ts';
import { Hint } from './hint.ts';
import type { Subject } from './review-menu.ts';
import { Thinker } from './thinker.ts';

interface Parts {
  readonly settings: Pick<SettingsStore, 'value'>;
  readonly controls: Pick<Controls, 'device'>;
  readonly eachFrame: FrameEvents;
  readonly director: Pick<Director, 'commands' | 'events' | 'walking'>;
  readonly menus: Pick<Menus, 'open' | 'page' | 'isOpen' | 'spare'>;
  readonly messages: Messages;
}

function addHint({ eachFrame, director, messages }: Parts, play: Play): void {
  const { seat } = play;
  const hint = new Hint(new Thinker(), messages);
  seat.events.on('began', () => hint.follow(seat.isPractising ? seat.local : null));
  seat.events.on('game', (event) => hint.hear(event));
  eachFrame.on('step', () => seat.isPractising && hint.update());
  director.commands.hint = () => {
    if (!seat.isPractising) return;
    hint.turn(!hint.isOn);
    messages.mention(t(hint.isOn ? 'coach.hintsOn' : 'coach.hintsOff'), 'hints', 2000);
  };
  const toggleAndPlay = (): void => {
    hint.turn(!hint.isOn);
    play.resume();
  };
  seat.practice.tools.paused.unshift(() =>
    button(
      'hint',
      t('coach.hints'),
      toggleAndPlay,
      hint.isOn ? { icon: 'check', look: 'selected' } : { icon: 'learn' },
    ),
  );
}

function addReview({ settings, controls, director, menus }: Parts, play: Play, replays: Replays): void {
  let last: MenuSource | null = null;
  // A cabinet that goes to the queue does not take the review with it.
  director.events.on(
    'enter',
    (activity) => last && menus.isOpen(last) && activity === director.walking && menus.spare(last),
  );
  const reviewButton = (subjectOf: () => Subject | Promise<Subject>): Button => {
    const open = (): void => {
      const thinker = new Thinker();
      last = menuLoadedBy(menus, t('review.title'), async () => {
        const [{ ReviewMenu }, subject] = await Promise.all([
          import(/* webpackChunkName: "review" */ './review-menu.ts'),
          subjectOf(),
        ]);
        return new ReviewMenu({ menus, settings, play, replays }, thinker, subject).source;
      });
      menus.open(last, () => thinker.stop());
    };
    return button('review', t('review.title'), open, { icon: 'learn', isLink: true });
  };
  const { seat } = play;
  replays.resultDeeds.push(() => {
    const { local, display } = seat;
    const player = { name: display?.player.name ?? '', device: controls.device };
    return (
      local !== null &&
      reviewButton(() => ({ recording: recordingOf(local.replay(), null, player), player: 0 }))
    );
  });
  replays.deeds.push((viewer) =>
    reviewButton(() => {
      viewer.pauseAt(viewer.time);
      return { recording: viewer.recording, player: viewer.players[0] };
    }),
  );
  replays.setDeeds.push((id, player) =>
    reviewButton(async () => ({ recording: recordingOf(await fetchReplay(id), id), player })),
  );
}

/** The best bot's advice: hints in practice, and a review after any game. */
export function addCoach(parts: Parts, play: Play, replays: Replays): void {
  addHint(parts, play);
  addReview(parts, play, replays);
}
