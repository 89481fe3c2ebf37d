import { COLUMNS } from '../../engine/row.ts';
import type { Placement } from '../../server/protocol/pose.ts';
import { CELL_SIZE } from '../floor-plan/layout.ts';
import { hitFrame, pointOn, type Frame } from '../geometry/frame.ts';
import type { Point } from '../geometry/space.ts';
import type { ButtonPart } from '../input/controller-shape.ts';
import type { Capsules, Paint } from './capsules.ts';
import type { Controller } from './controller.ts';
import { AHEAD, rotated } from '../geometry/rotation.ts';
import { along } from './rig.ts';
import type { Span } from './steering.ts';
import type { Limb, Wearer } from './wearer.ts';

const SHELL: Paint = [0.88, 0.86, 0.98, 0];
const KEY: Paint = [0.2, 0.17, 0.42, 0.2];
/** In passthrough the real hands show through, also where they are in front of the cabinet. */
const CUT_OUT: Paint = [0, 0, 0, -1];
export const IDLE: Paint = [0.56, 0.52, 0.9, 1];
export const LIVE: Paint = [0.3, 0.95, 0.88, 1];
const HOT: Paint = [1, 0.82, 0.3, 1];

const FINGER_STARTS = [1, 5, 10, 15, 20];
const FINGER_TIPS = [4, 9, 14, 19, 24];
const RING_SIDES = 16;
const RING = { radius: 0.28, arc: 2 * Math.PI, away: 0 };
const BEAM_LENGTH = 0.22;
const NO_INPUT = {};
const [RIGHT, UP] = [
  { x: 1, y: 0, z: 0 },
  { x: 0, y: 1, z: 0 },
];

function drawHand(capsules: Capsules, { reading, pinching }: Limb, scale: number, skin: Paint): void {
  const { kind, grip, joints } = reading;
  // Without hand tracking, only its place is known.
  if (kind === 'hand' && grip && joints.length === 0)
    capsules.add(grip.position, grip.position, 0.018 * scale, pinching ? LIVE : skin);
  for (let joint = 1; joint < joints.length; joint++) {
    const tip = FINGER_TIPS.includes(joint);
    const inPalm = FINGER_STARTS.includes(joint) || FINGER_STARTS.includes(joint - 1);
    const from = joints[FINGER_STARTS.includes(joint) ? 0 : joint - 1];
    const paint = pinching && tip && joint < 10 ? LIVE : skin;
    const radius = (inPalm ? 0.0125 : 0.0088) * scale;
    capsules.add(
      from,
      joints[joint],
      from === joints[0] ? 0.024 * scale : radius,
      paint,
      tip ? 0.0072 * scale : radius,
    );
  }
}

/** A part of a right-hand controller: its ends in metres from the grip, and its radius at each. */
type Rod = readonly [from: Point, to: Point, radius: number, radiusAtEnd: number];

const rod = (from: number[], to: number[], radius: number, radiusAtEnd = radius): Rod => [
  { x: from[0], y: from[1], z: from[2] },
  { x: to[0], y: to[1], z: to[2] },
  radius,
  radiusAtEnd,
];

const HANDLE = rod([0, -0.028, -0.024], [0, 0.008, 0.018], 0.016, 0.02);
const HEAD = rod([-0.008, 0.012, 0.03], [0.008, 0.012, 0.03], 0.025);
const STICK = rod([0.011, 0.03, 0.03], [0.011, 0.044, 0.03], 0.004, 0.007);
const STICK_TRAVEL = 0.007;
const PAD_BESIDE_STICK = rod([-0.011, 0.024, 0.032], [-0.011, 0.024, 0.032], 0.0145);
const PAD_ALONE = rod([0, 0.027, 0.025], [0, 0.027, 0.025], 0.017);
const BUTTONS: readonly { readonly part: ButtonPart; readonly rod: Rod }[] = [
  { part: 'Lower', rod: rod([-0.006, 0.024, 0.016], [-0.006, 0.03, 0.014], 0.0052) },
  { part: 'Upper', rod: rod([-0.014, 0.028, 0.028], [-0.014, 0.034, 0.028], 0.0052) },
  { part: 'Trigger', rod: rod([0, 0, 0.05], [0, -0.016, 0.046], 0.007) },
];

const [start, end, tip] = [0, 1, 2].map(() => ({ x: 0, y: 0, z: 0 }));
const PUSHED_STICK: Rod = [STICK[0], tip, STICK[2], STICK[3]];

