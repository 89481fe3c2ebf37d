import { Fault } from './fault.ts';

/** The digits of both kinds of board code. */
export const BASE_64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

const INVISIBLE = /\p{Cf}/gu;
const PACKAGING = /[\s\p{Quotation_Mark}`]+/gu;

/** Without invisible marks and full-width forms, and with one space for any run of spaces, breaks and quotes. */
export function plainText(pasted: string): string {
  return pasted.normalize('NFKC').replace(INVISIBLE, '').replace(PACKAGING, ' ');
}

export const pasteTooLong = (limit: number): Fault =>
  new Fault('pasteTooLong', `The board code is too long: the limit is ${limit} characters`, { limit });
