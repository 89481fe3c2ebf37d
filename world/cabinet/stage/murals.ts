import { Field } from '../../../engine/field.ts';
import { BLANK_SNAPSHOT, SHOWN_ROWS } from '../../../engine/snapshot.ts';
import { BoardPicture } from '../cells/board-picture.ts';

function muralOf(rows: string): Uint8Array {
  const picture = new BoardPicture();
  picture.glows = false;
  picture.paint({ ...BLANK_SNAPSHOT, rows: [...Field.parse(rows.split(' ')).rows.slice(0, SHOWN_ROWS)] }, 0);
  return picture.looks;
}

const gap = (rows: number): string => '__________ '.repeat(rows);
const HEART = '_ZZ____ZZ_ ZZZZ__ZZZZ ZZZZZZZZZZ ZZZZZZZZZZ _ZZZZZZZZ_ __ZZZZZZ__ ___ZZZZ___ ____ZZ____';
const STAR = '____II____ ____II____ ___IIII___ IIIIIIIIII _IIIIIIII_ __IIIIII__ __II__II__ _II____II_';

/** What the wells hold while nobody plays. */
export const MURALS = [
  `${HEART} ${gap(4)}I_________ IS______T_ ISS_OO_TTJ ILSLOO__TJ`,
  `${STAR} ${gap(4)}_________I J______ZZI J_SS_T__ZI JSS_TTT_LI`,
].map(muralOf);

/** What is to be won, over a plinth that is still empty. */
export const CUP = muralOf(
  '__OOOOOO__ LLOOOOOOLL L_OOOOOO_L L_OOOOOO_L _LOOOOOOL_ ___OOOO___ ____LL____ ____OO____ ___OOOO___ __LLLLLL__',
);
