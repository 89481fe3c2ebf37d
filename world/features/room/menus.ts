import { t } from '../../text/translate.ts';
import { button, note, tabs, type Dial, type Menu } from '../../ui/menu.ts';
import type { Room } from '../../xr/room/room.ts';
import {
  broughtBefore,
  CABINET_HEIGHT,
  groundOf,
  heightNear,
  isReadable,
  keptNear,
  resized,
  shifted,
  usualSite,
  type Ground,
  type Site,
} from '../../xr/room/site.ts';
import type { VrScheme } from '../../xr/wearer.ts';
import type { Play } from '../play/index.ts';
import { say } from './words.ts';

const GROUNDS: readonly Ground[] = ['floor', 'table'];
const DEGREE = Math.PI / 180;
const STEPS = { size: 1.08, turn: 10 * DEGREE, height: 0.02, floor: 0.1, table: 0.04 };
const WIDTH = 600;

const metres = (length: number): string => `${length.toFixed(2)} m`;

/** Everything that hands can do to the cabinet, for a pad or keys too. Its dials only step: a drag would chase them. */
export function placingMenu(
  room: Pick<Room, 'site' | 'rig' | 'put' | 'outlook'>,
  scheme: VrScheme | null,
  done: () => void,
): Menu {
  const { site } = room;
  const head = room.rig.headInRoom;
  const ground = groundOf(site);
  const dial = (
    id: 'size' | 'turn' | 'distance' | 'sideways' | 'height',
    value: string,
    change: (site: Site, direction: number) => Site,
  ): Dial[] => {
    const step = (direction: number): void =>
      room.put(keptNear(change(room.site, direction), room.rig.headInRoom));
    return [{ kind: 'dial', id, label: say(id), value, step }];
  };
  const [x, z] = [site.x - head.x, site.z - head.z];
  const [sin, cos] = [Math.sin(site.yaw), Math.cos(site.yaw)];
  const [right, away] = [x * cos - z * sin, x * sin + z * cos];
  const choose = (chosen: Ground): void => {
    if (chosen !== ground) room.put(usualSite(chosen, room.outlook.facingClearing));
  };
  const bring = (): void => room.put(broughtBefore(room.outlook.facingClearing, room.site));
  const how = scheme === 'stick' || scheme === 'ray' ? 'controllers' : scheme === 'gaze' ? 'gaze' : 'hands';
  const canRead = isReadable(site, head);
  return {
    title: say('title'),
    place: 'beside',
    width: WIDTH,
    back: done,
    rows: [
      tabs(GROUNDS, ground, say, choose),
      note(say(`how.${how}`)),
      dial('size', metres(site.size * CABINET_HEIGHT), (from, by) =>
        resized(from, from.size * STEPS.size ** by),
      ),
      dial('turn', `${Math.round(Math.atan2(right, away) / DEGREE)}°`, (from, by) => ({
        ...from,
        yaw: from.yaw - by * STEPS.turn,
      })),
      dial('distance', metres(away), (from, by) => shifted(from, 0, by * STEPS[ground])),
      dial('sideways', metres(Math.abs(right)), (from, by) => shifted(from, by * STEPS[ground], 0)),
      ground === 'table' &&
        dial('height', metres(site.y), (from, by) => ({
          ...from,
          y: heightNear(from, from.y + by * STEPS.height),
        })),
      !canRead && note(say('tooSmall'), 'warning'),
    ],
    footer: [
      [
        button('bring', say('bring'), bring, { icon: 'recentre' }),
        button('done', say('done'), done, { look: 'primary', icon: 'check' }),
      ],
    ],
  };
}

/** In place of walking about the hall. */
export function standingMenu(
  play: Pick<Play, 'playNow' | 'seat' | 'waysRow'>,
  queuePlace: number,
  move: () => void,
): Menu {
  return {
    title: say(queuePlace ? 'queue' : 'standing'),
    header: play.waysRow(),
    place: 'beside',
    rows: [
      queuePlace ? note(t('queue.place', { place: queuePlace }), 'bright') : note(say('noSeat')),
      [button('move', t('room.move'), move, { icon: 'recentre' })],
    ],
    footer: [
      queuePlace
        ? [button('leaveQueue', t('main.leaveQueue'), () => play.seat.stand(), { icon: 'leave' })]
        : [button('play', t('page.playNow'), () => play.playNow(), { look: 'primary', icon: 'play' })],
    ],
  };
}
