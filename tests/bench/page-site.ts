import { execSync } from 'node:child_process';
import { resolve } from 'node:path';
import { launchChromium } from '../support/chromium.ts';
import { startTestServer } from '../support/server.ts';

/** tsx wraps named functions in a helper, which those that are sent to a page need there too. */
export const supplyNameHelper = (page) => page.addInitScript('window.__name = (named) => named');

let built = Boolean(process.env.MINOHALL_SITE);

/** Runs `use` with Chromium and a server of the production build: a fresh one, or the one in MINOHALL_SITE. */
export async function withSite(settings, use, browserArguments = []) {
  // Standard output is for the figures.
  if (!built && !settings.site) {
    execSync('npm run --silent build >&2', { stdio: 'inherit' });
    built = true;
  }
  const server = await startTestServer({
    site: resolve(process.env.MINOHALL_SITE ?? 'dist/site'),
    ...settings,
  });
  const browser = await launchChromium(browserArguments);
  try {
    return await use(browser, server);
  } finally {
    await browser.close();
    await server.stop();
  }
}
