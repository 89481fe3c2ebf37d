/** How many of each the wardrobe has. A person's choice is an index into the world's list of them. */
export const WARDROBE = { body: 1, face: 1, hat: 1 } as const;

export type Outfit = Readonly<Record<keyof typeof WARDROBE, number>>;
export const OUTFIT_PARTS = Object.keys(WARDROBE) as (keyof Outfit)[];
export const PLAIN_OUTFIT: Outfit = { body: 0, face: 0, hat: 0 };
