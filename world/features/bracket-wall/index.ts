import type { Body } from '../../body/body.ts';
import type { Director } from '../../director/director.ts';
import { frameFinder } from '../../floor-plan/targets.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { Sign } from '../../render/sign.ts';
import type { Tournaments } from '../tournament/index.ts';
import { followBracket, type Parts as BracketParts } from './following.ts';

export { followBracket };

interface Parts extends BracketParts {
  readonly body: Pick<Body, 'targets'>;
  readonly director: Pick<Director, 'onPick'>;
  readonly eachFrame: FrameEvents;
  readonly signs: Record<'bracket', Sign>;
}

/** The tournament on its wall. A click there opens its menu. */
export function addBracketWall(parts: Parts, tournaments: Tournaments): void {
  const { body, director, eachFrame, signs } = parts;
  eachFrame.on('show', followBracket(parts, signs.bracket));
  body.targets.add(frameFinder(signs.bracket.frame, 'bracket'));
  director.onPick(({ kind }) => {
    if (kind === 'bracket') tournaments.open();
    return kind === 'bracket';
  });
}
