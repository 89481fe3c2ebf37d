// One typeface under two names. Many of its Japanese slices also claim the Latin letters, and would all be
// fetched for a line of English if the Latin slice did not stand first and alone.
const LATIN = '"Minohall Latin"';
const SLICED = '"M PLUS Rounded 1c"';

export const FONT_FAMILY = `${LATIN}, ${SLICED}, sans-serif`;
export const FONT_WEIGHT = '700';

export function fontOf(pixels: number, family = FONT_FAMILY): string {
  return `${FONT_WEIGHT} ${pixels}px ${family}`;
}

function beyondLatin(text: string): string {
  return text.replace(/[ -\xff\u2000-\u206f\u2212\s]/g, '');
}

/** A canvas draws a stand-in face for any slice that has not arrived. */
export function hasGlyphs(text: string): boolean {
  const rest = beyondLatin(text);
  return document.fonts.check(fontOf(16, LATIN)) && (!rest || document.fonts.check(fontOf(16, SLICED), rest));
}

/** Settles when the slices for `text` are in, or have failed and the stand-in must do. */
export async function loadGlyphs(text: string): Promise<void> {
  const rest = beyondLatin(text);
  await Promise.allSettled([
    document.fonts.load(fontOf(16, LATIN)),
    rest && document.fonts.load(fontOf(16, SLICED), rest),
  ]);
}
