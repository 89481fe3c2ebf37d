import { seededRandom } from '../../../hall/scenery/chance.ts';
import type { Rgb } from '../../../render/colour.ts';
import type { Transform } from '../../../render/mesh/model.ts';
import { rectangle, type Shape } from '../../../render/mesh/shapes.ts';
import { lerp, type Vec2, type Vec3 } from '../../../render/mesh/vectors.ts';
import type { Realm } from '../realms/realm.ts';
import { ATTRIBUTES, type Attribute, type Built, type BuiltMesh } from './built.ts';
import { paintGrain } from './noise.ts';
import { Picture, type Sprite } from './picture.ts';
import { plus, turned, unit } from './space.ts';

/** What one vertex looks like. Light is painted in: the shader has none. */
export interface Dab {
  readonly colour: Rgb;
  /** Its colour when the realm is at its height. */
  readonly peak?: Rgb;
  readonly alpha?: number;
  /** How much its layer's grain shows, and where in the grain it is. */
  readonly shine?: number;
  readonly grain?: Vec2;
  readonly sprite?: Sprite;
  /** Where in the sprite, if not where the vertex is in its shape. */
  readonly uv?: Vec2;
  /** How far it sways, in its shape's measures, and how many radians after the rest of its thing. */
  readonly bend?: Vec3;
  readonly lag?: number;
}

/** A vertex: `at` in its shape, `world` and `normal` in the realm, and `u` and `v` from 0 to 1 across its shape. */
export interface Spot {
  readonly at: Vec3;
  readonly world: Vec3;
  readonly normal: Vec3;
  readonly u: number;
  readonly v: number;
}

type Brush = Dab | ((spot: Spot) => Dab);

/** `rank` is from 0 to 1: the lower come first as a layer's share grows. Things of one rank and anchor move as one. */
type Placing = Transform & { readonly rank?: number };

const ORIGIN: Vec3 = [0, 0, 0];
const NAMES = Object.keys(ATTRIBUTES) as Attribute[];

class Sheet {
  readonly values = Object.fromEntries(NAMES.map((name) => [name, [] as number[]]));
  readonly indices: number[] = [];

  finish(): BuiltMesh {
    const attributes = Object.fromEntries(NAMES.map((name) => [name, new Float32Array(this.values[name])]));
    return { attributes: attributes as BuiltMesh['attributes'], indices: new Uint32Array(this.indices) };
  }
}

/** A realm's model in the making. Things are drawn in the order given: solid ones should be near first, sheer ones far. */
export class Diorama<Name extends string = string> {
  readonly picture: Picture;
  readonly random = seededRandom(11);
  private readonly sheets = { solid: new Sheet(), sheer: new Sheet() };
  private current = { sheet: this.sheets.solid, layer: 0, anchor: ORIGIN, rank: 0 };
  /** The innermost first. */
  private spaces: Transform[] = [];

  constructor(
    private readonly realm: Pick<Realm<Name>, 'solid' | 'sheer'>,
    pictureSize = 512,
  ) {
    this.picture = new Picture(pictureSize);
  }

  between(least: number, most: number): number {
    return lerp(least, most, this.random());
  }

  anyOf<Option>(options: readonly Option[]): Option {
    return options[Math.floor(this.random() * options.length)];
  }

  /** What `build` adds moves as one, about the anchor `at`. */
  thing(layer: Name, { at = ORIGIN, rank = this.random(), ...pose }: Placing, build: () => void): void {
    const { solid, sheer } = this.realm;
    const sheet = this.sheets[solid.includes(layer) ? 'solid' : 'sheer'];
    this.current = { sheet, layer: [...solid, ...sheer].indexOf(layer), anchor: at, rank };
    this.within(pose, build);
  }

  within(place: Transform, build: () => void): void {
    this.spaces.unshift(place);
    build();
    this.spaces.shift();
  }

  add(shape: Shape, brush: Brush, place: Transform = {}): void {
    const { sheet, layer, anchor, rank } = this.current;
    const { values, indices } = sheet;
    const spaces = [place, ...this.spaces];
    const columns = shape[0].length;
    shape.forEach((vertices, row) =>
      vertices.forEach(({ at, normal }, column) => {
        const position = spaces.reduce((point, space) => plus(turned(point, space), space.at ?? ORIGIN), at);
        const [u, v] = [column / (columns - 1), row / (shape.length - 1)];
        const dab =
          typeof brush === 'function'
            ? brush({ at, world: plus(anchor, position), normal: unit(spaces.reduce(turned, normal)), u, v })
            : brush;
        const index = values.layer.push(layer) - 1;
        values.position.push(...position);
        values.anchor.push(...anchor, rank);
        values.paint.push(...dab.colour, dab.alpha ?? 1);
        values.peak.push(...(dab.peak ?? dab.colour), dab.shine ?? 0);
        values.tag.push(
          ...(dab.sprite?.(...(dab.uv ?? [u, v])) ?? this.picture.blank),
          ...(dab.grain ?? [0, 0]),
        );
        values.bend.push(...(dab.bend ? spaces.reduce(turned, dab.bend) : ORIGIN), dab.lag ?? 0);
        if (row > 0 && column > 0)
          indices.push(index - columns - 1, index - columns, index, index - columns - 1, index, index - 1);
      }),
    );
  }

  /** A thing that is one square sprite, `size` across. */
  dot(layer: Name, place: Placing, size: number, dab: Dab): void {
    this.thing(layer, place, () => this.add(rectangle(size, size), { sprite: this.picture.spark, ...dab }));
  }

  finish(): Built {
    const { solid, sheer } = this.sheets;
    return {
      solid: solid.finish(),
      sheer: sheer.finish(),
      picture: this.picture.bitmap,
      grain: paintGrain(),
    };
  }
}
