import { BLANK_SNAPSHOT } from '../../../engine/snapshot.ts';
import type { Player } from '../../../server/protocol/entities.ts';
import type { Body } from '../../body/body.ts';
import type { CabinetDisplay } from '../../cabinet/display.ts';
import type { Activity } from '../../director/activity.ts';
import type { Director } from '../../director/director.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import { t } from '../../text/translate.ts';
import { button, note, picker, type Menu } from '../../ui/menu.ts';
import type { Boards } from '../boards/index.ts';
import type { Watch } from '../watch/index.ts';
import type { Allowance } from './allowance.ts';
import { cellAlong, Pointer, TOOLS } from './pointer.ts';

export interface HelpingParts {
  readonly connection: Pick<Connection, 'send'>;
  readonly roster: Roster;
  readonly body: Pick<Body, 'aimed' | 'targets'>;
  readonly eachFrame: FrameEvents;
  readonly director: Pick<Director, 'events' | 'onPick' | 'leaveOrOpenMenu' | 'shortcuts'>;
}

function toolMenu(pointer: Pointer, name: string, leave: () => void): Menu {
  const nameOf = (tool: Pointer['tool']): string =>
    tool === 'inPlay' || tool === 'spot' ? t(`shoulder.tool.${tool}`) : tool;
  const tools = picker(
    'tool',
    t('shoulder.tool'),
    TOOLS,
    pointer.tool,
    nameOf,
    (tool) => (pointer.tool = tool),
  );
  return {
    place: 'aside',
    standsOff: true,
    rows: [
      note(t('shoulder.how', { name }), 'plain'),
      [{ ...tools, isBare: true }],
      [
        button('left', t('action.left'), () => pointer.shift(-1), { icon: 'left', shape: 'mark' }),
        button('turn', t('action.cw'), () => pointer.turn(), { icon: 'cw', shape: 'mark' }),
        button('right', t('action.right'), () => pointer.shift(1), { icon: 'right', shape: 'mark' }),
        button('erase', t('shoulder.erase'), () => pointer.erase(), { icon: 'erase', shape: 'mark' }),
      ],
      [button('back', t('menu.back'), leave, { icon: 'leave' })],
    ],
  };
}

/** The friend's side: while they watch a well that they may mark, they have the tools for it. */
export function addHelping(
  parts: HelpingParts,
  boards: Boards,
  watch: Watch,
  allowanceFrom: (player: Player) => Allowance | undefined,
): void {
  const { connection, roster, body, eachFrame, director } = parts;
  const allowanceAt = (cabinet: number | null): Allowance | undefined => {
    const player = cabinet === null ? undefined : roster.players.get(roster.boards[cabinet]?.owner ?? 0);
    return player && allowanceFrom(player);
  };
  let last: Pointer | null = null;
  const pointerNow = (): Pointer | null => {
    const owner = allowanceAt(watch.cabinet)?.entity.owner;
    if (owner === undefined) return null;
    if (last?.player === owner) return last;
    return (last = new Pointer(
      connection.send,
      owner,
      () => boards.syncedAt(watch.cabinet!)?.snapshot ?? BLANK_SNAPSHOT,
    ));
  };

  body.targets.add((ray) => (pointerNow() ? cellAlong(ray, watch.cabinet!) : null));
  eachFrame.on('step', (now) => pointerNow()?.aim(body.aimed?.cell ?? null, now));
  director.onPick(({ cell }) => {
    if (cell) pointerNow()?.press(cell, performance.now());
    return cell !== undefined;
  });

  let shown: { readonly synced: CabinetDisplay; readonly display: CabinetDisplay } | null = null;
  boards.marked = (cabinet, synced) => {
    const allowance = cabinet === watch.cabinet && allowanceAt(cabinet);
    if (!allowance) return synced;
    const { outlines, spot } = allowance;
    if (shown?.synced !== synced || shown.display.outlines !== outlines || shown.display.spot !== spot)
      shown = { synced, display: { ...synced, outlines, spot } };
    return shown.display;
  };

  const leave = (): void => watch.stop();
  const helping: Activity = {
    name: 'helping',
    context: 'watching',
    roams: true,
    cabinet: () => watch.cabinet,
    commands: {
      menu: () => director.leaveOrOpenMenu(leave),
      previousGame: () => last!.shift(-1),
      nextGame: () => last!.shift(1),
      previousPiece: () => last!.turn(),
      nextPiece: () => last!.erase(),
    },
    menu: () => ({ ...toolMenu(last!, roster.nameOf(last!.player), leave), header: director.shortcuts }),
  };
  watch.cover = () => pointerNow() && helping;
}
