import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import { Vector2, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Ray } from '../../geometry/space.ts';
import { pointOn, type Frame } from '../../geometry/frame.ts';
import { batchMaterial, type BatchShader } from '../../render/batch-material.ts';
import { UNIT_QUAD } from '../../render/instance-batch.ts';
import { drawOverHall } from '../../render/overlay.ts';
import type { PanelPoint } from './pointing.ts';

const SHADER: BatchShader = {
  blend: 'over',
  samplers: ['picture'],
  uniforms: ['corner', 'across', 'down', 'size', 'whole', 'opacity'],
  varyings: 'varying vec2 vUv;',
  vertex: `
uniform vec3 corner, across, down;
uniform vec2 size, whole;
void main() {
  vec2 pixel = position.xy * size;
  vUv = vec2(pixel.x / whole.x, 1.0 - pixel.y / whole.y);
  gl_Position = projected(corner + pixel.x * across + pixel.y * down);
}`,
  // The bias keeps letters crisp where the panel is shown smaller than it is drawn.
  fragment: `
uniform sampler2D picture;
uniform float opacity;
void main() {
  gl_FragColor = texture2D(picture, vUv, -0.6);
  if (gl_FragColor.a == 0.0) discard;
  gl_FragColor.a *= opacity;
}`,
};

/** The quad in the hall that carries the picture of a menu, or of a headset's captions. */
export class MenuSurface {
  private readonly mesh: Mesh;
  private readonly material: ShaderMaterial;
  // The top left corner, and the step for one pixel each way. The material reads these at each draw.
  private readonly corner = new Vector3();
  private readonly across = new Vector3();
  private readonly down = new Vector3();
  private readonly size = new Vector2();

  constructor(scene: Scene, picture: BaseTexture) {
    const { width, height } = picture.getSize();
    this.material = batchMaterial('menu', scene, SHADER)
      .setTexture('picture', picture)
      .setFloat('opacity', 1)
      .setVector3('corner', this.corner)
      .setVector3('across', this.across)
      .setVector3('down', this.down)
      .setVector2('size', this.size)
      .setVector2('whole', new Vector2(width, height));
    this.material.backFaceCulling = false;
    this.material.forceDepthWrite = true;
    this.mesh = new Mesh('menu', scene);
    this.mesh.setVerticesData('position', [...UNIT_QUAD.positions]);
    this.mesh.setIndices([...UNIT_QUAD.indices]);
    this.mesh.material = this.material;
    drawOverHall(this.mesh, 'overlay');
    this.mesh.isVisible = false;
  }

  ready(): Promise<void> {
    return this.material.forceCompilationAsync(this.mesh);
  }

  /** The part of the picture to show, in its pixels; null hides the panel. */
  crop(size: { readonly width: number; readonly height: number } | null): void {
    this.mesh.isVisible = size !== null;
    if (size) this.size.set(size.width, size.height);
  }

  standIn(frame: Frame): void {
    const { x, y, z } = pointOn(frame, -frame.width / 2, frame.height / 2);
    const pixel = frame.width / this.size.x;
    this.corner.set(x, y, z);
    this.across.set(Math.cos(frame.yaw) * pixel, 0, -Math.sin(frame.yaw) * pixel);
    this.down.set(0, -pixel, 0);
  }

  fade(opacity: number): void {
    this.material.setFloat('opacity', opacity);
  }

  /** Where a ray meets the panel. */
  hit({ origin, direction }: Ray): (PanelPoint & { readonly distance: number }) | null {
    if (!this.mesh.isVisible) return null;
    const { corner, across, down, size } = this;
    const from = new Vector3(origin.x, origin.y, origin.z).subtractInPlace(corner);
    const heading = new Vector3(direction.x, direction.y, direction.z);
    const normal = across.cross(down);
    const distance = -from.dot(normal) / heading.dot(normal);
    const at = from.add(heading.scale(distance));
    const [x, y] = [at.dot(across) / across.lengthSquared(), at.dot(down) / down.lengthSquared()];
    const inside = distance > 0 && x >= 0 && x <= size.x && y >= 0 && y <= size.y;
    return inside ? { x, y, distance } : null;
  }

  /** A pixel of the picture, in the hall. */
  pointAt({ x, y }: PanelPoint): Vector3 {
    return this.corner.add(this.across.scale(x)).addInPlace(this.down.scale(y));
  }
}
