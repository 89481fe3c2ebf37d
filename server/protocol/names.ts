// The names that the server gives. They are stored and sent in English, and each page reads them in its own language.

const GUEST_LABEL = ' (guest)';

/** One for each cabinet, so that no two bots in a hall need share a name. A guest bot's say what it is. */
export const botNames = (name: string, isGuest: boolean): string[] =>
  ['', ...[...'BCDEFGH'].map((letter) => ` ${letter}`)].map(
    (letter) => name + letter + (isGuest ? GUEST_LABEL : ''),
  );

export const guestBotIn = (name: string): string | undefined =>
  name.endsWith(GUEST_LABEL) ? name.slice(0, -GUEST_LABEL.length) : undefined;

/** The same for a device in every hall. */
export const guestName = (tag: string): string => `Guest ${100 + (parseInt(tag, 16) % 900)}`;

export const guestNumberIn = (name: string): string | undefined => /^Guest (\d{3})$/.exec(name)?.[1];
