import en from '../../../assets/text/en/broadcast.json';
import ja from '../../../assets/text/ja/broadcast.json';
import { translatorOf } from '../../text/translate.ts';

/** Few visitors ever need these, so they come with the code that does. */
export const say = translatorOf<keyof typeof en>({ en, ja });

export const VIEWS = ['auto', 'featured', 'player', 'bracket', 'hall', 'grid'] as const;
export type ViewName = (typeof VIEWS)[number];
