// Replays as they were stored under each version. If one of these fails, the engine is wrong: never record them again.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runReplay } from '../../engine/index.ts';
import { MODE_NAMES } from '../../engine/modes.ts';
import { readReplayFile } from '../../engine/replay-file.ts';
import { runMatch } from '../../engine/run-match.ts';

const FOLDER = new URL('../fixtures/replays/', import.meta.url);
const read = (file: string) => readFileSync(new URL(file, FOLDER));
const names = readdirSync(FOLDER, { recursive: true }).flatMap(
  (file) => file.match(/^[^.]+(?=\.json$)/) ?? [],
);

test('there is one of each mode in version 1', () => {
  const modes = names
    .filter((name) => name.startsWith('v1'))
    .map((name) => readReplayFile(read(`${name}.json`)).mode);
  expect(new Set(modes)).toEqual(new Set(MODE_NAMES));
});

test.each(names)('%s gives the result that it always has', (name) => {
  const expected = JSON.parse(read(`${name}.result.json`).toString());
  const replay = readReplayFile(read(`${name}.json`));
  expect('rounds' in replay ? runMatch(replay) : runReplay(replay)).toMatchObject(expected);
});

test("a fault in a match's replay is named by its place there", () => {
  const match = JSON.parse(read('v2/match.json').toString());
  match.rounds[1].boards[2].replay.seed = -1;
  expect(() => readReplayFile(Buffer.from(JSON.stringify(match)))).toThrow(
    /rounds\.1\.boards\.2\.replay: seed: must be/,
  );
  expect(() => runReplay(match)).toThrow("This is a match's replay");
});
