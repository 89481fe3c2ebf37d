import { Field } from '../../../engine/field.ts';
import type { PieceType } from '../../../engine/piece.ts';
import type { Setup } from '../../../engine/replay.ts';
import { RULE_SET_NAMES, type RuleSetName } from '../../../engine/rule-sets.ts';
import { BLANK_SNAPSHOT } from '../../../engine/snapshot.ts';
import { ADDRESS, linkTo, remember } from '../../page/address.ts';
import { explain } from '../../text/faults.ts';
import { t } from '../../text/translate.ts';
import { LONG_NOTICE, type Messages } from '../../ui/messages.ts';
import type { Prompter } from '../../ui/prompter.ts';
import { withBoardCodes } from '../boards/index.ts';
import type { Play } from '../play/index.ts';

interface Parts {
  readonly prompter: Pick<Prompter, 'copy'>;
  readonly messages: Pick<Messages, 'notify'>;
}

/** The position goes as a fumen, so that other tools can read the link too. */
export function copyLink(
  { prompter, messages }: Parts,
  { rows = [], queue = '', hold }: Setup,
  rules: RuleSetName,
): void {
  const snapshot = {
    ...BLANK_SNAPSHOT,
    rows: Field.parse(rows).save(),
    hold: hold ?? null,
    next: [...queue] as PieceType[],
  };
  withBoardCodes(async ({ writeFumen, lostInFumen }) => {
    await prompter.copy(linkTo('board', writeFumen(snapshot), rules === 'classic' ? {} : { rules }));
    for (const loss of lostInFumen(snapshot)) messages.notify(t(`share.lost.${loss}`));
  }).catch((error: unknown) => messages.notify(explain(error)));
}

/** Starts what the page's address asks for. From then on a reload comes back to the game, and not to its start. */
export function openLinked({ messages }: Parts, play: Play, code: string): void {
  const rules = RULE_SET_NAMES.find((name) => name === ADDRESS.rules) ?? 'classic';
  withBoardCodes(({ readBoardCode }) => {
    // A plus that was left as it is reads as a space.
    const { change, ...setup } = readBoardCode(code.replaceAll(' ', '+'));
    if (change === 'fullRowsRemoved') messages.notify(t(`paste.${change}`));
    play.practise(setup, rules);
    for (const name of ['board', 'rules'] as const) remember(name, null);
  }).catch((error: unknown) =>
    messages.notify(t('editor.badLink', { cause: explain(error) }), 'board', LONG_NOTICE),
  );
}
