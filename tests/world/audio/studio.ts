import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import sirv from 'sirv';
import webpack from 'webpack';
import configure from '../../../webpack.config.ts';
import { launchChromium } from '../../support/chromium.ts';

export const CALM = { state: 'playing', build: 0, ren: 0, backToBacks: 0, danger: 0 };
export const HEIGHT = { ...CALM, build: 4, ren: 5, backToBacks: 3 };

/** The hall's sound alone, built as it is for the hall, in Chromium. See page.ts. */
export async function openStudio() {
  const folder = await mkdtemp(join(tmpdir(), 'minohall-audio-'));
  const stats = await promisify(webpack)({
    ...configure({}, { mode: 'production' }),
    entry: './tests/world/audio/page.ts',
    output: { path: folder, publicPath: '/' },
    plugins: [],
  });
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
  await writeFile(
    join(folder, 'index.html'),
    '<link rel="icon" href="data:,"><script src="main.js"></script>',
  );
  const server = createServer(sirv(folder)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const browser = await launchChromium(['--autoplay-policy=document-user-activation-required']);

  async function open(query = '', { script, click = true, ...device } = {}) {
    const page = await browser.newPage(device);
    if (script) await page.addInitScript(script);
    const messages = [];
    page.on('console', (message) => messages.push(message.text()));
    page.on('pageerror', (error) => messages.push(error.message));
    // Evaluating anything counts as a gesture, so the page says when it is ready.
    await Promise.all([
      page.waitForEvent('console', { timeout: 0 }),
      page.goto(`http://127.0.0.1:${server.address().port}/${query}`),
    ]);
    if (click) await page.mouse.click(5, 5);
    return { page, messages };
  }

  const { page, messages } = await open();
  return {
    page,
    messages,
    open,
    render: (calls, options = {}) => page.evaluate((args) => window.render(...args), [calls, options]),
    async close() {
      await browser.close();
      server.close();
      await rm(folder, { recursive: true });
    },
  };
}
