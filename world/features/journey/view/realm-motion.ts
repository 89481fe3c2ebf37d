import { Mood } from '../mood.ts';
import type { Realm } from '../realms/realm.ts';
import { Layer, type Dials } from './layer.ts';

/** How a place stands when it must not move. */
const STILL = Object.assign(new Mood(), { heat: 0.6 });

/** Sets one realm's dials by the mood. */
export class RealmMotion {
  private readonly layers: Record<string, Layer>;

  constructor(
    private readonly realm: Realm,
    private readonly dials: Dials,
  ) {
    const names = [...realm.solid, ...realm.sheer];
    this.layers = Object.fromEntries(names.map((name, index) => [name, new Layer(dials, index)]));
  }

  /** In a calm mood only colours follow it, whatever the realm asks for. */
  update(mood: Mood, seconds: number): void {
    const { realm, layers, dials } = this;
    dials.seconds = mood.isCalm ? 0 : seconds;
    if (mood.isCalm) realm.move(layers, STILL);
    dials.isLocked = mood.isCalm;
    realm.move(layers, mood);
    dials.isLocked = false;
  }
}
