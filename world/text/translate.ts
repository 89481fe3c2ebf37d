import { createNanoEvents } from 'nanoevents';
import { en } from './en.ts';
import { ja } from './ja.ts';

export const LANGUAGES = ['en', 'ja'] as const;
type Language = (typeof LANGUAGES)[number];

export type TextKey = keyof typeof en;

export const CATALOGUES: Record<Language, Record<TextKey, string>> = { en, ja };

let current: Language = 'en';
const events = createNanoEvents<{ change(): void }>();

export function language(): Language {
  return current;
}

/** `auto` takes the first of the browser's languages that the hall speaks. */
export function setLanguage(wanted: Language | 'auto', preferred: readonly string[] = []): void {
  const tags = wanted === 'auto' ? preferred : [wanted];
  const spoken = tags.map((tag) => LANGUAGES.find((name) => name === tag.split('-')[0].toLowerCase()));
  const before = current;
  current = spoken.find(Boolean) ?? 'en';
  if (current !== before) events.emit('change');
}

/** For text that is written once and then stands. */
export function onLanguageChange(listener: () => void): void {
  events.on('change', listener);
}

/** The text for `key`, with each `{name}` filled in from `values`. */
type Translator<Key> = (key: Key, values?: Record<string, string | number>) => string;

/** Code that is fetched later can bring texts of its own. */
export function translatorOf<Key extends string>(
  catalogues: Record<Language, Record<Key, string>>,
): Translator<Key> {
  return (key, values = {}) =>
    catalogues[current][key].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

export const t = translatorOf(CATALOGUES);
