import * as v from 'valibot';

/** A value that outlasts a reload where the browser allows. One that is missing or damaged reads as null. */
export class Kept<Value> {
  /** `storage` is a function because merely naming one throws where it is blocked. */
  constructor(
    private readonly storage: () => Storage,
    private readonly item: string,
    private readonly schema: v.GenericSchema<unknown, Value>,
  ) {}

  read(): Value | null {
    try {
      return v.parse(this.schema, JSON.parse(this.storage().getItem(this.item) ?? ''));
    } catch {
      return null;
    }
  }

  write(value: Value): void {
    try {
      this.storage().setItem(this.item, JSON.stringify(value));
    } catch {
      // Blocked or full. The settings' notice says so.
    }
  }
}
