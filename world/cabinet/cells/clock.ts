/** The shaders' clock wraps, so that it keeps its precision in a hall left open for days. */
export const CLOCK_PERIOD = 60_000;

/** For a vertex shader: from 0 to 1 over a life, and 1 before it as well as after. */
export const CLOCK = `
uniform float clock;
float ageOf(float start, float life) {
  return min(1.0, mod(clock - start + 0.5, ${CLOCK_PERIOD}.0) / life);
}
float ease(float age) {
  return 1.0 - (1.0 - age) * (1.0 - age) * (1.0 - age);
}`;
