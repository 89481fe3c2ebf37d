/** Babylon's `alphaIndex` of each see-through batch. Meshes that set none are drawn after them all. */
export const DRAW_ORDER = { ghosts: 1, flatCells: 2, plates: 3, effects: 4, text: 5 };
