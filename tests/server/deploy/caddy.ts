import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { launch, PROJECT } from '../../support/cli.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { freePort } from '../../support/ports.ts';
import { findProgram } from '../../support/programs.ts';
import { trust } from '../../support/trust.ts';

export const caddyPath = findProgram({
  names: ['caddy'],
  setting: 'CADDY',
  install: 'apt-get install caddy',
});

/** With these, Caddy signs its own certificate, contacts nothing and leaves the system as it was. */
const ON_LOOPBACK_ONLY = `{
  admin off
  local_certs
  skip_install_trust
  ocsp_stapling off
  auto_https disable_redirects
  default_bind 127.0.0.1
}
`;

/** Runs the project's Caddyfile with only its two addresses changed. Gives the public URL. */
export async function startCaddy(serverPort) {
  const folder = temporaryFolder();
  const url = `https://127.0.0.1:${await freePort()}`;
  const site = readFileSync(join(PROJECT, 'deploy/Caddyfile'), 'utf8');
  expect(site).toMatch(/^play\.example\.com \{[^]* 127\.0\.0\.1:2567$/m);
  writeFileSync(
    join(folder, 'Caddyfile'),
    ON_LOOPBACK_ONLY + site.replace(':2567', `:${serverPort}`).replace('play.example.com', url),
  );
  const env = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const { output } = launch([caddyPath, 'run', '--config', 'Caddyfile'], { cwd: folder, env });
  await expect.poll(() => output.stderr).toContain('certificate obtained successfully');
  trust(readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt')));
  return url;
}
