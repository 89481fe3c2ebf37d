import { OUTFIT_PARTS, WARDROBE, type Outfit } from '../../../server/protocol/outfit.ts';
import { OUTFIT_NAMES } from '../../avatar/clothes/names.ts';
import { AVATAR_HUES } from '../../avatar/colours.ts';
import { t, type TextKey } from '../../text/translate.ts';
import { button, inRows, picker, type Button, type Menu, type Row } from '../../ui/menu.ts';

const COLOUR_NAMES = ['pink', 'orange', 'yellow', 'green', 'teal', 'blue', 'violet', 'white'] as const;
/** Of a headset's panel, in its pixels: narrow, so that it is near the reflection. */
const PANEL_WIDTH = 560;

interface Dressed {
  readonly colour: number;
  readonly outfit: Outfit;
}

interface Wishes {
  wear(change: Partial<Dressed>): void;
  rename(): void;
  /** Null for somebody who can turn by themselves. */
  readonly turn: (() => void) | null;
}

/** Something other than what is worn, in every part. */
function surprise({ colour, outfit }: Dressed): Dressed {
  const other = (now: number, count: number): number =>
    (now + 1 + Math.floor(Math.random() * (count - 1))) % count;
  const [body, face, hat] = OUTFIT_PARTS.map((part) => other(outfit[part], WARDROBE[part]));
  return { colour: other(colour, AVATAR_HUES.length), outfit: { body, face, hat } };
}

export function wardrobeMenu(
  page: Menu,
  name: string,
  dressed: Dressed,
  { wear, rename, turn }: Wishes,
): Menu {
  const { colour: chosen, outfit } = dressed;
  const dials = OUTFIT_PARTS.map((part): Row => {
    const names: readonly string[] = OUTFIT_NAMES[part];
    const labelOf = (option: string): string => t(`${part}.${option}` as TextKey);
    const choose = (option: string): void => wear({ outfit: { ...outfit, [part]: names.indexOf(option) } });
    return [picker(part, t(`wardrobe.${part}`), names, names[outfit[part]], labelOf, choose)];
  });
  const colours = AVATAR_HUES.map((hue, colour): Button =>
    button(`colour.${colour}`, t(`colour.${COLOUR_NAMES[colour]}`), () => wear({ colour }), {
      ...{ colour: hue, shape: 'mark' },
      ...(colour === chosen && { look: 'selected', icon: 'check' }),
    }),
  );
  const play = [button('surprise', t('wardrobe.surprise'), () => wear(surprise(dressed)), { icon: 'star' })];
  if (turn) play.push(button('turn', t('wardrobe.turn'), turn, { icon: 'cw' }));
  return {
    ...page,
    place: 'beside',
    width: PANEL_WIDTH,
    rows: [
      [button('rename', name, rename, { line: t('profile.rename'), icon: 'edit', isLink: true })],
      ...inRows(colours, 4),
      ...dials,
      play,
    ],
  };
}
