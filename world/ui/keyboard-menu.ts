import { oneAtATime, type Question } from '../page/prompt.ts';
import { graphemesOf } from '../render/graphemes.ts';
import { t } from '../text/translate.ts';
import type { Conversation } from './conversation.ts';
import { button, figure, note, tabs, type Menu, type Row } from './menu.ts';

const LETTERS = ['1234567890', 'qwertyuiop', "asdfghjkl'", 'zxcvbnm,.?'];
const KANA = [
  'あかさたなはまやらわ、',
  'いきしちにひみゆりを。',
  'うくすつぬふむよるん？',
  'えけせてねへめっれー！',
  'おこそとのほも゛ろ小〜',
];
const DIGITS = ['789', '456', '123', '0.'];
const toKatakana = (row: string): string =>
  row.replace(/[ぁ-ん]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));

const LAYERS = {
  abc: LETTERS,
  ABC: ['!@#&*()-_+', ...LETTERS.slice(1).map((row) => row.toUpperCase())],
  かな: KANA,
  カナ: KANA.map(toKatakana),
};
type Layer = keyof typeof LAYERS;

const SMALL_KANA = 'あいうえおつやゆよアイウエオツヤユヨ';
const [VOICED, HALF_VOICED] = ['\u3099', '\u309a'];
/** The least that has room for the widest row of keys. */
const WIDTH_BESIDE = 660;
const SHOWN_CHARACTERS = 22;
/** Enough code units for those, so that a long paste is not split whole at each drawing. */
const SHOWN_TAIL = 400;

/** `゛` steps the last kana through its marks and `小` makes it small, as on a phone. */
export function typeKey(typed: string, key: string): string {
  if (key !== '゛' && key !== '小') return typed + key;
  const last = typed.at(-1);
  if (!last) return typed;
  const start = typed.slice(0, -1);
  if (key === '小')
    return SMALL_KANA.includes(last) ? start + String.fromCharCode(last.charCodeAt(0) - 1) : typed;
  const [plain] = last.normalize('NFD');
  const forms = [plain, plain + VOICED, plain + HALF_VOICED].map((form) => form.normalize());
  const existing = forms.filter((form) => form.length === 1);
  return start + existing[(existing.indexOf(last) + 1) % existing.length];
}

interface KeyboardHost {
  cancel(): void;
  /** The answer was taken. */
  done(): void;
  /** Null where the clipboard cannot be read. */
  clipboard(): (() => Promise<string>) | null;
}

/** An answer as it is typed on the hall's own keyboard, or on a real one beside it. */
export class KeyboardMenu {
  private answer: string;
  /** A number is there to be replaced, as if it were selected. */
  private isUntouched = true;
  private layer: Layer = 'abc';
  private fault = '';

  constructor(
    private readonly question: Question | Conversation,
    private readonly host: KeyboardHost,
  ) {
    this.answer = question.value ?? '';
  }

  private get conversation(): Conversation | null {
    return 'edit' in this.question ? this.question : null;
  }

  private get typed(): string {
    return this.conversation?.value ?? this.answer;
  }

  insert(words: string): void {
    this.edit((typed) => typed + words);
  }

  readonly erase = (): void =>
    this.edit((typed) => typed.slice(0, -(graphemesOf(typed.slice(-SHOWN_TAIL)).at(-1)?.length ?? 0)));

  /** A conversation goes on, line after line. */
  readonly finish = (): Promise<void> => (this.conversation ? this.give() : this.giveOnce());

  private readonly giveOnce = oneAtATime(() => this.give());

  private async give(): Promise<void> {
    this.fault = (await this.question.answer(this.typed)) ?? '';
    if (!this.fault) this.host.done();
  }

  readonly source = (): Menu => {
    const { conversation } = this;
    const { title, isNumeric, cancelLabel = t('menu.cancel') } = this.question;
    const shown = graphemesOf(this.typed.slice(-SHOWN_TAIL)).slice(-SHOWN_CHARACTERS).join('');
    const keysOf = (keys: string): Row =>
      [...keys].map((key) => button(`key.${key}`, key, () => this.edit((typed) => typeKey(typed, key))));
    const keys = (isNumeric ? DIGITS : LAYERS[this.layer]).map(keysOf);
    const erase = button('erase', t('keyboard.erase'), this.erase, { icon: 'erase' });
    return {
      back: this.host.cancel,
      ...(conversation && { keepsSize: true, place: conversation.place }),
      width: conversation?.place && WIDTH_BESIDE,
      rows: [
        ...(conversation?.rows ?? []),
        [figure(title, `${shown}_`, { tone: 'bright' })],
        this.fault !== '' && note(this.fault, 'warning'),
        ...(isNumeric ? [...keys.slice(0, -1), [...keys.at(-1)!, erase]] : [...keys, this.layerRow()]),
        !isNumeric && [
          button('space', t('key.space'), () => this.insert(' '), { weight: 2 }),
          ...this.pasteRow(),
          erase,
        ],
      ],
      footer: [
        [
          button('ok', t(conversation ? 'chat.send' : 'menu.ok'), () => void this.finish(), {
            look: 'primary',
            icon: 'check',
          }),
          button('back', cancelLabel, this.host.cancel),
        ],
      ],
    };
  };

  private edit(change: (typed: string) => string): void {
    this.answer = change(this.question.isNumeric && this.isUntouched ? '' : this.typed);
    this.conversation?.edit(this.answer);
    this.isUntouched = false;
  }

  private layerRow(): Row {
    return tabs(Object.keys(LAYERS) as Layer[], this.layer, String, (chosen) => (this.layer = chosen));
  }

  private pasteRow(): Row {
    const read = this.host.clipboard();
    if (!read) return [];
    const paste = (): Promise<unknown> =>
      read().then(
        (words) => this.insert(words),
        () => (this.fault = t('keyboard.noPaste')),
      );
    return [button('paste', t('keyboard.paste'), () => void paste(), { icon: 'paste' })];
  }
}
