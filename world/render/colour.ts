export type Rgb = readonly [red: number, green: number, blue: number];

const parsed = new Map<string, Rgb>();

/** From `#rrggbb` or `#rgb`, each channel 0 to 1. */
export function rgbOf(colour: string): Rgb {
  let rgb = parsed.get(colour);
  if (!rgb) parsed.set(colour, (rgb = parse(colour)));
  return rgb;
}

function parse(colour: string): Rgb {
  if (!/^#([\da-f]{3}){1,2}$/i.test(colour))
    throw new Error(`The colour "${colour}" is not written as #rrggbb`);
  const value = parseInt((colour.length === 4 ? colour.replace(/\w/g, '$&$&') : colour).slice(1), 16);
  return [(value >> 16) / 255, ((value >> 8) & 255) / 255, (value & 255) / 255];
}
