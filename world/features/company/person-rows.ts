import type { ModeName } from '../../../engine/modes.ts';
import type { Player } from '../../../server/protocol/entities.ts';
import type { Device } from '../../../server/protocol/vocabulary.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { t } from '../../text/translate.ts';
import type { Badge } from '../../ui/items.ts';
import type { Button } from '../../ui/menu.ts';
import type { Acquaintance } from './acquaintance.ts';
import { portraitOf } from './portrait.ts';

type Face = Required<Pick<Button, 'line' | 'portrait' | 'badges'>>;

/** What is shown of a person at a glance, in the list and at the top of their card. */
export class PersonRows {
  isSpeaking: (player: Player) => boolean = () => false;

  constructor(private readonly roster: Pick<Roster, 'players' | 'boards' | 'isBlocked'>) {}

  faceOf({ player, tag, isHere }: Acquaintance): Face {
    const { roster } = this;
    const isBlocked = roster.isBlocked(player);
    let speaks = false;
    roster.players.forEach((tab) => (speaks ||= tab.tag === tag && this.isSpeaking(tab)));
    const badges: (Badge | false)[] = [
      isHere && player.host && { icon: 'crown', label: t('people.host'), tone: 'bright' },
      isHere && Boolean(player.muted) && { icon: 'microphoneOff', label: t('people.muted'), tone: 'warning' },
      isBlocked && { icon: 'block', label: t('people.blocked'), tone: 'warning' },
      speaks && { icon: 'sound', label: t('people.speaking'), tone: 'good' },
    ];
    const state = speaks ? 'speaking' : isHere && !player.away && !isBlocked ? 'present' : 'absent';
    return {
      line: isHere ? this.doing(player) : t('doing.left'),
      portrait: { drawing: portraitOf(player, state), label: t(`device.${player.device as Device}`) },
      badges: badges.filter((badge): badge is Badge => Boolean(badge)),
    };
  }

  private doing({ away, queuePlace, cabinet }: Player): string {
    const board = this.roster.boards[cabinet];
    if (away) return t('doing.away');
    if (!board) return queuePlace ? t('doing.queue', { place: queuePlace }) : t('doing.around');
    if (board.phase === 'playing' || board.phase === 'countdown')
      return t('doing.playing', { mode: t(`mode.${board.mode as ModeName}`) });
    if (board.phase === 'paused') return t('doing.paused');
    return board.match ? t('doing.lobby') : t('doing.seated', { number: cabinet + 1 });
  }
}
