import type { Fixture } from '../../../../server/protocol/tournaments.ts';
import { t } from '../../../text/translate.ts';
import { button, heading, picker, type MenuSource, type Row } from '../../../ui/menu.ts';
import { askFirst, type Question } from '../../../ui/question.ts';
import type { Attendee } from '../attendee.ts';
import type { Draw } from '../draw.ts';

/** What else a change does, as things stand while its question is up. Null is for a set that is played again. */
function consequencesOf({ draw, parts }: Attendee, id: number, winner: number | null): string[] {
  const fixture = draw?.fixture(id);
  if (!draw || !fixture) return [];
  const count = winner !== null && winner === fixture.winner ? 0 : draw.dependentsOf(fixture).length;
  const isOn = [...parts.programme.calls].some((call) => call.fixture === id && call.phase === 'playing');
  return [...(isOn ? [t('run.stopsSet')] : []), count > 0 ? t('run.undoes', { count }) : t('run.undoesNone')];
}

function correctionMenu(attendee: Attendee, draw: Draw, fixture: Fixture): MenuSource {
  const { menus } = attendee.parts;
  const { id, sides, firstTo } = fixture;
  let side = fixture.winner === sides[1] ? 1 : 0;
  let losersWins = Math.min(firstTo - 1, ...fixture.wins);
  const scoreOf = (wins: number): string => `${firstTo}–${wins}`;
  const question = (): Question => ({
    title: t('run.correctQuestion'),
    warning: [
      t('run.correctWarning', { name: draw.nameOf(sides[side]), score: scoreOf(losersWins) }),
      ...consequencesOf(attendee, id, sides[side]),
    ].join('\n'),
    deed: t('run.correct'),
  });
  const correct = (): void => {
    menus.close();
    attendee.ask('correctResult', {
      fixture: id,
      wins: side === 0 ? [firstTo, losersWins] : [losersWins, firstTo],
    });
  };
  return () => {
    const winners = sides.map((competitor, index) =>
      button(`winner.${index}`, draw.nameOf(competitor), () => (side = index), {
        look: index === side ? 'selected' : null,
        isTab: true,
        icon: index === side ? 'trophy' : undefined,
      }),
    );
    const scores = [...Array(firstTo).keys()];
    const rows = [
      heading(t('run.winner')),
      winners,
      [picker('score', t('run.score'), scores, losersWins, scoreOf, (wins) => (losersWins = wins))],
    ];
    const save = (): void => askFirst(menus, question, correct, { returns: true });
    return menus.page(t('run.correct'), rows, [
      button('saveResult', t('plan.save'), save, { look: 'primary' }),
    ]);
  };
}

/** What a host can do about a set that has both its players. */
export function fixtureRow(attendee: Attendee, draw: Draw, fixture: Fixture): Row {
  const { menus, programme } = attendee.parts;
  const { id, state, wins } = fixture;
  if (draw.bracket.phase === 'cancelled' || (state !== 'ready' && state !== 'done')) return [];
  const question = (): Question => ({
    title: t('run.replayQuestion'),
    warning: [t('run.replayWarning'), ...consequencesOf(attendee, id, null)].join('\n'),
    deed: t('run.replay'),
  });
  const replay = (): void =>
    askFirst(menus, question, () => attendee.ask('replayFixture', { fixture: id }), { returns: true });
  const hasBegun =
    state === 'done' ||
    wins.some(Boolean) ||
    [...programme.calls].some((call) => call.fixture === id && call.phase === 'playing');
  return [
    button('correct', t('run.correct'), () => menus.open(correctionMenu(attendee, draw, fixture)), {
      icon: 'edit',
    }),
    button('replayFixture', t('run.replay'), replay, { icon: 'ccw', look: hasBegun ? null : 'disabled' }),
  ];
}
