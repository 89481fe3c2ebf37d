import type { Scene } from '@babylonjs/core/scene.js';
import type { Point } from '../../geometry/space.ts';
import { ByteTexture } from '../../render/byte-texture.ts';
import { rgbOf } from '../../render/colour.ts';
import { paintDistances } from '../../render/distance-field.ts';
import { Drawing } from '../../render/mesh/drawing.ts';
import { Instances } from '../../render/mesh/instances.ts';
import { Model, shining } from '../../render/mesh/model.ts';
import { rectangle } from '../../render/mesh/shapes.ts';
import type { ClearView } from '../in-the-way.ts';
import { BADGE_ATTRIBUTES, BADGE_SHADER, SPREAD } from './badge-shader.ts';
import { STICKER_LIST, STICKERS, type StickerName } from './stickers.ts';

const CELL = 48;
const SHAPE_OF = Object.fromEntries(Object.keys(STICKERS).map((name, shape) => [name, shape]));

/** A flat thing that floats by a head. It is measured from the head, in metres as its viewer sees it. */
export class Badge {
  right = 0;
  up = 0;
  nearer = 0;
  halfWidth = 0;
  halfHeight = 0;
  roll = 0;
  alpha = 1;
  shape = 0;
  /** What it means is up to the shape. */
  detail = 0;
  colour = '#ffffff';
}

/** Marks, rings, bubbles and the symbols of emotes: one call for all. None is drawn over what its viewer watches. */
export class Badges {
  readonly drawing: Drawing;
  /** Where the last badge went. */
  readonly placed = { x: 0, y: 0, z: 0 };
  /** That of a viewer who looks straight at the present head. */
  yaw = 0;
  /** From the viewer to that head, along the floor. */
  distance = 0;
  private readonly instances: Instances;
  private readonly values = new Float32Array(BADGE_ATTRIBUTES.length * 4);
  private readonly badge = new Badge();
  private head: Point = this.placed;
  private isReflected = false;

  constructor(
    scene: Scene,
    private readonly view: ClearView,
    capacity: number,
  ) {
    const quad = new Model();
    quad.add(rectangle(2, 2), shining([1, 1, 1]));
    this.drawing = new Drawing(scene, 'badges', quad, BADGE_SHADER);
    // After the people, who show through a badge that fades.
    this.drawing.mesh.alphaIndex += 0.5;
    this.instances = new Instances(this.drawing.mesh, BADGE_ATTRIBUTES, capacity);
    const atlas = new ByteTexture(scene, 'stickers', CELL * STICKER_LIST.length, CELL * 2, 'linear');
    STICKER_LIST.forEach(({ body, ink = [] }, shape) =>
      [body, ink].forEach((blots, row) =>
        atlas.write(shape * CELL, row * CELL, CELL, paintDistances(blots, CELL, SPREAD)),
      ),
    );
    this.drawing.material.setTexture('stickers', atlas.texture);
  }

  /** The badges that follow belong to this head. */
  moveTo(head: Point, isReflected = false): void {
    const { eye } = this.view;
    this.head = head;
    this.isReflected = isReflected;
    this.yaw = Math.atan2(head.x - eye.x, head.z - eye.z);
    this.distance = Math.sqrt((head.x - eye.x) ** 2 + (head.z - eye.z) ** 2);
  }

  /** The one badge there is, made blank, to fill in and `add`. */
  blank(shape: number, colour: string): Badge {
    const { badge } = this;
    badge.shape = shape;
    badge.colour = colour;
    badge.right = badge.up = badge.nearer = badge.roll = badge.detail = 0;
    return badge;
  }

  /** Its height follows its width. */
  sticker(name: StickerName): Badge {
    return this.blank(SHAPE_OF[name], STICKERS[name].colour);
  }

  /** Lowers its `alpha` as it nears the viewer's line of sight. */
  add(badge: Badge): void {
    const { head, placed, values, yaw } = this;
    const { right, nearer, halfWidth } = badge;
    const halfHeight = badge.shape < 0 ? badge.halfHeight : halfWidth;
    values[0] = placed.x = head.x + right * Math.cos(yaw) - nearer * Math.sin(yaw);
    values[1] = placed.y = head.y + badge.up;
    values[2] = placed.z = head.z - right * Math.sin(yaw) - nearer * Math.cos(yaw);
    if (!this.isReflected)
      badge.alpha *= this.view.showing(placed, Math.sqrt(halfWidth ** 2 + halfHeight ** 2));
    if (badge.alpha <= 0) return;
    values[3] = badge.detail;
    values[4] = halfWidth;
    values[5] = halfHeight;
    values[6] = badge.shape;
    values.set(rgbOf(badge.colour), 8);
    values[11] = badge.alpha;
    values[12] = yaw;
    values[13] = badge.roll;
    values[14] = this.isReflected ? 1 : 0;
    this.instances.push(values);
  }

  flush(): void {
    this.instances.flush();
  }
}