function drawController(capsules: Capsules, grip: Placement, controller: Controller, scale: number): void {
  const { shape, stick, touchpad } = controller;
  const mirror = shape.side === 'left' ? -1 : 1;
  const { position, rotation } = grip;
  const [right, up, ahead] = [rotated(rotation, RIGHT), rotated(rotation, UP), rotated(rotation, AHEAD)];
  const place = (into: typeof start, { x, y, z }: Point): Point => {
    into.x = position.x + scale * (mirror * x * right.x + y * up.x + z * ahead.x);
    into.y = position.y + scale * (mirror * x * right.y + y * up.y + z * ahead.y);
    into.z = position.z + scale * (mirror * x * right.z + y * up.z + z * ahead.z);
    return into;
  };
  const draw = (part: Rod, paint: Paint): void =>
    capsules.add(place(start, part[0]), place(end, part[1]), part[2] * scale, paint, part[3] * scale);
  draw(HANDLE, SHELL);
  draw(HEAD, SHELL);
  if (shape.ways === 'stick') {
    tip.x = STICK[1].x + stick.x * mirror * STICK_TRAVEL;
    tip.y = STICK[1].y;
    tip.z = STICK[1].z - stick.y * STICK_TRAVEL;
    draw(PUSHED_STICK, controller.isDown('StickPress') ? LIVE : KEY);
  }
  if (touchpad) draw(shape.ways === 'stick' ? PAD_BESIDE_STICK : PAD_ALONE, touchpad.zone ? LIVE : KEY);
  for (const { part, rod } of BUTTONS)
    if ('index' in (shape.buttons[part] ?? NO_INPUT)) draw(rod, controller.isDown(part) ? LIVE : KEY);
}

/** On the floor. It is drawn over everything, so an `arc` of less than a turn leaves out the side towards `away`. */
export function drawRing(
  capsules: Capsules,
  { x, y, z }: Point,
  paint: Paint,
  { radius, arc, away } = RING,
): void {
  const corner = (side: number): Point => {
    const angle = away + Math.PI + (side / RING_SIDES - 0.5) * arc;
    return { x: x + Math.sin(angle) * radius, y: y + 0.03, z: z + Math.cos(angle) * radius };
  };
  for (let side = 0; side < RING_SIDES; side++) capsules.add(corner(side), corner(side + 1), 0.014, paint);
}

/** A beam and a dot where it lands. It reaches a menu, but stops short of a game, which it would hide. */
function drawRay(capsules: Capsules, wearer: Wearer, limb: Limb): void {
  const { well, scheme } = wearer;
  const { ray, kind } = limb.reading;
  const { aim } = limb.pointer;
  const { scale } = wearer.rig.place;
  const steers = scheme === 'ray' && wearer.isMain(limb);
  if (!ray || (kind === 'hand' && scheme === 'gaze') || (well && !steers && aim.kind !== 'menu')) return;
  const onWell = well && hitFrame(well, ray.origin, ray.direction);
  const distance =
    aim.kind === 'menu' ? aim.distance : aim.kind === 'target' ? aim.target.distance : onWell?.distance;
  const paint = distance || aim.kind === 'floor' ? LIVE : IDLE;
  const at = (metres: number): Point => along(ray.origin, ray.direction, metres);
  const length =
    aim.kind === 'menu'
      ? aim.distance
      : Math.min(scale * BEAM_LENGTH * (well ? 1 : 4), (distance ?? Infinity) * 0.7);
  if (kind !== 'gaze')
    capsules.add(
      at(scale * (kind === 'hand' ? 0.08 : 0.02)),
      at(length),
      scale * 0.002,
      paint,
      scale * (aim.kind === 'menu' ? 0.0012 : 0.0004),
    );
  if (distance) capsules.add(at(distance), at(distance), 0.003 + distance * 0.004, paint);
  if (aim.kind === 'floor' && (kind !== 'controller' || wearer.isMain(limb)))
    drawRing(capsules, aim.landing, IDLE);
}

/** Rails up both sides of the columns, and a bar below them. */
function drawMarker(capsules: Capsules, well: Frame, { left, width }: Span, paint: Paint): void {
  const at = (column: number, up: number): Point =>
    pointOn(well, (column - COLUMNS / 2) * CELL_SIZE, up, 0.004);
  const floor = -well.height / 2 - 0.008;
  capsules.add(at(left + 0.1, floor), at(left + width - 0.1, floor), 0.006, paint);
  for (const edge of [left, left + width])
    capsules.add(at(edge, floor), at(edge, well.height / 2), 0.0026, paint, 0.002);
}

/** Draws the wearer's own hands or controllers, and where they point. `held` is the piece under a pinch. */
export function drawGear(capsules: Capsules, wearer: Wearer, held: Span | null): void {
  const { well, steering, pinches, locomotion, rig } = wearer;
  const { arc } = locomotion;
  const skin = wearer.stand.isFixed ? CUT_OUT : SHELL;
  for (const limb of wearer.limbs.values()) {
    const { grip } = limb.reading;
    if (grip && limb.controller) drawController(capsules, grip, limb.controller, rig.place.scale);
    else drawHand(capsules, limb, rig.place.scale, skin);
    if (!arc) drawRay(capsules, wearer, limb);
  }
  if (arc) {
    for (let i = 1; i < arc.points.length; i++)
      capsules.add(arc.points[i - 1], arc.points[i], 0.002 + i * 0.0007, LIVE, 0.0027 + i * 0.0007);
    drawRing(capsules, arc.landing, LIVE);
  }
  const span = steering.goal ?? held;
  if (well && span) drawMarker(capsules, well, span, pinches.armed ? HOT : LIVE);
  capsules.flush();
}
