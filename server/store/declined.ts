import type { RefusalCode } from '../protocol/join.ts';

/** The store works, and its answer is no. */
export class Declined extends Error {
  constructor(
    readonly refusal: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}
