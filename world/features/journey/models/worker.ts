import { BUILDERS } from './build.ts';
import type { ModelName } from './built.ts';

self.onmessage = ({ data: name }: MessageEvent<ModelName>) => {
  const built = BUILDERS[name]();
  const meshes = [built.solid, built.sheer].flatMap(({ attributes, indices }) => [
    ...Object.values(attributes),
    indices,
  ]);
  const transfer = [...meshes, built.picture.texels, built.grain.texels].map(({ buffer }) => buffer);
  self.postMessage(built, { transfer });
};
