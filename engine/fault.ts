type PasteFault =
  | 'pasteTooLong'
  | 'noBoard'
  | 'fumenDamaged'
  | 'fumenVersion'
  | 'onlyFullRows'
  | 'udorisLength'
  | 'udorisCharacter'
  | 'udorisPiece'
  | 'udorisCells'
  | 'udorisEmptyCell';

type FileFault =
  'fileTooLarge' | 'fileEmpty' | 'notJson' | 'notJsonAt' | 'notAnObject' | 'otherGame' | 'isMatch';

/** Each of these has a `place`: the path of a field in the JSON. */
type FieldFault =
  | 'missing'
  | 'wrongType'
  | 'wrongValue'
  | 'wholeNumber'
  | 'oneOf'
  | 'version'
  | 'row'
  | 'tooManyRows'
  | 'pieceLetters'
  | 'tooManyPieces'
  | 'pieceDoesNotFit'
  | 'speedCap'
  | 'multiplier'
  | 'classicOnly'
  | 'noSuchPlayer'
  | 'listLength'
  | 'tooLongAGame'
  | 'eventTime'
  | 'outOfOrder'
  | 'noUndo'
  | 'noGarbage'
  | 'garbageLines'
  | 'button'
  | 'downOrUp';

export type FaultCode = PasteFault | FileFault | FieldFault;

/** Numbers, and words that are the same in every language, such as those of the JSON itself. Never a phrase. */
export type Facts = Readonly<Record<string, string | number>>;

/** What is wrong with a paste or a file. The message is English; the page words it from the code and the facts. */
export class Fault extends Error {
  constructor(
    readonly code: FaultCode,
    message: string,
    readonly facts: Facts = {},
  ) {
    super(message);
  }
}
