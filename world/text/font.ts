export const FONT_FAMILY = '"M PLUS Rounded 1c", sans-serif';
export const FONT_WEIGHT = '700';

export function fontOf(pixels: number): string {
  return `${FONT_WEIGHT} ${pixels}px ${FONT_FAMILY}`;
}

/** The font comes in slices, and a canvas draws a stand-in face for any that has not arrived. */
export function hasGlyphs(text: string): boolean {
  return document.fonts.check(fontOf(16), text);
}

/** Settles when the slices for `text` are in, or have failed and the stand-in must do. */
export async function loadGlyphs(text: string): Promise<void> {
  await Promise.allSettled([document.fonts.load(fontOf(16), text)]);
}
