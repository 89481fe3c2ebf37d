import { isFault } from '../../../engine/analyst.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import { button, type Button } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import { menuLoadedBy } from '../../ui/waiting.ts';
import { exerciseLoadedBy, isBetweenGames, type LoadingParts, type Play } from '../play/index.ts';
import { Mastery } from './mastery.ts';
import { isTraining } from './signature.ts';
import type { TrainingParts } from './training.ts';
import { shorterKeys } from './words.ts';

export { shorterKeys };

type Parts = TrainingParts &
  LoadingParts & {
    readonly settings: Pick<SettingsStore, 'value'>;
    readonly menus: Pick<Menus, 'main' | 'open'>;
    readonly messages: Pick<Messages, 'mention' | 'notices'>;
  };

const TIP_TIME = 4000;

/** Any game of the person's own tells the trainer what to bring back. Only practice says so. */
function noteFaults({ settings, controls, messages }: Parts, { seat }: Play, mastery: Mastery): void {
  seat.events.on('began', () => messages.notices.remove('finesse'));
  seat.events.on('game', (event) => {
    const { local, practice } = seat;
    if (event.kind !== 'lock' || !local?.analyst.last || !isFault(local.analyst.last)) return;
    const { options } = local.game;
    if (practice.isExercise(options)) return;
    mastery.noteFault(event.piece);
    if (!practice.isFree(options) || !settings.value.finesseTips) return;
    const keys = shorterKeys(event.piece, options.rules, controls);
    messages.mention(t('finesse.tip', { piece: event.piece.type, keys }), 'finesse', TIP_TIME);
  });
}

/** Placing each piece in the fewest presses. */
export function addFinesse(parts: Parts, play: Play): void {
  const { menus } = parts;
  const mastery = new Mastery(() => localStorage);
  noteFaults(parts, play, mastery);
  const load = exerciseLoadedBy(parts, play, isTraining, async () => {
    const { Training } = await import(/* webpackChunkName: "finesse" */ './training.ts');
    return new Training(parts, play, mastery);
  });
  const open = (): void =>
    menus.open(menuLoadedBy(menus, t('finesse.name'), async () => (await load()).introMenu));
  const link = (): Button => button('finesse', t('finesse.name'), open, { icon: 'keys', isLink: true });
  play.links.push(link);
  menus.main.add('games', () => isBetweenGames(play.seat) && [link()]);
}
