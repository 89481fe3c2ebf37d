import { MODES } from '../../../engine/modes.ts';
import { START_LEVELS, type Choice } from '../../../server/protocol/vocabulary.ts';
import { isHiddenByPause } from '../../cabinet/display.ts';
import type { Director } from '../../director/director.ts';
import { ADDRESS } from '../../page/address.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import { button, note, picker, type Button, type Row } from '../../ui/menu.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Boards } from '../boards/index.ts';
import type { Play } from '../play/index.ts';
import type { Replays } from '../replays/index.ts';
import type { Scores } from '../scores/index.ts';
import { canBeRaced, Ghosts, STANDING, type Wish } from './ghosts.ts';
import { Race } from './race.ts';

interface Parts {
  readonly settings: Pick<SettingsStore, 'value' | 'update'>;
  readonly eachFrame: FrameEvents;
  readonly director: Pick<Director, 'update'>;
  readonly messages: Pick<Messages, 'notify'>;
}

function wishRows(ghosts: Ghosts, { mode }: Choice): Row[] {
  const wishes = MODES[mode].rankedBy ? ghosts.wishesIn(mode) : [];
  if (wishes.length < 2) return [];
  const nameOf = (wish: Wish): string => (wish === 'entry' ? ghosts.entry!.player.name : t(`ghost.${wish}`));
  const wish = wishes.includes(ghosts.wish) ? ghosts.wish : 'none';
  return [[picker('ghost', t('ghost.title'), wishes, wish, nameOf, (chosen) => ghosts.choose(chosen))]];
}

function marginRow({ margin, ghost, local }: Race): Row | false {
  if (!margin) return false;
  const by = t(local.game.mode.goal ? 'ghost.seconds' : 'ghost.points', { margin: margin.words });
  const outcome = margin.lead > 0 ? 'ghost.won' : margin.lead < 0 ? 'ghost.lost' : 'ghost.tied';
  return note(t(outcome, { name: ghost.player.name, by }), margin.lead > 0 ? 'good' : 'soft');
}

/** Racing a stored game, which plays beside the person's own. */
export function addGhost(parts: Parts, boards: Boards, play: Play, replays: Replays, scores: Scores): void {
  const { settings, eachFrame, director, messages } = parts;
  const { seat } = play;
  const ghosts = new Ghosts(scores, messages);
  let race: Race | null = null;
  let askedFor: object | null = null;
  const raceNow = (): Race | null => (race?.local === seat.local ? race : null);
  eachFrame.on('step', () => {
    const { local } = seat;
    // After a reload the tables may come later than the game.
    const id = local && local !== askedFor && !local.outcome && ghosts.idFor(local.game.options.mode);
    if (id) {
      askedFor = local;
      void ghosts.fetch(id).then((ghost) => ghost && seat.local === local && (race = new Race(local, ghost)));
    }
    raceNow()?.update();
  });
  seat.events.on('game', (event) => raceNow()?.hear(event));
  boards.ghostBeside = (cabinet) => {
    const shown = raceNow() && cabinet === seat.cabinet ? boards.shownAt(cabinet) : null;
    return shown?.source === 'own' && !isHiddenByPause(shown) ? race!.display : null;
  };

  let asking = 0;
  const raceEntry = async (id: string): Promise<void> => {
    const mine = ++asking;
    const ghost = await ghosts.fetch(id);
    if (!ghost || mine !== asking) return;
    const { mode, startLevel = 1 } = ghost.replay;
    const level = START_LEVELS.find((offered) => offered >= startLevel)!;
    play.turnTo(() => {
      // The game that is being left has no ghost.
      askedFor = seat.local;
      ghosts.chooseEntry(id, ghost);
      const { choice } = settings.value;
      settings.update({
        choice: { ...choice, mode, ...(MODES[mode].levelsByLines && { startLevel: level }) },
      });
      seat.start();
    });
    director.update();
  };
  const raceButton = (name: string, id: string): Button =>
    button(name, t('ghost.race'), () => void raceEntry(id), { icon: 'flag' });
  scores.entryButtons.push((name, { replayId }) => ({
    ...raceButton(`race.${name}`, replayId),
    shape: 'mark',
    weight: 0.01,
  }));
  replays.deeds.push(
    ({ recording: { id, replay } }) => id !== null && canBeRaced(replay) && raceButton('race', id),
  );
  play.modeRows.push((choice) => wishRows(ghosts, choice));
  play.resultRows.headline.push(() => raceNow() !== null && marginRow(race!));

  const { ghost: named } = ADDRESS;
  const wished = STANDING.find((wish) => wish === named);
  if (wished) ghosts.choose(wished);
  else if (named)
    void ghosts
      .fetch(named)
      .then((ghost) => (ghost ? ghosts.chooseEntry(named, ghost) : ghosts.choose('none')));
}
