import { SIDE_COLOURS, STATUE_SPOT } from '../floor-plan/stage.ts';
import { rgbOf } from '../render/colour.ts';
import type { Shader } from '../render/mesh/drawing.ts';
import { SHELF_READER } from '../render/mesh/part-shelf.ts';
import { STUDIO_LIGHT } from '../render/mesh/shader-parts.ts';
import { AVATAR_HUES } from './colours.ts';

// A whole avatar is one instance. Each vertex is tagged (bone, tinted, side, successor), and the shader poses it.

/** `lips` are a face's closed mouth, which gives way to the open `mouth`. */
export const BONE = { head: 0, eye: 1, lips: 2, mouth: 3, torso: 4, leg: 5, hand: 6, arm: 7, shadow: 8 };

/** Bodies are modelled for eyes at this height, and stretched to the real one. */
const MODEL_EYE_HEIGHT = 1.5;
/** Heads and all that they wear are drawn this much larger than they are modelled. */
export const HEAD_SIZE = 1.14;
/** The mouth opens about this height in the head. */
export const MOUTH_HEIGHT = -0.052;

export const SKELETON_ATTRIBUTES = [
  'head',
  'headTurn',
  'left',
  'leftTurn',
  'right',
  'rightTurn',
  'who',
  'manner',
  'worn',
];

/** In place of an avatar's slot. The statue is posed at the origin, and the shader gilds it and sets it on its plinth. */
export const STATUE_SLOT = -2;

/** Seconds after which all of the shader's movements repeat. */
export const SKELETON_PERIOD = 200 * Math.PI;

/** Declares `pose()`, which sets `at`, `facing`, `base` and `lit` for the vertex, and `shaded()`, which lights them. */
export const SKELETON = `${STUDIO_LIGHT}${SHELF_READER}
attribute vec4 head; // w: alpha
attribute vec4 headTurn;
attribute vec4 left; // w: the body's yaw
attribute vec4 leftTurn;
attribute vec4 right; // w: stride
attribute vec4 rightTurn;
attribute vec4 who; // x: colour, y: how far on the way to the next level of detail, w: slot
attribute vec4 manner; // how far the mouth is open, height of a hop, plays at a deck, swings its arms
attribute vec4 worn; // where the part in each slot starts on the shelf
uniform vec3 show; // seconds, the statue's size, how far the lamps are down
uniform float lively; // 0 with reduced motion
const vec3 HUES[${AVATAR_HUES.length}] = vec3[](${AVATAR_HUES.map((hue) => `vec3(${rgbOf(hue).join()})`).join()});

vec3 turned(vec4 turn, vec3 v) {
  return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
}

vec3 at, facing;
vec4 base;
float lit;

void pose() {
  Corner corner = cornerOf(worn);
  if (who.y > 0.0) {
    Corner next = cornerAt(corner.tag.w);
    corner.position = mix(corner.position, next.position, who.y);
    corner.normal = mix(corner.normal, next.normal, who.y);
    corner.paint = mix(corner.paint, next.paint, who.y);
  }
  int bone = int(corner.tag.x);
  float side = corner.tag.z, time = who.w == ${STATUE_SLOT}.0 ? 0.0 : show.x + who.w * 1.37;
  vec4 bodyTurn = vec4(0.0, sin(left.w / 2.0), 0.0, cos(left.w / 2.0));
  vec3 forward = turned(bodyTurn, vec3(0.0, 0.0, 1.0));
  vec3 foot = vec3(head.x, manner.y, head.z) - forward * 0.05;
  vec3 stretch = vec3(1.0, (head.y - manner.y - 0.17) / ${(MODEL_EYE_HEIGHT - 0.17).toFixed(2)}, 1.0);
  float stride = right.w * lively, swing = sin(time * 10.0) * stride * side;
  float breath = sin(time * 2.0) * 0.005 * manner.w * lively;

  vec4 handTurn = side < 0.0 ? leftTurn : rightTurn;
  vec3 hand = (side < 0.0 ? left.xyz : right.xyz) - forward * swing * 0.14 * manner.w;
  vec3 play = side < 0.0 ? vec3(sin(time * 5.0) * sin(time * 1.7), 0.6, 0.0) : vec3(sin(time * 2.0), abs(sin(time * 6.0)), 0.0);
  hand += turned(bodyTurn, play) * 0.022 * manner.z * lively;

  at = corner.position;
  facing = corner.normal;
  base = vec4(corner.paint.rgb * mix(vec3(1.0), HUES[int(who.x)], corner.tag.y), head.w);
  lit = 1.0 - corner.paint.a;
  if (bone <= ${BONE.mouth}) {
    float open = step(0.01, manner.x), middle = ${(MOUTH_HEIGHT * HEAD_SIZE).toFixed(4)};
    if (bone == ${BONE.eye}) at.y *= clamp(abs(mod(time, 4.1) - 2.0) * 11.0, 0.15, 1.0);
    if (bone == ${BONE.lips}) at *= 1.0 - open;
    if (bone == ${BONE.mouth}) at = open * vec3(at.x * (0.7 + 0.3 * manner.x), mix(middle, at.y, 0.2 + 0.8 * manner.x), at.z);
    at = head.xyz - forward * 0.05 + vec3(0.0, breath, 0.0) + turned(headTurn, at);
    facing = turned(headTurn, facing);
  } else if (bone <= ${BONE.leg}) {
    float drop = bone == ${BONE.leg} ? max(0.0, 0.62 - at.y) : 0.0;
    at += vec3(0.0, max(0.0, cos(time * 10.0) * side) * stride * 0.1, swing * 0.42) * drop;
    at = foot + turned(bodyTurn, at * stretch);
    facing = turned(bodyTurn, facing);
  } else if (bone == ${BONE.hand}) {
    at = hand + turned(handTurn, at);
    facing = turned(handTurn, facing);
  } else if (bone == ${BONE.arm}) {
    // A curve from shoulder to wrist, whose slack goes into the elbow. The model's y is the way along it.
    vec3 shoulder = foot + turned(bodyTurn, vec3(side * 0.13, 1.14, 0.0) * stretch);
    vec3 span = hand - turned(handTurn, vec3(0.0, 0.0, 0.035)) - shoulder;
    vec3 hinge = normalize(cross(span, turned(bodyTurn, vec3(side * 0.7, -0.5, -0.6))) + 0.0001);
    vec3 elbow = span / 2.0 + normalize(cross(hinge, span)) * sqrt(max(0.004, 0.25 - dot(span, span))) * 0.7;
    float along = at.y;
    vec3 tangent = normalize(mix(elbow, span - elbow, along));
    mat3 axes = mat3(hinge, tangent, cross(hinge, tangent));
    at = shoulder + mix(elbow * along, mix(elbow, span, along), along) + axes * vec3(at.x, 0.0, at.z);
    facing = axes * facing;
  } else {
    // Each at its own height, so that two shadows do not fight.
    at += vec3(foot.x, 0.016 + who.w * 0.0001, foot.z);
    base = vec4(0.03, 0.02, 0.1, head.w * corner.paint.r);
    lit = 0.0;
  }
}

vec4 shaded() {
  return vec4(mix(base.rgb, studioLit(base.rgb, at, facing, 0.08), lit), base.a);
}`;

