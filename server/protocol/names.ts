// The names that the server gives. They are stored and sent in English, and each page reads them in its own language.

/** By cabinet, so that no two in a hall share a name. */
export const BOT_NAMES = ['Bolt', 'Pixel', 'Gizmo', 'Nano', 'Servo', 'Widget', 'Rivet', 'Dynamo'] as const;

/** The same for a device in every hall. */
export const guestName = (tag: string): string => `Guest ${100 + (parseInt(tag, 16) % 900)}`;

export const guestNumberIn = (name: string): string | undefined => /^Guest (\d{3})$/.exec(name)?.[1];
