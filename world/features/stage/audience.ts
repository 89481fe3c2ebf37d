import { BALCONY_EYE, freeMark, SIGHT_OF_WELLS, STAGE_VIEWS } from '../../floor-plan/audience.ts';
import type { Place } from '../../floor-plan/places.ts';
import type { Side } from '../../floor-plan/stage.ts';
import type { Spot } from '../../geometry/space.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Poses } from '../../net/poses.ts';
import type { Vr } from '../../xr/vr.ts';

const placeAt = (spot: Spot, side: Side | null): Place => ({
  kind: 'watching',
  frame: side === null ? STAGE_VIEWS.whole : STAGE_VIEWS.sides[side],
  wholeWindow: false,
  from: { spot, eye: BALCONY_EYE, sight: SIGHT_OF_WELLS },
});

/** The local person's place before the stage. */
export class Audience {
  /** Null while they are not in the audience. */
  place: Place | null = null;
  /** Whom they cheer, and on a flat screen see close up. */
  side: Side | null = null;
  private spot: Spot | null = null;

  constructor(
    private readonly roster: Pick<Roster, 'players'>,
    private readonly poses: Pick<Poses, 'of'>,
    private readonly vr: Pick<Vr, 'isOn'>,
  ) {}

  join(): void {
    const others = [...this.roster.players.keys()].flatMap(
      (player) => this.poses.of(player)?.head.position ?? [],
    );
    this.spot = freeMark(others, this.vr.isOn ? 'headset' : 'flat', Math.random());
    this.place = placeAt(this.spot, (this.side = null));
  }

  readonly leave = (): void => void (this.place = null);

  /** A second time gives it up. A wearer is not moved: they turn their own head. */
  readonly take = (side: Side): void => {
    this.side = side === this.side ? null : side;
    if (this.place && !this.vr.isOn) this.place = placeAt(this.spot!, this.side);
  };
}