export const SKELETON_SHADER: Shader = {
  blend: 'alpha',
  vertex: `${SKELETON}
uniform vec2 aimed; // the slot of whoever is pointed at, and the strength of their light
varying vec4 colour;

// Polished gold, which keeps the light and dark of the paint so that the face and the outfit can be told.
vec3 gilded() {
  vec3 toEye = normalize(cameraPosition - at), mirrored = reflect(-toEye, facing);
  float tone = 0.3 + 0.75 * dot(base.rgb, vec3(0.3, 0.5, 0.2));
  float light = 0.55 + 0.3 * facing.y + 0.3 * dot(facing, toEye) + 0.22 * sin(mirrored.y * 5.0 + mirrored.x * 2.0);
  float bright = tone * light;
  return mix(vec3(0.2, 0.07, 0.02), vec3(1.0, 0.72, 0.16), smoothstep(0.05, 0.7, bright)) + vec3(0.3, 0.4, 0.6) * smoothstep(0.7, 1.15, bright);
}

// In the dark of the audience, edged with the light of the nearer side of the stage.
vec3 backlit(vec3 plain) {
  vec3 light = mix(vec3(${rgbOf(SIDE_COLOURS[1]).join()}), vec3(${rgbOf(SIDE_COLOURS[0]).join()}), smoothstep(-1.5, 1.5, at.x));
  float towards = smoothstep(-0.6, 0.7, dot(facing, vec3(0.0, 0.6, -0.8)));
  return plain * vec3(0.16, 0.13, 0.34) + light * towards * towards * (0.35 + 0.75 * plain);
}

void main() {
  pose();
  if (who.w == ${STATUE_SLOT}.0) {
    at = at * show.y + vec3(${[STATUE_SPOT.x, STATUE_SPOT.y, STATUE_SPOT.z].map((part) => part.toFixed(3)).join()});
    colour = base.a < 1.0 ? base : vec4(gilded(), 1.0);
  } else {
    colour = shaded();
    colour.rgb = mix(colour.rgb, backlit(colour.rgb), lit * show.z * (1.0 - smoothstep(-1.0, 3.0, at.z)));
  }
  float rim = 1.0 - abs(dot(facing, normalize(cameraPosition - at)));
  if (who.w == aimed.x) colour.rgb += aimed.y * lit * (0.07 + 0.45 * rim * rim);
  gl_Position = project(at);
}`,
  fragment: `
varying vec4 colour;
void main() {
  gl_FragColor = colour;
}`,
};
