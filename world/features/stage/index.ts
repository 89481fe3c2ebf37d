import type { CheerKind } from '../../../server/protocol/vocabulary.ts';
import type { Crowd } from '../../avatar/crowd.ts';
import type { Body } from '../../body/body.ts';
import type { Activity } from '../../director/activity.ts';
import type { Director } from '../../director/director.ts';
import { STAGE } from '../../floor-plan/stage.ts';
import { frameFinder } from '../../floor-plan/targets.ts';
import type { Connection } from '../../net/connection.ts';
import type { Programme } from '../../net/entities/programme.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { onLanguageChange, t } from '../../text/translate.ts';
import { button, type Row } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Vr } from '../../xr/vr.ts';
import type { Boards } from '../boards/index.ts';
import type { Company } from '../company/index.ts';
import type { Play } from '../play/index.ts';
import type { Watch } from '../watch/index.ts';
import { addAtmosphere, type AtmosphereParts } from './atmosphere.ts';
import { Audience } from './audience.ts';
import { Show } from './show.ts';
import { stageMenu } from './stage-menu.ts';
import { addUsher } from './usher.ts';

interface Parts extends AtmosphereParts {
  readonly connection: Pick<Connection, 'events' | 'send' | 'clock' | 'poses'>;
  readonly programme: Programme;
  readonly roster: Roster;
  readonly settings: Pick<SettingsStore, 'onChange'>;
  readonly body: Pick<Body, 'aimed' | 'targets'>;
  readonly vr: Pick<Vr, 'events' | 'isOn' | 'isInRoom'>;
  readonly director: Director;
  readonly menus: Pick<Menus, 'main' | 'closeAll'>;
  readonly messages: Pick<Messages, 'notify'>;
  readonly crowd: Pick<Crowd, 'showStatue' | 'feature'>;
}

/** The main stage: seeing it, taking a place before it, cheering it, and for a host choosing what it shows. */
export function addStage(parts: Parts, boards: Boards, { seat }: Play, company: Company, watch: Watch): void {
  const { connection, programme, roster, settings, body, vr, director, menus, messages } = parts;
  const { eachFrame, cabinets, crowd } = parts;
  const show = new Show({ programme, roster, boards, crowd, hallTime: (now) => connection.clock.at(now) });
  connection.events.on('state', (_entities, _fresh, changes) => show.followPatch(changes));
  programme.events.on('bracket', show.refresh);
  roster.events.on('names', show.rename);
  settings.onChange(show.rename);
  onLanguageChange(show.rename);
  show.events.on('change', (billing) => {
    cabinets.stage.show(billing);
    crowd.feature(billing.sides.flatMap((billed) => billed?.cabinet ?? []));
  });
  eachFrame.on('show', (now) => show.update(now));

  const audience = new Audience(roster, connection.poses, vr);
  addAtmosphere(parts, boards, show, () => audience.place !== null);
  const cabinetOn = (side: number): number => show.billing.sides[side]?.cabinet ?? -1;
  body.targets.add(
    frameFinder(STAGE, 'stage', (across) => cabinetOn(across > 0.5 && show.billing.sides[1] ? 1 : 0)),
  );

  let turn = 0;
  /** Somebody who has taken no side, and aims at none, cheers each in turn. */
  const cheer = (kind: CheerKind): void => {
    const aimed = body.aimed?.kind === 'stage' ? body.aimed.cabinet : -1;
    const wishes = [cabinetOn(audience.side ?? -1), aimed, cabinetOn(turn++ % 2), cabinetOn(0)];
    const cabinet = wishes.find((wish) => wish >= 0);
    if (cabinet === undefined) messages.notify(t('stage.nobody'));
    else connection.send('cheer', { cabinet, kind, atStage: true });
  };
  const release = (): void => connection.send('feature', { cabinet: null });
  const mayRelease = (): boolean => Boolean(roster.me?.host && programme.stage?.chosen);
  const atStage: Activity = {
    name: 'atStage',
    context: 'watching',
    roams: true,
    place: () => audience.place!,
    // A real room has no stage, so its cabinet shows the stage's game.
    cabinet() {
      const cabinet = vr.isInRoom ? cabinetOn(audience.side ?? 0) : -1;
      return cabinet < 0 ? null : cabinet;
    },
    commands: {
      menu: () => director.leaveOrOpenMenu(audience.leave),
      cheer: () => cheer('heart'),
      previousGame: () => audience.take(0),
      nextGame: () => audience.take(1),
    },
    menu: () => ({
      ...stageMenu(show.billing, { ...audience, cheer, release: mayRelease() ? release : null }),
      header: director.shortcuts,
    }),
  };
  director.addBeneath(() => (audience.place ? atStage : null));
  // Whatever they turn to, a seat or a game close up, they have left their place for it.
  director.events.on('enter', (activity) => activity !== atStage && audience.leave());
  connection.events.on('leaving', audience.leave);
  vr.events.on('change', () => audience.place && audience.join());
  const join = (): void => {
    menus.closeAll();
    watch.stop();
    audience.join();
  };
  addUsher(parts, join);
  director.onPick(({ kind, cabinet }) => {
    if (kind !== 'stage' || seat.cabinet !== null) return false;
    const side = show.sideOf(cabinet);
    if (!audience.place) join();
    else if (side !== null) audience.take(side);
    return true;
  });
  menus.main.add(
    'games',
    () => seat.cabinet === null && [button('stage', t('stage.name'), join, { icon: 'star' })],
  );

  const offerFor = (cabinet: number): Row => {
    if (!roster.me?.host) return [];
    if (mayRelease() && show.sideOf(cabinet) !== null)
      return [button('feature', t('stage.release'), release, { icon: 'star' })];
    const { phase, versus } = boards.syncedAt(cabinet) ?? {};
    const isOn = versus ? versus.isInSet : phase === 'playing' || phase === 'countdown' || phase === 'paused';
    const feature = (): void => connection.send('feature', { cabinet });
    return [button('feature', t('stage.feature'), feature, { icon: 'star', look: isOn ? null : 'disabled' })];
  };
  watch.offers = offerFor;
  company.cards.add('stage', ({ cabinet }) => (roster.me?.host ? [offerFor(cabinet)] : []));
}
