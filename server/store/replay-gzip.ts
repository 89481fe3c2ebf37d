import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { unpackInput } from '../../engine/input.ts';
import { REPLAY_VERSION } from '../../engine/replay.ts';
import type { RecordedGame, RecordedMatch } from './score-keeper.ts';

/** About a millisecond's work, and more text than zlib buffers, so that each slice waits for its own turn. */
const INPUTS_A_SLICE = 4096;

/** The gzip header's field for a date, in seconds. It is all that dates a replay without a score. */
export const GZIP_DATE = { offset: 4, length: 4 };

export type Recording = RecordedGame | RecordedMatch;

export function inputsIn(recording: Recording): number {
  if ('log' in recording) return recording.log.length;
  return recording.rounds
    .flatMap(({ boards }) => boards)
    .reduce((sum, { replay }) => sum + replay.log.length, 0);
}

/** An object's JSON, left open for one more field. */
const upTo = (field: string, before: object): string => `${JSON.stringify(before).slice(0, -1)},"${field}":`;

function* gameJson({ options, log, time }: RecordedGame): Generator<string> {
  yield `${upTo('events', { version: REPLAY_VERSION, ...options })}[`;
  for (let from = 0; from < log.length; from += INPUTS_A_SLICE) {
    const events = JSON.stringify(log.slice(from, from + INPUTS_A_SLICE).map(unpackInput));
    yield `${from > 0 ? ',' : ''}${events.slice(1, -1)}`;
  }
  yield `],"end":${time}}`;
}

function* matchJson({ rounds, ...match }: RecordedMatch): Generator<string> {
  yield `${upTo('rounds', match)}[`;
  for (const [round, { attacks, boards }] of rounds.entries()) {
    yield `${round > 0 ? ',' : ''}${upTo('boards', { attacks })}[`;
    for (const [index, { replay, ...board }] of boards.entries()) {
      yield `${index > 0 ? ',' : ''}${upTo('replay', board)}`;
      yield* gameJson(replay);
      yield '}';
    }
    yield ']}';
  }
  yield ']}';
}

/** A replay's public JSON, gzipped. Neither the text nor its events are ever whole in memory. */
export async function gzipReplay(recording: Recording, date: Date): Promise<Buffer> {
  const json = 'log' in recording ? gameJson(recording) : matchJson(recording);
  const gzip = await pipeline(json, createGzip(), buffer);
  gzip.writeUInt32LE(Math.floor(date.getTime() / 1000), GZIP_DATE.offset);
  return gzip;
}

/** Milliseconds since 1970, or null for a replay of the first release, which left the field empty. */
export function dateIn(field: Uint8Array): number | null {
  return Buffer.from(field).readUInt32LE() * 1000 || null;
}
