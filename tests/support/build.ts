import { execSync } from 'node:child_process';

/** Browsers and server processes run on the production build. With MINOHALL_SITE, nothing is built and the page is that one. */
export default function build() {
  if (!process.env.MINOHALL_SITE) execSync('npm run --silent build', { stdio: 'inherit' });
}
