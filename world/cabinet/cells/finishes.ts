import { PATTERN_GLSL } from './patterns.ts';

/** How a block's face is shaded. `gem` alone has a bevel, and a shader of its own in wells and in flat copies. */
const FINISHES = ['gem', 'matte', 'neon', 'pixel'];

export function finishNumber(name: string): number {
  if (!FINISHES.includes(name))
    throw new Error(`A palette names the finish "${name}", not one of ${FINISHES.join(', ')}`);
  return FINISHES.indexOf(name);
}

/**
 * Every finish is in every cell shader, and a uniform picks one: a change compiles nothing, and a fragment pays only
 * for the finish in use. `p` runs from -0.5 to 0.5 across a cell, and `pixel` is a pixel's size in that measure.
 */
export const FINISH_GLSL = `
${FINISHES.map((name, index) => `const int ${name.toUpperCase()} = ${index};`).join('\n')}
${PATTERN_GLSL}

// A tile of flat colour, with a lip along its foot.
vec3 matteFace(vec3 colour, vec2 p, float pixel) {
  float top = boxDistance(p - vec2(0.0, 0.035), vec2(0.465, 0.43), 0.13);
  vec3 face = mix(colour * vec3(0.7, 0.66, 0.8), colour * (1.0 + 0.05 * p.y), cover(top, pixel));
  return mix(colour * 0.07, face, max(cover(boxDistance(p, vec2(0.465), 0.13), pixel), min(pixel * 2.0, 0.8)));
}

// A tube of light round dark glass. From afar the tube is too thin to see, and its glow stands in for it.
vec3 neonFace(vec3 colour, vec2 p, float pixel) {
  float edge = boxDistance(p, vec2(0.375), 0.13), away = abs(edge);
  vec3 face = colour * (0.2 + min(pixel, 0.3) + 0.66 / (1.0 + away * away * 80.0));
  face = mix(face, colour, cover(away - 0.045, pixel));
  return mix(face, vec3(1.0), 0.72 * cover(away - 0.012, pixel + 0.025) * min(1.0, 0.06 / pixel));
}

float dots(vec2 at, vec2 from, vec2 to, float pixel) {
  vec2 beyond = max(from - at, at - to);
  return cover(max(beyond.x, beyond.y), pixel);
}

// Every other dot, evening out to a half where dots are too small to see.
float chequer(vec2 at, float pixel) {
  vec2 wave = clamp((abs(fract(at * 0.5 + 0.25) - 0.5) - 0.25) * 4.0 / pixel, -1.0, 1.0);
  return 0.5 + 0.5 * wave.x * wave.y * clamp(2.0 - 2.0 * pixel, 0.0, 1.0);
}

// A sprite of 6 by 6 dots, counted from the bottom left: a dark gap, a dithered shadow and a glint.
vec3 pixelFace(vec3 colour, vec2 p, float pixel) {
  vec2 at = p * 6.0 + 3.0;
  float size = pixel * 6.0;
  float shadow = max(dots(at, vec2(1.0, 0.0), vec2(6.0, 2.0), size), dots(at, vec2(4.0, 0.0), vec2(6.0, 5.0), size));
  shadow = max(shadow, dots(at, vec2(2.0, 0.0), vec2(6.0, 4.0), size) * (1.0 - chequer(at, size)));
  vec3 face = colour * mix(vec3(1.0), vec3(0.74, 0.64, 0.8), shadow);
  float glint = max(dots(at, vec2(-1.0, 5.0), vec2(1.0, 7.0), size), dots(at, vec2(1.0, 4.0), vec2(2.0, 5.0), size));
  face = mix(face, vec3(1.0), 0.92 * glint * min(1.0, 1.0 / size));
  return mix(colour * 0.3, face, max(dots(at, vec2(-1.0, 1.0), vec2(5.0, 7.0), size), min(pixel * 2.0, 0.8)));
}

// For every finish but the gem.
vec3 flatFace(int finish, vec3 colour, vec2 p, float pixel) {
  if (finish == MATTE) return matteFace(colour, p, pixel);
  if (finish == NEON) return neonFace(colour, p, pixel);
  return pixelFace(colour, p, pixel);
}

// Dark colours are paled more, so that every ghost stands out from the well.
vec3 ghostInk(vec3 colour) {
  return mix(colour, vec3(1.0), max(0.1, 0.62 - dot(colour, vec3(0.3, 0.6, 0.1))));
}

// Opacity of a ghost: its finish's marks, a breath of colour between them, and the pattern.
// Up to a strength of a half the whole fades in. From there the breath thickens.
float ghostCover(int finish, float strength, float pattern, vec2 p, float pixel) {
  float edge = boxDistance(p, vec2(0.46), finish == MATTE ? 0.13 : 0.09);
  float marks = cover(-edge - 0.065, pixel), inner = 0.14 + 0.26 * smoothstep(-0.3, -0.05, edge);
  if (finish == MATTE) {
    marks *= 0.6;
    inner = 0.2;
  } else if (finish == NEON) {
    // Its blocks are outlines themselves, so its ghost is corners alone.
    marks = cover(-edge - 0.085, pixel) * cover(0.2 - min(abs(p.x), abs(p.y)), pixel);
    inner = 0.08;
  } else if (finish == PIXEL) {
    vec2 at = p * 6.0 + 3.0;
    edge = (max(abs(at.x - 2.5), abs(at.y - 3.5)) - 2.5) / 6.0;
    marks = cover(-edge - 1.0 / 6.0, pixel) * (1.0 - chequer(at, pixel * 6.0));
    inner = 0.16;
  }
  marks = max(marks, 0.8 * patternCover(pattern, p, pixel));
  float bold = max(0.0, 2.0 * strength - 1.0);
  return cover(edge, pixel) * mix(inner + 0.25 * bold, 0.9 + 0.1 * bold, marks) * min(1.0, 2.0 * strength);
}
`;
