import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import SLICES from '@fontsource/m-plus-rounded-1c/unicode.json' with { type: 'json' };
import subsetFont from 'subset-font';
import webpack from 'webpack';
import type { Subset } from '../world/text/font.ts';
import { inProject } from './in-project.ts';

const FONT_FILES = inProject('node_modules/@fontsource/m-plus-rounded-1c/files');
/** The Latin letters that most names and chat keep to. */
const EVERYDAY = /[\0-~\xa0À-ÿ\u2000-\u2015]/;
/** Where the package's file of all Japanese begins to be complete: it lacks arrows and other symbols. */
const FIRST_JAPANESE = '\u3000';

/** Some letters, and the package's file that has them. */
interface Plan extends Omit<Subset, 'url'> {
  readonly name: string;
  readonly source: string;
}

function lettersIn(...folders: string[]): Set<string> {
  const files = folders
    .map(inProject)
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, String(name))))
    .filter((file) => /\.(ts|json|css|html)$/.test(file));
  return new Set(files.map((file) => readFileSync(file, 'utf8')).join(''));
}

/** Of a style sheet's `unicode-range`. */
function lettersOf(ranges: string): string[] {
  return ranges.split(',').flatMap((range) => {
    const [first, last = first] = range
      .slice(2)
      .split('-')
      .map((hex) => parseInt(hex, 16));
    return Array.from({ length: last - first + 1 }, (_, step) => String.fromCodePoint(first + step));
  });
}

/** No reader has a letter in two subsets, or their browser would fetch both for it. */
function planSubsets(): Plan[] {
  const plans: Plan[] = [];
  const plan = (name: string, source: string, wanted: string[], language?: Plan['language']): void => {
    const others = plans.filter((other) => !language || !other.language);
    const letters = wanted
      .filter((letter) => !others.some((other) => other.letters.includes(letter)))
      .sort()
      .join('');
    if (letters) plans.push({ name, source, language, letters });
  };
  const [english, written] = [lettersIn('assets/text/en'), lettersIn('assets', 'world')];
  const isWritten = (letter: string): boolean => written.has(letter);
  const isJapanese = (letter: string): boolean => letter >= FIRST_JAPANESE;
  const latin = lettersOf(SLICES.latin);
  const first = latin.filter((letter) => EVERYDAY.test(letter) || isWritten(letter));
  const numbered = Object.entries(SLICES).filter(([name]) => name.startsWith('['));
  plan('latin', 'latin', first);
  plan('latin-rest', 'latin', latin);
  // The name of the other language, for one.
  plan('kanji', 'japanese', [...english].filter(isJapanese), 'en');
  plan('japanese', 'japanese', [...written].filter(isJapanese), 'ja');
  // Fonts cannot be merged, so symbols stay a file to each slice. As in the style sheet, the last to claim one has it.
  for (const [name, ranges] of numbered.reverse()) {
    const slice = name.slice(1, -1);
    plan(`symbols-${slice}`, slice, lettersOf(ranges).filter(isWritten));
  }
  return plans;
}

async function cut({ name, source, ...subset }: Plan): Promise<Subset & { font: Buffer }> {
  const whole = readFileSync(join(FONT_FILES, `m-plus-rounded-1c-${source}-700-normal.woff2`));
  const font = await subsetFont(whole, subset.letters);
  const hash = createHash('sha256').update(font).digest('hex').slice(0, 10);
  return { ...subset, url: `/static/${name}.${hash}.woff2`, font };
}

/**
 * Cuts the typeface down to the letters that the project itself writes, and tells the page of the files as
 * `FONT_SUBSETS`. While watching it is done once: newer letters come from the slices, as anybody's name does.
 */
export const fontSubsets: webpack.WebpackPluginFunction = (compiler) => {
  let subsets: Awaited<ReturnType<typeof cut>>[] | undefined;
  compiler.hooks.beforeCompile.tapPromise('fontSubsets', async () => {
    subsets ??= await Promise.all(planSubsets().map(cut));
  });
  const listed = (): string => JSON.stringify(subsets, ['url', 'letters', 'language']);
  new webpack.DefinePlugin({ FONT_SUBSETS: webpack.DefinePlugin.runtimeValue(listed) }).apply(compiler);
  compiler.hooks.thisCompilation.tap('fontSubsets', (compilation) => {
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_ADDITIONAL;
    compilation.hooks.processAssets.tap({ name: 'fontSubsets', stage }, () => {
      for (const { url, font } of subsets!)
        compilation.emitAsset(url.slice(1), new webpack.sources.RawSource(font));
    });
  });
};
