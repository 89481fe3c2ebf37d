import type { Controls } from '../../input/controls.ts';
import { howToPlay } from '../../input/how-to-play.ts';
import { t } from '../../text/translate.ts';
import type { Hints } from '../../ui/hints.ts';
import { button, inRows, note, text, type Button, type MenuSource, type Row } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Vr } from '../../xr/vr.ts';

const REMINDED = ['hardDrop', 'cw', 'ccw', 'hold'] as const;

/** How to play with what the person holds. */
export class Teaching {
  /** Other ways to learn, each offered above the list. */
  readonly offers: (() => Button | false)[] = [];

  constructor(
    private readonly vr: Pick<Vr, 'isOn' | 'scheme'>,
    private readonly controls: Pick<Controls, 'device' | 'family' | 'equipment'>,
    private readonly menus: Pick<Menus, 'open' | 'close' | 'link' | 'page'>,
    private readonly hints: Pick<Hints, 'hasSeen' | 'markSeen'>,
  ) {}

  /** Bare hands have no button for it, and nor have some controllers. */
  get lacksPause(): boolean {
    const { isOn, scheme } = this.vr;
    if (scheme === 'hands' || scheme === 'gaze') return true;
    return isOn && this.controls.equipment.codesOf('controller', 'pause').length === 0;
  }

  /** A ray or a pinch steers the piece, and not keys or a stick. */
  get isPointing(): boolean {
    const { scheme } = this.vr;
    return this.controls.device === 'headset' && scheme !== null && scheme !== 'stick';
  }

  /** A headset's way of playing is taught before the first game with it. */
  before(proceed: () => void): void {
    const { scheme } = this.vr;
    if (scheme && !this.hints.hasSeen(`teach.${scheme}`)) this.menus.open(this.list(scheme, proceed));
    else proceed();
  }

  markTaught(): void {
    const { scheme } = this.vr;
    if (scheme) this.hints.markSeen(`teach.${scheme}`);
  }

  /** The keys that nobody can guess, or in a headset the way back to the list. */
  reminder(): Row | false {
    const { isOn, scheme } = this.vr;
    const { device, family, equipment } = this.controls;
    if (scheme) return [this.menus.link('lesson', t('teaching.title'), this.list(scheme))];
    if (isOn || device === 'touch') return false;
    const keys = REMINDED.map((action) => `${t(`action.${action}`)}: ${equipment.keysOf(family, action, 1)}`);
    const lines = inRows(keys, 2).map((pair) => pair.join('  ·  '));
    return note(lines.join('\n'), 'plain');
  }

  private list(scheme: NonNullable<Vr['scheme']>, proceed?: () => void): MenuSource {
    const { menus, controls } = this;
    const understood = (): void => {
      this.markTaught();
      menus.close();
      proceed?.();
    };
    return () => {
      const lines = howToPlay(scheme, controls.equipment).map((line) => [text(line)]);
      const go = button('understood', t('teaching.go'), understood, { look: 'primary' });
      const offers = this.offers.flatMap((offer) => offer() || []);
      return menus.page(t('teaching.title'), [offers, ...lines], [go]);
    };
  }
}
