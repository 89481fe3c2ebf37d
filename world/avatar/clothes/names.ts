// In the order of an `Outfit`'s indices, which are stored: add only at the end.

export const OUTFIT_NAMES = {
  body: ['hoodie'],
  face: ['sunny', 'cheeky', 'sleepy', 'starry', 'specs', 'kitty', 'fierce', 'cool'],
  hat: ['none'],
} as const;

export type FaceName = (typeof OUTFIT_NAMES.face)[number];
