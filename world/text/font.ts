import type { Language } from './translate.ts';

/** A file of the typeface that the build has cut to some of the letters that the project itself writes. */
export interface Subset {
  readonly url: string;
  readonly letters: string;
  /** Whose file it is, if not everybody's. Others meet too few of its letters to be worth it. */
  readonly language?: Language;
}

// One typeface under several names, which page.css has too. Its many slices are for names and chat.
const OWN = 'Minohall';
const SLICED = 'M PLUS Rounded 1c';
const LOOKOUT = 'Minohall Lookout';
/** How long the stand-in face must do, once the slices' style sheet has failed. */
const RETRY_AFTER = 10_000;

export const FONT_FAMILY = `"${OWN}", "${SLICED}", sans-serif`;
export const FONT_WEIGHT = '700';

const faces = new Map<string, FontFace>();
/** The slices' style sheet is as large as two of them, so it too waits until a letter needs it. */
let sheet: Promise<unknown> | null = null;
let isSheetAwaited = false;
let latinUrl = '';
let lookout: FontFace | null = null;

export function fontOf(pixels: number, family = FONT_FAMILY): string {
  return `${FONT_WEIGHT} ${pixels}px ${family}`;
}

const hex = (code: number): string => code.toString(16);
const codesOf = (letters: string): number[] => [...letters].map((letter) => letter.codePointAt(0)!);

function addFace(family: string, url: string, ranges: readonly string[]): FontFace {
  const unicodeRange = ranges.map((range) => `U+${range}`).join();
  const face = new FontFace(family, `url(${url})`, { weight: FONT_WEIGHT, display: 'swap', unicodeRange });
  document.fonts.add(face);
  return face;
}

function forgetSheet(): void {
  [sheet, isSheetAwaited] = [null, true];
  postLookout();
}

function fetchSheet(): Promise<unknown> {
  return (sheet ??= import(/* webpackChunkName: "slices" */ '@fontsource/m-plus-rounded-1c/700.css')
    .catch(() => setTimeout(forgetSheet, RETRY_AFTER))
    .finally(() => (isSheetAwaited = false)));
}

/**
 * The document says nothing of the letters that it lacks. So its last font claims all that have no face of their own,
 * with a file that is here already, and the browser's reaching for that is the sign that it needs the slices.
 */
function postLookout(): void {
  const own = [-1, ...codesOf([...faces.keys()].join('')).sort((a, b) => a - b), 0x110000];
  const gaps = own
    .slice(1)
    .flatMap((next, at) => (next > own[at] + 1 ? `${hex(own[at] + 1)}-${hex(next - 1)}` : []));
  if (lookout) document.fonts.delete(lookout);
  lookout = addFace(LOOKOUT, latinUrl, gaps);
  lookout.loaded.then(fetchSheet, fetchSheet);
}

/**
 * The first is the Latin one. Each is fetched when one of its letters is first shown, and the letters of one that
 * fails are left to the slices.
 */
export function useSubsets(subsets: readonly Subset[], language: Language): void {
  latinUrl = subsets[0].url;
  for (const { url, letters, language: only = language } of subsets) {
    if (only !== language || faces.has(letters[0])) continue;
    const face = addFace(OWN, url, codesOf(letters).map(hex));
    for (const letter of letters) faces.set(letter, face);
    face.loaded.catch(() => {
      for (const letter of letters) faces.delete(letter);
      postLookout();
    });
  }
  if (!sheet) isSheetAwaited = true;
  // While a face is on its way, Chrome reaches for the fonts behind it too.
  void Promise.allSettled([faces.get(' ')?.loaded])
    .then(() => document.fonts.ready)
    .then(postLookout);
}

const beyondOwn = (text: string): string => [...text].filter((letter) => !faces.has(letter)).join('');

/** A canvas draws a stand-in face for any letter whose file has not arrived. */
export function hasGlyphs(text: string): boolean {
  for (const letter of text) if (faces.has(letter) && faces.get(letter)!.status !== 'loaded') return false;
  const rest = beyondOwn(text);
  return !rest || (!isSheetAwaited && document.fonts.check(fontOf(16, `"${SLICED}"`), rest));
}

/** Settles when the files for `text` are in, or have failed and the stand-in must do. */
export async function loadGlyphs(text: string): Promise<void> {
  await Promise.allSettled([...text].map((letter) => faces.get(letter)?.load()));
  const rest = beyondOwn(text);
  if (!rest) return;
  await fetchSheet();
  await document.fonts.load(fontOf(16, `"${SLICED}"`), rest).catch(() => {});
}
