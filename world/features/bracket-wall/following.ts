import type { Connection } from '../../net/connection.ts';
import type { Programme } from '../../net/entities/programme.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { INK } from '../../render/inks.ts';
import type { Sign } from '../../render/sign.ts';
import type { LabelStyle } from '../../render/text-batch.ts';
import { language, onLanguageChange, t } from '../../text/translate.ts';
import type { BracketPainter } from './painter.ts';

export interface Parts {
  readonly connection: Pick<Connection, 'welcome' | 'clock'>;
  readonly programme: Pick<Programme, 'bracket' | 'calls'>;
  readonly roster: Pick<Roster, 'namerWith'>;
}

/** Nothing on it changes faster than a call's seconds. */
const LOOK_INTERVAL = 250;
const RETRY_AFTER = 5000;

function drawNoTournament(sign: Sign, isPrivate: boolean): void {
  const { width, height } = sign.frame;
  const style = (size: number): LabelStyle => ({ height: size * height, maxWidth: 0.92 * width });
  sign.backdrop(INK.violet, 0.35);
  sign.glow({ x: 0, y: 0.15 * height, width: 0.8 * width, height: 0.4 * height }, INK.gold, 0.25);
  sign.text({ ...style(0.16), slanted: true, tracking: 0.08 }, t('wall.title'), 0, 0.15 * height);
  sign.text(style(0.07), t('wall.none'), 0, -0.06 * height, INK.gold);
  sign.text(style(0.05), t(isPrivate ? 'wall.private' : 'wall.public'), 0, -0.2 * height, INK.soft);
  sign.finish();
}

/** Keeps a sign up to date with the hall's tournament, by what it returns for each frame. */
export function followBracket({ connection, programme, roster }: Parts, sign: Sign): (now: number) => void {
  let painter: BracketPainter | null = null;
  let [lookAt, fetchAt] = [0, 0];
  let invitation = '';
  const look = (now: number): void => {
    lookAt = now + LOOK_INTERVAL;
    const { bracket, calls } = programme;
    if (!bracket) {
      const isPrivate = connection.welcome?.private ?? false;
      if (invitation !== (invitation = `${isPrivate} ${language()}`)) drawNoTournament(sign, isPrivate);
    } else if (painter) {
      invitation = '';
      painter.paint(bracket, [...calls], (others) => roster.namerWith(others), connection.clock.at(now));
    } else if (now >= fetchAt) {
      fetchAt = Infinity;
      import(/* webpackChunkName: "bracket-wall" */ './painter.ts').then(
        ({ BracketPainter }) => (painter = new BracketPainter(sign)),
        () => (fetchAt = now + RETRY_AFTER),
      );
    }
  };
  onLanguageChange(() => look(performance.now()));
  return (now) => {
    if (now >= lookAt) look(now);
  };
}
