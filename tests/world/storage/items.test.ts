import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const WORLD = new URL('../../../world/', import.meta.url);

test("no two parts of the page keep their values in one of the browser's items", () => {
  const items = readdirSync(WORLD, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => readFileSync(new URL(file, WORLD), 'utf8').match(/'minohall\.\w+'/g) ?? []);
  expect(items).toContain("'minohall.settings'");
  expect(items.filter((item, index) => items.indexOf(item) !== index)).toEqual([]);
});
