// In the order of an `Outfit`'s indices, which are stored: add only at the end.

export const OUTFIT_NAMES = {
  body: ['hoodie', 'dress', 'dungarees', 'spacesuit', 'yukata', 'waistcoat'],
  face: ['sunny', 'cheeky', 'sleepy', 'starry', 'specs', 'kitty', 'fierce', 'cool'],
  hat: ['none', 'cap', 'topHat', 'party', 'wizard', 'headphones', 'straw', 'block', 'bow', 'chef', 'sprout'],
} as const;

/** All but the first, which is plain. */
export type Fancy<Part extends keyof typeof OUTFIT_NAMES> = Exclude<
  (typeof OUTFIT_NAMES)[Part][number],
  (typeof OUTFIT_NAMES)[Part][0]
>;
