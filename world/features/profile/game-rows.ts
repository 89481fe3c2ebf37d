import { areAllies } from '../../../engine/sets.ts';
import type { Played, PlayedSet, SetPlayer, SoloGame } from '../../../server/protocol/players.ts';
import type { Place } from '../../../server/protocol/scores.ts';
import type { Roster } from '../../net/entities/roster.ts';
import {
  formatDate,
  formatNumber,
  formatRanked,
  formatRates,
  formatRatingChange,
  rankedValue,
} from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import { button, card, figure, inRows, note, type Button, type Row } from '../../ui/menu.ts';
import { formFigures, splitRow } from '../play/index.ts';
import type { Replays } from '../replays/index.ts';

type Face = Pick<Button, 'label' | 'lead' | 'line' | 'remark'>;

function soloFace(game: SoloGame & Partial<Place>): Face {
  const { mode, place, players = 0, device, playedAt } = game;
  const standing =
    place && t('results.placeOf', { place: formatNumber(place), players: formatNumber(players) });
  return {
    label: t(`mode.${mode}`),
    line: `${standing ?? t(`device.${device}`)} · ${formatDate(playedAt)}`,
    remark: formatRanked(mode, rankedValue(mode, game)),
  };
}

/** A list of games and sets. A press on one unfolds its figures and the way to its replay. */
export class GameRows {
  private unfolded: string | null = null;

  constructor(
    private readonly roster: Pick<Roster, 'namerWith'>,
    private readonly replays: Pick<Replays, 'openStored'>,
    private readonly openProfile: (playerId: string) => void,
  ) {}

  /** `list` keeps the ids of two lists apart. */
  of(list: string, games: readonly Played[]): Row[] {
    return games.flatMap((game, index) => {
      const id = `${list}.${index}`;
      const isUnfolded = id === this.unfolded;
      const { label, ...face } = game.kind === 'game' ? soloFace(game) : this.setFace(game);
      const fold = (): void => void (this.unfolded = isUnfolded ? null : id);
      const row = [
        card(id, label, fold, {
          ...face,
          icon: isUnfolded ? 'less' : 'more',
          look: isUnfolded ? 'selected' : null,
        }),
      ];
      return isUnfolded ? [row, ...this.details(game)] : [row];
    });
  }

  private nameOf(player: SetPlayer, { players }: PlayedSet): string {
    return player.name ? this.roster.namerWith(players)(player) : t('profile.deleted');
  }

  private setFace(set: PlayedSet): Face {
    const own = set.players[set.own];
    const rivals = set.players.filter((other) => !areAllies(own, other));
    const [rival] = [...rivals].sort((a, b) => b.wins - a.wins);
    const isDraw = set.players.every(({ place }) => place === 1);
    const outcome = own.place === 0 ? 'unfinished' : isDraw ? 'drew' : own.place === 1 ? 'won' : 'lost';
    const facts = [
      rivals.length > 1 && outcome === 'lost'
        ? t('versus.placed', { place: own.place })
        : t(`profile.${outcome}`),
      own.rating && formatRatingChange(own.rating),
      formatDate(set.playedAt),
    ];
    return {
      label:
        rivals.length > 1
          ? t('profile.againstMany', { count: rivals.length })
          : t('profile.against', { name: this.nameOf(rival, set) }),
      line: facts.filter(Boolean).join(' · '),
      remark: `${own.wins} – ${rival.wins}`,
    };
  }

  private details(game: Played): Row[] {
    const { replayId } = game;
    const watch = replayId
      ? [button('replay', t('profile.watch'), () => void this.replays.openStored(replayId), { icon: 'play' })]
      : note(t('profile.noReplay'));
    return [watch, ...(game.kind === 'game' ? this.soloDetails(game) : this.setDetails(game))];
  }

  private soloDetails({ figures, lines }: SoloGame): Row[] {
    if (!figures) return [note(t('profile.noFigures'))];
    return [
      ...inRows([...formFigures(figures), figure(t('results.lines'), formatNumber(lines))], 3),
      splitRow(figures.splits),
    ];
  }

  private setDetails(set: PlayedSet): Row[] {
    const { figures, rating } = set.players[set.own];
    const rated = rating
      ? figure(t('rating.title'), String(Math.round(rating.after)))
      : figure(t('cabinet.rules'), t(`rules.${set.rules}`));
    const others = set.players.flatMap((player, index): Row[] => {
      const { playerId, place, wins } = player;
      const line = formatRates(player.figures);
      const face = { lead: place ? `#${place}` : '–', line, remark: `★${wins}` };
      const open = (): void => this.openProfile(playerId!);
      const way = playerId ? ({ icon: 'person' } as const) : ({ look: 'plain' } as const);
      return index === set.own
        ? []
        : [[card(`rival.${index}`, this.nameOf(player, set), open, { ...face, ...way })]];
    });
    return [...inRows([...formFigures(figures), rated], 3), ...others];
  }
}
