/** Each mark as a GLSL signed distance from `p`, which runs from -0.5 to 0.5 across a cell. */
const PATTERNS: Record<string, string> = {
  bars: 'boxDistance(vec2(p.x, abs(p.y) - 0.12), vec2(0.25, 0.055), 0.04)',
  ring: 'abs(length(p) - 0.2) - 0.055',
  slash: 'boxDistance(diagonal, vec2(0.31, 0.07), 0.05)',
  cross: 'min(boxDistance(diagonal, vec2(0.3, 0.055), 0.04), boxDistance(diagonal, vec2(0.055, 0.3), 0.04))',
  dot: 'length(p) - 0.14',
  corner: 'max(boxDistance(p, vec2(0.22), 0.03), -boxDistance(p - 0.2, vec2(0.29), 0.02))',
  triangle: 'max(abs(p.x) * 0.866 + (p.y + 0.05) * 0.5, -p.y - 0.05) - 0.14',
};

/** From 1; 0 is no pattern. */
export function patternNumber(name: string): number {
  const names = Object.keys(PATTERNS);
  if (!names.includes(name))
    throw new Error(`A palette names the pattern "${name}", not one of ${names.join(', ')}`);
  return names.indexOf(name) + 1;
}

/** All patterns are in every cell shader and chosen by a uniform, so that a change of theme compiles nothing. */
export const PATTERN_GLSL = `
float patternCover(float pattern, vec2 p, float pixel) {
  if (pattern < 0.5) return 0.0;
  vec2 diagonal = vec2(p.x + p.y, p.x - p.y) * 0.7071;
  ${Object.values(PATTERNS)
    .map((distance, index) => `if (pattern < ${index + 1.5}) return cover(${distance}, pixel);`)
    .join('\n  ')}
  return 0.0;
}

vec3 patternInk(vec3 colour) {
  return dot(colour, vec3(0.3, 0.6, 0.1)) > 0.45 ? colour * 0.14 : vec3(1.0);
}
`;
