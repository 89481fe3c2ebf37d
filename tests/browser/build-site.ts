import { execSync } from 'node:child_process';

/** Browser tests run on the production build: the project's own, or the one in MINOHALL_SITE. */
export default function buildSite() {
  if (!process.env.MINOHALL_SITE) execSync('npm run --silent build', { stdio: 'inherit' });
}
