import type { Player } from '../../../server/protocol/entities.ts';
import type { Spawner } from '../../net/entities/spawner.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import { note, toggle, type Dial, type MenuSource } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Boards } from '../boards/index.ts';
import type { Company } from '../company/index.ts';
import type { Play } from '../play/index.ts';
import type { Watch } from '../watch/index.ts';
import { Allowance } from './allowance.ts';
import { addHelping, type HelpingParts } from './helping.ts';

interface Parts extends HelpingParts {
  readonly spawner: Pick<Spawner, 'registerPrefab'>;
  readonly settings: Pick<SettingsStore, 'onChange'>;
  readonly menus: Pick<Menus, 'page' | 'link' | 'main'>;
  readonly messages: Pick<Messages, 'mention' | 'notices'>;
}

/** Over the shoulder: in practice, a friend who is allowed to points at the well and leaves an outline there. */
export function addShoulder(parts: Parts, boards: Boards, play: Play, company: Company, watch: Watch): void {
  const { spawner, roster, menus, messages } = parts;
  const { seat } = play;
  /** By the `netId` of the player whose well it is. */
  const allowances = new Map<number, Allowance>();
  const ownAllowance = (): Allowance | undefined => allowances.get(roster.me?.netId ?? 0);
  const allowanceFrom = (player: Player): Allowance | undefined => {
    const allowance = allowances.get(player.netId);
    return allowance && allowance.entity.friend === roster.me?.netId && !roster.isBlocked(player)
      ? allowance
      : undefined;
  };
  /** In drills too, as the server has it. */
  const mayBeHelped = (): boolean => seat.local?.game.mode.undo ?? false;
  const allow = (player: number | null): void => seat.ask('allowFriend', { player });

  spawner.registerPrefab('shoulder', (entity) => {
    const allowance = new Allowance(entity);
    allowances.set(entity.owner, allowance);
    return {
      start() {
        const owner = roster.players.get(entity.owner);
        if (owner && allowanceFrom(owner))
          messages.mention(
            t('shoulder.allowed', { name: roster.nameOf(owner.netId), number: owner.cabinet + 1 }),
            'shoulder',
          );
      },
      update: () => allowance.update(),
      destroy: () => void allowances.delete(entity.owner),
    };
  });

  parts.settings.onChange(() => {
    const friend = roster.players.get(ownAllowance()?.entity.friend ?? 0);
    if (friend && roster.isBlocked(friend)) allow(null);
  });
  seat.events.on('began', () => {
    if (!mayBeHelped()) return;
    seat.local!.takeTutor({
      get outlines() {
        return ownAllowance()?.outlines;
      },
      get spot() {
        return ownAllowance()?.spot;
      },
    });
  });

  const switchFor = ({ netId }: Player, label: string): Dial =>
    toggle(`allow.${netId}`, label, ownAllowance()?.entity.friend === netId, (on) =>
      allow(on ? netId : null),
    );
  const friendsMenu = (): MenuSource => {
    const choice = company.choiceOf({
      admits: (person) => person.tag !== roster.me?.tag && !roster.isBlocked(person),
      rowOf: (person, key) => [{ ...switchFor(person, roster.nameOf(person.netId)), id: `allow.${key}` }],
    });
    return () => {
      const { rows, tabs } = choice();
      const about = note(t(rows.length > 0 ? 'shoulder.about' : 'shoulder.nobody'));
      return { ...menus.page(t('shoulder.title'), [about, ...rows]), tabs, keepsSize: true };
    };
  };
  seat.practice.tools.paused.push(() => menus.link('friend', t('shoulder.friend'), friendsMenu(), 'point'));
  company.cards.add('practice', (player) => [
    mayBeHelped() && !roster.isBlocked(player) && [switchFor(player, t('shoulder.allow'))],
  ]);
  menus.main.add('games', () =>
    [...allowances.keys()].flatMap((netId) => {
      const player = roster.players.get(netId);
      if (!player || !allowanceFrom(player)) return [];
      return {
        ...watch.offerFor(player),
        id: `help.${netId}`,
        label: t('shoulder.help', { name: roster.nameOf(netId) }),
        icon: 'point',
      };
    }),
  );
  parts.director.events.on('enter', ({ name }) => name === 'helping' && messages.notices.remove('shoulder'));
  addHelping(parts, boards, watch, allowanceFrom);
}
