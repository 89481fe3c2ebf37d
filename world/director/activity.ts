import type { Place } from '../floor-plan/places.ts';
import type { Frame } from '../geometry/frame.ts';
import type { Command, Context } from '../input/actions.ts';
import type { MenuSource } from '../ui/menu.ts';

export type Commands = Partial<Record<Command, () => void>>;

/** Something that the local person can be doing. The camera, the menu and the meaning of the keys follow from it. */
export interface Activity {
  /** The style sheet sees it too. */
  readonly name: string;
  readonly context: Context;
  readonly commands?: Commands;
  /** These take the place of `commands` while the person has a menu open. */
  readonly underMenu?: Commands;
  readonly menu?: MenuSource | null;
  /** The person is at large in the hall, and may pick what they aim at. */
  readonly roams?: boolean;
  /** The name of an activity whose open menus stay up when this one follows it. */
  readonly continues?: string;
  /** The cabinet to look at. Without one, the activity beneath decides. */
  cabinet?(): number | null;
  isSeated?(): boolean;
  /** Where to be, for an activity that is about no cabinet. */
  place?(): Place;
  /** Fills the window, in place of a cabinet. */
  readonly view?: Frame;
}

/** A feature's activity, for as long as it has one. */
export type ActivitySource = () => Activity | null;
