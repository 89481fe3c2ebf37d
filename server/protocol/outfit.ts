/** How many of each the wardrobe has. A person's choice is an index into the world's list of them. */
export const WARDROBE = { body: 6, face: 8, hat: 11 } as const;

export type Outfit = Readonly<Record<keyof typeof WARDROBE, number>>;
export const OUTFIT_PARTS = Object.keys(WARDROBE) as (keyof Outfit)[];
export const PLAIN_OUTFIT: Outfit = { body: 0, face: 0, hat: 0 };
