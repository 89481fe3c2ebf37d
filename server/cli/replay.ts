import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { readReplayFile } from '../../engine/replay-file.ts';
import { MAX_REPLAY_BYTES } from '../../engine/replay.ts';
import { runMatch } from '../../engine/run-match.ts';
import { runReplay } from '../../engine/run-replay.ts';
import { cannotRead } from './files.ts';

export async function printReplay(file: string): Promise<void> {
  const { size } = await stat(file).catch(cannotRead(file));
  if (size > MAX_REPLAY_BYTES)
    throw new Error(`${file} is too large: a replay may be ${MAX_REPLAY_BYTES / 2 ** 20} MB.`);
  // A pipe has no size, so reading also stops one byte past the limit.
  const bytes = await buffer(createReadStream(file, { end: MAX_REPLAY_BYTES })).catch(cannotRead(file));
  const replay = readReplayFile(bytes);
  console.log(JSON.stringify('rounds' in replay ? runMatch(replay) : runReplay(replay), null, 2));
}
