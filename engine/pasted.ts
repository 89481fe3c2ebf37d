export const MAX_PASTED_LENGTH = 10_000;

const PACKAGING = /[\s\p{Cf}\p{Quotation_Mark}`]/gu;

/** A board code without what copying adds to it: spaces, line breaks, invisible marks, quotes, full-width forms. */
export function cleanPasted(text: string): string {
  if (text.length > MAX_PASTED_LENGTH) {
    throw new Error(`The board code is too long: the limit is ${MAX_PASTED_LENGTH} characters`);
  }
  return text.normalize('NFKC').replace(PACKAGING, '');
}
