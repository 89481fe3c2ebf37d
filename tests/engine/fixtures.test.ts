// Replays that were stored under version 1. If one of these fails, the engine is wrong: never record them again.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runReplay } from '../../engine/index.ts';
import { MODE_NAMES } from '../../engine/modes.ts';
import { readReplayFile } from '../../engine/replay-file.ts';

const FOLDER = new URL('../fixtures/replays/v1/', import.meta.url);
const read = (file: string) => readFileSync(new URL(file, FOLDER));
const names = readdirSync(FOLDER).flatMap((file) => file.match(/^[^.]+(?=\.json$)/) ?? []);

test('there is one of each mode', () => {
  const modes = names.map((name) => readReplayFile(read(`${name}.json`)).mode);
  expect(new Set(modes)).toEqual(new Set(MODE_NAMES));
});

test.each(names)('%s gives the result that it always has', (name) => {
  const expected = JSON.parse(read(`${name}.result.json`).toString());
  expect(runReplay(readReplayFile(read(`${name}.json`)))).toMatchObject(expected);
});
