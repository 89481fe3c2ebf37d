import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SITE } from '../browser/hall.ts';

test('the site credits each package that the page imports', () => {
  const source = readdirSync('world', { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(`world/${file}`, 'utf8'));
  const imports = source.join('').matchAll(/ from '((?:@[\w-]+\/)?\w[\w.-]*)/g);
  const packages = new Set(['@fontsource/m-plus-rounded-1c', ...[...imports].map(([, name]) => name)]);
  const credits = readFileSync(`${SITE}/licences.txt`, 'utf8').split('\n');
  expect([...packages].filter((name) => !credits.includes(name))).toEqual([]);
});
