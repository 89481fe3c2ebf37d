import { MAX_REPLAY_BYTES, parseReplay, type Replay } from './replay.ts';

/** Windows PowerShell saves redirected output as UTF-16, with a byte order mark. The decoder drops any mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** For refusing a file before it is read. */
export function checkReplaySize(bytes: number): void {
  if (bytes > MAX_REPLAY_BYTES) {
    throw new Error(`The replay file is too large: the limit is ${MAX_REPLAY_BYTES / 1024 / 1024} MB`);
  }
}

/** Reads a saved replay, or throws an error that names the fault. */
export function readReplayFile(bytes: Uint8Array): Replay {
  checkReplaySize(bytes.length);
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).trim();
  if (text === '') throw new Error('Malformed replay: the file is empty');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    throw new Error(`Malformed replay: the file is not JSON: ${(cause as SyntaxError).message}`, { cause });
  }
  return parseReplay(json);
}
