import { Fault } from './fault.ts';
import { parseMatchReplay, type MatchReplay } from './match-replay.ts';
import { refuseOtherGames } from './other-games.ts';
import { isMatchReplay, MAX_REPLAY_BYTES, parseReplay, type Replay } from './replay.ts';

/** Windows PowerShell saves redirected output as UTF-16, with a byte order mark. The decoder drops any mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** For refusing a file before it is read. */
export function checkReplaySize(bytes: number): void {
  if (bytes > MAX_REPLAY_BYTES) {
    const limit = MAX_REPLAY_BYTES / 1024 / 1024;
    throw new Fault('fileTooLarge', `The replay file is too large: the limit is ${limit} MB`, { limit });
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    refuseOtherGames(text);
    // It quotes the file, line breaks and all.
    const detail = (error as SyntaxError).message.replace(/[\s\p{Cc}]+/gu, ' ');
    const message = `Malformed replay: the file is not JSON: ${detail}`;
    // Only some browsers say where.
    const position = / at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(detail)?.[1];
    if (!position) throw new Fault('notJson', message);
    throw new Fault('notJsonAt', message, { character: Number(position) + 1 });
  }
}

export function parseAnyReplay(json: unknown): Replay | MatchReplay {
  return isMatchReplay(json) ? parseMatchReplay(json) : parseReplay(json);
}

/** Reads the saved replay of a game or a match, or throws a `Fault`. */
export function readReplayFile(bytes: Uint8Array): Replay | MatchReplay {
  checkReplaySize(bytes.length);
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).trim();
  if (text === '') throw new Fault('fileEmpty', 'Malformed replay: the file is empty');
  const json = parseJson(text);
  try {
    return parseAnyReplay(json);
  } catch (error) {
    // Only now, since a sound replay may have any other fields.
    refuseOtherGames(json);
    throw error;
  }
}
