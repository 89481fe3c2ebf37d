import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';

/** Rendering groups, after the hall's. */
const GROUPS = { overlay: 1, veil: 2 };
/** WebGL's depth tests. */
export const LEQUAL = 0x203;
const ALWAYS = 0x207;

const solids = new WeakSet<Mesh>();

export const isDrawnTwice = (mesh: Mesh): boolean => solids.has(mesh);

/**
 * So that no wall or cabinet can swallow a menu or a hand. The hall's depth is overwritten and not cleared: a
 * headset's compositor moves late frames by it, and Safari cannot be told not to.
 */
export function drawOverHall(mesh: Mesh, group: keyof typeof GROUPS): void {
  mesh.renderingGroupId = GROUPS[group];
  mesh.material!.depthFunction = ALWAYS;
}

/** Drawn twice: first over the hall, and after the menus where it is nearer than they are, or than its own parts. */
export function drawSolidOverHall(mesh: Mesh): void {
  drawOverHall(mesh, 'overlay');
  solids.add(mesh);
}
