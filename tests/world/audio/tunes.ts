import { readFileSync } from 'node:fs';
import { REALMS } from '../../../world/storage/settings.ts';

export const TUNES = Object.fromEntries(
  ['hall', 'vm', ...REALMS].map((name) => [
    name,
    JSON.parse(readFileSync(`assets/audio/${name}.json`, 'utf8')),
  ]),
);
