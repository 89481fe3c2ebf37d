/**
 * Babylon's ALPHA_LAYER_ACCUMULATE and ALPHA_ADD. Passthrough reads the picture as premultiplied. `over` covers as much
 * of the room as it does of the picture, where Babylon's usual mode sums the alphas and so darkens soft edges; `add`
 * leaves the alpha alone. Neither can make an opaque pixel less so.
 */
export const BLEND_MODES = { over: 17, add: 1 };
