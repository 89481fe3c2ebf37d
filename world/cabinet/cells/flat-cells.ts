import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { colourOf, PIECE_TYPES, type PieceType } from '../../../engine/piece.ts';
import { COLUMNS, GREY } from '../../../engine/row.ts';
import { SHOWN_ROWS } from '../../../engine/snapshot.ts';
import { CABINETS } from '../../../server/protocol/limits.ts';
import { batchMaterial, type BatchShader } from '../../render/batch-material.ts';
import { ByteTexture } from '../../render/byte-texture.ts';
import { DRAW_ORDER } from '../../render/draw-order.ts';
import { InstanceBatch, UNIT_QUAD } from '../../render/instance-batch.ts';
import { RECTANGLE } from '../../render/plate-shaders.ts';
import { GRID_STRENGTHS, PALETTES, type BoardStyle } from '../themes.ts';
import { FINISH_GLSL, finishNumber } from './finishes.ts';
import { FIRST_GHOST, FIRST_GLOW, paintOf, PALETTE_SIZE } from './looks.ts';
import { PIECE_ICONS } from './piece-icons.ts';

const STRIDE = 12;
/** After the cabinets' own, for a board that is at none of them. */
export const SPARE_BOARD = CABINETS;
/** One that is never written, and so shows only its grid. */
export const BLANK_BOARD = SPARE_BOARD + 1;
const BOARDS = BLANK_BOARD + 1;

/** `world1.zw` is the quad's size in cells; `world2` its first texture row, brightness and whether it is a well; `world3` the well's tint. */
const FLAT_SHADER: BatchShader = {
  ...RECTANGLE,
  blend: 'over',
  uniforms: ['paints', 'style'],
  samplers: ['looks'],
  fragment: `
uniform vec4 paints[${PALETTE_SIZE}];
uniform sampler2D looks;
uniform vec3 style; // the finish's number, and the strengths of the ghost and the grid
${FINISH_GLSL}
void main() {
  vec2 at = clamp(vPoint / vSize.xy + 0.5, 0.0, 0.9999) * vSize.zw, p = fract(at) - 0.5;
  float pixel = length(fwidth(at)) * 0.7;
  int look = int(texelFetch(looks, ivec2(at) + ivec2(0, int(vFirst.x + 0.5)), 0).r * 255.0 + 0.5);
  vec4 paint = paints[look];
  int finish = int(style.x);

  float low = 1.0 - at.y / vSize.w, inWell = step(at.y, 20.0);
  float line = cover(0.485 - max(abs(p.x), abs(p.y)), pixel) * min(1.0, 0.12 / pixel) * style.z;
  vec3 empty = vec3(0.014, 0.012, 0.06) + (vSecond.rgb * vec3(0.9, 0.5, 0.8) + vec3(0.0, 0.0, 0.25)) * vSecond.a * (0.2 + low * low) + vec3(0.06, 0.06, 0.11) * line;
  vec4 colour = vec4(empty, 1.0) * vFirst.z * mix(0.35, 1.0, inWell);

  if (look >= ${FIRST_GHOST} && look < ${FIRST_GLOW}) {
    colour = mix(colour, vec4(ghostInk(paint.rgb), 1.0), 0.85 * ghostCover(finish, style.y, paint.a, p, pixel));
  } else if (look > 0) {
    float edge = -1.0;
    vec3 block = paint.rgb * (0.93 + 0.2 * p.y);
    if (finish == GEM) {
      edge = boxDistance(p, vec2(0.475), 0.08);
      block = mix(block, p.y > p.x ? mix(block, vec3(1.0), 0.4) : block * 0.66, cover(-edge - 0.12, pixel));
    } else block = flatFace(finish, paint.rgb, p, pixel);
    block = mix(block, patternInk(paint.rgb), 0.9 * patternCover(paint.a, p * 0.85, pixel));
    if (look >= ${FIRST_GLOW}) block = mix(block, vec3(1.0), 0.75);
    colour = mix(colour, vec4(block * vFirst.y, 1.0), max(cover(edge, pixel), min(pixel * 1.5, 0.8)));
  }
  gl_FragColor = vec4(colour.rgb / max(colour.a, 0.001), colour.a);
}`,
};

/** Flat copies of boards and pieces. Each is one quad that reads its cells' looks from a small texture. */
export class FlatCells {
  readonly batch: InstanceBatch;
  private readonly material: ShaderMaterial;
  private readonly looks: ByteTexture;
  /** The boards that have changed lie between these. */
  private firstChanged = BOARDS;
  private lastChanged = -1;

  constructor(scene: Scene) {
    this.looks = new ByteTexture(scene, 'flat-cells', STRIDE, (BOARDS + 1) * SHOWN_ROWS, 'nearest');
    this.material = batchMaterial('flat-cells', scene, FLAT_SHADER).setTexture('looks', this.looks.texture);
    this.batch = new InstanceBatch('flat-cells', UNIT_QUAD, this.material, DRAW_ORDER.flatCells);
    for (const type of PIECE_TYPES) {
      const icon = new Uint8Array(2 * STRIDE);
      for (const [x, y] of PIECE_ICONS[type].cells) icon[y * STRIDE + x] = colourOf(type);
      this.looks.write(0, this.rowOfIcon(type), STRIDE, icon);
    }
  }

  rowOfBoard(cabinet: number): number {
    return cabinet * SHOWN_ROWS;
  }

  rowOfIcon(type: PieceType): number {
    return BOARDS * SHOWN_ROWS + 2 * PIECE_TYPES.indexOf(type);
  }

  setStyle({ theme: name, ghost, grid }: BoardStyle): void {
    const theme = PALETTES[name];
    const paints = Array.from({ length: PALETTE_SIZE }, (_, look) => paintOf(theme, look || GREY));
    this.material.setArray4('paints', paints.flat());
    this.material.setVector3('style', new Vector3(finishNumber(theme.finish), ghost, GRID_STRENGTHS[grid]));
  }

  /** It is in the picture after the next `flush`. */
  show(cabinet: number, looks: Uint8Array): void {
    const { texels } = this.looks;
    const start = this.rowOfBoard(cabinet) * STRIDE;
    for (let y = 0; y < SHOWN_ROWS; y++) {
      for (let x = 0; x < COLUMNS; x++) texels[start + y * STRIDE + x] = looks[y * COLUMNS + x];
    }
    this.firstChanged = Math.min(this.firstChanged, cabinet);
    this.lastChanged = Math.max(this.lastChanged, cabinet);
  }

  /** One patch moves several boards, and they go up in one call. */
  flush(): void {
    if (this.lastChanged < 0) return;
    this.looks.sendRows(this.rowOfBoard(this.firstChanged), this.rowOfBoard(this.lastChanged + 1));
    this.firstChanged = BOARDS;
    this.lastChanged = -1;
  }
}
