// Where a full hall's frames spend their time and allocate. PROFILE_ROWS sets the length of the lists, and PROFILE_ONLY
// is a pattern for the files of the functions listed. MINOHALL_TAPE keeps the tape between runs.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { allocationDuring, timeDuring } from './page-profiler.ts';
import { buildReadableSite, sourceFinder } from './page-readable-site.ts';
import { withSite } from './page-site.ts';
import { FRAMES, openWarmedUp, stepFrames, tapeFullHall } from './page-tape.ts';

const ROWS = Number(process.env.PROFILE_ROWS ?? 25);
const ONLY = new RegExp(process.env.PROFILE_ONLY ?? '');
/** What the benchmark does between frames, and the time in which no script runs. */
const OFF_THE_CLOCK = new Set(['(idle)', '(program)', 'readPixels']);

const folderOf = (file) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? dirname(file);

/** Sums a tree of calls by function and by folder. What the browser does for a function counts to its folder. */
function tally(tree, sourceOf) {
  const [functions, folders] = [new Map(), new Map()];
  const entry = (sums, name, file) => sums.get(name) ?? sums.set(name, { file, self: 0, total: 0 }).get(name);
  function visit({ callFrame, self, children }, callerFile, callers) {
    const { functionName } = callFrame;
    if (OFF_THE_CLOCK.has(functionName)) return 0;
    const source = sourceOf(callFrame);
    const file = source ?? callerFile;
    const name = `${functionName || '(anonymous)'} ${source ? '' : 'for '}${basename(file)}`;
    const entries = [entry(functions, name, file), entry(folders, folderOf(file), file)];
    const within = new Set([...callers, ...entries]);
    const total = children.reduce((sum, child) => sum + visit(child, file, within), self);
    for (const sums of entries) {
      sums.self += self;
      if (!callers.has(sums)) sums.total += total;
    }
    return total;
  }
  return { all: visit(tree, 'the browser/no script', new Set()), functions, folders };
}

function figuresOf(title, unit, { all, functions, folders }) {
  const figure = (what, amount) => ({ what: `${title}${what}`, value: amount / FRAMES, unit });
  const largest = (sums, kind, heading) =>
    [...sums]
      .sort(([, a], [, b]) => b[kind] - a[kind])
      .slice(0, ROWS)
      .map(([name, amounts]) => figure(`, ${heading}: ${name}`, amounts[kind]));
  const listed = [...functions].filter(([, { file }]) => ONLY.test(file));
  return [
    figure(' a frame', all),
    ...largest(folders, 'self', 'folder'),
    ...largest(listed, 'self', 'self'),
    ...largest(listed, 'total', 'total'),
  ];
}

async function profile(browser, url, sourceOf) {
  const tape = await tapeFullHall();
  const figures = [];
  for (const [title, unit, during] of [
    ['Time', 'µs', timeDuring],
    ['Allocated', 'B', allocationDuring],
  ]) {
    const page = await openWarmedUp(browser, url, tape);
    figures.push(
      ...figuresOf(title, unit, tally(await during(page, () => stepFrames(page, FRAMES)), sourceOf)),
    );
    if (page.errors.length > 0) throw new Error(page.errors[0]);
    await page.close();
  }
  return figures;
}

export default {
  name: "Page: where a full hall's frames go",
  async run() {
    const site = mkdtempSync(join(tmpdir(), 'minohall-readable-'));
    try {
      await buildReadableSite(site);
      return await withSite({ site }, (browser, { url }) => profile(browser, url, sourceFinder(site)));
    } finally {
      rmSync(site, { recursive: true });
    }
  },
};
