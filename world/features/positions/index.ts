import type { Game } from '../../../engine/game.ts';
import type { Setup } from '../../../engine/replay.ts';
import type { RuleSetName } from '../../../engine/rule-sets.ts';
import { setupContinuing } from '../../../engine/setup-from.ts';
import type { Director } from '../../director/director.ts';
import type { Connection } from '../../net/connection.ts';
import { ADDRESS } from '../../page/address.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import { button, type Button, type MenuSource } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Prompter } from '../../ui/prompter.ts';
import { menuLoadedBy } from '../../ui/waiting.ts';
import { loadBoardCodes } from '../boards/index.ts';
import type { Play } from '../play/index.ts';
import { draftOver, type KeptDraft } from './kept-draft.ts';
import { copyLink, openLinked } from './links.ts';

interface Parts {
  readonly connection: Pick<Connection, 'events'>;
  readonly settings: Pick<SettingsStore, 'value'>;
  readonly director: Pick<Director, 'update'>;
  readonly menus: Pick<Menus, 'open' | 'page'>;
  readonly prompter: Pick<Prompter, 'copy'>;
  readonly messages: Pick<Messages, 'notify'>;
}

/** A link deals the same pieces as the game for at least this many. */
const LINKED_PIECES = 14;

/** Setting up a position for practice, and passing it on as a link. */
export function addPositions(parts: Parts, play: Play): void {
  const { connection, settings, director, menus } = parts;
  const { seat } = play;
  const { practice } = seat;

  const choose = (setup: Setup): void =>
    void (practice.setup = setup.rows?.length || setup.queue || setup.hold ? setup : undefined);
  const editButton = (label: string, rules: RuleSetName, draftNow: () => KeptDraft): Button => {
    const start = (setup: Setup): void => {
      choose(setup);
      play.start();
    };
    const load = async (): Promise<MenuSource> => {
      const [{ EditorMenu }] = await Promise.all([
        import(/* webpackChunkName: "editor" */ './editor-menu.ts'),
        loadBoardCodes(),
      ]);
      const { setup, keep } = draftNow();
      return new EditorMenu(parts, { keep, start, copyLink: (drawn) => copyLink(parts, drawn, rules) }, setup)
        .source;
    };
    return button('edit', label, () => menus.open(menuLoadedBy(menus, t('editor.title'), load)), {
      icon: 'edit',
      isLink: true,
    });
  };
  const rulesOf = ({ options }: Game): RuleSetName => options.rules ?? 'classic';
  practice.tools.before.push(() =>
    editButton(t('editor.title'), settings.value.choice.rules, () => ({
      setup: practice.setup ?? {},
      keep: choose,
    })),
  );
  practice.tools.paused.push(
    (game) => editButton(t('editor.edit'), rulesOf(game), () => draftOver(game)),
    (game) =>
      button(
        'link',
        t('editor.link'),
        () => copyLink(parts, setupContinuing(game, LINKED_PIECES), rulesOf(game)),
        { icon: 'link' },
      ),
  );

  const { board } = ADDRESS;
  if (board === null || ADDRESS.gamesAlone) return;
  const stopWaiting = connection.events.on('state', () => {
    stopWaiting();
    director.update();
    openLinked(parts, play, board);
  });
}
