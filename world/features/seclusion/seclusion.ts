import { createNanoEvents } from 'nanoevents';
import type { Cheers } from '../../avatar/cheers.ts';
import type { Crowd } from '../../avatar/crowd.ts';
import type { Body } from '../../body/body.ts';
import type { Cabinets } from '../../cabinet/cabinets.ts';
import type { Director } from '../../director/director.ts';
import { CABINET_LAYOUTS } from '../../floor-plan/layout.ts';
import type { Interior } from '../../hall/interior.ts';
import type { Sign } from '../../render/sign.ts';

export interface SeclusionParts {
  readonly director: Pick<Director, 'activity' | 'cabinet' | 'detour'>;
  readonly body: Pick<Body, 'flying'>;
  readonly cabinets: Pick<Cabinets, 'showOnly'>;
  readonly interior: Pick<Interior, 'setVisible'>;
  readonly crowd: Pick<Crowd, 'setVisible' | 'showOnlyNear'>;
  readonly cheers: Pick<Cheers, 'setVisible' | 'showOnly'>;
  readonly signs: Record<string, Pick<Sign, 'setVisible'>>;
}

/** What may stand in the hall's place. The first that is wanted is shown. */
const RETREATS = ['room', 'focus', 'journey'] as const;
type Retreat = (typeof RETREATS)[number];

/** Metres from the cabinet's player within which people stay in sight. */
const COMPANY: Record<Retreat, number> = { room: 1.9, focus: 0, journey: 3.2 };

/** Hides all but one cabinet's game. Whoever asks for that draws what surrounds it. */
export class Seclusion {
  readonly events = createNanoEvents<{ change(): void }>();
  /** Each gives the cabinet that it wants alone, if it does. */
  readonly wishes: Partial<Record<Retreat, () => number | null>> = {};
  /** Both are null while the hall is shown. */
  retreat: Retreat | null = null;
  cabinet: number | null = null;

  constructor(private readonly parts: SeclusionParts) {}

  /** The cabinet that the person sits at, once they are there: the way to it leads through the hall. */
  get seat(): number | null {
    const { director, body } = this.parts;
    if (!director.activity.isSeated?.() || director.detour) return null;
    return body.flying && director.cabinet !== this.cabinet ? null : director.cabinet;
  }

  update(): void {
    for (let index = 0; index < RETREATS.length; index++) {
      const retreat = RETREATS[index];
      const cabinet = this.wishes[retreat]?.() ?? null;
      if (cabinet !== null) return this.show(retreat, cabinet);
    }
    this.show(null, null);
  }

  private show(retreat: Retreat | null, cabinet: number | null): void {
    if (retreat === this.retreat && cabinet === this.cabinet) return;
    this.retreat = retreat;
    this.cabinet = cabinet;
    const { cabinets, interior, crowd, cheers, signs } = this.parts;
    const radius = retreat ? COMPANY[retreat] : Infinity;
    if (retreat === 'room') cabinets.showOnly(cabinet, true);
    else cabinets.showOnly(cabinet);
    cheers.showOnly(cabinet);
    for (const part of [interior, ...Object.values(signs)]) part.setVisible(cabinet === null);
    for (const part of [crowd, cheers]) part.setVisible(radius > 0);
    crowd.showOnlyNear(cabinet === null ? null : { ...CABINET_LAYOUTS[cabinet].playerSpot, radius });
    this.events.emit('change');
  }
}
