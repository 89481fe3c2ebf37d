import type { Gaze } from '../geometry/gaze.ts';
import type { Rig } from '../xr/rig.ts';
import type { ScreenCamera } from './screen-camera.ts';

/** Of both eyes, in the widest headsets. A Quest 2 needs about 60°, and the rest covers a turn of the head. */
const HEADSET_FIELD = (80 * Math.PI) / 180;

/** The way that the local person looks. It is written over in each frame. */
export class OwnGaze implements Gaze {
  x = 0;
  y = 0;
  z = 1;
  halfField = Math.PI / 2;
  roams = false;

  followCamera({ view: { yaw, pitch }, halfField }: ScreenCamera): void {
    this.x = Math.sin(yaw) * Math.cos(pitch);
    this.y = -Math.sin(pitch);
    this.z = Math.cos(yaw) * Math.cos(pitch);
    this.halfField = halfField;
  }

  followHead({ head, place: { yaw } }: Pick<Rig, 'head' | 'place'>): void {
    const { x, y, z, w } = head.rotation;
    const right = 2 * (x * z + w * y);
    const ahead = 1 - 2 * (x * x + y * y);
    this.x = right * Math.cos(yaw) + ahead * Math.sin(yaw);
    this.y = 2 * (y * z - w * x);
    this.z = ahead * Math.cos(yaw) - right * Math.sin(yaw);
    this.halfField = HEADSET_FIELD;
  }
}
