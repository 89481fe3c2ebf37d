// The package's public surface, `minohall/engine`. What is exported here is kept in every later release.
export { analyseReplay, type ReplayAnalysis } from './analyse-replay.ts';
export type { Replay } from './replay.ts';
export { runReplay, type ReplayResult } from './run-replay.ts';
export type { UdorisBoard } from './udoris-board.ts';
export { decodeUdoris, encodeUdoris } from './udoris.ts';
