import en from '../../../assets/text/en/placing.json';
import ja from '../../../assets/text/ja/placing.json';
import { translatorOf } from '../../text/translate.ts';

/** Only a headset with passthrough needs these, so they come with its code. */
export const say = translatorOf<keyof typeof en>({ en, ja });
