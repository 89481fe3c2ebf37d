import type { Director } from '../../director/director.ts';
import { element, onClick } from '../../page/elements.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import type { Hints } from '../../ui/hints.ts';
import { button, type Button } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Attendance, Guide, Play } from '../play/index.ts';
import { EXERCISE } from './course.ts';
import { lessonCard } from './menus.ts';

export interface OfferParts {
  readonly settings: Pick<SettingsStore, 'value'>;
  readonly director: Pick<Director, 'update'>;
  readonly menus: Pick<Menus, 'main' | 'closeAll'>;
  readonly hints: Pick<Hints, 'hasSeen' | 'markSeen'>;
}

/**
 * The page asks until the visit after a first game, and a headset's list until the lesson is done. The cabinet and
 * the main menu always have it. Returns what to call when it is done.
 */
export function offerLesson(parts: OfferParts, play: Play, attendance: Attendance<Guide>): () => void {
  const { settings, director, menus, hints } = parts;
  const isNew = (): boolean => !hints.hasSeen('lesson.done');
  const begin = (): void => {
    menus.closeAll();
    if (attendance.canBegin) attendance.begin(EXERCISE);
    director.update();
  };
  onClick('#learn', begin);
  element('#learn').hidden = hints.hasSeen('page.learn');
  play.seat.events.on('began', () => hints.markSeen('page.learn'));

  const card = (): Button => lessonCard(settings.value.theme, isNew(), begin);
  play.cards.push(card);
  play.teaching.offers.push(() => isNew() && attendance.canBegin && card());
  menus.main.add(
    'games',
    () => attendance.canBegin && [button('learn', t('lesson.name'), begin, { icon: 'learn' })],
  );
  return () => {
    hints.markSeen('lesson.done');
    element('#learn').hidden = true;
  };
}
