import { createHmac, randomBytes } from 'node:crypto';

// A hall's first code says all that is needed to reopen it, in any process: its length tells public from private,
// and a private one is signed for its owner. A code that replaces it is signed for nobody, and is looked up.

/** Consonants spell no words and need one keyboard layer. Their number is prime, which the check letter needs. */
const LETTERS = 'BCDFGHJKMNPQRSTVWXZ';
const PUBLIC_LENGTH = 5;
const PRIVATE_LENGTH = 10;
const SALT_LENGTH = 3;

function spell(bytes: Buffer, length: number): string {
  const letterAt = (index: number): string => LETTERS[bytes.readUInt32BE(index * 4) % LETTERS.length];
  return Array.from({ length }, (_, index) => letterAt(index)).join('');
}

const randomLetters = (length: number): string => spell(randomBytes(length * 4), length);

/** The last letter changes with any one wrong letter and any two swapped, so a slip opens no empty hall. */
function withCheckLetter(body: string): string {
  const sum = [...body].reduce((total, letter, index) => total + (index + 1) * LETTERS.indexOf(letter), 0);
  return body + LETTERS[sum % LETTERS.length];
}

function signedCode(salt: string, playerHash: string, secret: string): string {
  const signature = createHmac('sha256', secret).update(`${salt} ${playerHash}`).digest();
  return withCheckLetter(salt + spell(signature, PRIVATE_LENGTH - SALT_LENGTH - 1));
}

export const newPublicCode = (): string => withCheckLetter(randomLetters(PUBLIC_LENGTH - 1));

export const newPrivateCode = (hostHash: string, secret: string): string =>
  signedCode(randomLetters(SALT_LENGTH), hostHash, secret);

export const newReplacementCode = (): string => withCheckLetter(randomLetters(PRIVATE_LENGTH - 1));

export const isPrivate = (code: string): boolean => code.length === PRIVATE_LENGTH;

export const isHost = (code: string, playerHash: string, secret: string): boolean =>
  code === signedCode(code.slice(0, SALT_LENGTH), playerHash, secret);

/** The code in what somebody typed or pasted: any case or width, spaced or hyphenated, or an invite link. */
export function readCode(text: string): string | null {
  const plain = text.normalize('NFKC').toUpperCase();
  const linked = /[?&]HALL=((?:%[0-9A-F]{2}|[A-Z+-])*)/.exec(plain)?.[1].replace(/%../g, '');
  const code = (linked ?? plain).replace(/[^\p{L}\p{N}]|ー/gu, '');
  const wellFormed =
    [PUBLIC_LENGTH, PRIVATE_LENGTH].includes(code.length) &&
    [...code].every((letter) => LETTERS.includes(letter));
  return wellFormed && code === withCheckLetter(code.slice(0, -1)) ? code : null;
}
