import { Field } from '../../../engine/field.ts';
import { BLANK_SNAPSHOT, SHOWN_ROWS } from '../../../engine/snapshot.ts';
import { BoardPicture } from '../cells/board-picture.ts';

function muralOf(rows: string): Uint8Array {
  const picture = new BoardPicture();
  picture.glows = false;
  picture.paint({ ...BLANK_SNAPSHOT, rows: [...Field.parse(rows.split(' ')).rows.slice(0, SHOWN_ROWS)] }, 0);
  return picture.looks;
}

const GAP = '__________ '.repeat(2);

/** What the wells hold while nobody plays: a heart over a stack, and a cup. */
export const MURALS = [
  `_ZZ____ZZ_ ZZZZ__ZZZZ ZZZZZZZZZZ ZZZZZZZZZZ _ZZZZZZZZ_ __ZZZZZZ__ ___ZZZZ___ ____ZZ____ ${GAP}${GAP}I_________ IS______T_ ISS_OO_TTJ ILSLOO__TJ`,
  `__OOOOOO__ LLOOOOOOLL L_OOOOOO_L L_OOOOOO_L _LOOOOOOL_ ___OOOO___ ____LL____ ____OO____ __LLLLLL__ ${GAP}__________ _________I J______ZZI J_SS_T__ZI JSS_TTT_LI`,
].map(muralOf);
