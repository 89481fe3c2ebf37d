import { createNanoEvents } from 'nanoevents';
import enCover from '../../assets/text/en/cover.json';
import jaCover from '../../assets/text/ja/cover.json';
import type { en } from './en.ts';

export const LANGUAGES = ['en', 'ja'] as const;
export type Language = (typeof LANGUAGES)[number];

export type TextKey = keyof typeof en;
type Catalogue = Record<TextKey, string>;

const SOURCES: Record<Language, () => Promise<Catalogue>> = {
  en: async () => (await import(/* webpackChunkName: "texts-en" */ './en.ts')).en,
  ja: async () => (await import(/* webpackChunkName: "texts-ja" */ './ja.ts')).ja,
};

/** Until a language has been fetched, it has only the words of the loading screen. */
export const CATALOGUES = { en: enCover, ja: jaCover } as Record<Language, Catalogue>;

const fetched = new Set<Language>();
let current: Language = 'en';
let wished: Language = current;
const events = createNanoEvents<{ change(): void }>();

export function language(): Language {
  return current;
}

export async function fetchTexts(spoken: Language): Promise<void> {
  if (fetched.has(spoken)) return;
  CATALOGUES[spoken] = await SOURCES[spoken]();
  fetched.add(spoken);
}

/** `auto` takes the first of the browser's languages that the hall speaks. */
function languageFor(wanted: Language | 'auto', preferred: readonly string[]): Language {
  const tags = wanted === 'auto' ? preferred : [wanted];
  const spoken = tags.map((tag) => LANGUAGES.find((name) => name === tag.split('-')[0].toLowerCase()));
  return spoken.find(Boolean) ?? 'en';
}

/** At once, with whatever texts are here. */
export function setLanguage(wanted: Language | 'auto', preferred: readonly string[] = []): void {
  const before = current;
  current = wished = languageFor(wanted, preferred);
  if (current !== before) events.emit('change');
}

/** As soon as its texts are here, unless another has been asked for since. If they fail, the present one stays. */
export async function changeLanguage(wanted: Language | 'auto', preferred: readonly string[]): Promise<void> {
  const spoken = (wished = languageFor(wanted, preferred));
  if (!fetched.has(spoken)) await fetchTexts(spoken);
  if (spoken === wished) setLanguage(spoken);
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
  return (key, values = {}) => {
    const text = catalogues[current][key];
    return text.includes('{') ? text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name])) : text;
  };
}

export const isTextKey = (key: string): key is TextKey => key in CATALOGUES[current];

export const t = translatorOf(CATALOGUES);
