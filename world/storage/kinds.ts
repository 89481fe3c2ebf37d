import * as v from 'valibot';

export type SettingsPage = 'general' | 'look' | 'handling' | 'sound' | 'headset';

/** How the menus show a setting: its schema's metadata. Without a page, they do not. */
export type Shown = {
  readonly page?: SettingsPage;
  /** Goes to the top of its page. */
  readonly first?: boolean;
  /** 1 unless given. */
  readonly step?: number;
  readonly unit?: 'ms' | 'metres' | 'percent';
  /** It cannot be dragged. */
  readonly stepsOnly?: boolean;
};

type Setting<Value> = v.OptionalSchema<v.GenericSchema<Value>, Value>;

export interface Group {
  readonly entries: Readonly<Record<string, Group | v.OptionalSchema<v.GenericSchema, unknown>>>;
}

type Range = readonly [min: number, max: number];

export function flag(initial: boolean, shown: Shown = {}): Setting<boolean> {
  return v.optional(v.pipe(v.boolean(), v.metadata(shown)), initial);
}

export function oneOf<const Option extends string | number>(
  initial: NoInfer<Option>,
  options: readonly Option[],
  shown: Shown = {},
): Setting<Option> {
  return v.optional(v.pipe(v.picklist(options), v.metadata(shown)), initial);
}

export function amount(initial: number, [min, max]: Range, shown: Shown = {}): Setting<number> {
  return v.optional(v.pipe(v.number(), v.minValue(min), v.maxValue(max), v.metadata(shown)), initial);
}

export function whole(initial: number, [min, max]: Range, shown: Shown = {}): Setting<number> {
  const schema = v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max), v.metadata(shown));
  return v.optional(schema, initial);
}

export function words(initial: readonly string[]): Setting<readonly string[]> {
  return v.optional(v.array(v.string()), [...initial]);
}

/** A group of like settings. */
export function each<Name extends string, Schema extends v.GenericSchema>(
  names: readonly Name[],
  schemaOf: (name: Name) => Schema,
): v.ObjectSchema<Record<Name, Schema>, undefined> {
  return v.object(Object.fromEntries(names.map((name) => [name, schemaOf(name)])) as Record<Name, Schema>);
}
