import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import webpack from 'webpack';
import configure from '../../webpack.config.ts';
import { CATALOGUES } from '../../world/text/translate.ts';
import '../support/texts.ts';
import { bytesOf, download, DOWNLOADS } from './page-download.ts';
import { withSite } from './page-site.ts';

/** The page outside the feature asks for these. */
const LABELS = ['voice.microphone', 'action.microphone'];

/** The baseline: the page with the feature and its texts left out. */
async function buildWithoutVoice(folder) {
  const standIns = { 'world/features/voice/index.ts': 'export const addVoice = () => null;' };
  for (const [language, texts] of Object.entries(CATALOGUES))
    standIns[`assets/text/${language}/voice.json`] = JSON.stringify(texts, LABELS);
  const config = configure({}, { mode: 'production' });
  for (const [path, content] of Object.entries(standIns)) {
    const standIn = join(folder, path.replaceAll('/', '-'));
    writeFileSync(standIn, content);
    config.resolve.alias[resolve(path)] = standIn;
  }
  config.output.path = join(folder, 'site');
  const stats = await promisify(webpack)(config);
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
  return config.output.path;
}

async function downloads(browser, { url }) {
  const sizes = {};
  for (const { language, locale } of DOWNLOADS)
    sizes[language] = bytesOf(await download(browser, url, locale));
  return sizes;
}

export default {
  name: 'Voice: the download',
  async run() {
    const folder = mkdtempSync(join(tmpdir(), 'minohall-baseline-'));
    const site = await buildWithoutVoice(folder);
    const without = await withSite({ site }, downloads).finally(() => rmSync(folder, { recursive: true }));
    const whole = await withSite({}, downloads);
    return DOWNLOADS.map(({ language }) => ({
      what: `Added before the first piece, ${language}`,
      value: (whole[language] - without[language]) / 1000,
      unit: 'KB',
      atMost: 5,
    }));
  },
};
