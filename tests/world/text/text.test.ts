import { afterEach, expect, test } from 'vitest';
import { formatTime } from '../../../world/text/format.ts';
import { CATALOGUES, language, setLanguage, t } from '../../../world/text/translate.ts';
import { fitLines, wrap } from '../../../world/ui/fit-text.ts';

afterEach(() => setLanguage('en'));

test('Japanese has every text, with the same blanks to fill', () => {
  const blanksOf = (catalogue) =>
    Object.entries(catalogue)
      .map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()])
      .sort();
  expect(blanksOf(CATALOGUES.ja)).toEqual(blanksOf(CATALOGUES.en));
});

test('no Japanese text is left in English, but for names and what Japanese players write so', () => {
  // prettier-ignore
  const allowed = ['Minohall', 'Udoris', 'English', 'VR', 'OK', 'B2B', 'REN', 'PPS', 'APM', 'VS', 'DAS', 'ARR', 'DCD', 'null', 'ms'];
  const isEnglish = ([key, text]) => {
    const words = text.replace(/\{\w+\}/g, '').match(/[a-z][a-z\d]+/gi) ?? [];
    const isUntouched = text === CATALOGUES.en[key] || !/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/u.test(text);
    return isUntouched && words.some((word) => !allowed.includes(word));
  };
  // Whoever cannot read the present language must still find its dial.
  expect(Object.entries(CATALOGUES.ja).filter(isEnglish)).toEqual([['setting.language', 'Language / 言語']]);
});

test.each([
  ['auto', ['fr', 'ja-JP', 'en'], 'ja'],
  ['auto', ['de'], 'en'],
  ['en', ['ja'], 'en'],
])('%s with a browser that prefers %j is %s', (wanted, preferred, spoken) => {
  setLanguage(wanted, preferred);
  expect(language()).toBe(spoken);
});

test('a name is never read as a blank or a pattern', () => {
  expect(t('versus.join', { name: '{count} $&', count: 2 })).toBe('Join {count} $& (2)');
});

test('times are cut, not rounded', () => {
  expect([formatTime(62_005), formatTime(59_999, 0), formatTime(-5)]).toEqual([
    '1:02.005',
    '0:59',
    '0:00.000',
  ]);
});

const measure = (text, size) => [...text].length * size;

test('a line shrinks to fit, then breaks, and past that is cut', () => {
  expect(fitLines('abcd', 30, 20, 100, 1, measure)).toEqual({ lines: ['abcd'], size: 25 });
  expect(fitLines('ab cd ef', 30, 20, 100, 2, measure).lines).toEqual(['ab cd', 'ef']);
  expect(fitLines('ab cd ef gh ij', 30, 20, 100, 2, measure).lines).toEqual(['ab cd', 'ef g…']);
  expect(fitLines('x'.repeat(10_000), 30, 20, 100, 1, measure)).toEqual({ lines: ['xxxx…'], size: 20 });
});

test('Japanese wraps without spaces, and no line starts with a full stop', () => {
  const text = '満席です。あなたは三番目です。';
  const lines = wrap(text, 1, 4, measure);
  expect(lines.join('')).toBe(text);
  expect(lines.filter((line) => line.length > 5 || line.startsWith('。'))).toEqual([]);
});
