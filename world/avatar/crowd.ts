import type { Scene } from '@babylonjs/core/scene.js';
import { CABINETS, MAX_PEOPLE } from '../../server/protocol/limits.ts';
import type { Pose } from '../../server/protocol/pose.ts';
import type { Frame } from '../geometry/frame.ts';
import type { Point } from '../geometry/space.ts';
import { Drawing } from '../render/mesh/drawing.ts';
import { Instances } from '../render/mesh/instances.ts';
import type { LabelStyle, TextBatch } from '../render/text-batch.ts';
import { Figure } from './figure.ts';
import type { Look } from './look.ts';
import { buildPerson } from './person-model.ts';
import { SKELETON_ATTRIBUTES, SKELETON_PERIOD, SKELETON_SHADER } from './skeleton.ts';
import { buildRobot } from './robot-model.ts';

export type { Look };

interface Avatar {
  setLook(look: Look): void;
  /** Null for bots. */
  setPose(pose: Pose | null, now: number): void;
  dispose(): void;
}

const NAME_STYLE: LabelStyle = { height: 0.11, maxWidth: 0.95, billboard: true };

/** Everybody else in the hall: one draw call for the people and one for the robots. */
export class Crowd {
  private readonly drawings: Drawing[];
  private readonly people: Instances;
  private readonly robots: Instances;
  /** By slot; a slot is free again once its avatar has gone. */
  private readonly figures: (Figure | null)[] = [];
  private readonly values = new Float32Array(SKELETON_ATTRIBUTES.length * 4);
  private visible = true;

  constructor(
    scene: Scene,
    private readonly text: TextBatch,
  ) {
    this.drawings = [
      new Drawing(scene, 'people', buildPerson(), SKELETON_SHADER),
      new Drawing(scene, 'robots', buildRobot(), SKELETON_SHADER),
    ];
    [this.people, this.robots] = this.drawings.map(
      ({ mesh }) => new Instances(mesh, SKELETON_ATTRIBUTES, MAX_PEOPLE + CABINETS),
    );
    this.setReducedMotion(false);
  }

  async ready(): Promise<void> {
    await Promise.all(this.drawings.map((drawing) => drawing.ready()));
  }

  /** People still go where they go, without the strides, swings and fidgets that are made up for them. */
  setReducedMotion(on: boolean): void {
    for (const { material } of this.drawings) material.setFloat('lively', on ? 0 : 1);
  }

  /** A hidden crowd is not updated either. */
  setVisible(on: boolean): void {
    this.visible = on;
    for (const { mesh } of this.drawings) mesh.setEnabled(on);
    if (!on) for (const figure of this.figures) figure?.label.setAlpha(0);
  }

  add(look: Look, pose: Pose | null): Avatar {
    const { figures } = this;
    const slot = figures.includes(null) ? figures.indexOf(null) : figures.length;
    const figure = (figures[slot] = new Figure(look, pose, slot, this.text.label(NAME_STYLE)));
    const present = (): boolean => figures[slot] === figure;
    return {
      setLook: (next) => {
        if (present()) figure.setLook(next);
      },
      setPose: (next, now) => figure.setPose(next, now),
      dispose: () => {
        if (!present()) return;
        figures[slot] = null;
        figure.label.dispose();
      },
    };
  }

  /** Fades those in the viewer's personal space, or between their eye and the frame that they watch. */
  update(now: number, eye: Point, watched: Frame | null): void {
    if (!this.visible) return;
    for (const figure of this.figures) figure?.update(now, eye, watched);
    // The fading go last, so that those behind them show through.
    for (const figure of this.figures) if (figure?.alpha === 1) this.draw(figure);
    for (const figure of this.figures) if (figure && figure.alpha > 0 && figure.alpha < 1) this.draw(figure);
    this.people.flush();
    this.robots.flush();
    for (const { material } of this.drawings) material.setFloat('seconds', (now / 1000) % SKELETON_PERIOD);
  }

  private draw(figure: Figure): void {
    figure.write(this.values);
    (figure.look.device === 'bot' ? this.robots : this.people).push(this.values);
  }
}
