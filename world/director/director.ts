import { createNanoEvents } from 'nanoevents';
import type { Body } from '../body/body.ts';
import { CABINET_LAYOUTS } from '../floor-plan/layout.ts';
import type { Place } from '../floor-plan/places.ts';
import type { Target } from '../floor-plan/targets.ts';
import { isNavigation, type Command } from '../input/actions.ts';
import type { Controls } from '../input/controls.ts';
import { onClick, showAccent, showPageState } from '../page/elements.ts';
import { closePrompt, isPrompting } from '../page/prompt.ts';
import type { MenuSource, Row } from '../ui/menu.ts';
import type { Menus } from '../ui/menus.ts';
import type { Activity, ActivitySource, Commands } from './activity.ts';

interface DirectorEvents {
  enter(activity: Activity): void;
  /** The person cannot attend to what they were doing. */
  suspend(): void;
}

/** Keeps the camera, the menu and the controls in step with what the features say that the person is doing. */
export class Director {
  readonly events = createNanoEvents<DirectorEvents>();
  /** For what the present activity has no command of its own. */
  readonly commands: Commands = {};
  /** The topmost first. */
  private readonly sources: ActivitySource[] = [];
  private readonly pickers: ((target: Target) => boolean)[] = [];
  private readonly detours: (() => Place | null)[] = [];
  /** When no feature has an activity. */
  readonly walking: Activity;
  private entered: Activity;
  /** What the document has been told. Even to ask it is too slow for every frame. */
  private shownAccent = '';
  private shownState: string | null = null;

  constructor(
    private readonly menus: Menus,
    private readonly controls: Pick<Controls, 'events' | 'family' | 'setContext'>,
    private readonly body: Pick<Body, 'events' | 'walk' | 'sitAt' | 'watch' | 'visit'>,
  ) {
    const commands = { menu: () => menus.open(menus.main.source) };
    this.entered = this.walking = { name: 'walking', context: 'walking', roams: true, commands };
    onClick('#menu-button', () => this.pressMenuButton());
    menus.driver.events.on('deed', this.update);
    controls.events.on('blur', this.suspend);
    controls.events.on('command', (command) => {
      this.obey(command);
      this.update();
    });
    body.events.on('pick', (target) => {
      if (this.activity.roams) this.pickers.some((pick) => pick(target));
      this.update();
    });
  }

  /** Worked out afresh at each asking, so that it is never behind the state that it follows from. */
  get activity(): Activity {
    for (let index = 0; index < this.sources.length; index++) {
      const activity = this.sources[index]();
      if (activity) return activity;
    }
    return this.walking;
  }

  /** The cabinet that the person plays or watches. */
  get cabinet(): number | null {
    for (let index = 0; index < this.sources.length; index++) {
      const cabinet = this.sources[index]()?.cabinet?.() ?? null;
      if (cabinet !== null) return cabinet;
    }
    return null;
  }

  /** Where the person has gone for a moment, if they have. Their activity and their seat wait for them. */
  get detour(): Place | null {
    for (let index = 0; index < this.detours.length; index++) {
      const place = this.detours[index]();
      if (place) return place;
    }
    return null;
  }

  /** The colour of that cabinet, which its menus take. */
  get accent(): string {
    return CABINET_LAYOUTS[this.cabinet ?? 0].accent;
  }

  /** It covers those that were added before. */
  add(source: ActivitySource): void {
    this.sources.unshift(source);
  }

  addBeneath(source: ActivitySource): void {
    this.sources.push(source);
  }

  addDetour(source: () => Place | null): void {
    this.detours.push(source);
  }

  /** The last added is asked first, and tells whether it has taken the pick. */
  onPick(pick: (target: Target) => boolean): void {
    this.pickers.unshift(pick);
  }

  /** Runs after every input and message as well as every frame, so that no key waits for a frame to mean the right thing. */
  readonly update = (): void => {
    const { activity, menus, controls } = this;
    if (activity !== this.entered) this.enter(activity);
    this.placeBody(activity);
    menus.setBase(activity.menu ?? null);
    const inMenu = menus.driver.menu?.takesButtons ? 'playing' : 'menu';
    controls.setContext(isPrompting() ? 'menu' : menus.hasControls ? inMenu : activity.context);
    const { accent } = this;
    if (accent !== this.shownAccent) showAccent((this.shownAccent = accent));
    const state = menus.hasControls ? 'menu' : activity.name;
    if (state !== this.shownState) this.shownState = showPageState(state) ? state : null;
  };

  readonly suspend = (): void => {
    this.events.emit('suspend');
    this.update();
  };

  /** For the page's own buttons, which can be pressed at any moment. A second press closes it. */
  openInstead(menu: MenuSource): void {
    const wasUp = this.menus.driver.source === menu;
    this.suspend();
    this.menus.closeAll();
    if (!wasUp) this.menus.open(menu);
    this.update();
  }

  /** For a side menu in a headset, which has no bar. */
  get shortcuts(): Row {
    return this.controls.family === 'controller' ? this.menus.main.shortcutRow() : [];
  }

  /** Esc leaves what is being watched. A headset has only that one button for its menu, and leaves by the side menu. */
  leaveOrOpenMenu(leave: () => void): void {
    if (this.controls.family === 'controller') this.menus.open(this.menus.main.source);
    else leave();
  }

  /** Something has begun, perhaps within the same activity, and must not be covered. */
  clearView(): void {
    this.menus.closeAll();
    closePrompt();
    this.update();
  }

  private obey(command: Command): void {
    const { menus, activity } = this;
    const { driver, hasControls } = menus;
    if (isPrompting()) return;
    if (command === 'confirm' && hasControls) driver.confirm(this.controls.family === 'controller');
    else if (command === 'back' && hasControls) driver.back();
    else if ((command === 'menu' || command === 'pause') && driver.menu?.takesButtons) driver.back();
    else if (command === 'menu' && hasControls) this.closeMenu();
    else if (isNavigation(command)) driver.navigate(command);
    else if (menus.isAnyOpen) activity.underMenu?.[command]?.();
    else (activity.commands?.[command] ?? this.commands[command])?.();
  }

  /** An activity's own menu cannot be closed, unless it is the pause that the same button began. */
  private closeMenu(): void {
    if (this.menus.isAnyOpen) this.menus.closeAll();
    else this.activity.commands?.pause?.();
  }

  /** In a game the page's button does what Esc does. */
  private pressMenuButton(): void {
    const { context, commands } = this.activity;
    if (context === 'playing' && commands?.menu && !this.menus.isAnyOpen) commands.menu();
    else if (context === 'playing' && this.menus.isAnyOpen) this.menus.closeAll();
    else this.openInstead(this.menus.main.source);
  }

  private enter(activity: Activity): void {
    const continues = activity.continues === this.entered.name;
    this.entered = activity;
    this.events.emit('enter', activity);
    // What was opened over one activity is out of place in the next.
    if (!continues) this.menus.closeAll();
  }

  private placeBody({ view, place, isSeated }: Activity): void {
    const { body, cabinet, detour } = this;
    if (detour) body.visit(detour);
    else if (view) body.watch(view, true);
    else if (place) body.visit(place());
    else if (cabinet === null) body.walk();
    else if (isSeated?.()) body.sitAt(cabinet);
    else body.watch(CABINET_LAYOUTS[cabinet].screen);
  }
}
