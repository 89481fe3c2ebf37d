import * as v from 'valibot';
import type { Fields } from '../../storage/fields.ts';
import type { Group, SettingsPage, Shown } from '../../storage/kinds.ts';
import { effectsOf, SETTINGS } from '../../storage/settings.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t, type TextKey } from '../../text/translate.ts';
import { picker, slider, toggle, type Dial, type Row } from '../../ui/menu.ts';

/** One setting as it stands. */
interface Field extends Shown {
  readonly name: string;
  readonly textKey: string;
  readonly schema: v.GenericSchema;
  readonly value: unknown;
  readonly set: (value: unknown) => void;
}

const FORMATS: Record<NonNullable<Shown['unit']>, (value: number) => string> = {
  ms: (ms) => `${ms} ms`,
  metres: (metres) => `${metres.toFixed(1)} m`,
  percent: (share) => `${Math.round(share * 100)}%`,
};

function fieldsOf(group: Group, values: Fields, prefix: string, update: (patch: Fields) => void): Field[] {
  return Object.entries(group.entries).flatMap(([name, entry]) => {
    const [textKey, value] = [`${prefix}.${name}`, values[name]];
    const set = (value: unknown): void => update({ [name]: value });
    if ('entries' in entry)
      return fieldsOf(entry, value as Fields, textKey, (patch) => set({ ...(value as Fields), ...patch }));
    return { ...v.getMetadata(entry.wrapped), name, textKey, schema: entry.wrapped, value, set };
  });
}

function limitOf(schema: v.GenericSchema, type: 'min_value' | 'max_value'): number {
  const { pipe } = schema as unknown as { pipe: { type: string; requirement: number }[] };
  return pipe.find((action) => action.type === type)!.requirement;
}

function dialOf({ name, textKey, schema, value, set, step = 1, unit, stepsOnly }: Field): Dial {
  const label = t(textKey as TextKey);
  if (typeof value === 'boolean') return toggle(name, label, value, set);
  if ('options' in schema) {
    const labelOf = (option: unknown): string => t(`${textKey}.${String(option)}` as TextKey);
    return picker(name, label, schema.options as unknown[], value, labelOf, set);
  }
  const range = { min: limitOf(schema, 'min_value'), max: limitOf(schema, 'max_value'), step };
  const dial = slider(name, label, range, value as number, unit ? FORMATS[unit] : String, set);
  return stepsOnly ? { ...dial, track: undefined } : dial;
}

/** A dial for each setting that the schema puts on `page`. */
export function settingRows(settings: Pick<SettingsStore, 'value' | 'update'>, page: SettingsPage): Row[] {
  const isHeld = effectsOf(settings.value) !== settings.value.effects;
  return fieldsOf(SETTINGS, settings.value, 'setting', (patch) => settings.update(patch))
    .filter((field) => field.page === page)
    .sort((a, b) => Number(b.first ?? false) - Number(a.first ?? false))
    .map(dialOf)
    .map((dial) => [isHeld && dial.id === 'effects' ? { ...dial, value: t('settings.heldCalm') } : dial]);
}
