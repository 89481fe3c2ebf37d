import type { Field } from '../items.ts';
import type { MenuDriver } from '../menu-driver.ts';
import type { Heading } from '../menu-focus.ts';

interface Draft {
  readonly id: string;
  readonly serial: number;
  readonly text: string;
  readonly fault: string;
  /** The field's value when it was refused. */
  readonly kept?: string;
}

/** Sideways, the focus leaves a field only from the end of its text. */
export function headingOf(
  key: string,
  { selectionStart, selectionEnd, value }: HTMLInputElement,
): Heading | null {
  if (key === 'ArrowUp') return 'navUp';
  if (key === 'ArrowDown') return 'navDown';
  if (key === 'ArrowLeft' && selectionStart === 0) return 'navLeft';
  return key === 'ArrowRight' && selectionEnd === value.length ? 'navRight' : null;
}

/** Safari ends a composition before it sends the Enter that did so, which only the old code then tells. */
export const isForInputMethod = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

/** What is being typed in a menu's field, until Enter or leaving it makes it the answer. */
export class Typing {
  private draft: Draft | null = null;

  constructor(private readonly driver: MenuDriver) {}

  faultOf(field: Field): string {
    return this.draftOf(field)?.fault ?? '';
  }

  /** The value and the handlers for its element. */
  of(field: Field): object {
    const { id, value, unit } = field;
    const inputOf = (event: Event): HTMLInputElement => event.currentTarget as HTMLInputElement;
    return {
      value: this.draftOf(field)?.text ?? value,
      onInput: (event: Event) =>
        (this.draft = { id, serial: this.driver.serial, text: inputOf(event).value, fault: '' }),
      onFocus: (event: Event) => unit && inputOf(event).select(),
      onBlur: () => void this.commit(field),
      onKeyDown: (event: KeyboardEvent) => this.hearKey(field, inputOf(event), event),
    };
  }

  private draftOf({ id, value }: Field): Draft | null {
    // Another control has set it since.
    if (this.draft?.id === id && this.draft.fault && this.draft.kept !== value) this.draft = null;
    const { draft } = this;
    return draft?.id === id && draft.serial === this.driver.serial ? draft : null;
  }

  private async commit({ id, value, answer }: Field): Promise<void> {
    const { draft } = this;
    if (draft?.id !== id || draft.fault) return;
    const fault = await answer(draft.text);
    if (this.draft === draft) this.draft = fault ? { ...draft, fault, kept: value } : null;
    this.driver.act(() => {});
  }

  private hearKey(field: Field, input: HTMLInputElement, event: KeyboardEvent): void {
    const { driver } = this;
    const { key, shiftKey } = event;
    if (isForInputMethod(event)) return;
    const heading = shiftKey ? null : headingOf(key, input);
    if (heading) driver.navigate(heading);
    else if (key === 'Enter') void this.commit(field).then(() => field.unit && input.select());
    else if (key !== 'Escape') return;
    else if (this.draftOf(field)) driver.act(() => (this.draft = null), 'back');
    // Where going back would give up the seat, the first Esc only leaves the field.
    else if (!field.unit) driver.act(() => driver.focusOn(null, null), 'back');
    else driver.back();
    event.preventDefault();
    // The focus may have moved to a button, which would take the same key again.
    event.stopPropagation();
  }
}
