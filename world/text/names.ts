import { LADDER, type BotLevel } from '../../engine/brain/ladder.ts';
import { guestBotIn, guestNumberIn } from '../../server/protocol/names.ts';
import { isTextKey, t } from './translate.ts';

/** A person or a bot, as the server names them. A bot has no tag. */
export interface Named {
  readonly name: string;
  readonly tag?: string;
  readonly device?: string;
}

/** Gives the name to show. */
export type Namer = (who: Named) => string;

/** The server lets a name have only the plain space, so this narrow one is only ever the start of a mark. */
const MARK_START = '\u2005#';
const SHORTEST_MARK = 3;
/** Letters and digits take turns, so that a mark spells no word and is not taken for a place. */
const MARK_SIGNS = ['ACDEFGHJKMNPRTVX', '23456789'];
/** In a folded name. Letters of other scripts can pass for a mark's digit. */
const LIKE_A_MARK = /[#♯⌗⋕]\p{L}[^A-Z]./u;

/** The texts know the ladder's names, and those that bots had before it, which stored sets still show. */
function translatedBot(name: string): string {
  const guest = guestBotIn(name);
  if (guest) return t('ladder.guestName', { name: guest });
  return name.replace(/^[A-Z][a-z]+/, (word) => {
    const key = `bot.${word}`;
    return isTextKey(key) ? t(key) : word;
  });
}

export const nameOfRung = (level: BotLevel): string => translatedBot(LADDER[level].name);

/** Guests and bots are named in the reader's language. */
export function translatedName({ name, device }: Named): string {
  if (device === 'bot') return translatedBot(name);
  const number = guestNumberIn(name);
  return number ? t('name.guest', { number }) : name;
}

/** The same for names that differ only in case, width, spaces or what cannot be seen. */
export const folded = (name: string): string =>
  name
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');

export const signsOf = (tag: string): string =>
  Array.from(tag, (digit, index) => {
    const signs = MARK_SIGNS[index % MARK_SIGNS.length];
    return signs[parseInt(digit, 16) % signs.length];
  }).join('');

/** A short mark can be matched by trying many secrets, so it grows until it is unlike the namesakes'. */
function markOf(tag: string, namesakes: readonly string[]): string {
  const [own, ...others] = [tag, ...namesakes].map(signsOf);
  let length = SHORTEST_MARK;
  while (length < own.length && others.some((other) => other.startsWith(own.slice(0, length)))) length++;
  return MARK_START + own.slice(0, length);
}

/**
 * A person who shares their name with another of `everybody` gets a mark made from their tag. So does one who has
 * typed something like a mark into their name, and who would otherwise pass for its owner.
 */
export function namerAmong(everybody: Iterable<Named>): Namer {
  const tagsByName = new Map<string, string[]>();
  for (const who of everybody) {
    const key = folded(translatedName(who));
    tagsByName.set(key, [...(tagsByName.get(key) ?? []), who.tag ?? '']);
  }
  return (who) => {
    const name = translatedName(who);
    const key = folded(name);
    const namesakes = tagsByName.get(key)?.filter((tag) => tag !== who.tag) ?? [];
    const needsMark = namesakes.length > 0 || LIKE_A_MARK.test(key);
    return who.tag && needsMark ? name + markOf(who.tag, namesakes) : name;
  };
}

/** For cutting a line short: `mark` is the mark that it ends in, if any, and must be kept. */
export function splitMark(line: string): { body: string; mark: string } {
  const mark = /\u2005#\w+$/.exec(line)?.[0] ?? '';
  return { body: line.slice(0, line.length - mark.length), mark };
}
