import { readFileSync, realpathSync } from 'node:fs';
import { inProject } from '../in-project.ts';

const BABYLON = 'node_modules/@babylonjs/core';
/** The version whose every use of these modules has been read. */
const CHECKED = '9.35.0';
const STAND_INS = {
  'Inputs/scene.inputManager.js': 'input-manager.js',
  'Materials/imageProcessingConfiguration.pure.js': 'image-processing.js',
};

/** Aliases for what a `Scene` always imports, with no way to do without, and the hall never runs. */
export function babylonStandIns(): Record<string, string> {
  const { version } = JSON.parse(readFileSync(inProject(`${BABYLON}/package.json`), 'utf8'));
  if (version !== CHECKED)
    throw new Error(
      `The stand-ins in bundling/babylon are for Babylon ${CHECKED}. See that they have all that ${version} asks of them, and then change CHECKED.`,
    );
  return Object.fromEntries(
    Object.entries(STAND_INS).map(([module, standIn]) => [
      // As webpack will know it. This also fails if the module has gone.
      realpathSync(inProject(`${BABYLON}/${module}`)),
      inProject(`bundling/babylon/${standIn}`),
    ]),
  );
}
