import { BESIDE_CABINET, Guests } from '../../avatar/guests.ts';
import type { Activity } from '../../director/activity.ts';
import { LoneCabinet } from '../../hall/lone-cabinet.ts';
import type { MenuSource } from '../../ui/menu.ts';
import type { OpenRoom } from '../../xr/passthrough.ts';
import { Room } from '../../xr/room/room.ts';
import { Fitting } from './fitting.ts';
import { placingMenu, standingMenu } from './menus.ts';
import type { Neighbours, Parts } from './parts.ts';
import { say } from './words.ts';

/** The hall's visit to the wearer's room: what is shown of it there, and what they do in place of walking. */
export class Visit {
  /** Null outside passthrough. */
  private room: Room | null = null;
  private model: LoneCabinet | null = null;
  /** What the wearer was doing when they were first asked where it goes. */
  private askedDuring: Activity | null = null;
  private readonly guests: Guests;
  private readonly fitting: Fitting;
  private readonly placing: MenuSource;

  constructor(
    private readonly parts: Parts,
    private readonly neighbours: Neighbours,
  ) {
    const { vr, director, menus, eachFrame, roster, crowd } = parts;
    const { play, seclusion, boards } = neighbours;
    this.guests = new Guests(BESIDE_CABINET, (cabinet) => boards.shownAt(cabinet)?.versus?.match);
    this.fitting = new Fitting(crowd);
    this.placing = () => placingMenu(this.room!, vr.scheme, menus.close);
    const openMain = (): void => menus.open(menus.main.source);
    const standing: Activity = {
      name: 'standing',
      context: 'watching',
      roams: true,
      cabinet: () => this.room?.cabinet ?? null,
      commands: { pause: openMain },
      menu: () => ({ ...standingMenu(play, roster.me?.queuePlace ?? 0, this.move), back: openMain }),
    };
    director.addBeneath(() => (this.room ? standing : null));
    seclusion.wishes.room = () => this.room?.cabinet ?? null;
    vr.events.on('change', () => (vr.isInRoom ? this.arrive() : this.leave()));
    eachFrame.on('show', () => this.show());
  }

  enter(): Promise<void> {
    return this.parts.vr.enter(this.open);
  }

  private readonly open: OpenRoom = (session) => {
    const { director, menus, messages } = this.parts;
    return (this.room = new Room(session, {
      cabinet: () => director.cabinet,
      subject: () => this.fitting.frame,
      isMoving: () => menus.driver.source === this.placing,
      askToMove: this.move,
      broughtBack: () => messages.notify(say('broughtBack')),
    }));
  };

  private readonly move = (): void => {
    const { menus } = this.parts;
    if (!menus.isOpen(this.placing)) menus.open(this.placing, () => this.closed());
  };

  /** Something that begins closes every menu, which is no answer to where the cabinet goes. */
  private closed(): void {
    const { room, parts } = this;
    if (room && (!room.isUnplaced || parts.director.activity === this.askedDuring)) room.settle();
  }

  private arrive(): void {
    const { graphics, roster, body, crowd } = this.parts;
    const { play } = this.neighbours;
    this.model ??= new LoneCabinet(graphics.scene);
    // Only now is it known whether its shaders are wanted for multiview.
    void this.model.ready();
    crowd.gathering = this.guests;
    body.targets.isThere = ({ kind, cabinet }) =>
      kind === 'person' || ((kind === 'cabinet' || kind === 'cell') && cabinet === this.room?.cabinet);
    if (play.seat.activity === null && !roster.me?.queuePlace) play.playNow();
  }

  private leave(): void {
    const { room, parts } = this;
    if (!room) return;
    this.askedDuring = null;
    // Before the room goes, which that menu reads.
    if (parts.menus.isOpen(this.placing)) parts.menus.closeAll();
    this.room = parts.crowd.gathering = parts.body.targets.isThere = null;
    this.model?.show(null);
    this.fitting.hide();
    parts.director.update();
  }

  private show(): void {
    const { room, guests, fitting } = this;
    if (!room) return;
    const { director, menus, body, captions, settings, vr } = this.parts;
    const { activity } = director;
    this.model!.show(room.cabinet);
    if (director.detour?.kind !== 'mirror') fitting.hide();
    else fitting.show(room, vr.worn!.truePose, guests.firstSpot);
    guests.gatherAt(room.cabinet, body.watched, captions.isLeftTaken, fitting.figure);
    guests.isHidden = !director.detour && settings.value.focusView && activity.isSeated?.() === true;
    if (!room.isUnplaced || menus.isAnyOpen || activity.context === 'playing' || activity.name === 'arriving')
      return;
    this.askedDuring = activity;
    this.move();
  }
}
