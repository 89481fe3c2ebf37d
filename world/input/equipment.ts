import type { Action } from './actions.ts';
import { actionOf, rebind, unbind, type Bindings, type Family } from './bindings.ts';
import { hasPart, QUEST_SHAPES, type ControllerShape } from './controller-shape.ts';
import { fitBindings } from './fit-bindings.ts';
import { controllerLabel, keyLabel, padLabel } from './labels.ts';

export interface InputSettings {
  readonly bindings: Readonly<Record<Family, Bindings>>;
  readonly vr: { readonly hand: 'left' | 'right' };
}

/** The pad and the controllers that were last in hand: what is bound on them, and what their buttons are called. */
export class Equipment {
  /** How many buttons the pad has, if it lacks the standard mapping. */
  private rawButtons: number | null = null;
  private held: { readonly main: ControllerShape; readonly off: ControllerShape | null } | null = null;
  private fitted: { readonly from: InputSettings; readonly bindings: Record<Family, Bindings> } | null = null;

  constructor(
    private readonly chosen: () => InputSettings,
    private readonly onChange: () => void,
  ) {}

  /** As they act: a controller's are fitted to its buttons. */
  get bindings(): Record<Family, Bindings> {
    const from = this.chosen();
    if (this.fitted?.from !== from) {
      const controller = fitBindings(from.bindings.controller, (code) => this.has(code));
      this.fitted = { from, bindings: { ...from.bindings, controller } };
    }
    return this.fitted.bindings;
  }

  get main(): ControllerShape {
    return this.held?.main ?? QUEST_SHAPES[this.chosen().vr.hand];
  }

  private get off(): ControllerShape | null {
    return this.held ? this.held.off : QUEST_SHAPES[this.chosen().vr.hand === 'left' ? 'right' : 'left'];
  }

  usePad(rawButtons: number | null): void {
    if (rawButtons === this.rawButtons) return;
    this.rawButtons = rawButtons;
    this.onChange();
  }

  hold(main: ControllerShape, off: ControllerShape | null): void {
    if (main === this.held?.main && off === this.held.off) return;
    this.held = { main, off };
    this.fitted = null;
    this.onChange();
  }

  /** Those of an action's codes that the device has. A newer action's default may be bound to an older one already. */
  codesOf(family: Family, action: Action): readonly string[] {
    const bindings = this.bindings[family];
    const codes = bindings[action].filter((code) => actionOf(bindings, code) === action);
    return family === 'pad' ? codes.filter((code) => this.padHas(code)) : codes;
  }

  /** What is printed on it, as near as the browser tells. */
  labelOf(family: Family, code: string): string {
    if (family === 'keyboard') return keyLabel(code);
    if (family === 'pad') return padLabel(code, this.rawButtons === null);
    const shape = this.shapeFor(code);
    return shape ? controllerLabel(shape, partOf(code), this.off !== null) : code;
  }

  /** The labels of the first `most` codes of an action, as one line. */
  keysOf(family: Family, action: Action, most = Infinity): string {
    const codes = this.codesOf(family, action).slice(0, most);
    return codes.map((code) => this.labelOf(family, code)).join(' / ');
  }

  /** What to store for one more code. A spare that the action was using becomes its own. */
  withCode(family: Family, action: Action, code: string): Bindings {
    const stored = this.chosen().bindings[family];
    const spares = this.bindings[family][action].filter((spare) => !stored[action].includes(spare));
    return [...spares, code].reduce((bindings, added) => rebind(bindings, action, added), stored);
  }

  /** What to store for one code fewer. An action that loses its last takes no spare instead. */
  withoutCode(family: Family, action: Action, code: string): Bindings {
    const stored = this.chosen().bindings[family];
    if (this.bindings[family][action].length > 1) return unbind(stored, code);
    return { ...stored, [action]: [] };
  }

  private shapeFor(code: string): ControllerShape | null {
    return code.startsWith('Main') ? this.main : this.off;
  }

  private has(code: string): boolean {
    const shape = this.shapeFor(code);
    return shape !== null && hasPart(shape, partOf(code));
  }

  private padHas(code: string): boolean {
    if (this.rawButtons === null) return !code.startsWith('Hat');
    return !code.startsWith('Button') || Number(code.replace('Button', '')) < this.rawButtons;
  }
}

function partOf(code: string): string {
  return code.replace(/^(Main|Off)/, '');
}
