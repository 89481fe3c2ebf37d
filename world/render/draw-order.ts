/** Babylon's `alphaIndex` of each see-through batch. Meshes that set none are drawn after them all. */
export const DRAW_ORDER = { ghosts: 1, plates: 2, effects: 3, text: 4 };
