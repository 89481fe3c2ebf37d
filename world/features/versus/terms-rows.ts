import { RULE_SET_NAMES } from '../../../engine/rule-sets.ts';
import { LONGEST_SET } from '../../../engine/sets.ts';
import type { Match } from '../../../server/protocol/entities.ts';
import { SPEED_CAPS, termsOf, type Terms } from '../../../server/protocol/terms.ts';
import { t } from '../../text/translate.ts';
import { note, picker, text, toggle, type Dial, type Row } from '../../ui/menu.ts';
import type { Matches } from './matches.ts';

const LENGTHS = Array.from({ length: LONGEST_SET }, (_, index) => index + 1);

export const capName = (cap: number): string => (cap ? t('versus.piecesASecond', { cap }) : t('menu.off'));

/** As `League · First to 3`. */
export function summaryOf({
  rules,
  firstTo,
  byTwo = false,
}: Pick<Match, 'rules' | 'firstTo'> & { byTwo?: boolean }): string {
  const length = t(byTwo ? 'versus.firstToByTwo' : 'versus.firstTo', { wins: firstTo });
  return `${t(`rules.${rules as Terms['rules']}`)} · ${length}`;
}

/** For somebody who may see a dial and not turn it. */
export const readOnly = ({ label, value }: Dial): Row => [
  text(label, { align: 'left', tone: 'soft' }),
  text(value, { align: 'right', tone: 'bright' }),
];

export function termsRows(matches: Matches, match: Match): Row[] {
  const terms = matches.askedTerms.over(termsOf(match));
  const change =
    <Name extends keyof Terms>(name: Name) =>
    (value: Terms[Name]): void =>
      matches.setTerms({ [name]: value });
  const joining = (open: boolean): string => t(open ? 'versus.anybody' : 'versus.byInvitation');
  const dials = [
    picker(
      'rules',
      t('cabinet.rules'),
      RULE_SET_NAMES,
      terms.rules,
      (rules) => t(`rules.${rules}`),
      change('rules'),
    ),
    picker('firstTo', t('versus.length'), LENGTHS, terms.firstTo, String, change('firstTo')),
    toggle('byTwo', t('versus.byTwo'), terms.byTwo, change('byTwo')),
    picker('cap', t('versus.speedCap'), SPEED_CAPS, terms.speedCap, capName, change('speedCap')),
    toggle('teams', t('versus.teams'), terms.teams, change('teams')),
    picker('joining', t('versus.joining'), [true, false], terms.open, joining, change('open')),
  ];
  const mayTurn = ({ id }: Dial): boolean => matches.isOwner && (!matches.isSetOn || id === 'joining');
  return [
    ...dials.map((dial) => (mayTurn(dial) ? [dial] : readOnly(dial))),
    note(
      matches.isOwner
        ? t(`rules.${terms.rules}.about`)
        : t('versus.ownerDecides', { name: matches.nameOf(match.owner) }),
    ),
  ];
}
