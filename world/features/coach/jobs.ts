import { think } from '../../../engine/brain/think.ts';
import type { Move, Position } from '../../../engine/position.ts';
import type { Replay } from '../../../engine/replay.ts';
import { reviewOf, type Review } from '../../../engine/review/review.ts';

/** What the page asks of the brain, and what it is answered. */
export interface Jobs {
  hint: { question: Position; answer: Move | null };
  review: { question: readonly Replay[]; answer: Review };
}

export type Job = { [Kind in keyof Jobs]: { kind: Kind; question: Jobs[Kind]['question'] } }[keyof Jobs];
export type News = { readonly share: number } | { readonly answer: Jobs[keyof Jobs]['answer'] };

export function doJob({ kind, question }: Job, tell: (news: News) => void): void {
  tell({
    answer:
      kind === 'hint' ? (think(question, 10)[0] ?? null) : reviewOf(question, (share) => tell({ share })),
  });
}
